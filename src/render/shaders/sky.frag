in vec3 direction;
layout(location = 0) out vec4 fragment;

void main() {
    vec3 ray = normalize(direction);
    float glow = pow(max(dot(ray, sun), 0.0), 48.0) * smoothstep(0.0, 0.05, ray.y);
    // Well below the horizon it shows only through a hairline between two meshes, where it must not sparkle.
    vec3 colour = mix(vec3(0.16, 0.22, 0.12), skyColour(ray), smoothstep(-0.36, -0.3, ray.y));
    fragment = vec4(toScreen(colour + vec3(1.0, 0.8, 0.5) * glow * 0.5), 1.0);
}
