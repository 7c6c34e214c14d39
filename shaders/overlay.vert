layout(location = 0) in vec3 position;
layout(location = 1) in vec4 ink;

uniform mat4 viewProjection;
uniform vec3 eye;

out vec4 vInk;

void main() {
    vInk = ink;
    // A little nearer along the line of sight, or it would flicker against the surface that it lies on.
    gl_Position = viewProjection * vec4((position - eye) * 0.996, 1.0);
}
