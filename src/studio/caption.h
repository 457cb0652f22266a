/* The lettering under a photograph: a title, and under that a scale bar and north. */
#pragma once

#include "photo/photo.h"
#include "ui/canvas.h"

/* Starts as {0}, which draws nothing. The surfaces are owned, and NULL for what is left out. */
typedef struct {
    Size size;
    SDL_Surface *title, *distance, *north;
    float bar_length; /* in pixels */
    int bar_parts;
} Caption;

/* The share of the picture's height that it takes, for Shot.caption_room. */
float caption_room(Size size, bool has_title, bool has_scale);

/* Frees what it held. `metres_per_pixel` is 0 for no scale bar. Only the main thread may set type. */
void caption_set(Caption *caption, Typesetter *setter, Size size, const char *title, double metres_per_pixel);
void caption_free(Caption *caption);

/* Whole rows of a picture. */
typedef struct {
    Rgba *pixels;
    int top, rows;
} Band;

void caption_draw(const Caption *caption, const PhotoLegend *legend, Band band);
