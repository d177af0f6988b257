// What `surface.vert` hands on.
in vec3 place;
in vec3 facing;
in vec2 repeat;
in vec4 tint;
// The gloss, the shading, the texture's layer, and its layer among the sharp ones or -1. They are the same all over a
// triangle, but `flat` varyings are very slow on Apple's GPUs.
in vec4 finish;
