// What every fragment shader starts with.
precision highp sampler2D;
precision highp sampler2DShadow;

// A moving picture at the lowest quality.
#if defined(DIRECT) && !defined(FINE)
#define HASTY
#endif

layout(location = 0) out vec4 fragment;

uniform vec3 eye;
// Right and up, each as long as half the view is wide a metre away, and then forward.
uniform vec3 frustum[3];
// The distances to the near and the far plane.
uniform vec2 planes;
// From 0 to 1, and different for each sample of a picture.
uniform float chance;

// Turning by the golden angle spreads any number of samples evenly.
const mat2 TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

float luminance(vec3 light) {
    return dot(light, vec3(0.2126, 0.7152, 0.0722));
}

// A different start for each pixel turns bands into a fine grain, which the samples then even out.
float grain() {
    return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))) + chance);
}

vec2 turnedBy(float share) {
    return vec2(cos(6.2832 * share), sin(6.2832 * share));
}

// A metre deep, through a spot of the screen.
vec3 rayThrough(vec2 spot) {
    return frustum[0] * (2.0 * spot.x - 1.0) + frustum[1] * (2.0 * spot.y - 1.0) + frustum[2];
}

// How far ahead a value of the depth buffer is.
float metresOf(float depth) {
    return planes.x * planes.y / (planes.y - depth * (planes.y - planes.x));
}

// Paint keeps its colour up to a shoulder. Brighter light rolls off one channel at a time, so that a flame turns yellow
// on its way to white, and not pink.
vec3 toScreen(vec3 light) {
    const float SHOULDER = 0.7;
    light = max(light, 1e-6);
    vec3 over = max(light - SHOULDER, 0.0);
    vec3 rolled = light - over + over / (1.0 + over / (1.0 - SHOULDER));
    float peak = max(max(light.r, light.g), light.b);
    float rolledPeak = max(max(rolled.r, rolled.g), rolled.b);
    float hueKept = 1.0 / (1.0 + 0.9 * (peak - rolledPeak));
    vec3 shown = mix(rolled, light * (rolledPeak / peak), hueKept);
    // Within a level of the power of 1 / 2.2, which software GL is much slower at.
    vec3 root = sqrt(shown);
    return root * (0.9774 - 0.0633 * root) + 0.0859 * sqrt(root);
}
