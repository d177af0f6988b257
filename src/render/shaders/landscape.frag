// The land round the lot, in a quick picture: what `shade.glsl` does for it, with the least work.
void main() {
    vec3 normal = normalize(facing);
    vec3 colour = tint.rgb;
    float slant = max(dot(normal, toward), 0.0);
    if (finish.z < 0.5) {
        vec2 past = max(-place.xz, place.xz - lot);
        colour = fields(colour, max(past.x, past.y));
        slant = max(0.22 + 0.62 * toward.y + 1.4 * (slant - toward.y), 0.0);
    }
    bool isLeaf = abs(finish.y - LEAFY) < 0.5;
    if (isLeaf) slant = 0.15 + 0.5 * slant;
    if (scenery == SNOW) colour = mix(colour, SNOW_COLOUR, smoothstep(0.42, 0.56, normal.y));
    vec3 clip = (toWide * vec4(place + normal * texels.y * 2.5, 1.0)).xyz;
    float lit = isLeaf || isOffMap(clip) ? 1.0 : textureLod(wideMap, min(clip * 0.5 + 0.5, 1.0), 0.0);
    vec3 ray = place - eye;
    float away = length(ray);
    vec3 light = reflected(linear(colour), skyLight(normal) + workLight + beam * lit * slant);
    fragment = vec4(toScreen(mix(light, hazeColour(ray / away), hazeAt(away))), 1.0);
}
