// A preview's tint and its strength.
uniform vec4 ghost;
// Ghosts and ground paint are blended, and so need their real opacity.
uniform float isBlended;

void main() {
    Material material = materialHere();
    material.colour = mix(material.colour, ghost.rgb, ghost.a);
    if (ghost.a > 0.0) material.lines = 0.0;
    fragment = shaded(material, place);
    if (isBlended > 0.5) fragment.a = ghost.a > 0.0 ? 0.8 : tint.a;
}
