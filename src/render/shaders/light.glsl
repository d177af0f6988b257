// What the surface and glass shaders share.
uniform float haze;
// What is added everywhere at night, for someone who is at work.
uniform float workLight;

// In the order of `Shading`.
const float WINDOW = 1.0;
const float CLEAR = 2.0;
const float WATER = 3.0;
const float GLOWING = 4.0;
const float LEAFY = 5.0;
const float BLADE = 6.0;
const float METAL = 7.0;
// These two follow from the texture's layer.
const float LAWN = 8.0;
// Before a backdrop, level lawn only catches shadows.
const float SHADOW_CATCHER = 9.0;

const vec3 SNOW_COLOUR = vec3(0.8, 0.83, 0.88);

// One point of a solid surface, before any light falls on it.
struct Material {
    // In sRGB.
    vec3 colour;
    float gloss;
    vec3 normal;
    float shading;
    // Of the texture's relief, along the level and uphill.
    vec2 tilt;
    // How strongly the grid shows.
    float lines;
};

// Level, and straight uphill.
mat2x3 axesOf(vec3 normal) {
    vec3 level = abs(normal.y) > 0.999 ? vec3(1.0, 0.0, 0.0) : normalize(cross(vec3(0.0, 1.0, 0.0), normal));
    return mat2x3(level, cross(normal, level));
}

// Close to the power of 2.2.
vec3 linear(vec3 colour) {
    return colour * colour * (0.8 + 0.2 * colour);
}

// `Sky::ambient`, made brighter on walls so that white looks white in shade, and with the glow of a low sun.
// Walls that face the sun's side of the sky are brighter, which keeps corners readable in shade.
vec3 skyLight(vec3 normal) {
    float sunward = dot(normal.xz, sun.xz);
    vec3 even = mix(below, above, normal.y * 0.5 + 0.5) * (1.4 - 0.32 * abs(normal.y) + 0.16 * sunward);
    return even + glow * (0.13 + 0.13 * sunward);
}

// What a surface sends back of the light that falls on it. By the moon alone an eye sees little colour, and that blue.
vec3 reflected(vec3 colour, vec3 falling) {
    const vec3 MOONLIT = vec3(0.62, 1.0, 2.1);
    vec3 light = colour * falling;
#ifndef NIGHT
    return light;
#endif
    // Moonlight has little red in it, so even faint lamplight keeps its warmth.
    float dimness = night * (1.0 - smoothstep(0.05, 0.13, falling.r));
    return mix(light, luminance(light) * MOONLIT, 0.5 * dimness);
}

float hazeAt(float away) {
    float share = away / haze;
    return min(share * (1.3 - 0.3 * min(share, 1.0)), 1.0) * smoothstep(0.0, 0.12, share);
}
