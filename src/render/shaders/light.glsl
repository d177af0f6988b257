// What the surface and glass shaders share.
uniform float haze;
// What is added everywhere at night, for someone who is at work.
uniform float workLight;

in vec3 place;
in vec3 facing;
in vec2 repeat;
in vec4 tint;
// The gloss, the shading, the texture's layer, and its layer among the sharp ones or -1. They are the same all over a
// triangle, but `flat` varyings are very slow on Apple's GPUs.
in vec4 finish;

// In the order of `Shading`.
const float WINDOW = 1.0;
const float CLEAR = 2.0;
const float WATER = 3.0;
const float GLOWING = 4.0;
const float LEAFY = 5.0;
const float BLADE = 6.0;
const float METAL = 7.0;

// Close to the power of 2.2.
vec3 linear(vec3 colour) {
    return colour * colour * (0.8 + 0.2 * colour);
}

// As `Sky::ambient`. Walls that face the sun's side of the sky are brighter, which keeps corners readable in shade.
vec3 skyLight(vec3 normal) {
    return mix(below, above, normal.y * 0.5 + 0.5) * (1.28 - 0.2 * abs(normal.y) + 0.2 * dot(normal.xz, toward.xz));
}

float hazeAt(float away) {
    float share = away / haze;
    return min(share * (1.9 - 0.9 * min(share, 1.0)), 1.0) * smoothstep(0.0, 0.12, share);
}
