#include "board.glsl"
// The island as it is baked: its terraces with SOIL, the sea round it with COAST, and otherwise its props.
// Each is drawn twice at once, parched and watered, premultiplied.

uniform sampler2D plot_map;
uniform vec3 towards_sun, sun_colour, shade_colour, occlusion_colour;
uniform vec3 dry_colours[3], green_colours[3], wall_colours[2];
uniform vec3 bed_colour, sand_colour, rock_colour, wild_colours[2], shallows_colour, deep_colour;
uniform vec2 level_range; // of the board's own ground
uniform vec4 horizon_row; // a place's height above the horizon, were it at sea level
uniform float margin, sea_level, snow;

in vec3 place, normal;
in vec4 dry_paint, green_paint;
layout(location = 0) out vec4 dry_fragment;
layout(location = 1) out vec4 green_fragment;

// These match PlotKind and Finish.
const float BED = 2.0, FRESH = 3.0, SAND = 4.0, ROCK = 5.0, WOOD = 6.0, CRAG = 9.0;
const float LEAF = 1.0, STONE = 2.0, BRIGHT = 3.0, LAMP = 4.0;

float is(float value, float wanted)
{
    return step(abs(value - wanted), 0.5);
}

// 0 where the sea has given way to the sky.
float before_horizon()
{
    return ramp(-0.02, -0.24, dot(horizon_row, vec4(place.xy, 0.0, 1.0)));
}

// What a colour is multiplied by, and in `ambient` what is then added.
vec3 lighting(vec3 facing, float wrap, float lift, float lamps, out vec3 ambient)
{
    vec4 light = light_at(place.xy + facing.xy * 0.24);
    float sun = ramp(-wrap, 0.52, dot(facing, towards_sun)) * sunlit(light, place.z + lift);
    float occlusion = ramp(-0.04, 0.5, light.g - place.z - lift) * (0.75 + 0.25 * facing.z);
    ambient = (1.0 - sun) * (vec3(0.015, 0.025, 0.075) +
                             (1.0 - facing.z) * (1.0 - night) * ramp(1.1, 0.0, place.z) * vec3(0.02, 0.04, 0.07));
    // The light is warmer on the sun's side of the island, and cooler near the sea.
    vec2 from_middle = place.xy * island_area.xy + island_area.zw - 0.5;
    vec3 glow = 1.0 + dot(from_middle, towards_sun.xy) * vec3(0.13, 0.07, -0.07) -
                ramp(1.3, 0.0, place.z) * vec3(0.07, 0.05, 0.0);
    return mix(shade_colour * (0.92 + 0.14 * facing.z), sun_colour, sun) * glow *
               mix(vec3(1.0), occlusion_colour * 0.9, occlusion) +
           lamps * night * 1.25 * light.b / (1.0 + light.b) * ramp(-0.9, -0.2, place.z - light.g) *
               (0.7 + 0.3 * ramp(0.75, 1.0, facing.z)) * vec3(1.5, 0.55, -0.62);
}

vec3 by_height(vec3 colours[3], float share)
{
    return mix(mix(colours[0], colours[1], min(share * 2.0, 1.0)), colours[2], max(share * 2.0 - 1.0, 0.0));
}

#if defined(SOIL)
// `dry_paint` holds the level of this stretch of wall's top, and whether the ground ends there.
void main()
{
    vec3 facing = normalize(normal);
    float level = floor(dry_paint.r * 255.0 + 0.5), is_top = step(0.5, dry_paint.g);
    float blocks = place.z / block + sea_level, below_top = (level - blocks) * block;
    vec2 cell = floor(place.xy - facing.xy * 0.14), within = abs(fract(place.xy) - 0.5);
    vec4 plot = texelFetch(plot_map, ivec2(cell + margin), 0) * 255.0;
    float own = is(plot.r, level), bed = own * is(plot.g, BED), fresh = own * is(plot.g, FRESH);
    float sand = is_top * max(step(level, 1.5), own * is(plot.g, SAND));
    float stone = max(is(plot.g, ROCK), is(plot.g, CRAG)), wild = step(WOOD - 0.5, plot.g);
    float share = clamp((level - level_range.x) / (level_range.y - level_range.x), 0.0, 1.0);
    float level_ground = ramp(0.9, 1.0, facing.z), in_play = level_ground * (1.0 - wild);

    vec4 broad = noise_at(place.xy * 1.3);
    float along = place.x - place.y;
    vec4 fine = noise_at(mix(vec2(along * 3.6, place.z * 7.0), place.xy * 3.0, step(0.6, facing.z)));
    float crack = ramp(0.09, 0.0, fine.a);

    // Each block has a dark line at its foot, so that a wall can be counted. Under the board's lowest ground,
    // and on the rim, the lines give way to strata that wander.
    float layer = ceil(blocks - 0.001), below_layer = (layer - blocks) * block + (broad.b - 0.5) * 0.03;
    float counted = step(plot.g, WOOD + 0.5) * mix(0.25, 1.0, ramp(-1.5, 0.0, blocks - level_range.x));
    float strata = noise_at(vec2(along * 0.25, place.z * 3.2 + broad.r * 0.25)).g;
    float up_wall = clamp(mix(blocks, layer - 0.5, counted) / level_range.y, 0.0, 1.0);
    vec3 wall = mix(wall_colours[0], wall_colours[1], up_wall);
    wall = mix(wall, rock_colour * 0.8, stone) * (0.96 + 0.08 * broad.g + 0.09 * ramp(0.78, 0.82, fine.r) - 0.05 * ramp(0.2, 0.16, fine.r));
    wall *= 1.0 + (1.0 - counted) * (0.07 * ramp(0.5, 0.53, strata) - 0.06);
    wall *= mix(vec3(0.8, 0.76, 0.88), vec3(1.0), ramp(-0.2, 1.3, place.z));
    wall *= 1.0 - counted * ((0.13 + 0.1 * night + 0.12 * fine.g) * ramp(block - 0.05, block - 0.03, below_layer) - 0.05 * ramp(0.06, 0.04, below_layer));

    // A faint chequer and grid let cells be counted; a highlight runs along each brow.
    float tone = 1.0 + in_play * ((mod(cell.x + cell.y, 2.0) - 0.5) * 0.05 -
                                  0.1 * ramp(0.474, 0.488, max(within.x, within.y)));
    tone *= 1.0 + 0.14 * (1.0 - sand) * ramp(0.45, 0.8, facing.z) * (1.0 - level_ground);
    float wild_tone = 0.82 + 0.02 * level + 0.1 * broad.g;
    vec3 dry = mix(by_height(dry_colours, share), wild_colours[0] * wild_tone, wild);
    dry *= 1.0 - 0.1 * crack * ramp(0.5, 0.7, broad.g) * (1.0 - snow);
    vec3 green = mix(by_height(green_colours, 0.18 + 0.82 * share), wild_colours[1] * wild_tone, wild);
    green *= mix(vec3(1.0), vec3(1.13, 1.06, 0.97), ramp(0.35, 0.75, broad.g) * 0.8 - 0.55);
    // The rim is rough with tussocks, where the board is mown.
    tone *= 1.0 + wild * (1.0 - sand) * (0.07 * ramp(0.45, 0.6, fine.b) - 0.04);
    green *= mix(vec3(1.0), vec3(0.86, 1.02, 0.96), night * (1.0 - wild)); // lit by the water
    float lip_side = ramp(0.6, 0.1, facing.z);
    dry *= mix(vec3(1.0), vec3(0.9, 0.84, 0.8), lip_side);
    green *= mix(vec3(1.0), vec3(0.76, 0.88, 0.8), lip_side);

    // Ground that never turns green.
    vec3 bare = bed_colour * (1.0 - 0.2 * crack) * (0.93 + 0.1 * broad.r + 0.14 * share);
    bare = mix(bare, mix(wall_colours[1], bed_colour, 0.3) * (0.94 + 0.12 * ramp(0.5, 0.6, fine.g)), fresh);
    bare = mix(bare, rock_colour * 0.62, stone);
    float ripple = ramp(0.55, 0.8, sin((place.x * 0.5 + place.y) * 24.0 + broad.r * 13.0)) * level_ground;
    bare = mix(bare, sand_colour * (1.0 - (0.04 + 0.08 * in_play) * ripple), sand);
    bare = mix(bare, dry_colours[1], sand * snow * step(level, 1.5));
    bare *= mix(vec3(1.0), vec3(1.04, 1.02, 0.98), sand * step(level, 1.5) * (1.0 - snow));
    float is_bare = max(max(bed, fresh), max(stone, sand));

    // Turf hangs over the brow in scallops.
    float scallop = 0.06 * abs(sin(along * 9.4 + broad.r * 4.0));
    vec2 lips = 0.095 + scallop * vec2(max(0.35, snow), 1.0) - 0.05 * max(bed, fresh) + 0.3 * sand;
    lips += (1.0 - is_bare) * ramp(0.45, 0.9, broad.b) * (0.08 + 2.5 * scallop) * vec2(wild, 0.6 + wild);
    vec2 turf = max(is_top * (1.0 - smoothstep(lips - 0.008, lips + 0.008, vec2(below_top))), step(0.97, facing.z));
    vec2 overhang = 1.0 - 0.22 * is_top * (1.0 - smoothstep(lips, lips + 0.08, vec2(below_top)));

    vec3 ambient;
    vec3 light = lighting(normalize(facing + vec3(0.0, 0.0, 2.5 * sand * step(level, 1.5))), 0.1, 0.0, 0.85, ambient);
    light = mix(light, vec3(1.0, 0.95, 0.9), 0.6 * sand * (1.0 - night));
    light = min(light, vec3(mix(9.0, 0.97, sand))); // or sand would burn out to yellow
    light *= mix(mix(vec3(0.74, 0.76, 0.8), vec3(0.95, 0.91, 0.86), sand), vec3(1.0),
                 ramp(0.05, 0.11, place.z + (broad.r - 0.5) * 0.08)); // wet from the sea
    dry_fragment = vec4(ambient + light * mix(wall * overhang.x, mix(dry, bare, is_bare) * tone, turf.x), 1.0);
    green_fragment = vec4(ambient + light * mix(wall * overhang.y, mix(green, bare, is_bare) * tone, turf.y), 1.0);
}

#elif defined(COAST)
vec4 over(vec4 under, vec3 colour, float alpha)
{
    return mix(under, vec4(colour, 1.0), alpha);
}

void main()
{
    vec4 light = light_at(place.xy), broad = noise_at(place.xy * 0.9), fine = noise_at(place.xy * 2.2 + broad.gb);
    float offshore = light.a, shelf = offshore + (broad.r - 0.5) * 0.55 * min(offshore, 1.0);
    vec4 colour = over(vec4(0.0), shallows_colour,
                       0.28 * ramp(2.8, 0.2, offshore) + 0.12 * ramp(1.05, 0.9, shelf) + 0.22 * ramp(0.55, 0.42, shelf));
    // The island's reflection lies before it, broken by ripples.
    vec2 away = normalize(horizon_row.xy);
    float ripple = noise_at(vec2(dot(place.xy, vec2(away.y, -away.x)) * 1.2, dot(place.xy, away) * 9.0)).r;
    colour = over(colour, deep_colour * 0.75, 0.3 * ramp(0.45, 0.0, light_at(place.xy + away * (0.95 + 0.45 * ripple)).a));
    colour = over(colour, foam_colour, 0.1 * (1.0 - 0.6 * night) * ramp(0.14, 0.0, fine.a) * ramp(1.1, 0.3, offshore));
    colour = over(colour, deep_colour * 0.8, 0.3 * ramp(0.0, 0.5, light.r) * ramp(3.6, 1.0, offshore));
    colour = over(colour, foam_colour * (1.0 - night * vec3(0.5, 0.36, 0.15)),
                  0.8 * ramp(0.125, 0.045, offshore + (fine.r - 0.5) * 0.2));
    // It fades before the edge of the octagon that is drawn.
    vec2 half_board = 0.5 / island_area.xy - margin;
    float outside = length(max(abs(place.xy - half_board) - half_board, 0.0));
    dry_fragment = green_fragment = colour * before_horizon() * ramp(4.2, 2.9, outside);
}

#else
// The paints' alphas hold the finish, and whether snow lies on it (1) and it stands out at sea (2).
void main()
{
    vec3 facing = normalize(normal);
    float finish = dry_paint.a * 255.0, flags = floor(green_paint.a * 255.0 + 0.5);
    float seam = ramp(0.05, 0.03, fract(place.z / block + sea_level + 0.05) * block) * step(facing.z, 0.3);
    vec3 tone = mix(vec3(1.0), (1.0 - 0.17 * seam) * mix(vec3(0.74, 0.78, 0.82), vec3(1.0), ramp(0.05, 0.11, place.z)),
                    is(finish, STONE));
    float drift = snow * mod(flags, 2.0) * ramp(0.5, 0.58, facing.z);

    vec3 ambient;
    vec3 light = tone * lighting(facing, mix(0.1, 0.55, is(finish, LEAF)), mix(0.3, 0.06, is(finish, STONE)),
                                 0.62 - 0.35 * is(finish, STONE), ambient);
    light = mix(light, vec3(1.0), max(0.6 * is(finish, BRIGHT), is(finish, LAMP)));
    float shown = flags > 1.5 ? step(0.1, before_horizon()) : 1.0;

    // Stone is mottled, and has patches of lichen that turn to moss.
    float moss = 0.0;
    if (is(finish, STONE) > 0.5) {
        vec4 grain = noise_at(place.xy * 2.6 + place.z * 1.3);
        moss = (1.0 - snow) * ramp(0.3, 0.6, facing.z) * 0.5 * ramp(0.85, 1.05, grain.r + 0.3 * grain.a);
        light *= 0.98 + 0.04 * (ramp(0.45, 0.55, grain.g) - ramp(0.05, 0.0, grain.a) * ramp(0.4, 0.6, grain.b));
    }
    vec3 dry = mix(dry_paint.rgb, wild_colours[0], 0.4 * moss);
    vec3 green = mix(green_paint.rgb, green_colours[1] * 0.9, 0.8 * moss);
    dry_fragment = vec4(ambient + light * mix(dry, dry_colours[2], drift), 1.0) * shown;
    green_fragment = vec4(ambient + light * mix(green, dry_colours[2], drift), 1.0) * shown;
}
#endif
