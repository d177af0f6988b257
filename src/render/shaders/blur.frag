// One step of the bloom, to a smaller picture or back to a larger one.
in vec2 spot;
uniform sampler2D source;
// How far apart the samples are, in the source's texels, and what is taken off each so that only bright light blooms.
uniform vec2 reach;

void main() {
    vec2 texel = reach.x / vec2(textureSize(source, 0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 light = textureLod(source, spot + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * texel, 0.0).rgb;
        if (any(isnan(light))) continue;
        float peak = max(max(light.r, light.g), max(light.b, 1e-4));
        sum += light * (clamp(peak - reach.y, 0.0, 8.0) / peak);
    }
    fragment = vec4(sum / 4.0, 1.0);
}
