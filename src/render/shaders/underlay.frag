uniform sampler2D image;
uniform float opacity;
in vec2 spot;

void main() {
    vec4 texel = texture(image, spot);
#ifdef DIRECT
    fragment = vec4(texel.rgb, texel.a * opacity);
#else
    fragment = vec4(pow(texel.rgb, vec3(2.2)), texel.a * opacity * (0.35 + 0.65 * opacity));
#endif
}
