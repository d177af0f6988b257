in vec3 direction;
layout(location = 0) out vec4 fragment;

void main() {
    vec3 ray = normalize(direction);
    float glow = pow(max(dot(ray, sun), 0.0), 48.0) * smoothstep(0.0, 0.05, ray.y);
    fragment = vec4(toScreen(skyColour(ray) + vec3(1.0, 0.8, 0.5) * glow * 0.5), 1.0);
}
