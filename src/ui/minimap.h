/* The whole map in the top right corner, turned as the slab is, with the view and a compass. */
#pragma once

#include "ui/ui.h"

enum { MINIMAP_SIDE = 128 };

/* Starts as {0}. */
typedef struct {
    GLuint texture;
    uint64_t colouring_key; /* of all but the heights */
    uint32_t edits;
    float heights[MINIMAP_SIDE * MINIMAP_SIDE]; /* as each pixel was last coloured */
    Rgba pixels[MINIMAP_SIDE * MINIMAP_SIDE];
    vec2s corner, east, south; /* where the map lay on screen, in pixels */
} Minimap;

void minimap_free(Minimap *minimap);
void minimap_draw(Minimap *minimap, const Ui *ui);

/* The cell that the last frame showed at a pixel; false if that is well off the minimap. */
bool minimap_cell_at(const Minimap *minimap, const Heightmap *map, vec2s pixel, Cell *cell);
