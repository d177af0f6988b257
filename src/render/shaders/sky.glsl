// The sky, shared with the surfaces so that they mirror it, and fade into exactly the colour behind them.
// The uniforms are those of `Sky`.
uniform vec3 sun;
uniform vec3 moon;
uniform vec3 toward;
uniform vec3 beam;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 glow;
uniform vec3 above;
uniform vec3 below;
uniform float night;
uniform float clock;
// Two cloudy noises, a fine one, and a smooth one.
uniform sampler2D noises;
const int scenery = SCENERY;

// In the order of `Scenery`.
const int COAST = 2;
const int SNOW = 3;
const int STUDIO = 4;
const int TRANSPARENT = 5;

vec3 studioColour() {
    return vec3(0.9, 0.89, 0.87) * min(1.06 * luminance(above + below), 1.0);
}

// What is written for whatever lies behind everything. In a high-range target an opacity under 0.5 marks such a
// backdrop, and one over it says what share of a surface's light ambient occlusion may take away. Only with a
// transparent backdrop is it a true opacity.
vec4 backdrop(vec3 light, float opacity) {
#ifdef DIRECT
    return vec4(toScreen(light), 1.0) * opacity;
#else
    return vec4(light * opacity, scenery == TRANSPARENT ? opacity : 0.49);
#endif
}

float sunward(vec3 ray) {
    float side = 0.5 + 0.5 * dot(ray.xz, sun.xz);
    return side * side * side;
}

vec3 hazeColour(vec3 ray) {
    return scenery >= STUDIO ? studioColour() : horizon + glow * sunward(ray);
}

vec3 clearSky(vec3 ray) {
    float low = 1.0 - clamp(ray.y * 1.25, 0.0, 1.0);
    low *= low;
    return mix(zenith, horizon, low * low) + glow * sunward(ray) * low * low;
}

// Their colour, and how much they cover.
vec4 clouds(vec3 ray) {
    vec2 place = ray.xz / (max(ray.y, 0.0) + 0.22) * 0.17 + vec2(0.37, 0.11) + clock * vec2(0.0012, 0.0004);
    float detail = 0.3 * (textureLod(noises, place * 3.7, 0.0).g - 0.5);
    float density = textureLod(noises, place, 0.0).r + detail;
    float cover = smoothstep(0.55, 0.63, density) * smoothstep(0.015, 0.12, ray.y);
#ifdef HASTY
    float thinning = 0.0;
#else
    // A cloud is bright on top and toward the sun, where it thins out.
    vec2 toLight = 0.012 * sun.xz - 0.016 * ray.xz;
    float thinning = density - detail - textureLod(noises, place + toLight, 0.0).r;
#endif
    float belly = smoothstep(0.58, 0.76, density);
    float lit = clamp(0.66 + 7.0 * thinning + 2.0 * detail, 0.0, 1.0) * (1.0 - 0.7 * belly);
    vec3 shade = mix(above, horizon, 0.5) * (1.05 - 0.45 * night);
    return vec4(shade + (beam * 0.55 + glow * (0.25 + 0.6 * sunward(ray))) * lit * (1.0 - 0.7 * night), cover * 0.94);
}

// Two ranges of hills that are too far off to need a mesh.
vec3 withRanges(vec3 colour, vec3 ray) {
    vec2 way = normalize(ray.xz + 1e-5);
    vec2 heights = vec2(textureLod(noises, way * 0.23, 0.0).g, textureLod(noises, way * 0.17 + 0.4, 0.0).r) - 0.27;
    heights *= vec2(0.17, 0.11) * (scenery == SNOW ? 2.3 : 1.0);
    if (scenery == COAST) heights *= smoothstep(-0.1, 0.5, way.y);
    vec2 inside = smoothstep(0.0, 0.0015, heights - ray.y);
    vec3 haze = hazeColour(ray);
    vec3 rock = mix(zenith, above, 0.5) * vec3(0.8, 0.85, 0.75);
    float rise = smoothstep(0.0, 0.045, ray.y);
    vec3 far = mix(haze, rock, 0.3 * rise);
    if (scenery == SNOW) {
        float crags = textureLod(noises, vec2(way.x + way.y * 0.7, ray.y * 1.5) * 1.3, 0.0).r;
        far = mix(far, mix(haze, above + beam * 0.6, 0.7), smoothstep(0.0, 0.012, ray.y - 0.16 * crags));
    }
    return mix(mix(colour, far, inside.x), mix(haze, rock, 0.52 * rise), inside.y);
}

// All that is far away, as a window or a pond mirrors it.
vec3 environment(vec3 ray) {
    if (scenery >= STUDIO) return studioColour() * (0.75 + 0.35 * ray.y);
    vec3 colour = clearSky(ray);
#ifdef FINE
    vec4 cloud = clouds(ray);
    colour = mix(colour, cloud.rgb, cloud.a);
    // Woods, and the crowns along their top.
    vec2 woods = textureLod(noises, normalize(ray.xz + 1e-5) * 0.45, 0.0).gb - 0.5;
    float treeLine = 0.05 + dot(woods, vec2(0.09, 0.014));
#else
    float treeLine = 0.05;
#endif
    vec3 cover = scenery == SNOW ? vec3(1.2) : vec3(0.3, 0.5, 0.2);
    vec3 land = below * cover * mix(1.0, 0.5, smoothstep(-0.02, 0.0, ray.y));
    float isSea = scenery == COAST ? smoothstep(-0.1, 0.2, -ray.z) * step(0.0, ray.y) : 0.0;
    return mix(land, colour, max(smoothstep(-0.005, 0.005, ray.y - treeLine), isSea));
}
