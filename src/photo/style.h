/* The named styles, and the light that a style gives at an hour. */
#pragma once

#include "photo/linear.h"
#include "photo/shot.h"

typedef struct {
    const char *name, *summary;
    Linear sun;             /* what a white card that faces it gives back */
    Linear zenith, horizon; /* the sky's radiance */
    Linear floor;           /* its albedo */
    float sun_height;       /* in degrees, at the default hour */
    float sun_radius;       /* in degrees: a wider sun has softer shadows */
    float saturation;       /* of a biome's colours */
    float paleness;         /* how far they are thinned with white */
    float strata;           /* the contrast of the layers in the slab's sides; at 0 they are plain earth */
    float bevel;            /* how much brighter the edges of boxes are */
    float contrast;         /* deepens the darks */
    float vignette;
    /* Colours that replace the palette's, on the same axis as a biome's; none if the count is 0. */
    PaletteStop *tints;
    int tint_count;
    Rgba earth, props; /* with those; a prop takes that colour by its alpha */
} PhotoStyle;

const PhotoStyle *photo_style(int style);

/* These two take and give a biome's colour, from 0 to 255. */
static inline Linear style_pale(const PhotoStyle *style, Linear colour)
{
    return linear_mix(colour, (Linear){250, 250, 240, 0}, style->paleness);
}

/* Sunlight makes the window's greens garish, so they lose
 * the most. */
static inline Linear style_mute(const PhotoStyle *style, Linear colour)
{
    const float greenness = clamp_float((colour[1] - max_float(colour[0], colour[2])) / 40, 0, 1);
    const float loss = (1 - style->saturation) * (0.4F + 1.2F * greenness);
    colour = linear_mix(colour, linear_brightness(colour) * (Linear){1, 0.94F, 0.86F, 0}, loss);
    return style_pale(style, colour);
}

/* Places are in x (east), y (south) and z (up), here and throughout the folder. */
typedef struct {
    vec3s towards_sun;
    float sun_bearing, sun_height, sun_radius; /* in radians */
    Linear sun, zenith, horizon;
    Linear open_sky;   /* the sky's light on open level ground */
    Linear floor;      /* its albedo */
    Linear open_floor; /* its radiance, far from the slab */
} Lighting;

Lighting lighting_of(const PhotoStyle *style, const Shot *shot);

/* The radiance of the sky, at an elevation with this sine. */
static inline Linear lighting_sky(const Lighting *lighting, float sine)
{
    return linear_mix(lighting->horizon, lighting->zenith, sqrtf(sine));
}

/* A level unit vector. `bearing` is in radians. */
static inline vec2s direction_of(float bearing)
{
    return (vec2s){{sinf(bearing), -cosf(bearing)}};
}
