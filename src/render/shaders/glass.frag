// Panes and water. What it writes is premultiplied by its opacity.
#ifndef DIRECT
// The solid surfaces, as they were drawn before this.
uniform sampler2D solids;
uniform sampler2D depths;
uniform mat4 toClip;

// The spot on screen, and how far ahead it is.
vec3 projected(vec3 point) {
    vec4 clip = toClip * vec4(point, 1.0);
    return vec3(clip.xy / clip.w * 0.5 + 0.5, clip.w);
}

float solidAt(vec2 spot) {
    return metresOf(textureLod(depths, spot, 0.0).r);
}

// Follows a mirrored ray across the screen. Its opacity says how sure it is of having met something.
vec4 mirroredSolid(vec3 ray) {
    const int STEPS = 22;
    float near = 0.03;
    float far = 0.1 + 0.03 * grain();
    for (int i = 0; i < STEPS; i++) {
        vec3 spot = projected(place + ray * far);
        if (spot.z < planes.x || any(greaterThan(abs(spot.xy - 0.5), vec2(0.5)))) break;
        float behind = spot.z - solidAt(spot.xy);
        if (behind > 0.0 && behind < 1.5 * (far - near) + 0.1) {
            for (int j = 0; j < 4; j++) {
                float middle = 0.5 * (near + far);
                spot = projected(place + ray * middle);
                if (spot.z > solidAt(spot.xy)) far = middle;
                else near = middle;
            }
            spot = projected(place + ray * far);
            vec2 edge = 1.0 - smoothstep(0.44, 0.5, abs(spot.xy - 0.5));
            return vec4(textureLod(solids, spot.xy, 0.0).rgb, edge.x * edge.y);
        }
        near = far;
        far = far * 1.32 + 0.03;
    }
    return vec4(0.0);
}
#endif

// Waves of two sizes that drift across one another. Far off they flatten, since they would only glitter.
vec3 rippled(float away) {
    vec2 at = place.xz * (scenery == COAST && place.z < 0.0 ? 0.3 : 1.0);
    vec2 broad = textureLod(noises, at * 0.13 + clock * vec2(0.012, 0.007), 0.0).ag - 0.5;
    vec3 waves = sin(mat2x3(5.1, -3.3, 8.7, 2.9, 6.1, -9.8) * at + 9.0 * broad.xyx + clock * vec3(1.3, 1.7, -2.3));
    vec2 slope = vec2(waves.x + 0.6 * waves.z, waves.y - 0.6 * waves.z) * 0.016 + broad * 0.05;
    return normalize(vec3(slope / (1.0 + away * 0.01), 1.0).xzy);
}

void main() {
    float shading = round(finish.y);
    vec3 toEye = eye - place;
    float away = length(toEye);
    toEye /= away;
    vec3 normal = normalize(facing);
    bool isWater = shading == WATER;
    vec3 bumped = isWater && normal.y > 0.99 ? rippled(away) : normal;
    vec3 mirrored = reflect(-toEye, bumped);
    if (isWater) mirrored.y = abs(mirrored.y);
#ifndef DIRECT
    vec2 spot = gl_FragCoord.xy / vec2(textureSize(depths, 0));
    float ahead = metresOf(gl_FragCoord.z);
    // The depth buffer cannot be both read and tested against.
    if (solidAt(spot) < ahead) discard;
#endif

    Room room = roomAt(place + normal * 0.2);
    vec3 ambient = workLight + (room.isClosed ? vec3(0.0) : skyLight(normal));
    if (room.row >= 0) ambient += roomLight(room, place, normal);
    vec3 seen = room.isClosed ? ambient * 0.8 : environment(mirrored);
#if defined(FINE) && !defined(DIRECT)
    vec4 solid = mirroredSolid(mirrored);
    seen = mix(seen, solid.rgb, solid.a);
#endif
    float lit = dot(normal, toward) > 0.0 ? beamShare(place, normal, mat2x3(0.0), room.isClosed ? 0.0 : 1.0) : 0.0;
    seen += beam * lit * 9.0 * pow(max(dot(mirrored, toward), 0.0), 350.0);

    float glancing = 1.0 - abs(dot(bumped, toEye));
    glancing *= glancing * glancing;
    // Real glass mirrors less than this, but real rooms are also darker than the ones behind it here.
    float headOn = isWater ? 0.1 : room.row < 0 && shading == WINDOW ? 0.24 : 0.05;
    float mirroring = mix(headOn, 0.92, glancing * (room.row < 0 ? 1.0 : glancing));
    vec3 colour = linear(tint.rgb);
    vec4 body = vec4(colour * ambient, 1.0) * (shading == CLEAR ? 0.2 : room.row < 0 ? 0.1 : 0.02);
    if (shading == WINDOW && room.row < 0) {
        // A lit room makes its panes glow from afar. Close up that would veil the room.
        Room behind = roomAt(place - normal * 0.2);
        float lamplight = behind.row < 0 ? 0.0 : probedLight(behind.row, place, -normal).a * adaptation.y;
        body.rgb += vec3(0.5, 0.27, 0.07) * min(lamplight, 1.0) * mix(0.1, 1.0, smoothstep(12.0, 55.0, away));
    }
    if (isWater) {
        vec3 deep = colour * (ambient + beam * (0.3 + 0.7 * lit) * toward.y) * 0.6;
#ifdef DIRECT
        body = vec4(deep, 1.0) * 0.62;
#else
        // The bed shows through bent by the waves, and fades the further its light has to come.
        float through = (solidAt(spot) / ahead - 1.0) * away;
        vec2 bent = spot + bumped.xz * min(through, 1.5) * 2.5 / ahead;
        if (solidAt(bent) < ahead) bent = spot;
        through = (solidAt(bent) / ahead - 1.0) * away;
        vec3 hue = colour / max(max(colour.r, colour.g), max(colour.b, 1e-4));
        vec3 bed = textureLod(solids, bent, 0.0).rgb * pow(hue + 1e-3, vec3(0.45 * through));
        body = vec4(mix(deep, bed, exp(-0.33 * through)), 1.0);
        bool isSea = scenery == COAST && place.z < 0.0;
        float foam = isSea ? 1.0 - smoothstep(0.04, 0.12, through * toEye.y + 2.0 * bumped.x) : 0.0;
        body.rgb = mix(body.rgb, (ambient + beam * toward.y) * 0.8, 0.7 * foam);
#endif
    }
    vec4 pane = mix(body, vec4(seen, 1.0), mirroring);
    pane = mix(pane, vec4(hazeColour(-toEye), 1.0), hazeAt(away) * (isWater ? 0.6 : 1.0)) * tint.a;
#ifdef DIRECT
    // Blending on screen, after the curve, would make a thin mirror image too faint.
    pane.a = min(pane.a + 0.6 * luminance(pane.rgb), 1.0);
    fragment = vec4(toScreen(pane.rgb / max(pane.a, 1e-3)), 1.0) * pane.a;
#else
    fragment = pane;
#endif
}
