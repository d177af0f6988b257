uniform vec3 frustum[3];
out vec3 direction;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    direction = frustum[0] * corner.x + frustum[1] * corner.y + frustum[2];
    gl_Position = vec4(corner, 1.0, 1.0);
}
