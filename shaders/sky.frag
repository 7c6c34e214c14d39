in vec2 vScreen;

uniform mat3 rays;  // from (x, y, 1) on the screen to a direction

out vec4 pixel;

void main() {
    vec3 direction = normalize(rays * vec3(vScreen, 1.0));
    float away = 1.0 - dot(direction, kSun);
    pixel = vec4(displayed(skyColour(direction) + vec3(1.0, 0.9, 0.7) * (0.001 / (away + 0.0002))), 1.0);
}
