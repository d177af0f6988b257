// Shared by the sky and the surfaces, so that the ground fades into exactly the colour behind it.
uniform vec3 sun;
uniform float dusk;

vec3 horizon() {
    return mix(vec3(0.70, 0.80, 0.88), vec3(1.0, 0.74, 0.50), smoothstep(0.15, 0.8, dusk));
}

vec3 skyColour(vec3 direction) {
    vec3 zenith = mix(vec3(0.20, 0.42, 0.82), vec3(0.22, 0.32, 0.62), dusk);
    float low = 1.0 - clamp(direction.y * 1.6, 0.0, 1.0);
    return mix(zenith, horizon(), low * low * low);
}

// Paint keeps its colour up to a shoulder, which rolls highlights off.
vec3 toScreen(vec3 light) {
    vec3 over = max(light - 0.8, 0.0);
    return pow(light - over + over / (1.0 + over * 5.0), vec3(1.0 / 2.2));
}
