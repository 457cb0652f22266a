// Blurs that are cheap because they run on a small copy of the picture. They give premultiplied colour.
#include "colour.glsl"

// This pixel of an image of the pass's own size, for less than IMG_THIS_PIXEL costs on a software driver.
vec4 unfiltered(sampler2D image)
{
    return texelFetch(image, ivec2(gl_FragCoord.xy), 0);
}

// The mean of `image` over the area that this pixel of a smaller buffer covers.
vec4 shrink(sampler2D image)
{
    // A filtered sample averages two texels each way.
    int taps = int(clamp(ceil(IMG_SIZE(image).y / RENDERSIZE.y / 2.0 - 0.01), 1.0, 8.0));
    vec2 stride = 1.0 / (RENDERSIZE * float(taps));
    vec2 first = isf_FragNormCoord - stride * float(taps - 1) / 2.0;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < taps; y++)
        for (int x = 0; x < taps; x++)
            sum += premultiply(IMG_NORM_PIXEL(image, first + stride * vec2(x, y)));
    return sum / float(taps * taps);
}

// One direction of a Gaussian over a premultiplied buffer. `sigma` is in its texels, at most 8.
vec4 gaussian(sampler2D image, vec2 direction, float sigma)
{
    vec2 texel = direction / IMG_SIZE(image);
    float spread = -0.5 / max(sigma * sigma, 0.01);
    vec4 sum = IMG_THIS_PIXEL(image);
    float total = 1.0;
    // Given a plain upper bound on `near`, Mesa unrolls this loop and takes twice as long to compile it.
    for (float near = 1.0; near < 3.0 * min(sigma, 8.0); near += 2.0) {
        // One filtered sample, placed between two texels, stands for both.
        vec2 weights = exp(spread * vec2(near * near, (near + 1.0) * (near + 1.0)));
        float weight = weights.x + weights.y;
        vec2 offset = texel * (near + weights.y / weight);
        sum += weight * (IMG_NORM_PIXEL(image, isf_FragNormCoord + offset) +
                         IMG_NORM_PIXEL(image, isf_FragNormCoord - offset));
        total += 2.0 * weight;
    }
    return sum / total;
}
