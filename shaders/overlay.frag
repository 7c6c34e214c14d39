in vec4 vInk;

out vec4 pixel;

void main() {
    pixel = vInk;
}
