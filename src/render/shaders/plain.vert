uniform mat4 toClip;
in vec3 position;

void main() {
    gl_Position = toClip * vec4(position, 1.0);
}
