// Notes each pixel's material, for `deferred.frag` to shade.
layout(location = 1) out vec4 shape;
layout(location = 2) out vec4 detail;

void main() {
    Material material = materialHere();
    fragment = vec4(material.colour, material.gloss);
    shape = vec4(material.normal, material.shading);
    detail = vec4(material.tilt, material.lines, 0.0);
}
