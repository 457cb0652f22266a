/* Lays the slab over its floor, and turns radiance into the screen's colours. */
#include "photo/drawing.h"

static const float SHOULDER = 0.7F; /* brighter light is squeezed, keeping its hue, so that nothing clips */

void darkroom_init(Darkroom *darkroom, const PhotoStyle *style)
{
    darkroom->style = style;
    for (int i = 0; i <= DARKROOM_STEPS; i++) {
        const double light = (double)i / DARKROOM_STEPS;
        darkroom->levels[i] =
            (float)(255 * (light < 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055));
    }
}

static inline float peak_of(Linear colour)
{
    return max_float(max_float(colour[0], colour[1]), colour[2]);
}

/* From 0 to 255, with a full alpha. */
static inline Linear screen_colour(const Darkroom *darkroom, Linear light)
{
    const float toe = darkroom->style->contrast, brightest = max_float(peak_of(light), 1e-6F);
    const float gain = (1 + toe) * (brightest + 0.1F * toe) / (brightest + 0.4F * toe),
                peak = brightest * gain;
    light *= gain;
    if (peak > SHOULDER) {
        const float room = 1 - SHOULDER, squeezed = 1 - room * room / (peak - SHOULDER + room);
        const float whitening = 1 - 1 / (0.3F * (peak - squeezed) + 1);
        light = light * (squeezed / peak * (1 - whitening)) + squeezed * whitening;
    }
    const Integers steps =
        __builtin_convertvector(linear_min(linear_max(light, 0), 1) * (float)DARKROOM_STEPS + 0.5F, Integers);
    return (Linear){darkroom->levels[steps[0]], darkroom->levels[steps[1]], darkroom->levels[steps[2]], 255};
}

/* An even pattern, which keeps the floor's slow gradients free of bands. */
static inline Rgba dithered(Linear colour, int x, int y)
{
    const uint32_t pattern = (uint32_t)x * 0xC13FA9A9U + (uint32_t)y * 0x91E10DA5U;
    return paint_of_channels(colour + (0.02F + (float)(pattern >> 24) * (0.96F / 255)));
}

Rgba darkroom_pixel(const Darkroom *darkroom, Linear radiance, int x, int y)
{
    return dithered(screen_colour(darkroom, radiance), x, y);
}

/* With no floor, its shadow is black, and as opaque as would darken a page by as much. */
static Rgba cut_out(const Darkroom *darkroom, const Lighting *lighting, Linear slab, Linear floor, int x,
                    int y)
{
    const float cover = min_float(slab[3], 1);
    const float lit = clamp_float(linear_brightness(floor) / linear_brightness(lighting->open_floor), 0, 1);
    const float shadow = max_float(0.96F - sqrtf(lit), 0), alpha = cover + (1 - cover) * shadow;
    const Linear colour = cover > 0 ? screen_colour(darkroom, slab / slab[3]) * (cover / alpha) : (Linear){0};
    return dithered(linear_with(colour, 255 * alpha), x, y);
}

__attribute__((flatten)) void darkroom_develop(const Darkroom *darkroom, const Sitting *sitting,
                                               const Shot *shot, const Strip *strip, Rgba *band)
{
    const Lens *lens = &sitting->lens;
    for (int row = 0; row < strip->rows; row++) {
        const int y = strip->top + row;
        const float ahead = lens_up(lens, (float)y + 0.5F) / lens->sine;
        const float down = (float)(2 * y + 1) / (float)shot->size.height - 1;
        Rgba *pixels = band + (ptrdiff_t)row * shot->size.width;
        for (int x = strip->left; x < strip->left + strip->columns; x++) {
            const Linear slab = strip_column(strip, x - strip->left)[row];
            const Linear floor = slab[3] > 0.9999F
                                     ? (Linear){0}
                                     : floor_at(sitting->exposure, lens_place(lens, (float)x + 0.5F, ahead));
            if (shot->transparent) {
                pixels[x] = cut_out(darkroom, &sitting->exposure->lighting, slab, floor, x, y);
                continue;
            }
            const float across = (float)(2 * x + 1) / (float)shot->size.width - 1;
            const float vignette = 1 - darkroom->style->vignette * (across * across + down * down) / 2;
            pixels[x] = darkroom_pixel(darkroom, (slab + floor * (1 - slab[3])) * vignette, x, y);
        }
    }
}
