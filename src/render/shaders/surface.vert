uniform mat4 toClip;
uniform vec3 eye;
uniform float clock;
// For each layer, the one that has its sharp texture, or -1.
uniform float sharpSlots[MOST_LAYERS];
in vec3 normal;
// The place in the texture, its layer, and the opacity.
in vec4 uv;
// A colour, and then the shading times 32, plus the gloss out of 31.
in uvec4 paint;
in vec3 copyTint;
// The pass that only writes depths must come to the very same ones.
invariant gl_Position;
out vec3 place;
out vec3 facing;
out vec2 repeat;
// A colour and its opacity.
out vec4 tint;
// As `varyings.glsl` says.
out vec4 finish;

const uint LEAFY = 5u;
const uint BLADE = 6u;

// Gusts that run across the lot.
vec3 wind(vec3 at) {
    float gust = sin(1.7 * clock - 0.8 * at.x - 0.5 * at.z + 0.7 * at.y);
    gust += 0.5 * sin(3.1 * clock + 2.3 * at.z + 1.9 * at.x);
    return vec3(0.8, 0.0, 0.5) * gust;
}

void main() {
    place = placed();
    facing = normal;
    repeat = uv.xy;
    tint = vec4(vec3(paint.rgb) / 255.0, uv.w);
    uint shading = paint.a >> 5;
    if (isCopy > 0.5) {
        // The rows make the transpose, and normals take the inverse of that.
        facing = normalize(inverse(mat3(copyX.xyz, copyY.xyz, copyZ.xyz)) * normal);
        tint.rgb *= copyTint;
        if (shading == LEAFY) place += wind(place) * 0.012 * min(position.y, 3.0);
    }
    if (shading == BLADE) {
        // Blades sink into the lawn toward the edge of where they grow.
        float height = uv.w * TALLEST_BLADE;
        float grown = 1.0 - smoothstep(0.5, 1.0, distance(eye, place) / GRASS_REACH);
        place += wind(place) * 0.16 * height * grown - vec3(0.0, (height + 0.004) * (1.0 - grown), 0.0);
    }
    finish = vec4(float(paint.a & 31u) / 31.0, float(shading), uv.z, sharpSlots[int(uv.z)]);
    gl_Position = toClip * vec4(place, 1.0);
}
