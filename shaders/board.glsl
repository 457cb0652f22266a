// What the shaders of a Headwaters board share. Places are in cell widths: x east, y south, z above the sea.
// Colours are mixed in sRGB, as a painter would.

uniform mat4 to_target;
uniform vec4 island_area;  // from a place to the island's textures: scale, then offset
uniform float block, top;  // the height of a block, and the one that the light map's 1 stands for
uniform float night;       // 0 by day, 1 at night
uniform float seconds;
uniform sampler2D noise_map, light_map;
uniform highp sampler2D depth_picture;
uniform vec2 quarter_pixel;
uniform vec3 foam_colour;

// A smoothstep that may run backwards.
float ramp(float from, float to, float value)
{
    float share = clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

// Three value noises with one bump to a unit, and the distance to the edge of a Voronoi cell.
vec4 noise_at(vec2 place)
{
    return textureLod(noise_map, place / 16.0, 0.0);
}

// The height of the shadow, the mean height nearby, lamplight, and the distance from the coast.
vec4 light_at(vec2 place)
{
    return textureLod(light_map, place * island_area.xy + island_area.zw, 0.0) * vec4(top, top, 1.0, 4.0);
}

// Rises with the height of a place above its shadow.
float sunlit(vec4 light, float z)
{
    return ramp(-0.13, 0.03, z - light.r);
}

// The share of a pixel in which something at `baked` (x, y and depth, from 0 to 1) is before the island.
// A shadow sampler would do this in one call, but drivers filter those in different ways.
float unhidden(vec3 baked)
{
    vec2 depths = vec2(textureLod(depth_picture, baked.xy - quarter_pixel, 0.0).r,
                       textureLod(depth_picture, baked.xy + quarter_pixel, 0.0).r);
    return dot(step(baked.z, depths), vec2(0.5));
}

// Rounded to a grid that rasterisers hold exactly, so that they agree on which pixels a triangle covers.
vec4 position_of(vec3 place)
{
    vec4 position = to_target * vec4(place, 1.0);
    vec2 grid = quarter_pixel / 8.0;
    return vec4((floor(position.xy / grid) + 0.5) * grid, position.zw);
}
