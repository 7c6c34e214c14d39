// Put before every shader. Positions are relative to the eye; colours are linear until `displayed`.

const vec3 kSun = normalize(vec3(0.42, 0.72, 0.55));

vec3 skyColour(vec3 direction) {
    vec3 horizon = vec3(0.70, 0.76, 0.83);
    vec3 above = mix(horizon, vec3(0.22, 0.40, 0.76), sqrt(max(direction.y, 0.0)));
    return mix(above, vec3(0.12, 0.135, 0.16), smoothstep(0.0, 0.25, -direction.y));
}

// The sRGB curve, to within half a step of eight bits, by square roots in place of a power.
vec3 toSrgb(vec3 colour) {
    vec3 root = sqrt(colour);
    vec3 fourth = sqrt(root);
    return min(12.92 * colour, max(0.662 * root + 0.6841 * fourth - 0.3236 * sqrt(fourth) - 0.0225 * colour, 0.04));
}

// Leaves ordinary colours as they are, and bends bright ones towards white without clipping.
vec3 displayed(vec3 light) {
    const float knee = 0.7;
    float peak = max(max(light.r, light.g), max(light.b, 1e-4));
    float over = max(peak - knee, 0.0);
    float shown = min(peak, knee) + (1.0 - knee) * over / (over + 1.0 - knee);
    return toSrgb(mix(light * (shown / peak), vec3(shown), over / (over + 4.0)));
}
