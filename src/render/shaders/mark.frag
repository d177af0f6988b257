// As it should look on screen.
uniform vec4 colour;

void main() {
#ifdef DIRECT
    fragment = colour;
#else
    // It is blended as light. To look as it does on screen, it must hide more of what is behind it than it adds.
    float cover = 1.0 - pow(1.0 - colour.a, 2.2);
    fragment = vec4(pow(colour.rgb, vec3(2.2)) * colour.a / max(cover, 1e-4), cover);
#endif
}
