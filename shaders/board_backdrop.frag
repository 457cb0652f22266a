#include "board.glsl"
// The sky, with SKY, or else the open sea.

uniform float half_width, horizon, rainbow;
uniform vec3 zenith_colour, horizon_colour, glow_colour, cloud_colour, hill_colour;
uniform vec3 skyline; // how far the hills are mesas, how far pinnacles, and the height of a lone volcano
uniform vec3 haze_colour, sea_colour, deep_colour;

in vec2 place;
out vec4 fragment;

// Three numbers from 0 to 1 for each whole-numbered place, the same on every driver.
vec3 hash(vec2 square)
{
    uvec2 cell = uvec2(square + 4096.0);
    uint bits = (cell.x * 73856093u ^ cell.y * 19349663u) * 2654435761u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    return vec3(uvec3(bits >> 8u, bits >> 16u, bits >> 24u) & 255u) / 255.0;
}

// Three ranges of hills stand at the sides. Below the horizon they are reflections.
vec3 add_hills(vec3 colour, float x, float y)
{
    float from_crater = abs(x - 0.76 * half_width), cone = skyline.z * min(1.25 * exp(-from_crater * 3.6) - 0.15, 0.92);
    float snowcap = ramp(0.0, 0.004, abs(y) - 0.6 * skyline.z - 0.012 * sin(x * 90.0));
    vec3 volcano = mix(mix(haze_colour, hill_colour, 0.3 + abs(y)), cloud_colour, snowcap);
    colour = mix(colour, volcano, ramp(0.0, -0.003, abs(y) - cone) * (y > 0.0 ? 1.0 : 0.4 * exp(y * 12.0)));
    for (int i = 0; i < 3; i++) {
        float range = float(i), above = y + range * 0.016;
        float side = ramp(0.4 + range * 0.11, 0.82 + range * 0.1, abs(x + 0.06) / max(half_width, 0.7));
        float shape = 0.5 + 0.3 * sin(x * 7.3 + range * 5.0) + 0.17 * sin(x * 13.1 + range * 2.0 + 1.0) +
                      0.04 * sin(x * 37.0 + range);
        shape = mix(shape, 0.75 * ramp(0.42, 0.56, shape) + 0.15 * shape - 0.15, skyline.x);
        shape = mix(shape, 2.2 * shape * sqrt(abs(sin(x * (17.0 - range * 3.0) + range))) - 0.3, skyline.y);
        float height = side * (0.07 + (0.15 - range * 0.04) * shape) - 0.004;
        vec3 hill = mix(mix(horizon_colour, haze_colour, 0.8), hill_colour,
                        (0.36 + range * 0.22) * (0.8 + abs(y) * 2.0));
        colour = mix(colour, hill,
                     ramp(0.003, 0.0, abs(above) - height) * (above > 0.0 ? 1.0 : 0.4 * exp(above * 12.0)));
    }
    return colour;
}

#ifdef SKY
vec3 add_night(vec3 colour, float y)
{
    vec2 grid = place * 26.0, square = floor(grid);
    vec3 chance = hash(square);
    float star = ramp(0.11, 0.02, length(fract(grid) - 0.2 - 0.6 * chance.xy)) * ramp(0.72, 1.0, chance.z);
    float above = y - 0.24 - 0.09 * sin(place.x * 2.6 + 0.6) - 0.03 * sin(place.x * 6.1);
    vec3 aurora = mix(vec3(0.1, 0.75, 0.5), vec3(0.4, 0.2, 0.65), ramp(0.0, 0.25, above)) *
                  ramp(-0.025, 0.02, above) * exp(-max(above, 0.0) * 7.0) *
                  (0.3 + 0.45 * noise_at(vec2(place.x * 17.0, above)).r) * ramp(-0.9, 0.7, place.x);
    return colour + night * (star * ramp(0.05, 0.3, y) + aurora);
}

// Two banks of round clouds, each a row of overlapping discs.
vec3 add_clouds(vec3 colour, float y)
{
    for (int i = 0; i < 2; i++) {
        float bank = float(i), outside = 9.0, nearest = floor(place.x / 0.115 + 0.5);
        for (int j = -1; j <= 1; j++) {
            float x = (nearest + float(j)) * 0.115, chance = hash(vec2(nearest + float(j), bank)).z;
            float swell = ramp(-0.3, 1.0, sin(x * (2.3 + bank) - 1.2 + bank * 2.6));
            vec2 centre = vec2(x, swell * (0.13 - bank * 0.09) * (0.5 + chance * 0.7) - 0.03);
            float radius = (0.035 + 0.075 * swell * (0.6 + 0.5 * chance)) * (1.0 - 0.2 * bank);
            outside = min(outside, length(vec2(place.x - x, max(y - centre.y, 0.0))) - radius);
        }
        colour = mix(colour, mix(horizon_colour, cloud_colour, ramp(-0.02, 0.2 - 0.07 * bank, y)),
                     ramp(0.004, 0.0, outside) * (0.6 + 0.25 * bank) * (1.0 - 0.7 * night));
    }
    return colour;
}
#endif

void main()
{
    float y = place.y - horizon;
    vec2 sun = vec2(-0.7 * half_width, horizon + 0.15);
#ifdef SKY
    float from_sun = length(place - sun);
    vec3 colour = mix(horizon_colour, zenith_colour, ramp(0.0, 0.62, y));
    colour = add_night(mix(colour, glow_colour, exp(-from_sun * 2.6) * 0.6), y);
    colour = mix(colour, glow_colour * 1.04 + 0.03, ramp(0.079, 0.075, from_sun + night * 0.025));
    colour = add_clouds(colour, y);
    float band = (length(place - vec2(0.35 * half_width, horizon - 0.45)) - 0.88) / 0.13;
    colour = mix(colour, 0.86 + 0.2 * cos(6.28 * (band * 0.8 - vec3(0.72, 0.45, 0.1))),
                 rainbow * ramp(0.0, 0.3, band) * ramp(1.0, 0.8, band) * 0.55 * ramp(0.0, 0.25, y) *
                     ramp(0.05, 0.5, place.x / half_width));
    colour = add_hills(colour, place.x, y);
#else
    float below = -y;
    vec3 colour = mix(mix(horizon_colour, haze_colour, ramp(-0.05, 0.12, below)), sea_colour,
                      ramp(0.02, 0.5, below));
    colour = mix(colour, deep_colour, ramp(0.3, 1.55, below + 0.1 * place.x * place.x * ramp(0.0, 0.5, below)));
    vec4 waves = noise_at(vec2(place.x * 3.0 / (below + 0.3), log(below + 0.06) * 42.0));
    float glitter = exp(-abs(place.x - sun.x) * 7.0 / (1.0 + below * 2.0) - below * 2.4);
    colour = mix(colour, glow_colour, glitter * (0.21 + 0.64 * ramp(0.52, 0.58, waves.r)));
    colour += 0.028 * ramp(0.7, 0.73, waves.g) * ramp(0.02, 0.2, below);
#ifdef REFLECTIONS
    colour = add_hills(colour, place.x + (waves.r - 0.5) * 0.05 * ramp(0.02, 0.05, below), y);
#endif
#endif
    // Dither, or the gradients would band.
    fragment = vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
