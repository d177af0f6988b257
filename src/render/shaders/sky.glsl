// Shared by the sky and the surfaces, so that the ground fades into exactly the colour behind it.
uniform vec3 sun;
uniform float dusk;

vec3 skyColour(vec3 direction) {
    vec3 horizon = mix(vec3(0.80, 0.86, 0.90), vec3(0.95, 0.74, 0.56), dusk);
    vec3 zenith = mix(vec3(0.26, 0.47, 0.82), vec3(0.24, 0.33, 0.58), dusk);
    return mix(horizon, zenith, sqrt(clamp(direction.y * 1.2, 0.0, 1.0)));
}

// Paint keeps its colour up to a shoulder, which rolls highlights off.
vec3 toScreen(vec3 light) {
    vec3 over = max(light - 0.8, 0.0);
    return pow(light - over + over / (1.0 + over * 5.0), vec3(1.0 / 2.2));
}
