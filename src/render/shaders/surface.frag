uniform sampler2DArray layers;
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
in vec4 tint;
// The gloss, the shading, and the texture's layer.
flat in vec3 finish;

layout(location = 0) out vec4 fragment;

const float GRASS = 0.0;
const float EARTH = 1.0;

const float WINDOW = 1.0;
const float CLEAR = 2.0;
const float WATER = 3.0;
const float GLOWING = 4.0;
const float LEAFY = 5.0;

float gridLines() {
    vec2 cells = place.xz / grid.x;
    vec2 width = fwidth(cells);
    vec2 line = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / width, 1.0);
    return max(line.x, line.y) * (1.0 - smoothstep(0.08, 0.3, max(width.x, width.y)));
}

// Broad drier and greener patches hide the texture's repeat. Steep ground is earth, and then rock.
vec3 lawn(vec3 colour, float shade, float steep, bool isOnLot) {
    vec4 waves = abs(fract(mat2x4(0.031, -0.017, 0.083, 0.011, 0.019, 0.043, -0.057, 0.127) * place.xz) - 0.5);
    colour *= 1.0 + (dot(waves, vec4(1.0, 1.0, 0.5, 0.5)) - 0.75) * vec3(0.16, 0.08, 0.04);
    steep += (shade - 0.5) * 1.6;
    vec3 bare = mix(vec3(0.56, 0.50, 0.39), vec3(0.58, 0.57, 0.54), smoothstep(0.32, 0.55, steep));
    colour = mix(colour, bare * (shade * 5.0 - 1.5), smoothstep(0.12, 0.4, steep));
    return isOnLot ? colour : mix(colour, vec3(0.61, 0.68, 0.51), 0.6);
}

vec3 glass(vec3 colour, vec3 mirrored, float glancing) {
    // Below the horizon it mirrors the land.
    vec3 seen = mix(vec3(0.16, 0.22, 0.26), skyColour(abs(mirrored) + 0.15), smoothstep(-0.6, 0.05, mirrored.y));
    // As the sun sets, the lamps come on.
    vec3 inside = mix(colour * 0.12, vec3(1.7, 0.95, 0.3), 1.0 - smoothstep(0.1, 0.2, sun.y));
    return mix(inside, seen, 0.3 + 0.55 * glancing);
}

// Small waves that cross one another.
vec3 rippled() {
    vec3 waves = sin(mat2x3(5.1, -3.3, 8.7, 2.9, 6.1, -9.8) * place.xz + 1.5 * sin(place.zxz * vec3(1.3, 1.9, 2.3)));
    return normalize(vec3(0.03 * (waves.x + 0.6 * waves.z), 1.0, 0.03 * (waves.y - 0.6 * waves.z)));
}

void main() {
    float shading = finish.y;
    float layer = finish.z;
    vec3 normal = normalize(facing);
    vec3 level = abs(normal.y) > 0.9999 ? vec3(1.0, 0.0, 0.0) : normalize(cross(vec3(0.0, 1.0, 0.0), normal));
    vec3 uphill = cross(normal, level);
    vec4 texel = texture(layers, vec3(repeat, layer));
    vec3 colour = mix(tint.rgb, mortar, texel.g) * texel.r * 2.0;

    bool isLand = layer == GRASS || (layer == EARTH && normal.y > 0.9);
    vec2 outside = max(-place.xz, place.xz - lot);
    bool isOnLot = max(outside.x, outside.y) < 0.0;
    if (layer == GRASS) colour = lawn(colour, texel.r, 1.0 - normal.y, isOnLot);
    float lines = gridLines() * grid.y;
    if (isOnLot && ghost.a == 0.0 && (isLand || (normal.y > 0.999 && abs(place.y - grid.z) < 0.03 && grid.y > 0.5))) {
        colour = mix(colour, vec3(1.0), lines * 0.3);
    }
    // The lot's border shows at any distance.
    float border = max(outside.x, outside.y);
    border = 1.0 - min(abs(border) / (1.5 * fwidth(border) + 1e-6), 1.0);
    if (isLand && grid.y > 0.0) colour = mix(colour, vec3(1.0), border * 0.45);
    colour = mix(colour, ghost.rgb, ghost.a);
    // Close to the power of 2.2.
    colour *= colour * (0.8 + 0.2 * colour);

    vec3 bumped = normalize(normal + level * (texel.b * 2.0 - 1.0) + uphill * (texel.a * 2.0 - 1.0));
    if (shading == WATER && normal.y > 0.99) bumped = rippled();
    // Light comes round and through a leaf, and the leaves next to it do not shade it.
    bool isLeaf = shading == LEAFY;
    float lit = smoothstep(isLeaf ? -0.6 : 0.0, 0.07, dot(normal, sun));
    if (lit > 0.0) lit *= sunlight(isLeaf ? place + sun * 0.35 : place, normal, level, uphill);
    float open = skylight(place, normal);
    vec3 sunColour = mix(vec3(0.92, 0.83, 0.66), vec3(1.55, 0.92, 0.42), dusk);
    vec3 above = mix(vec3(0.40, 0.48, 0.62), vec3(0.40, 0.46, 0.62), dusk);
    vec3 below = mix(vec3(0.52, 0.50, 0.42), vec3(0.56, 0.46, 0.35), dusk);
    // Walls that face the sun's side of the sky are a little brighter, which keeps corners readable in shade.
    vec3 ambient = mix(below, above, bumped.y * 0.5 + 0.5) * (1.1 + 0.2 * dot(bumped.xz, sun.xz));
    // Under cover a warm fill from one side stands in for bounced light.
    ambient *= mix(vec3(0.54, 0.49, 0.43) * (1.0 + 0.25 * dot(bumped, vec3(0.8, 0.2, 0.55))), vec3(1.0), open);
    // Grass stands upright, and so still catches a low sun.
    float slant = max(dot(bumped, sun), 0.0);
    slant = layer == GRASS ? max(0.28 + 0.64 * sun.y + 1.4 * (slant - sun.y), 0.0) : slant;
    if (isLeaf) {
        slant = 0.35 + 0.65 * slant;
        lit = 0.15 + 0.85 * lit;
    }
    vec3 light = colour * (ambient + sunColour * lit * slant * (0.6 + 0.4 * open));

    vec3 toEye = normalize(eye - place);
    if (finish.x > 0.0) light += sunColour * lit * finish.x * pow(max(dot(bumped, normalize(toEye + sun)), 0.0), 40.0);
    float alpha = ghost.a > 0.0 ? 0.8 : tint.a;
    float glancing = 1.0 - abs(dot(shading == WATER ? bumped : normal, toEye));
    glancing *= glancing * glancing;
    if (shading == WINDOW) {
        light = glass(colour, reflect(-toEye, normal), glancing);
        alpha = 0.66 + 0.3 * glancing;
    } else if (shading == CLEAR) {
        alpha = 0.25 + 0.4 * glancing;
    } else if (shading == WATER) {
        light = mix(light, skyColour(abs(reflect(-toEye, bumped))), 0.14 + 0.7 * glancing);
        alpha = (0.62 + 0.35 * glancing) * tint.a;
    } else if (shading == GLOWING) {
        light = 0.35 * light + 0.85 * colour;
    }
    float far = smoothstep(0.25, 1.0, distance(eye, place) / haze);
    fragment = vec4(toScreen(mix(light, horizon(), far * (2.0 - far))), alpha);
}
