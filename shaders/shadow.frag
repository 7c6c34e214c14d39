in vec4 vUv;

uniform vec4 baseColour;
uniform vec3 finish;
uniform sampler2D baseColourMap;
uniform mat3 mapTransforms[6];

void main() {
#if defined(ALPHA_MASK) && defined(BASE_COLOUR_MAP)
    if (baseColour.a * texture(baseColourMap, (mapTransforms[0] * vec3(vUv.xy, 1.0)).xy).a < finish.z)
        discard;
#endif
}
