// As it should look on screen.
uniform vec4 colour;

void main() {
#ifdef DIRECT
    fragment = colour;
#else
    fragment = vec4(pow(colour.rgb, vec3(2.2)), sqrt(colour.a) * 0.4 + colour.a * 0.6);
#endif
}
