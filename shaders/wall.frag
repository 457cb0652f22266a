#include "finish.glsl"
in vec2 depths;
in float along;
flat in float water_depth, surface, slab_pixels;
flat in vec3 cover_colour, earth, wall_light;

out vec4 fragment;

// A smooth wave from -1 to 1 with a period of 1, cheaper than a sine.
float wave(float x)
{
    float triangle = abs(fract(x) * 2.0 - 1.0);
    return triangle * triangle * (6.0 - 4.0 * triangle) - 1.0;
}

void main()
{
    float under_ground = depths.x - water_depth;
    float folded = (depths.y - 0.3 * surface) / slab_pixels * 3.0 + 0.35 * wave(along) +
                   0.12 * wave(along * 4.0);
    // Each layer has a tone of its own, and fades into the next over a pixel.
    vec2 tones = fract((floor(folded) + vec2(0.0, 1.0)) * 0.382);
    float tone = mix(tones.x, tones.y, clamp(1.0 - (1.0 - fract(folded)) * slab_pixels / 3.0, 0.0, 1.0));
    vec3 layers = earth * mix(vec3(0.84, 0.82, 0.84), vec3(1.14, 1.15, 1.12), tone);
    vec3 bedrock = vec3(dot(layers, vec3(0.3))) * vec3(0.95, 0.93, 1.0);
    vec3 colour = mix(layers, bedrock, clamp(0.75 - depths.y / slab_pixels * 0.7, 0.0, 1.0));

    vec3 turf = water_depth > 0.0 ? earth * vec3(1.45, 1.55, 1.5) : cover_colour * 0.9;
    colour = mix(colour, earth * 0.66, clamp(0.32 * slab_pixels - under_ground, 0.0, 1.0) * 0.7);
    colour = mix(colour, turf, clamp(0.11 * slab_pixels - under_ground, 0.0, 1.0));

    float gloom = clamp(depths.x / slab_pixels, 0.0, 1.0);
    vec3 water = cover_colour * mix(vec3(1.2, 1.3, 1.25), vec3(0.5, 0.72, 0.9), gloom);
    colour = mix(colour, water, clamp(0.5 - under_ground, 0.0, 1.0) * min(water_depth, 1.0));
    fragment = vec4(finish(colour * wall_light), clamp(min(depths.x, depths.y) + 0.5, 0.0, 1.0));
}
