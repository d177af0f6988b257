uniform mat4 toClip;

void main() {
    gl_Position = toClip * vec4(placed(), 1.0);
}
