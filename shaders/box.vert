#include "box.glsl"
// One quad a box. The fragment shader finds the faces inside the quad.
//
// In a window, llvmpipe fills a quad as one rectangle, far faster than as two triangles, if it needs no
// clipping, no output is `flat`, and each is exactly linear across it. So the quad is cut to the target here,
// and an output that varies is a sum of two snapped terms, one of x and one of y, which floats add without
// rounding. The values are the same on every driver, and so is the fragment shader that gets them.
// PLANAR is `noperspective` where GLSL has that: see gl/program.c.

// Pixels inside the top's four edges, measured down the screen: the far ones, then the near ones.
PLANAR out vec4 inside;
PLANAR out float side_height;
PLANAR out vec3 top_colour, right_colour, left_colour;

#ifdef LIT
PLANAR out vec3 top_sunlight;
PLANAR out vec4 corner_sun, rims;
PLANAR out vec4 contact_and_sides;
PLANAR out float rim_falloff;
PLANAR out vec2 on_top;

uniform float divisor; // how many times smaller than the window this picture is
#endif

#ifdef LIT
void light(Box box, uvec4 words)
{
    vec4 levels = bytes(words.w) / 128.0;
    float facing = levels.x, openness = levels.y;
    // Close up, shadows end sharply.
    corner_sun = (bytes(words.x) / 255.0 - 0.5) * (1.0 + 5.0 * detail) + 0.5;
    rims = vec4(ivec4(uvec4(words.y) << uvec4(24u, 16u, 8u, 0u)) >> 24) / 127.0;
    contact_and_sides = bytes(words.z) / 255.0;
    top_colour = box.colour * shade_colour * openness;
    // Limits the sunlight on bright ground, or snow would clip to flat white.
    float value = max(box.colour.r, max(box.colour.g, box.colour.b));
    top_sunlight = box.colour * sun_colour * mix(facing, min(facing, 0.65 + 0.3 * facing), value * value);

    // Dark colours are darkened by less, so that no side is crushed to black.
    vec3 right, left;
    shade_sides(box.colour, 0.6 * value, right, left);
    float sun = dot(clamp(corner_sun, 0.0, 1.0), vec4(0.25));
    vec2 sunlit = sun * mix(side_sun, vec2(facing), 0.35);
    vec3 smooth_top = top_colour + top_sunlight * sun;
    right = mix(smooth_top, right * (shade_colour * openness + sun_colour * sunlit.x), 0.3 + 0.7 * detail);
    left = mix(smooth_top, left * (shade_colour * openness + sun_colour * sunlit.y), 0.3 + 0.7 * detail);
    right_colour = has(box, BOX_RIGHT_SEAM) ? earth_colour * (shade_colour + sun_colour * side_sun.x) * 0.8 : right;
    left_colour = has(box, BOX_LEFT_SEAM) ? earth_colour * (shade_colour + sun_colour * side_sun.y) * 0.8 : left;
}
#else
vec3 to_8_bits(vec3 colour)
{
    return floor(colour * 255.0 + 0.5) / 255.0;
}

void paint(Box box)
{
    vec3 right, left;
    shade_sides(box.colour, 1.0, right, left);
    top_colour = fused_effects(box.colour);
    right_colour = fused_effects(to_8_bits(right));
    left_colour = fused_effects(to_8_bits(left));
}
#endif

// To a multiple of 1/4096.
#define snap(value) (round((value) * 4096.0) / 4096.0)

void main()
{
    Box box = read_box();
    vec2 corner = quad_corner();

    // The top, in columns and rows about its centre.
    vec2 far = vec2(-0.5), near = vec2(0.5);
    float below = box.reach * rise, fringe = 0.0;
    side_height = box.top * rise;
#ifdef LIT
    uvec4 words = box_words(1);
    light(box, words);
    if (has(box, BOX_PROP)) {
        box.place += rims.xy * (127.0 / 64.0);
        rims = vec4(0.0);
        near *= bytes(words.w).zw / 128.0;
    }
    far = max(-near, slab.xy - box.place);
    near = min(near, slab.zw - box.place);
    side_height = has(box, BOX_PROP) ? below : side_height;
    fringe = 1.0;
#else
    paint(box);
#endif

    // A slight overlap keeps rounding from opening cracks between neighbours.
    mat2 sides = mat2(top_sides);
    vec2 first = vec2((sides * vec2(far.x, near.y)).x, (sides * far).y) - fringe * vec2(0.01, 0.5);
    vec2 last = vec2((sides * vec2(near.x, far.y)).x, (sides * near).y) + vec2(fringe * 0.01, below + fringe);
    vec2 offset = mix(first, vec2(last.x, max(last.y, first.y)), corner);
    vec2 centre = project(box.place, box.top);
    vec2 wanted = (centre + offset) * to_clip.xy + to_clip.zw;
    gl_Position = vec4(clamp(wanted, -1.0, 1.0), 0.0, 1.0);
    offset += (gl_Position.xy - wanted) / to_clip.xy;

    mat2 across = inverse(sides);
    vec2 by_x = across[0] * offset.x;
    inside = snap(vec4(by_x - far, near - by_x) / across[1].xyxy) + snap(offset.y) * vec4(1.0, 1.0, -1.0, -1.0);
#ifdef LIT
    vec2 diamond = 0.5 * vec2(sides[0].x - sides[1].x, sides[0].y + sides[1].y);
    on_top = snap(by_x) + snap(across[1] * offset.y) + 0.5;
    // This equals `graying`. Mesa makes an output `flat` unless it seems to depend on the vertex.
    gray = min(graying, 1.0 + corner.x);
    // A rim is never much thinner than a pixel. Where that pixel will be stretched, it is fainter instead.
    float rim_width = max(diamond.y / 6.5, 0.85);
    rim_falloff = 1.0 / rim_width;
    rims *= divisor > 1.0 ? max(diamond.y / 6.5, 0.85 / divisor) / rim_width : 1.0;
    if (has(box, BOX_SPIRE)) {
        // A spire has no top: only two sides, between edges that run from the tip to the base's outer corners.
        float half_width = 2.0 * near.x * diamond.x;
        float narrowing = half_width / max(below, 0.01);
        float sunk = round(64.0 * diamond.y);
        inside.xy = snap(offset.y * narrowing) + snap(vec2(offset.x, -offset.x));
        inside.zw -= sunk;
        side_height += sunk;
    }
#endif
}
