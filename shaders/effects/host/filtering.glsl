// For an effect with FLOAT buffers, where the driver cannot filter those: `texture` does it here instead.
// Every image of an effect has one level, and clamps at its edges.
vec4 isf_filtered(sampler2D image, vec2 place)
{
    vec2 last = vec2(textureSize(image, 0) - 1);
    vec2 at = clamp(place * (last + 1.0) - 0.5, vec2(0.0), last);
    // As in a driver, the weights are 256ths. A texel's centre then gives that texel exactly.
    at = round(at * 256.0) / 256.0;
    ivec2 low = ivec2(at), high = ivec2(ceil(at));
    vec2 part = fract(at);
    return mix(mix(texelFetch(image, low, 0), texelFetch(image, ivec2(high.x, low.y), 0), part.x),
               mix(texelFetch(image, ivec2(low.x, high.y), 0), texelFetch(image, high, 0), part.x), part.y);
}

vec4 isf_filtered(sampler2D image, vec2 place, float level) { return isf_filtered(image, place); }
vec4 isf_filtered(sampler2D image, vec2 place, vec2 dx, vec2 dy) { return isf_filtered(image, place); }

#define texture isf_filtered
#define textureLod isf_filtered
#define textureGrad isf_filtered
