precision highp sampler2DShadow;
uniform sampler2DArray layers;
uniform sampler2DShadow sunMap;
uniform sampler2DShadow skyMap;
uniform mat4 toSun;
uniform mat4 toSky;
// The metres that a texel of each map covers.
uniform vec2 texels;
uniform vec3 eye;
uniform vec3 mortar;
uniform float haze;
uniform vec2 lot;
// The tile's size, the grid's strength, and the height of the floors that show it.
uniform vec4 grid;
// A preview's tint and its strength.
uniform vec4 ghost;
in vec3 place;
in vec3 facing;
in vec2 repeat;
flat in vec4 tint;
flat in vec2 finish;
layout(location = 0) out vec4 fragment;

const float GRASS = 0.0;
const float EARTH = 1.0;

// 1 where nothing in the map is in front of the point.
float clear(sampler2DShadow map, vec3 clip) {
    return textureLod(map, min(clip * 0.5 + 0.5, 1.0), 0.0);
}

// Most of the ground is off both maps, and needs no lookups.
bool isOffMap(vec3 clip) {
    return max(abs(clip.x), abs(clip.y)) > 1.0;
}

// The samples lie in the surface, a little off it, so that it never shadows itself.
float sunlight(vec3 normal, vec3 level, vec3 uphill) {
    float spread = max(texels.x * 1.05, 0.012);
    vec3 centre = (toSun * vec4(place + normal * texels.x * 1.7, 1.0)).xyz;
    if (isOffMap(centre)) return 1.0;
    vec3 a = mat3(toSun) * (level * 0.9 + uphill * 0.4) * spread;
    vec3 b = mat3(toSun) * (uphill * 0.9 - level * 0.4) * spread;
    return (clear(sunMap, centre + a) + clear(sunMap, centre - a) + clear(sunMap, centre + b) + clear(sunMap, centre - b)) / 4.0;
}

// The share of the sky that is open, from how many points round and above this one have nothing over them.
float skylight(vec3 normal) {
    vec3 centre = (toSky * vec4(place + normal * (0.1 + texels.y * 1.5), 1.0)).xyz;
    if (isOffMap(centre)) return 1.0;
    // A different start for each pixel turns bands into a fine grain.
    float jitter = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
    vec2 turned = vec2(cos(jitter * 0.6), sin(jitter * 0.6));
    float open = 0.0;
    for (int i = 0; i < 8; i++) {
        // By the golden angle.
        turned = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * turned;
        float reach = 0.1 + 0.14 * (float(i) + jitter);
        vec3 spoke = vec3(turned.x, 0.0, turned.y);
        spoke -= normal * min(dot(spoke, normal), 0.0);
        open += clear(skyMap, centre + mat3(toSky) * (spoke + normal * 0.3 + vec3(0.0, 0.25, 0.0)) * reach);
    }
    return open / 8.0;
}

float gridLines() {
    vec2 cells = place.xz / grid.x;
    vec2 width = fwidth(cells);
    vec2 line = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / width, 1.0);
    return max(line.x, line.y) * (1.0 - smoothstep(0.08, 0.3, max(width.x, width.y)));
}

void main() {
    vec3 normal = normalize(facing);
    vec3 level = abs(normal.y) > 0.9999 ? vec3(1.0, 0.0, 0.0) : normalize(cross(vec3(0.0, 1.0, 0.0), normal));
    vec3 uphill = cross(normal, level);
    vec4 texel = texture(layers, vec3(repeat, tint.a));
    vec3 colour = mix(tint.rgb, mortar, texel.g) * texel.r * 2.0;

    bool isLand = tint.a == GRASS || (tint.a == EARTH && normal.y > 0.9);
    vec2 outside = max(-place.xz, place.xz - lot);
    bool isOnLot = max(outside.x, outside.y) < 0.0;
    if (tint.a == GRASS) {
        float steep = 1.0 - normal.y + (texel.r - 0.5) * 0.9;
        vec3 bare = mix(vec3(0.56, 0.45, 0.33), vec3(0.56, 0.55, 0.53), smoothstep(0.32, 0.55, steep));
        colour = mix(colour, bare * (texel.r * 4.0 - 1.0), smoothstep(0.13, 0.32, steep));
        colour = isOnLot ? colour : mix(colour, vec3(0.58, 0.66, 0.47), 0.55);
    }
    float lines = gridLines() * grid.y;
    if (isOnLot && ghost.a == 0.0 && (isLand || (normal.y > 0.999 && abs(place.y - grid.z) < 0.03 && grid.y > 0.5))) {
        colour = mix(colour, vec3(1.0), lines * 0.3);
    }
    colour = pow(mix(colour, ghost.rgb, ghost.a), vec3(2.2));

    vec3 bumped = normalize(normal + level * (texel.b * 2.0 - 1.0) + uphill * (texel.a * 2.0 - 1.0));
    float lit = smoothstep(0.0, 0.12, dot(normal, sun));
    lit *= lit > 0.0 ? sunlight(normal, level, uphill) : 0.0;
    vec3 sunColour = mix(vec3(0.80, 0.73, 0.60), vec3(1.25, 0.72, 0.36), dusk);
    vec3 above = mix(vec3(0.50, 0.56, 0.66), vec3(0.42, 0.43, 0.54), dusk);
    vec3 below = mix(vec3(0.46, 0.44, 0.38), vec3(0.34, 0.29, 0.25), dusk);
    // Walls that face the sun's side of the sky are a little brighter, which keeps corners readable in shade.
    vec3 ambient = mix(below, above, bumped.y * 0.5 + 0.5) * (1.0 + 0.2 * dot(bumped.xz, sun.xz));
    // Under cover a warm fill from one side stands in for bounced light.
    ambient *= mix(vec3(0.70, 0.66, 0.60) * (1.0 + 0.2 * dot(bumped, vec3(0.8, 0.2, 0.55))), vec3(1.0), skylight(normal));
    vec3 light = colour * (ambient + sunColour * lit * max(dot(bumped, sun), 0.0));

    vec3 toEye = normalize(eye - place);
    light += sunColour * lit * finish.x * pow(max(dot(bumped, normalize(toEye + sun)), 0.0), 40.0);
    float alpha = ghost.a > 0.0 ? 0.8 : 1.0;
    if (finish.y > 0.5) {
        float glancing = pow(1.0 - abs(dot(normal, toEye)), 3.0);
        vec3 mirrored = reflect(-toEye, normal);
        light = mix(colour * 0.28, skyColour(abs(mirrored)), 0.16 + 0.6 * glancing);
        alpha = 0.62 + 0.3 * glancing;
    }
    float far = smoothstep(0.22, 1.0, distance(eye, place) / haze);
    fragment = vec4(toScreen(mix(light, skyColour(vec3(0.0)), 1.0 - (1.0 - far) * (1.0 - far))), alpha);
}
