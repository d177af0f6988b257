uniform mat4 toClip;
in vec3 normal;
// The place in the texture, its layer, and the opacity.
in vec4 uv;
// A colour, and then the shading times 32, plus the gloss out of 31.
in uvec4 paint;
in vec3 copyTint;
out vec3 place;
out vec3 facing;
out vec2 repeat;
// A colour and its opacity.
out vec4 tint;
// The gloss, the shading, and the texture's layer.
flat out vec3 finish;

void main() {
    place = placed();
    facing = normal;
    repeat = uv.xy;
    tint = vec4(vec3(paint.rgb) / 255.0, uv.w);
    if (isCopy > 0.5) {
        // The rows make the transpose, and normals take the inverse of that.
        facing = normalize(inverse(mat3(copyX.xyz, copyY.xyz, copyZ.xyz)) * normal);
        tint.rgb *= copyTint;
    }
    finish = vec3(float(paint.a & 31u) / 31.0, float(paint.a >> 5), uv.z);
    gl_Position = toClip * vec4(place, 1.0);
}
