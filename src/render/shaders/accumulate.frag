// Adds one sample of a still picture to the mean of those before it.
in vec2 spot;
uniform sampler2D latest;
uniform sampler2D earlier;
uniform sampler2D depths;
// The share that the latest has in the mean.
uniform float share;
// How far ahead things are sharp, and the blur of the far distance that fills the gaps between the samples' ghosts.
uniform vec3 focus;

float blurAt(vec2 at) {
    return abs(1.0 - focus.x / metresOf(textureLod(depths, at, 0.0).r));
}

void main() {
    vec4 sum = textureLod(latest, spot, 0.0);
    if (focus.y > 0.0) {
        float blur = min(blurAt(spot), 3.0);
        vec2 turned = turnedBy(grain());
        float count = 1.0;
        for (int i = 0; i < 6; i++) {
            turned = TURN * turned;
            vec2 at = spot + turned * sqrt((float(i) + 0.5) / 6.0) * blur * focus.yz;
            // What is sharp must not bleed into its surroundings.
            float weight = smoothstep(0.2, 0.6, blurAt(at) / (blur + 1e-4));
            sum += weight * textureLod(latest, at, 0.0);
            count += weight;
        }
        sum /= count;
    }
    fragment = share < 1.0 ? mix(textureLod(earlier, spot, 0.0), sum, share) : sum;
}
