// What a solid surface is made of.
uniform sampler2DArray layers;
uniform sampler2DArray sharpLayers;
uniform vec3 mortar;
uniform vec2 lot;
// The tile's size, the grid's strength, and the height of the floors that show it.
uniform vec4 grid;

const float GRASS = 0.0;
const float EARTH = 1.0;

float gridLines() {
    vec2 cells = place.xz / grid.x;
    vec2 width = fwidth(cells);
    vec2 line = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / width, 1.0);
    return max(line.x, line.y) * (1.0 - smoothstep(0.08, 0.3, max(width.x, width.y)));
}

// Broad drier and greener patches hide the texture's repeat. Past the lot's edge the grass is rougher, and further off
// it is fields.
vec3 fields(vec3 colour, float outside) {
    vec2 broad = textureLod(noises, place.xz * 0.011, 0.0).rg - 0.5;
    float wild = clamp(outside / 6.0, 0.0, 1.0);
#ifdef FINE
    // Tussocks, which are large enough to show where the texture has long been averaged away.
    colour *= 1.0 + wild * (textureLod(noises, place.xz * 0.063, 0.0).g - 0.5) * vec3(0.26, 0.2, 0.16);
#endif
    colour *= 1.0 + broad.r * vec3(0.42, 0.26, 0.1) * (0.6 + wild) - wild * vec3(0.0, 0.015, 0.05);
    vec2 field = floor(mat2(0.011, 0.004, -0.006, 0.014) * place.xz + 0.25 * broad);
    float crop = fract(dot(field, vec2(0.618, 0.414)) + 0.13 * field.x * field.y);
    vec3 tone = crop > 0.75 ? vec3(0.3, 0.11, 0.0) : vec3(0.4 * crop - 0.2, 0.2 * crop - 0.1, -0.08);
    return colour * (1.0 + tone * clamp(outside / 50.0 - 0.8, 0.0, 1.0));
}

// On the lot, steep ground is earth, and then rock.
vec3 lawn(vec3 colour, float shade, float steep, float outside) {
    steep = outside > 0.0 ? 0.0 : steep + (shade - 0.5) * 1.6;
    vec3 bare = mix(vec3(0.56, 0.50, 0.39), vec3(0.58, 0.57, 0.54), smoothstep(0.32, 0.55, steep));
    return mix(fields(colour, outside), bare * (shade * 5.0 - 1.5), smoothstep(0.12, 0.4, steep));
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

Material materialHere() {
    float shading = round(finish.y);
    float layer = round(finish.z);
    vec3 normal = normalize(facing + vec3(0.0, 1e-5, 0.0));
    vec4 texel = texelAt(layer);
    vec3 colour = mix(tint.rgb, mortar, texel.g) * texel.r * 2.0;
    // A picture has its own colours, and no relief.
    if (texel.a < 0.01) {
        colour = tint.rgb * texel.rgb;
        texel = vec4(0.502);
    }
#ifdef FINE
    // From arm's length every patterned surface has a grain that is finer than its texels.
    float fineness = (1.0 - smoothstep(1.0, 4.0, distance(eye, place))) * min(30.0 * abs(texel.r - 0.502), 1.0);
    if (fineness > 0.0) {
        colour *= 1.0 + 0.07 * fineness * (textureLod(noises, place * axesOf(normal) * 3.7, 0.0).b - 0.5);
    }
#endif

    vec2 past = max(-place.xz, place.xz - lot);
    float outside = max(past.x, past.y);
    if (layer == GRASS) {
        colour = lawn(colour * (shading == BLADE ? 1.3 : 1.0), texel.r, 1.0 - normal.y, outside);
        bool isLevel = abs(place.y) < 0.02;
        if (shading != BLADE) shading = scenery >= STUDIO && isLevel ? SHADOW_CATCHER : LAWN;
    }

    bool isLand = layer == GRASS || (layer == EARTH && normal.y > 0.9);
    bool showsGrid = isLand || (normal.y > 0.999 && abs(place.y - grid.z) < 0.03 && grid.y > 0.5);
    float lines = gridLines() * grid.y * (outside < 0.0 && showsGrid ? 0.3 : 0.0);
    // The lot's border shows at any distance.
    float border = 1.0 - min(abs(outside) / (1.5 * fwidth(outside) + 1e-6), 1.0);
    lines = max(lines, isLand && grid.y > 0.0 ? border * 0.45 : 0.0);
    return Material(colour, finish.x, normal, shading, texel.ba * 2.0 - 1.0, lines);
}
