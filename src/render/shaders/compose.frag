// Darkens the solid surfaces by their ambient occlusion, and gives them their real opacity.
in vec2 spot;
uniform sampler2D solids;
uniform sampler2D occlusion;
uniform float isOccluded;
uniform float isTransparent;

void main() {
    vec4 solid = textureLod(solids, spot, 0.0);
    // One pixel that is no number would spread through the bloom and blacken the picture.
    if (any(isnan(solid))) solid = vec4(0.0, 0.0, 0.0, 0.51);
    float open = 1.0;
    if (isOccluded > 0.5) {
        vec2 pixel = 1.0 / vec2(textureSize(occlusion, 0));
        open = 0.0;
        for (int i = 0; i < 4; i++) {
            open += 0.25 * textureLod(occlusion, spot + (vec2(i & 1, i >> 1) * 2.0 - 1.5) * pixel, 0.0).r;
        }
    }
    // Light bounces to and fro in a corner, which keeps it warm.
    vec3 shade = pow(vec3(open), vec3(0.88, 1.0, 1.1));
    // See `backdrop` in `sky.glsl`.
    float share = max(solid.a - 0.51, 0.0) / 0.49 * (isTransparent > 0.5 ? 0.6 : 1.0);
    fragment = vec4(solid.rgb * mix(vec3(1.0), shade, share), isTransparent > 0.5 ? solid.a : 1.0);
}
