// Takes a vertex of a shared model to where one copy of it stands. Other vertices are already there.
layout(location = 0) in vec3 position;
uniform float isCopy;
// The rows of the copy's matrix.
in vec4 copyX;
in vec4 copyY;
in vec4 copyZ;

vec3 placed() {
    return isCopy > 0.5 ? vec4(position, 1.0) * mat3x4(copyX, copyY, copyZ) : position;
}
