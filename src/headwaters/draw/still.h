/* The part of a board's picture that holds still: the sky, the sea and the island.
 *
 * Drawing the island takes many frames' time without a GPU, so it is baked, at twice the size, into three
 * pictures: parched, watered, and its depth. Green then spreads by choosing between the first two, and the
 * depth hides what moves. A moved block bakes only the patch round it. While the camera moves, a small draft
 * stands in, and the full bake then follows a strip in each frame. */
#pragma once

#include "headwaters/draw/backdrop.h"

typedef struct {
    Target dry; /* its framebuffer has all three */
    GLuint green, depth;
} Bake;

/* Starts as {0}. Rectangles are in the target's pixels, from its bottom left. */
typedef struct {
    Bake fine, draft;
    uint64_t bake_key;
    bool shows_draft;
    CellRect unbaked;

    Backdrop backdrop;

    GLuint growth_map, coast_array, coast_buffer;
    Rgba growth[ISLAND_MAX_SIDE * ISLAND_MAX_SIDE];
    Target picture;
} Still;

void still_free(Still *still);

/* Brings `picture` up to date. With a `work_limit`, as in Frame, that may take more calls. */
bool still_update(Still *still, const BoardScene *scene, int work_limit, Error *error);
bool still_is_finished(const Still *still);

/* With a `work_limit`, the very first picture is only the sky and the sea. */
bool still_has_island(const Still *still);

/* Binds the island's depth, for shaders to compare with. */
void still_bind_depth(const Still *still);

/* Paints the island black, over the bound target. */
void still_draw_silhouette(const Still *still, const BoardScene *scene);
