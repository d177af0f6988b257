uniform mat4 toClip;
in vec3 position;
in vec3 normal;
// The place in the texture, and its layer.
in vec3 uv;
// A colour, and then the gloss in hundredths, plus 128 for glass.
in uvec4 paint;
out vec3 place;
out vec3 facing;
out vec2 repeat;
flat out vec4 tint;
flat out vec2 finish;

void main() {
    place = position;
    facing = normal;
    repeat = uv.xy;
    tint = vec4(vec3(paint.rgb) / 255.0, uv.z);
    finish = vec2(float(paint.a & 127u) / 100.0, float(paint.a >> 7));
    gl_Position = toClip * vec4(position, 1.0);
}
