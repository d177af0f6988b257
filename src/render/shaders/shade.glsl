// The light that a solid surface sends to the eye.
// An eye in a dim room sees a patch of sun as brighter, and one that is out at night sees lamplight so.
const float SUN_INDOORS = 2.8;
const float LAMPS_OUTDOORS = 5.0;

// It lies on whatever faces up and is open to the sky.
void addSnow(inout Material material, vec3 at, float open) {
    float drifts = textureLod(noises, at.xz * 0.35, 0.0).g - 0.5;
    float lying = smoothstep(0.42, 0.56, material.normal.y + 0.3 * drifts + 0.3 * material.tilt.y);
    lying *= smoothstep(0.25, 0.45, open + 0.3 * drifts);
    material.colour = mix(material.colour, SNOW_COLOUR * (1.0 + 0.05 * drifts), lying);
    material.tilt = mix(material.tilt, 0.4 * material.tilt + 0.25 * drifts, lying);
    material.gloss *= 1.0 - lying;
}

// Its opacity is what `backdrop` in `sky.glsl` explains.
vec4 shaded(Material material, vec3 at) {
    vec3 normal = material.normal;
    mat2x3 axes = axesOf(normal);
    float away = distance(eye, at);
    vec3 toEye = (eye - at) / away;
    Room room = roomAt(at + normal * max(0.1, 0.8 * zoneFrame.w));
    float open = room.isClosed ? 0.0 : skyShare(at, normal);
    if (scenery == SNOW && room.row < 0) addSnow(material, at, open);
    float lines = material.lines * (0.4 + 0.6 * min(luminance(above + below), 1.0));
    vec3 colour = linear(mix(material.colour, vec3(scenery >= SNOW ? 0.3 : 1.0), lines));
    vec3 bumped = normalize(normal + axes * material.tilt);
    vec3 mirrored = reflect(-toEye, bumped);

    // Light comes round and through a leaf, and the leaves next to it do not shade it.
    bool isLeaf = material.shading == LEAFY;
    float lit = smoothstep(isLeaf ? -0.6 : 0.0, 0.07, dot(normal, toward));
    vec3 tested = isLeaf && !room.isClosed ? at + toward * 0.35 : at;
    if (lit > 0.0) lit *= beamShare(tested, normal, axes, room.isClosed ? 0.0 : 1.0);
    // Grass stands upright, and so still catches a low sun.
    float slant = max(dot(bumped, toward), 0.0);
    bool isGrass = material.shading == LAWN || material.shading == BLADE;
    if (isGrass) slant = max(0.22 + 0.62 * toward.y + 1.4 * (slant - toward.y), 0.0);
    if (isLeaf) {
        slant = 0.35 + 0.65 * slant;
        lit = room.isClosed ? lit : 0.15 + 0.85 * lit;
    }
    vec3 direct = beam * lit * slant * (room.isClosed ? mix(SUN_INDOORS, 0.7, night) : 0.6 + 0.4 * open);
    vec3 shine = beam * lit * pow(max(dot(mirrored, toward), 0.0), 24.0);

    // Under cover a fill from one side stands in for bounced light. From below it is warm enough already.
    vec3 fill = mix(vec3(0.9, 0.86, 0.8), vec3(0.92, 0.98, 1.12), max(-bumped.y, 0.0));
    fill *= 1.0 + 0.16 * dot(bumped, vec3(0.8, -0.4, 0.55));
    vec3 ambient = room.isClosed ? vec3(0.0) : skyLight(bumped) * mix(fill, vec3(1.0), open);
    ambient += workLight * (0.85 + 0.15 * bumped.y + 0.15 * bumped.x);
    if (room.row >= 0) ambient += roomLight(room, at, bumped);
#ifdef LAMPS
    vec3 lamplight = vec3(0.0);
    addLamps(at, normal, bumped, mirrored, lamplight, shine);
    direct += lamplight * (room.row < 0 ? mix(0.3 * LAMPS_OUTDOORS, LAMPS_OUTDOORS, night) : 1.0);
#endif

    vec3 light = reflected(colour, ambient + direct);
#ifdef FINE
    float gloss = material.gloss;
    if (gloss > 0.01) {
        float glancing = 1.0 - max(dot(bumped, toEye), 0.0);
        glancing *= glancing * glancing;
        // A room has no picture of itself to mirror, so bands of its light stand in for one.
        float bands = 1.0 + 0.5 * mirrored.y + 0.45 * sin(9.0 * mirrored.y + 4.0 * mirrored.x);
        vec3 seen = (ambient + 0.5 * direct) * bands;
        if (room.row < 0) seen = mix(ambient + 0.5 * direct, 1.4 * environment(mirrored), gloss * (0.4 + 0.5 * open));
        vec3 metallic = mix(colour, vec3(1.0), 0.05 + 0.5 * glancing) * (1.15 * seen + 2.0 * shine);
        if (material.shading == METAL) light = mix(light, metallic, gloss);
        else light = mix(light, seen, gloss * (0.1 + glancing)) + 0.8 * gloss * shine;
    }
#else
    if (material.gloss > 0.0) light += 0.8 * material.gloss * shine;
#endif
    float occluded = (luminance(ambient) + 0.3 * luminance(direct)) / (luminance(ambient + direct) + 1e-4);
    if (material.shading == GLOWING) {
        vec3 lampshade = LAMPLIGHT * (1.3 + 2.2 * abs(dot(normal, toEye)));
        light = 0.3 * light + colour * mix(vec3(0.8), lampshade, min(3.0 * adaptation.y, 1.0));
        occluded = 0.0;
    }

    if (material.shading == SHADOW_CATCHER) {
        float ofBeam = 0.3 * (1.0 - lit) * min(luminance(beam), 1.0);
        float shadow = 1.0 - (0.45 + 0.55 * open) * (1.0 - ofBeam) * (1.0 - material.lines);
        return scenery == STUDIO ? backdrop(studioColour() * (1.0 - shadow), 1.0) : backdrop(vec3(0.0), shadow * 0.7);
    }
    float hazy = hazeAt(away);
    light = mix(light, hazeColour(-toEye), hazy);
#ifdef DIRECT
    return vec4(toScreen(light), 1.0);
#else
    if (scenery == TRANSPARENT) return vec4(light, 1.0);
    // Leaves and grass hide one another on screen far more than they do from the sky.
    if (isLeaf || isGrass) occluded *= 0.6;
    return vec4(light, 0.51 + 0.49 * occluded * (1.0 - hazy));
#endif
}
