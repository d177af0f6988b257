// The direct light of the lamps nearest to the camera, with their shadows.
#ifdef LAMPS
uniform int lampCount;
// Where each is, and its reach.
uniform vec4 lampPlaces[MOST_LAMPS];
uniform vec3 lampLights[MOST_LAMPS];
// One under the other.
uniform sampler2D lampMaps;

// As `LitLamp::light_on`, between four texels.
float lampShare(int lamp, vec3 ray, float away) {
    vec2 square = ray.xz / dot(abs(ray), vec3(1.0));
    if (ray.y > 0.0) square = (1.0 - abs(square.yx)) * (step(0.0, square) * 2.0 - 1.0);
    vec2 place = (square * 0.5 + 0.5) * LAMP_MAP_SIDE - 0.5;
#ifdef FINE
    place += turnedBy(grain()) * (0.4 + 1.2 * fract(chance * 5.0 + 0.3));
#endif
    place = clamp(place, 0.0, LAMP_MAP_SIDE - 1.001);
    ivec2 texel = ivec2(place) + ivec2(0, lamp * int(LAMP_MAP_SIDE));
    vec4 free = vec4(
        texelFetch(lampMaps, texel, 0).r,
        texelFetch(lampMaps, texel + ivec2(1, 0), 0).r,
        texelFetch(lampMaps, texel + ivec2(0, 1), 0).r,
        texelFetch(lampMaps, texel + 1, 0).r
    );
    vec4 lit = step(away - 0.05, free);
    vec2 between = fract(place);
    vec2 rows = mix(lit.xz, lit.yw, between.x);
    return mix(rows.x, rows.y, between.y);
}

// What falls on a surface, and what it mirrors toward the eye.
void addLamps(vec3 place, vec3 normal, vec3 bumped, vec3 mirrored, inout vec3 light, inout vec3 shine) {
    for (int lamp = 0; lamp < lampCount; lamp++) {
        vec3 toLamp = lampPlaces[lamp].xyz - place;
        float away = length(toLamp);
        float height = dot(toLamp, normal);
        if (away >= lampPlaces[lamp].w || height <= 0.0) continue;
        // A texel covers more the further it is, so the point that is tested stands further off its surface.
        vec3 ray = normal * min(0.02 + 0.055 * away, height) - toLamp;
        // On a wall it also keeps clear of the ceiling and the floor, which the light only grazes.
        ray.y -= clamp(ray.y, -0.04 * away, 0.04 * away) * (1.0 - abs(normal.y));
        float share = away / lampPlaces[lamp].w;
        float fade = 1.0 - share * share * share * share;
        vec3 arriving = lampLights[lamp] * (fade * fade / (away * away + 0.6) * lampShare(lamp, ray, length(ray)));
        light += arriving * max(dot(bumped, toLamp) / away, 0.0);
        shine += arriving * pow(max(dot(mirrored, toLamp) / away, 0.0), 24.0);
    }
}
#endif
