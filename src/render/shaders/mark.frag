// As it should look on screen.
uniform vec4 colour;

void main() {
#ifdef DIRECT
    fragment = colour;
#else
    // Blended as light, a faint tint would show far more than it does on screen.
    fragment = vec4(pow(colour.rgb, vec3(2.2)), colour.a * (0.35 + 0.65 * colour.a));
#endif
}
