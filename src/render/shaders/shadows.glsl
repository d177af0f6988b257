// How much of the beam and of the sky reaches a place.
uniform sampler2DShadow nearMap;
uniform sampler2DShadow wideMap;
uniform sampler2D skyMap;
uniform mat4 toNear;
uniform mat4 toWide;
uniform mat4 toSky;
// The metres that a texel of each map covers.
uniform vec3 texels;

#ifdef FINE
const int BEAM_SAMPLES = 5;
const int SKY_SAMPLES = 8;
#else
const int BEAM_SAMPLES = 2;
const int SKY_SAMPLES = 4;
#endif

// Most of the ground is off the maps, and needs no lookups.
bool isOffMap(vec3 clip) {
    return max(abs(clip.x), abs(clip.y)) > 0.99;
}

// The samples lie in the surface, a little off it, so that it never shadows itself.
float beamShare(vec3 place, vec3 normal, mat2x3 surface, float offMaps) {
    vec3 centre = (toNear * vec4(place + normal * texels.x * 1.7, 1.0)).xyz;
    bool isNear = !isOffMap(centre);
    if (!isNear) centre = (toWide * vec4(place + normal * texels.y * 1.7, 1.0)).xyz;
    if (isOffMap(centre)) return offMaps;
#ifdef FINE
    vec2 turned = turnedBy(grain());
    float spread = 1.15;
#else
    vec2 turned = vec2(0.8, 0.6);
    float spread = 0.8;
#endif
    mat2x3 along = (isNear ? mat3(toNear) * texels.x : mat3(toWide) * texels.y) * surface * spread;
    float lit = 0.0;
    for (int i = 0; i < BEAM_SAMPLES; i++) {
        turned = TURN * turned;
        vec3 clip = min((centre + along * turned * sqrt((float(i) + 0.5) / float(BEAM_SAMPLES))) * 0.5 + 0.5, 1.0);
        if (isNear) lit += textureLod(nearMap, clip, 0.0);
        else lit += textureLod(wideMap, clip, 0.0);
    }
    return lit / float(BEAM_SAMPLES);
}

// The share of the sky that is open, from how high things stand at points round this one.
float skyShare(vec3 place, vec3 normal) {
    vec3 centre = (toSky * vec4(place + normal * (0.03 + texels.z), 1.0)).xyz;
    if (isOffMap(centre)) return 1.0;
#ifdef FINE
    float jitter = grain();
    vec2 turned = turnedBy(jitter * 0.25 + chance * 7.0);
#else
    float jitter = 0.5;
    vec2 turned = vec2(0.96, 0.28);
#endif
    float upright = 1.0 - smoothstep(0.2, 0.5, normal.y);
    float hidden = 0.0;
    for (int i = 0; i < SKY_SAMPLES; i++) {
        turned = TURN * turned;
        float share = (float(i) + jitter) / float(SKY_SAMPLES);
        float reach = 0.05 + 1.6 * share * (0.4 + 0.6 * share);
        // On a slope the samples follow the surface. On a wall they keep to its open side.
        vec3 spoke = vec3(turned.x, 0.0, turned.y);
        float inward = dot(spoke, normal);
        spoke -= normal * mix(inward, 2.0 * min(inward, 0.0), upright);
        vec3 clip = centre + mat3(toSky) * spoke * reach;
        float rise = (textureLod(skyMap, clip.xy * 0.5 + 0.5, 0.0).r * 2.0 - 1.0 - clip.z) / toSky[1][2];
        float overLevel = clamp(rise / (reach + 0.15), 0.0, 1.0);
        // An eave hides less of a wall's sky the higher it is, and the ground hides some at the wall's foot.
        float overWall = rise > 0.0 ? max(share, 1.0 / (1.0 + rise * rise * 1.5)) : 0.55 * smoothstep(-0.7, 0.0, rise);
        hidden += mix(overLevel, overWall, upright);
    }
    return 1.0 - hidden / float(SKY_SAMPLES);
}
