in vec2 spot;
// The angle that a pixel covers.
uniform float pixel;

vec3 scattered(vec3 cell) {
    cell = fract(cell * vec3(0.1031, 0.103, 0.0973));
    cell += dot(cell, cell.yxz + 33.33);
    return fract((cell.xxy + cell.yxx) * cell.zyx);
}

// Some cells of a grid round the eye have one each.
vec3 stars(vec3 ray) {
    const float CELLS = 46.0;
    vec3 cell = floor(ray * CELLS);
    vec3 dice = scattered(cell);
    float away = distance(ray, normalize(cell + 0.25 + 0.5 * dice));
    float brightness = pow(fract(dice.x * 37.0), 14.0) * 0.9 + 0.05 * dice.z;
    vec3 colour = mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.9, 0.75), dice.y);
    return colour * brightness * (1.0 - smoothstep(0.0, max(0.9 * pixel, 0.0007), away));
}

vec3 moonlight(vec3 ray) {
    const float RADIUS = 0.028;
    float away = distance(ray, moon);
    float seas = smoothstep(0.35, 0.65, textureLod(noises, (ray - moon).xy * 7.0 + 0.3, 0.0).r);
    float disc = 1.0 - smoothstep(RADIUS - pixel, RADIUS + pixel, away);
    return vec3(1.0, 0.98, 0.9) * disc * (0.62 + 0.7 * seas) + vec3(0.05, 0.07, 0.11) * exp(-7.0 * away);
}

vec3 sunlight(vec3 ray) {
    float away = distance(ray, sun);
    vec3 colour = (beam + glow) * smoothstep(-0.04, 0.01, sun.y);
    return colour * (12.0 * (1.0 - smoothstep(0.016, 0.021, away)) + 0.45 * exp(-11.0 * away));
}

void main() {
    vec3 ray = normalize(rayThrough(spot));
    if (scenery >= STUDIO) {
        fragment = backdrop(studioColour(), scenery == STUDIO ? 1.0 : 0.0);
        return;
    }
    vec3 heavens = sunlight(ray);
#ifdef NIGHT
    heavens += night * (moonlight(ray) + night * stars(ray));
#endif
    vec3 colour = clearSky(ray) + heavens * smoothstep(0.0, 0.03, ray.y);
    vec4 cloud = clouds(ray);
    colour = mix(colour, cloud.rgb, cloud.a);
#ifdef HASTY
    // Only mountains stand so far over the hills that they would be missed.
    if (scenery == SNOW) colour = withRanges(colour, ray);
#else
    colour = withRanges(colour, ray);
#endif
    // Well below the horizon it shows only through a hairline between two meshes, where it must not sparkle.
    fragment = backdrop(mix(below * 0.4, colour, smoothstep(-0.2, -0.1, ray.y)), 1.0);
}
