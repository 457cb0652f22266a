#include "board.glsl"
// The live water: a cell's surface, or with FALL a waterfall. With PREVIEW it is hatched, to show where water
// would settle. water.c describes the inputs.

uniform vec3 water_tint;
uniform vec2 level_range; // of the board's own ground
uniform float as_mask;

in vec3 place, baked;
in vec4 shape, state, edges, corners;
out vec4 fragment;

// `depth` is in blocks.
vec3 water_colour(float depth, float yellow)
{
    vec3 blue = mix(vec3(0.56, 0.95, 0.93), vec3(0.22, 0.79, 0.92), clamp(depth, 0.0, 1.0));
    blue = mix(blue, vec3(0.1, 0.6, 0.86), clamp(depth - 1.0, 0.0, 1.0));
    blue = mix(blue, vec3(0.09, 0.44, 0.78), clamp(depth - 2.0, 0.0, 1.0));
    float gloom = min(depth / 2.6, 1.0);
    gloom *= 2.0 - gloom;
    // Most mixtures count as green, and so they look it.
    vec3 colour = mix(blue, mix(vec3(0.62, 1.0, 0.8), vec3(0.0, 0.68, 0.5), gloom), ramp(0.06, 0.19, yellow));
    return mix(colour, mix(vec3(1.0, 0.98, 0.76), vec3(1.0, 0.78, 0.26), gloom), ramp(0.81, 0.94, yellow));
}

#ifndef FALL
// The distance to the nearest of the closed edges, with round corners.
float inside(vec2 closed, float corner, vec2 to_edge)
{
    vec2 gap = mix(vec2(9.0), to_edge, closed);
    float bays = 0.24 - length(max(0.24 - gap, 0.0)) + max(min(gap.x, gap.y) - 0.24, 0.0);
    return min(bays, mix(9.0, length(max(to_edge, 0.0)), corner));
}
#endif

void main()
{
    float depth = state.r * 4.0, yellow = state.g, churn = state.b;
#ifdef FALL
    float side = abs(shape.x), fallen = shape.y, strength = shape.w;
    vec4 streaks = noise_at(vec2(shape.z * 10.0, place.z * 1.1 + seconds * 2.6));
    vec3 colour = water_colour(0.35 + 0.9 * ramp(0.9, 0.0, fallen) * streaks.b, yellow);
    float white = max(ramp(0.6, 0.72, streaks.r + fallen * 0.12), max(ramp(0.86, 0.94, fallen + 0.3 * streaks.g - 0.15), ramp(0.76, 0.84, side)));
    colour = mix(colour, foam_colour, white * 0.92) * (1.0 - churn * vec3(0.06, 0.03, 0.0));
    // It gathers into round strands as it falls, and where it is spread thin, the cliff shows between them.
    float strand = abs(fract(shape.z * 3.0 + 0.5 * noise_at(vec2(shape.z * 1.7, 3.5)).g) * 2.0 - 1.0) + 0.25 * streaks.g;
    float gathered = strand - (0.62 - 0.95 * strength) * ramp(0.0, 0.55, sqrt(fallen));
    colour = mix(colour, foam_colour, 0.8 * ramp(0.42, 0.25, strand) * ramp(0.0, 0.15, fallen));
    float alpha = ramp(1.0, 0.93, side) * ramp(-0.04, 0.04, gathered);
#else
    vec2 to_edge = 0.5 - abs(shape.xy), flow = shape.zw, quadrant = step(0.0, shape.xy);
    vec2 edge = mix(edges.zw, edges.xy, quadrant);
    float corner = mix(mix(corners.x, corners.y, quadrant.x), mix(corners.w, corners.z, quadrant.x), quadrant.y);
    vec4 ripples = noise_at(place.xy * 2.6 + seconds * vec2(0.13, 0.09));
    // A shallow stream leaves a margin of its bed dry, as its falls in water.c do. Deeper water runs in under its banks.
    float shallow = ramp(0.5, 0.2, depth);
    float shore = inside(step(0.25, edge), step(0.25, corner), to_edge) + (ripples.r - 0.5) * 0.035 - 0.16 * shallow;
    float alpha = ramp(0.0, 0.02, inside(step(0.75, edge), 0.0, to_edge) - 0.04);
    bool eastwards = abs(flow.x) > abs(flow.y);
    vec2 stream = eastwards ? vec2(place.y, place.x * sign(flow.x)) : vec2(place.x, place.y * sign(flow.y));
    float speed = length(flow);
#ifdef PREVIEW
    float aside = abs(fract(stream.x) - 0.5), runs = step(0.3, speed), dries = churn;
    float chevron = ramp(0.17, 0.05, abs(fract((stream.y + aside * 0.9) * 2.0 - seconds) - 0.5)) *
                    ramp(0.21, 0.16, aside) * runs;
    float hatch = ramp(0.16, 0.34, abs(fract((place.x + place.y) * 3.5 - seconds) - 0.5)) * (1.0 - runs);
    float line = max(chevron, ramp(0.1, 0.06, shore));
    vec3 colour = mix(water_colour(1.2, yellow) + vec3(0.06, 0.03, 0.1), vec3(1.0), max(line, hatch * 0.5));
    colour = mix(colour, vec3(0.93, 0.76, 0.52), dries);
    alpha *= ramp(0.0, 0.035, shore) * mix(max(0.68 + 0.14 * hatch, line * 0.95), 0.75 * hatch, dries);
#else
    // One lookup gives streaks, or over rock, cobbles.
    float is_rock = step(abs(state.a - 0.5), 0.2);
    vec4 streaks = noise_at(mix(vec2(stream.x * 11.0, (stream.y - seconds * 1.2 * step(0.08, speed)) * 1.8),
                                place.xy * 3.4 + ripples.gb * 0.12, is_rock));
    float open_water = ramp(0.0, 0.5, shore);
    vec3 colour = water_colour(mix(0.1 * depth, depth + ramp(3.0, 0.0, depth) * (0.75 + 0.3 * ripples.g), open_water), yellow);
    colour += (0.075 - 0.06 * open_water) * ramp(0.2, 0.0, ripples.a) + 0.015 * ramp(0.03, 0.012, min(abs(to_edge.x), abs(to_edge.y)));
    // At night it glows along its banks.
    colour += night * (vec3(0.04, 0.14, 0.06) - vec3(0.1, 0.2, 0.06) * open_water);
    // Higher water is lighter, as higher ground is.
    colour *= 1.0 - mix(vec3(0.12, 0.035, 0.012), vec3(0.01, 0.035, 0.03), yellow) *
                        clamp(level_range.y - 1.7 - place.z / block, -0.5, 3.0);
    // A bed of rock shows through any depth, as a slab of cobbles.
    vec3 stone = mix(vec3(0.2, 0.5, 0.72), vec3(0.6, 0.68, 0.84) + 0.16 * streaks.r, ramp(0.0, 0.26, streaks.a));
    colour = mix(colour, stone, is_rock * ramp(0.01, 0.1, min(to_edge.x, to_edge.y)) * (0.62 - 0.03 * depth));
    // A brink has a white crest with a dark line before it, so that a step shows from behind too.
    vec2 to_brinks = mix(vec2(9.0), to_edge, step(abs(edge - 0.19), vec2(0.05)));
    float to_brink = min(to_brinks.x, to_brinks.y) + (ripples.g - 0.5) * 0.04;
    colour *= 1.0 - vec3(0.22, 0.08, 0.02) * (1.0 - yellow) * ramp(0.24, 0.1, to_brink);
    // Yellow ink has dots that twinkle, and green ink has rings that spread. Each keeps its own time.
    if (yellow > 0.1) {
        float is_yellow = step(0.875, yellow);
        vec2 grid = place.xy * (2.0 + is_yellow), square = floor(grid);
        vec2 chance = fract(vec2(dot(square, vec2(0.381, 0.677)), dot(square, vec2(0.755, 0.293))));
        float age = fract(chance.x + chance.y * 2.0 + seconds * 0.3);
        float from_spot = length(fract(grid) - 0.5 - (chance - 0.5) * (0.2 + 0.4 * is_yellow));
        float ring = ramp(0.055, 0.015, abs(from_spot - 0.1 - 0.26 * age)) * 0.65;
        colour = mix(colour, vec3(1.0, 1.0, 0.92), mix(ring, ramp(0.13, 0.06, from_spot), is_yellow) *
                                                       ramp(0.1, 0.15, yellow) * 4.0 * age * (1.0 - age));
    }
    float foam = max(0.85 * ramp(0.06, 0.035, shore), 0.8 * ramp(0.5, 0.72, churn + (streaks.g - 0.5) * 0.7 * min(churn * 3.0, 1.0)));
    foam = max(foam, 0.5 * max(ramp(0.62, 0.95, streaks.r) * ramp(0.08, 0.5, speed) * (1.0 - is_rock),
                               ramp(0.025, 0.01, abs(shore - 0.1 - 0.1 * ripples.g)) * ramp(0.45, 0.55, ripples.b)));
    foam = max(foam, 0.8 * ramp(0.08, 0.03, to_brink + (streaks.r - 0.5) * 0.12));
    colour = mix(colour, foam_colour, foam * 0.92);
    colour *= mix(vec3(0.82, 0.93, 0.99), vec3(1.0), max(night, sunlit(light_at(place.xy), place.z)));
    float is_bed = ramp(0.025, -0.005, shore) * shallow;
    colour = mix(colour, mix(vec3(0.85, 0.74, 0.62), vec3(0.3, 0.52, 0.68), night) * (0.9 + 0.2 * ripples.a), is_bed);
    alpha *= ramp(-0.14, -0.09, shore + 1.0 - shallow) * (1.0 - is_bed * as_mask);
    // Over sand it thins out in patches, as it soaks away.
    alpha *= max(mix(0.97, 0.86 - 0.5 * ramp(0.55, 0.65, ripples.g), step(0.75, state.a)), foam);
#endif
#endif
    fragment = mix(vec4(colour * water_tint, 1.0) * alpha, vec4(1.0, 0.0, 0.0, 1.0) * step(0.5, alpha), as_mask) *
               unhidden(baked);
}
