uniform mat4 toClip;
// The picture's top left corner, its top right and its bottom left.
uniform vec3 corners[3];
out vec2 spot;

const vec2 SPOTS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

void main() {
    spot = SPOTS[gl_VertexID];
    vec3 at = corners[0] + spot.x * (corners[1] - corners[0]) + spot.y * (corners[2] - corners[0]);
    gl_Position = toClip * vec4(at, 1.0);
}
