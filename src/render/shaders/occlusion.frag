// How much of its surroundings each pixel's neighbours hide from it, judged from depths alone.
in vec2 spot;
uniform sampler2D depths;

const int SAMPLES = 10;

// From the eye. The ray goes through the middle of the texel that the depth is from.
vec3 pointAt(vec2 at) {
    vec2 size = vec2(textureSize(depths, 0));
    vec2 texel = clamp(floor(at * size), vec2(0.0), size - 1.0);
    return rayThrough((texel + 0.5) / size) * metresOf(texelFetch(depths, ivec2(texel), 0).r);
}

// Toward the neighbour that is more likely on the same surface.
vec3 tangent(vec3 centre, vec2 by) {
    vec3 on = pointAt(spot + by) - centre;
    vec3 back = centre - pointAt(spot - by);
    bool isOnNearer = dot(on, on) < dot(back, back) ? dot(on, on) > 0.0 : dot(back, back) == 0.0;
    return isOnNearer ? on : back;
}

void main() {
    vec2 pixel = 1.0 / vec2(textureSize(depths, 0));
    vec3 centre = pointAt(spot);
    float ahead = dot(centre, frustum[2]);
    if (ahead > 0.9 * planes.y) {
        fragment = vec4(1.0);
        return;
    }
    vec3 normal = normalize(cross(tangent(centre, vec2(pixel.x, 0.0)), tangent(centre, vec2(0.0, pixel.y))));
    float radius = min(0.55 + 0.012 * ahead, 0.4 * ahead);
    vec2 onScreen = 0.5 * radius / ahead / vec2(length(frustum[0]), length(frustum[1]));

    // Each pixel of a square of four by four starts differently, and the next pass averages over that square.
    vec2 cell = mod(floor(gl_FragCoord.xy), 4.0);
    float start = fract((cell.x * 4.0 + mod(cell.y + 2.0 * cell.x, 4.0)) * 7.0 / 16.0 + chance);
    vec2 turned = turnedBy(start);
    float hidden = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        turned = TURN * turned;
        float share = (float(i) + fract(start * 5.0)) / float(SAMPLES);
        vec3 to = pointAt(spot + turned * (onScreen * share * (0.3 + 0.7 * share) + 1.5 * pixel)) - centre;
        float away = length(to) + 1e-5;
        float rise = (dot(to, normal) - 0.0004 * ahead) / away;
        hidden += max(rise - 0.08, 0.0) * (1.0 - smoothstep(0.7, 1.6, away / radius));
    }
    fragment = vec4(exp(-3.4 * hidden / float(SAMPLES)));
}
