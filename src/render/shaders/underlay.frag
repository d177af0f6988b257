uniform sampler2D image;
uniform float opacity;
in vec2 spot;

void main() {
    vec4 texel = texture(image, spot);
#ifdef DIRECT
    fragment = vec4(texel.rgb, texel.a * opacity);
#else
    // Blended in linear light, paper looks thicker than it is and ink thinner.
    float ofPaper = opacity * (0.35 + 0.65 * opacity);
    float ofInk = 1.0 - pow(1.0 - 0.999 * opacity, 3.5);
    fragment = vec4(pow(texel.rgb, vec3(2.2)), texel.a * mix(ofInk, ofPaper, dot(texel.rgb, vec3(1.0 / 3.0))));
#endif
}
