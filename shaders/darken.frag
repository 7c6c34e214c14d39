// What the lit picture is multiplied by: blurred ambient occlusion, and lines along creases.
uniform sampler2D occlusionMap;

out vec4 pixel;

float blurredOcclusion(ivec2 texel, float here) {
    ivec2 last = textureSize(occlusionMap, 0) - 1;
    float sum = 1e-4, weights = 1e-4;
    for (int i = 0; i < 16; ++i) {
        ivec2 other = clamp(texel / 2 + ivec2(i & 3, i >> 2) - 2, ivec2(0), last);
        float weight = max(1.0 - 10.0 * abs(inverseDepth(2 * other) / here - 1.0), 0.0);
        sum += weight * texelFetch(occlusionMap, other, 0).r;
        weights += weight;
    }
    return sum / weights;
}

// How sharply the surface turns across this pixel.
float bend(ivec2 texel, vec3 here, ivec2 step) {
    vec3 ahead = normalize(viewPosition(texel + step) - here), behind = normalize(here - viewPosition(texel - step));
    return 1.0 - dot(ahead, behind);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float shade = 1.0;
#ifdef OCCLUSION
    shade *= blurredOcclusion(texel, inverseDepth(texel));
#endif
#ifdef CREASES
    vec3 here = viewPosition(texel);
    shade *= 1.0 - 0.5 * smoothstep(0.02, 0.2, max(bend(texel, here, ivec2(1, 0)), bend(texel, here, ivec2(0, 1))));
#endif
    pixel = vec4(vec3(shade), 1.0);
}
