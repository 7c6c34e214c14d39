// Reads the depth buffer back as positions in the camera's frame.
uniform sampler2D depthMap;
uniform vec2 spread;    // half the picture's size, one metre ahead
uniform vec2 toInverse; // from stored depth to 1 / distance: a factor and an offset

float inverseDepth(ivec2 texel) {
    float stored = texelFetch(depthMap, clamp(texel, ivec2(0), textureSize(depthMap, 0) - 1), 0).r;
    return max(stored * toInverse.x + toInverse.y, 1e-9);
}

vec3 viewPosition(ivec2 texel) {
    vec2 screen = (vec2(texel) + 0.5) / vec2(textureSize(depthMap, 0)) * 2.0 - 1.0;
    return vec3(screen * spread, -1.0) / inverseDepth(texel);
}
