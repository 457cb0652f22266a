#include "board.glsl"
// Lays the baked island over the backdrop: watered where the green has reached, and parched elsewhere.
// With MASK, it is the island's silhouette in black. With FADE, it mixes two whole pictures.

uniform sampler2D dry_picture, green_picture, growth_map;
uniform mat4 from_target;
uniform float fade;
uniform float shimmer; // along the front of a win's wave

in vec2 clip;
out vec4 fragment;

// Like a sine with a period of 1, and far cheaper.
vec2 wave(vec2 phase)
{
    vec2 saw = fract(phase) * 2.0 - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

#ifdef FADE
void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    fragment = mix(texelFetch(dry_picture, pixel, 0), texelFetch(green_picture, pixel, 0), fade);
}
#else
void main()
{
    vec2 texel = clip * 0.5 + 0.5;
    // Off the corner that four samples share, so that every driver takes the same one.
    float depth = textureLod(depth_picture, texel + quarter_pixel, 0.0).r;
    vec3 place = (from_target * vec4(clip, depth * 2.0 - 1.0, 1.0)).xyz;
    vec4 dry = textureLod(dry_picture, texel, 0.0);
#ifdef MASK
    fragment = vec4(0.0, 0.0, 0.0, dry.a * step(0.03, place.z));
#else
    vec2 waves = wave(place.xy * vec2(0.68, 0.59) + vec2(0.27, 0.21) * wave(place.yx * vec2(0.49, 0.94)));
    float wobble = waves.x * waves.y;
    float growth = textureLod(growth_map, place.xy * island_area.xy + island_area.zw, 0.0).r + 0.07 * wobble;
    fragment = mix(dry, textureLod(green_picture, texel, 0.0), ramp(0.49, 0.51, growth));
    fragment.rgb += shimmer * vec3(0.22, 0.2, 0.08) * ramp(0.3, 0.0, abs(growth - 0.62)) * step(0.03, place.z) * dry.a;
#endif
}
#endif
