#include "board.glsl"
// What moves over the baked island: the surf with SURF, outlines with MARK, and otherwise sprites.

uniform sampler2D sprite_sheet;
uniform vec4 horizon_row;

in vec3 place, baked;
in vec4 shape, colour;
out vec4 fragment;

void main()
{
    float seen = unhidden(baked);
#if defined(SURF)
    float offshore = light_at(place.xy).a, swell = noise_at(place.xy * 1.5 + seconds * 0.1).r;
    float crest = ramp(0.1, 0.02, abs(fract(offshore * 2.1 + swell * 0.45 + seconds * 0.18) - 0.5));
    fragment = vec4(foam_colour, 1.0) * crest * ramp(0.75, 0.15, offshore) * ramp(0.35, 0.6, swell) *
               (0.75 - 0.4 * night) * seen * ramp(-0.02, -0.24, dot(horizon_row, vec4(place, 1.0)));
#elif defined(MARK)
    // `shape` is the place within a rounded square from -1 to 1, its fill, and how much shows through the ground.
    float outside = length(max(abs(shape.xy) - 0.66, 0.0)) - 0.3;
    float line = ramp(-0.19, -0.15, outside), edging = ramp(-0.07, -0.04, outside);
    fragment = vec4(mix(colour.rgb, vec3(1.0), edging), 1.0) * colour.a * max(line, shape.z) *
               ramp(0.03, 0.0, outside) * max(seen, shape.w);
#else
    // `shape` is the place on the sheet, then 0 for a glow that only adds light, and 1 for paint, then
    // the height of any water that it stands in.
    fragment = texture(sprite_sheet, shape.xy) * vec4(colour.rgb, shape.z) * colour.a * seen *
               mix(0.3, 1.0, ramp(-0.03, 0.0, place.z - shape.w));
#endif
}
