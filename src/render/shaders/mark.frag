uniform vec4 colour;
layout(location = 0) out vec4 fragment;

void main() {
    fragment = colour;
}
