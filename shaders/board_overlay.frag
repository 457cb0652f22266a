#include "board.glsl"
// What moves over the baked island: the surf with SURF, outlines with MARK, and otherwise sprites.

uniform sampler2D sprite_sheet;

in vec3 place, baked;
in vec4 shape, colour;
out vec4 fragment;

void main()
{
#if defined(SURF)
    // `shape.x` is the phase of the waves.
    float crest = ramp(0.1, 0.02, abs(fract(shape.x) - 0.5));
    fragment = vec4(colour.rgb, 1.0) * crest * colour.a * step(baked.z, textureLod(depth_picture, baked.xy + quarter_pixel, 0.0).r);
#elif defined(MARK)
    // `shape` is the place within a rounded square from -1 to 1, its fill, and how much shows through the ground.
    float outside = length(max(abs(shape.xy) - 0.66, 0.0)) - 0.3;
    float line = ramp(-0.19, -0.15, outside), edging = ramp(-0.07, -0.04, outside);
    fragment = vec4(mix(colour.rgb, vec3(1.0), edging), 1.0) * colour.a * max(line, shape.z) *
               ramp(0.03, 0.0, outside) * max(unhidden(baked), shape.w);
#else
    // `shape` is the place on the sheet, then 0 for a glow that only adds light, and 1 for paint, then
    // the height of any water that it stands in.
    fragment = texture(sprite_sheet, shape.xy) * vec4(colour.rgb, shape.z) * colour.a * unhidden(baked) *
               mix(0.3, 1.0, ramp(-0.03, 0.0, place.z - shape.w));
#endif
}
