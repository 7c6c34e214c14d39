// Ambient occlusion at half size: how much of the sky above each point its neighbours in the picture hide.
uniform float reach;  // m

out vec4 pixel;

// Of the two sides, the nearer in depth is more likely to be the same surface.
vec3 slope(ivec2 texel, vec3 here, ivec2 step) {
    vec3 ahead = viewPosition(texel + step) - here, behind = here - viewPosition(texel - step);
    return normalize(abs(ahead.z) < abs(behind.z) ? ahead : behind);
}

void main() {
    ivec2 texel = 2 * ivec2(gl_FragCoord.xy);
    vec3 here = viewPosition(texel);
    vec3 normal = normalize(cross(slope(texel, here, ivec2(1, 0)), slope(texel, here, ivec2(0, 1))));
    float height = float(textureSize(depthMap, 0).y);
    float pixels = clamp(reach / (-here.z * spread.y) * 0.5 * height, 0.01 * height, 0.12 * height);
    float radius = pixels / (0.5 * height) * spread.y * -here.z;

    // Each of 4 by 4 pixels turns the spiral differently; the blur in the next pass averages exactly those.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float phase = (float((cell.x * 4 + cell.y) * 7 & 15) + 0.5) / 16.0;
    vec2 way = vec2(cos(6.2832 * phase), sin(6.2832 * phase));
    float hidden = 0.0;
    for (int i = 0; i < SAMPLES; ++i) {
        float along = (float(i) + fract(phase * 5.0)) / float(SAMPLES);
        way = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * way;
        ivec2 other = clamp(texel + ivec2(way * (2.0 + along * pixels)), ivec2(0), textureSize(depthMap, 0) - 1);
        vec3 to = viewPosition(other) - here;
        float apart = length(to) + 1e-4 * radius;
        hidden += max(dot(to, normal) / apart - 0.12, 0.0) * (1.0 - smoothstep(radius, 2.2 * radius, apart));
    }
    pixel = vec4(here.z < -1e8 ? 1.0 : max(1.0 - 1.15 * hidden / float(SAMPLES), 0.45));
}
