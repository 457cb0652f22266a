#include "finish.glsl"
PLANAR in vec4 pixel, in_shadow;
flat in vec3 zenith, horizon;
flat in float stars;

out vec4 fragment;

void main()
{
    float down = pixel.w;
    vec3 colour = mix(zenith, horizon, down * (1.55 - 0.55 * down));

    vec2 within = clamp(min(in_shadow.xy, in_shadow.zw), 0.0, 1.0);
    within *= within * (3.0 - 2.0 * within);
    colour *= 1.0 - within.x * within.y * vec3(0.42, 0.38, 0.3);

#ifdef STARS
    vec2 in_cells = pixel.zw * 36.0;
    uvec2 cell = uvec2(in_cells);
    uint hash = (cell.x * 73856093u ^ cell.y * 19349663u) * 2654435761u;
    hash = (hash ^ (hash >> 15u)) * 2246822519u;
    vec3 random = vec3((uvec3(hash) >> uvec3(8u, 16u, 24u)) & 255u) / 255.0;
    float spark = max(1.0 - length(fract(in_cells) - 0.1 - 0.8 * random.xy) * 13.0, 0.0);
    colour += stars * spark * max(random.z * 4.0 - 2.6, 0.0) * (1.0 - down);
#endif

    // An ordered dither hides the gradient's bands.
    fragment = vec4(finish(colour + (fract(dot(floor(pixel.xy), vec2(0.25, 0.625))) - 0.4375) / 255.0), 1.0);
}
