// Shades each pixel once, from what `record.frag` has noted.
in vec2 spot;
uniform sampler2DArray materials;
uniform sampler2D depths;
// How far this sample's view is shifted across the screen.
uniform vec2 shift;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, texel, 0).r;
    fragment = vec4(0.0);
    if (depth == 1.0) return;
    vec4 paint = texelFetch(materials, ivec3(texel, 0), 0);
    vec4 shape = texelFetch(materials, ivec3(texel, 1), 0);
    vec4 detail = texelFetch(materials, ivec3(texel, 2), 0);
    Material material = Material(paint.rgb, paint.a, normalize(shape.xyz), shape.a, detail.xy, detail.z);
    fragment = shaded(material, eye + rayThrough(spot - shift) * metresOf(depth));
}
