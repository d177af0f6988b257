// How much of the sun and of the sky reaches a place.
precision highp sampler2DShadow;
precision highp sampler2D;

uniform sampler2DShadow sunMap;
uniform sampler2D skyMap;
uniform mat4 toSun;
uniform mat4 toSky;
// The metres that a texel of each map covers.
uniform vec2 texels;

// Turning by the golden angle spreads any number of samples evenly.
const mat2 TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

// Most of the ground is off both maps, and needs no lookups.
bool isOffMap(vec3 clip) {
    return max(abs(clip.x), abs(clip.y)) > 1.0;
}

// Coarse maps mean a distant view, where few samples will do.
bool isCoarse() {
    return texels.y > 0.2;
}

// The samples lie in the surface, a little off it, so that it never shadows itself.
float sunlight(vec3 place, vec3 normal, vec3 level, vec3 uphill) {
    vec3 centre = (toSun * vec4(place + normal * texels.x * 1.7, 1.0)).xyz;
    if (isOffMap(centre)) return 1.0;
    int count = isCoarse() ? 2 : 8;
    mat2x3 along = mat3(toSun) * mat2x3(level, uphill) * max(texels.x * (isCoarse() ? 0.7 : 1.9), 0.02);
    vec2 turned = vec2(0.8, 0.6);
    float lit = 0.0;
    for (int i = 0; i < count; i++) {
        turned = TURN * turned;
        vec3 clip = centre + along * turned * sqrt((float(i) + 0.5) / float(count));
        lit += textureLod(sunMap, min(clip * 0.5 + 0.5, 1.0), 0.0);
    }
    return lit / float(count);
}

// The share of the sky that is open, from how high things stand at points round this one.
float skylight(vec3 place, vec3 normal) {
    vec3 centre = (toSky * vec4(place + normal * (0.03 + texels.y), 1.0)).xyz;
    if (isOffMap(centre)) return 1.0;
    // A different start for each pixel turns bands into a fine grain. With few samples the grain would show.
    float jitter = isCoarse() ? 0.5 : fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
    vec2 turned = normalize(vec2(1.0, jitter * 0.6));
    float upright = 1.0 - smoothstep(0.2, 0.5, normal.y);
    float hidden = 0.0;
    int count = isCoarse() ? 4 : 12;
    for (int i = 0; i < count; i++) {
        turned = TURN * turned;
        float share = (float(i) + jitter) / float(count);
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
    return 1.0 - hidden / float(count);
}
