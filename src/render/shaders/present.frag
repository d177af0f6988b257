// From light to the colours on screen, premultiplied by their opacity.
in vec2 spot;
uniform sampler2D picture;
uniform sampler2D bloom;
// The strength of the bloom, and how much the corners darken.
uniform vec2 lens;

void main() {
    vec4 light = textureLod(picture, spot, 0.0);
#ifdef DIRECT
    fragment = light;
#else
    vec3 colour = light.rgb / max(light.a, 1e-3) + lens.x * textureLod(bloom, spot, 0.0).rgb;
    colour *= 1.0 - lens.y * pow(2.0 * dot(spot - 0.5, spot - 0.5), 1.5);
    // A little noise keeps a dusk sky from banding.
    fragment = vec4(toScreen(colour) + (grain() - 0.5) / 255.0, 1.0) * light.a;
#endif
}
