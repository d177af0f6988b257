// One triangle that covers the screen, at the far plane.
// The share of the screen's height that it leaves out at the bottom.
uniform float skipped;
out vec2 spot;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : 2.0 * skipped - 1.0);
    spot = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 1.0, 1.0);
}
