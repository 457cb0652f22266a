#include "finish.glsl"
PLANAR in vec4 inside;
PLANAR in float side_height;
PLANAR in vec3 top_colour, right_colour, left_colour;

out vec4 fragment;

// The bias gives a pixel exactly on the corner to the right face, as a rasteriser would.
bool faces_right()
{
    return inside.z < inside.w + 0.01;
}

#ifdef LIT
PLANAR in vec3 top_sunlight;
PLANAR in vec4 corner_sun, rims;
PLANAR in vec4 contact_and_sides;
PLANAR in float rim_falloff; // for each pixel inside an edge
PLANAR in vec2 on_top;

void main()
{
    vec2 place = clamp(on_top, 0.0, 1.0);
    vec2 along_rows = mix(corner_sun.xy, corner_sun.zw, place.y);
    vec2 near_far_edges = max(1.0 - 1.7 * place, 0.0);
    float contact = 1.0 - 0.26 * min(dot(contact_and_sides.xy, near_far_edges * near_far_edges), 1.2);
    vec3 top = (top_colour + top_sunlight * clamp(mix(along_rows.x, along_rows.y, place.x), 0.0, 1.0)) * contact;

    float rim = clamp(dot(rims, clamp(1.5 - inside * rim_falloff, 0.0, 1.0)), -0.85, 1.0);
    top += rim * (rim > 0.0 ? vec3(0.6 * top.g + 0.08) : top * 0.8);

    // Far edges blend over what is behind. Near edges stay opaque, and the next box blends over them.
    bool is_right = faces_right();
    float below_top = -min(inside.z, inside.w);
    float side = min(clamp(below_top + 0.5, 0.0, 1.0), is_right ? contact_and_sides.z : contact_and_sides.w);
    float cover = min(min(inside.x, inside.y), side_height - below_top) + 0.5;
    fragment = vec4(finish(mix(top, is_right ? right_colour : left_colour, side)), clamp(cover, 0.0, 1.0));
}
#else
void main()
{
    float below_top = -min(inside.z, inside.w);
    if (min(min(inside.x, inside.y), side_height - below_top) < 0.0)
        discard;
    fragment = vec4(below_top < 0.0 ? top_colour : faces_right() ? right_colour : left_colour, 1.0);
}
#endif
