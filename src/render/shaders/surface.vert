uniform mat4 toClip;
// For each layer: repeats per metre, gloss, and whether it is glass.
uniform vec4 patterns[32];
in vec3 position;
in vec3 normal;
in vec2 uv;
in uvec4 paint;
out vec3 place;
out vec3 facing;
out vec2 repeat;
flat out vec4 tint;
flat out vec2 finish;

void main() {
    vec4 pattern = patterns[paint.a];
    place = position;
    facing = normal;
    repeat = uv * pattern.x;
    tint = vec4(vec3(paint.rgb) / 255.0, float(paint.a));
    finish = pattern.yz;
    gl_Position = toClip * vec4(position, 1.0);
}
