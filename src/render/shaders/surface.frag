uniform sampler2DArray layers;
uniform sampler2DArray sharpLayers;
uniform vec3 mortar;
uniform vec2 lot;
// The tile's size, the grid's strength, and the height of the floors that show it.
uniform vec4 grid;
// A preview's tint and its strength.
uniform vec4 ghost;
// Ghosts and ground paint are blended, and so need their real opacity.
uniform float isBlended;

const float GRASS = 0.0;
const float EARTH = 1.0;
const vec3 SNOW_COLOUR = vec3(0.9, 0.92, 0.95);

float gridLines() {
    vec2 cells = place.xz / grid.x;
    vec2 width = fwidth(cells);
    vec2 line = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / width, 1.0);
    return max(line.x, line.y) * (1.0 - smoothstep(0.08, 0.3, max(width.x, width.y)));
}

// Broad drier and greener patches hide the texture's repeat. Steep ground is earth, and then rock. Past the lot's edge
// the grass is rougher, and further off it is fields.
vec3 lawn(vec3 colour, float shade, float steep, float outside) {
    vec4 broad = textureLod(noises, place.xz * 0.011, 0.0) - 0.5;
    float wild = smoothstep(0.0, 6.0, outside);
    colour *= 1.0 + broad.r * vec3(0.42, 0.26, 0.1) * (0.6 + wild) - wild * vec3(0.0, 0.015, 0.05);
    if (outside > 40.0) {
        vec2 field = floor(mat2(0.011, 0.004, -0.006, 0.014) * place.xz + 0.25 * broad.rg);
        float crop = fract(dot(field, vec2(0.618, 0.414)) + 0.13 * field.x * field.y);
        vec3 tone = crop > 0.75 ? vec3(1.36, 1.13, 1.0) : vec3(0.8 + 0.4 * crop, 0.9 + 0.2 * crop, 0.92);
        colour *= mix(vec3(1.0), tone, smoothstep(40.0, 90.0, outside));
    }
    steep = (steep + (shade - 0.5) * 1.6) * (1.0 - wild);
    vec3 bare = mix(vec3(0.56, 0.50, 0.39), vec3(0.58, 0.57, 0.54), smoothstep(0.32, 0.55, steep));
    return mix(colour, bare * (shade * 5.0 - 1.5), smoothstep(0.12, 0.4, steep));
}

vec4 texelAt(float layer) {
#ifdef FINE
    vec2 across = dFdx(repeat);
    vec2 up = dFdy(repeat);
    vec4 texel;
    if (finish.w > -0.5) texel = textureGrad(sharpLayers, vec3(repeat, finish.w), across, up);
    else texel = textureGrad(layers, vec3(repeat, layer), across, up);
    return texel;
#else
    return texture(layers, vec3(repeat, layer));
#endif
}

void main() {
    float shading = round(finish.y);
    float layer = round(finish.z);
    vec3 normal = normalize(facing + vec3(0.0, 1e-5, 0.0));
    vec3 level = abs(normal.y) > 0.9999 ? vec3(1.0, 0.0, 0.0) : normalize(cross(vec3(0.0, 1.0, 0.0), normal));
    vec3 uphill = cross(normal, level);
    vec4 texel = texelAt(layer);
    vec3 colour = mix(tint.rgb, mortar, texel.g) * texel.r * 2.0;
    vec2 tilt = texel.ba * 2.0 - 1.0;
    vec3 toEye = eye - place;
    float away = length(toEye);
    toEye /= away;
#ifdef FINE
    // From arm's length every patterned surface has a grain that is finer than its texels.
    float fineness = (1.0 - smoothstep(1.0, 4.0, away)) * min(30.0 * abs(texel.r - 0.502), 1.0);
    if (fineness > 0.0) {
        colour *= 1.0 + 0.09 * fineness * (textureLod(noises, place * mat2x3(level, uphill) * 2.7, 0.0).b - 0.5);
    }
#endif

    bool isLand = layer == GRASS || (layer == EARTH && normal.y > 0.9);
    vec2 past = max(-place.xz, place.xz - lot);
    float outside = max(past.x, past.y);
    if (layer == GRASS) colour = lawn(colour * (shading == BLADE ? 1.2 : 1.0), texel.r, 1.0 - normal.y, outside);

    Room room = roomAt(place + normal * max(0.1, 0.8 * zoneFrame.w));
    float open = room.isClosed ? 0.0 : skyShare(place, normal);
    if (scenery == SNOW && room.row < 0) {
        float drifts = textureLod(noises, place.xz * 0.35, 0.0).g - 0.5;
        float lying = smoothstep(0.42, 0.56, normal.y + 0.3 * drifts + 0.3 * tilt.y) * smoothstep(0.25, 0.45, open + 0.3 * drifts);
        colour = mix(colour, SNOW_COLOUR * (0.94 + 0.12 * texel.r + 0.05 * drifts), lying);
        tilt *= 1.0 - 0.7 * lying;
    }
    // The lot's border shows at any distance.
    float border = 1.0 - min(abs(outside) / (1.5 * fwidth(outside) + 1e-6), 1.0);
    bool showsGrid = isLand || (normal.y > 0.999 && abs(place.y - grid.z) < 0.03 && grid.y > 0.5);
    float lines = gridLines() * grid.y * (outside < 0.0 && ghost.a == 0.0 && showsGrid ? 0.3 : 0.0);
    lines = max(lines, isLand && grid.y > 0.0 ? border * 0.45 : 0.0);
    colour = linear(mix(mix(colour, vec3(scenery >= SNOW ? 0.3 : 1.0), lines), ghost.rgb, ghost.a));

    vec3 bumped = normalize(normal + level * tilt.x + uphill * tilt.y);
    vec3 mirrored = reflect(-toEye, bumped);
    // Light comes round and through a leaf, and the leaves next to it do not shade it.
    bool isLeaf = shading == LEAFY;
    float lit = smoothstep(isLeaf ? -0.6 : 0.0, 0.07, dot(normal, toward));
    if (lit > 0.0) {
        vec3 tested = isLeaf && !room.isClosed ? place + toward * 0.35 : place;
        lit *= beamShare(tested, normal, mat2x3(level, uphill), room.isClosed ? 0.0 : 1.0);
    }
    // Grass stands upright, and so still catches a low sun.
    float slant = max(dot(bumped, toward), 0.0);
    if (layer == GRASS) slant = max(0.24 + 0.68 * toward.y + 1.4 * (slant - toward.y), 0.0);
    if (isLeaf) {
        slant = 0.35 + 0.65 * slant;
        lit = room.isClosed ? lit : 0.15 + 0.85 * lit;
    }
    vec3 direct = beam * lit * slant * (room.isClosed ? 1.5 : 0.6 + 0.4 * open);
    vec3 shine = beam * lit * pow(max(dot(mirrored, toward), 0.0), 24.0);

    // Under cover a warm fill from one side stands in for bounced light.
    vec3 fill = vec3(0.56, 0.51, 0.45) * (1.0 + 0.25 * dot(bumped, vec3(0.8, 0.2, 0.55)));
    vec3 ambient = room.isClosed ? vec3(0.0) : skyLight(bumped) * mix(fill, vec3(1.0), open);
    ambient += workLight * (0.85 + 0.15 * bumped.y + 0.15 * bumped.x);
    if (room.row >= 0) ambient += roomLight(room, place, bumped);
#ifdef LAMPS
    addLamps(place, normal, bumped, mirrored, direct, shine);
#endif

    vec3 light = colour * (ambient + direct);
    float gloss = finish.x;
    if (gloss > 0.01) {
        float glancing = 1.0 - max(dot(bumped, toEye), 0.0);
        glancing *= glancing * glancing;
        // A room has no picture of itself to mirror, so bands of its light stand in for one.
        vec3 seen = ambient * (1.0 + 0.5 * mirrored.y + 0.45 * sin(9.0 * mirrored.y + 4.0 * mirrored.x));
        if (room.row < 0) seen = mix(ambient, environment(mirrored), gloss * (0.4 + 0.6 * open));
        if (shading == METAL) light = mix(light, mix(colour, vec3(1.0), 0.08 + 0.6 * glancing) * (1.25 * seen + 3.0 * shine), gloss);
        else light = mix(light, seen, gloss * (0.1 + glancing)) + 0.8 * gloss * shine;
    }
    if (shading == GLOWING) {
        float facingEye = abs(dot(normal, toEye));
        light = 0.3 * light + colour * mix(vec3(0.75), LAMPLIGHT * (0.9 + 1.5 * facingEye), min(3.0 * adaptation.y, 1.0));
    }

    // Before a backdrop, level lawn only catches shadows.
    if (scenery >= STUDIO && layer == GRASS && abs(place.y) < 0.005 && normal.y > 0.999) {
        float shadow = 1.0 - (0.45 + 0.55 * open) * (1.0 - 0.3 * (1.0 - lit) * min(luminance(beam), 1.0)) * (1.0 - lines);
        fragment = scenery == STUDIO ? backdrop(studioColour() * (1.0 - shadow), 1.0) : backdrop(vec3(0.0), shadow * 0.7);
        return;
    }
    float opacity = ghost.a > 0.0 ? 0.8 : shading == BLADE ? 1.0 : tint.a;
    float hazy = hazeAt(away);
#ifndef DIRECT
    if (isBlended < 0.5) {
        float occluded = shading == GLOWING ? 0.0 : (luminance(ambient) + 0.3 * luminance(direct)) / (luminance(ambient + direct) + 1e-4);
        opacity = 0.51 + 0.49 * occluded * (1.0 - hazy) * (shading == BLADE ? 0.3 : isLeaf ? 0.7 : 1.0);
    }
#endif
    fragment = vec4(written(mix(light, hazeColour(-toEye), hazy)), opacity);
}
