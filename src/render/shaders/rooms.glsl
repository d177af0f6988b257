// Which room a place is in, and the light there. `render/rooms.rs` lays these textures out.
uniform sampler2D zoneMap;
uniform sampler2D roomTable;
uniform sampler3D probeAtlas;
// The map's corner, and the width of its columns.
uniform vec4 zoneFrame;
// What daylight and lamplight are multiplied by, and the first of those as it would be at noon.
uniform vec3 adaptation;
// From this level up, rooms are open to the sky because the view hides what covers them.
uniform float openLevel;

// The share of daylight that even a room with no window has: just enough to find its door by.
const float GLIMMER = 0.0004;
const vec3 LAMPLIGHT = vec3(1.34, 0.95, 0.56);

struct Room {
    // Its row in the table, or -1 out of doors.
    int row;
    bool isClosed;
};

// As `Zones::at`.
Room roomAt(vec3 place) {
#ifndef ROOMS
    return Room(-1, false);
#endif
    vec2 column = floor((place.xz - zoneFrame.xz) / zoneFrame.w);
    bool isOnMap = all(greaterThanEqual(column, vec2(0.0))) && all(lessThan(column, vec2(textureSize(zoneMap, 0))));
    if (!isOnMap) return Room(-1, false);
    vec4 spans = texelFetch(zoneMap, ivec2(column), 0);
    bvec4 isOver = greaterThan(spans, vec4(max((place.y - zoneFrame.y) / 0.02 + 1.0, 0.0) * 1024.0));
    float span = isOver.w ? spans.w : isOver.z ? spans.z : isOver.y ? spans.y : isOver.x ? spans.x : 0.0;
    int row = (int(span) & 1023) - 1;
    if (row < 0) return Room(-1, false);
    // The floor's height, and the level.
    vec4 storey = texelFetch(roomTable, ivec2(0, row), 0);
    if (place.y < storey.x - 0.1) return Room(-1, false);
    return Room(row, storey.y < openLevel);
}

// Daylight as red, green and blue, and then the lamplight that has bounced, as in a `Probe`.
vec4 probedLight(int row, vec3 place, vec3 normal) {
    // The first probe with the slice that the grid starts at, and the probes to a metre with the even lamplight.
    vec4 first = texelFetch(roomTable, ivec2(1, row), 0);
    vec4 density = texelFetch(roomTable, ivec2(2, row), 0);
    vec3 counts = texelFetch(roomTable, ivec2(3, row), 0).xyz;
    vec3 size = vec3(textureSize(probeAtlas, 0));
    vec3 inGrid = clamp((place - first.xyz) * density.xyz, vec3(0.0), counts - 1.0);
    vec3 cell = (inGrid + vec3(0.5, 0.5, 0.5 + first.w)) / size;
    vec3 sides = (vec3(0.0, 2.0, 4.0) + step(normal, vec3(0.0))) / 6.0;
    vec3 shares = normal * normal;
    vec4 light = vec4(0.0, 0.0, 0.0, density.w);
    for (int axis = 0; axis < 3; axis++) {
        vec3 side = cell + vec3(sides[axis], 0.0, 0.0);
        if (shares[axis] > 0.004) light += shares[axis] * textureLod(probeAtlas, side, 0.0);
    }
    return light;
}

// All but the beam and the lamps' direct light.
vec3 roomLight(Room room, vec3 place, vec3 normal) {
    vec4 probed = probedLight(room.row, place, normal);
    probed.rgb += GLIMMER * (1.0 + 0.4 * dot(normal, vec3(0.7, 0.5, 0.4)));
    vec3 daylight = probed.rgb * (room.isClosed ? adaptation.x : 0.0);
    // An eye also adapts to what it looks at, so the next room is never much darker or brighter than this one.
    float beside = luminance(probed.rgb) * adaptation.z / 0.75;
    daylight *= min(pow(beside + 1e-4, beside > 1.0 ? -0.7 : -0.24), 2.0);
    // It also discounts much of the colour that a floor gives a room, but not that of a low sun.
    vec3 neutral = luminance(daylight) * (1.0 + min(glow.r, 0.5) * vec3(0.7, -0.14, -0.7));
    return mix(neutral, daylight, 0.5) + probed.a * LAMPLIGHT * adaptation.y;
}
