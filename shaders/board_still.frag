#include "board.glsl"
// Lays the baked island over the backdrop: watered where the green has reached, and parched elsewhere.
// With MASK, it is the island's silhouette in black.

uniform sampler2D dry_picture, green_picture, growth_map;
uniform highp sampler2D depth_picture;
uniform mat4 from_target;
uniform float shimmer; // along the front of a win's wave

in vec2 clip;
out vec4 fragment;

void main()
{
    vec2 texel = clip * 0.5 + 0.5;
    // Just off the corner that four samples share, so that every driver takes the same one.
    float depth = textureLod(depth_picture, texel + 0.2 / vec2(textureSize(depth_picture, 0)), 0.0).r;
    vec3 place = (from_target * vec4(clip, depth * 2.0 - 1.0, 1.0)).xyz;
    vec4 dry = textureLod(dry_picture, texel, 0.0);
#ifdef MASK
    fragment = vec4(0.0, 0.0, 0.0, dry.a * step(0.03, place.z));
#else
    float wobble = sin(place.x * 4.3 + 1.7 * sin(place.y * 3.1)) * sin(place.y * 3.7 + 1.3 * sin(place.x * 5.9));
    float growth = textureLod(growth_map, place.xy * island_area.xy + island_area.zw, 0.0).r + 0.07 * wobble;
    fragment = mix(dry, textureLod(green_picture, texel, 0.0), ramp(0.49, 0.51, growth));
    fragment.rgb += shimmer * vec3(0.22, 0.2, 0.08) * ramp(0.3, 0.0, abs(growth - 0.62)) * step(0.03, place.z) * dry.a;
#endif
}
