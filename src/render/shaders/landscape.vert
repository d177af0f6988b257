// What `surface.vert` does, with the least work: there is no wind, and no copy is stretched.
uniform mat4 toClip;
in vec3 normal;
in vec4 uv;
in uvec4 paint;
in vec3 copyTint;
out vec3 place;
out vec3 facing;
out vec2 repeat;
out vec4 tint;
out vec4 finish;

void main() {
    place = placed();
    facing = normal;
    repeat = uv.xy;
    tint = vec4(vec3(paint.rgb) / 255.0, 1.0);
    if (isCopy > 0.5) {
        facing = normal * mat3(copyX.xyz, copyY.xyz, copyZ.xyz);
        tint.rgb *= copyTint;
    }
    finish = vec4(0.0, float(paint.a >> 5), uv.z, -1.0);
    gl_Position = toClip * vec4(place, 1.0);
}
