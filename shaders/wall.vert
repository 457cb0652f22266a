#include "box.glsl"
// A wall is the slab's cut side under one box on its near edges.

out vec2 depths; // pixels below the surface, and above the slab's underside
out float along; // the position along the wall, in periods of its layers' folds
flat out float water_depth, surface, slab_pixels;
flat out vec3 cover_colour, earth, wall_light;

uniform float slab_thickness; // under its lowest ground

void main()
{
    Box box = read_box();
    vec2 corner = quad_corner();
    bool is_right = has(box, BOX_RIGHT_WALL);

    vec2 far = max(box.place - 0.5, slab.xy), near = min(box.place + 0.5, slab.zw);
    vec2 place = mix(near, is_right ? vec2(near.x, far.y) : vec2(far.x, near.y), corner.x);
    surface = box.top * rise;
    // Half a pixel more at either end leaves room to soften the edge.
    float depth = mix(-0.5, surface + 0.5, corner.y);
    gl_Position = vec4((project(place, box.top) + vec2(0.0, depth)) * to_clip.xy + to_clip.zw, 0.0, 1.0);

    depths = vec2(depth, surface - depth);
    vec2 sides = slab.zw - slab.xy;
    along = ((place.x - slab.x) - (place.y - slab.y)) * 4.6 / (sides.x + sides.y);
    slab_pixels = slab_thickness * rise;
    gray = graying;
    earth = earth_colour;
    water_depth = has(box, BOX_WATER) ? box.reach * rise : 0.0;
    cover_colour = box.colour;

    vec3 right, left;
    shade_sides(vec3(1.0), 0.4, right, left);
    wall_light = (is_right ? right : left) * (shade_colour + sun_colour * (is_right ? side_sun.x : side_sun.y));
}
