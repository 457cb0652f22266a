/* The brush in the player's hand. */
#pragma once

#include "terrain/brush.h"

enum { BRUSH_SIZES = 12, BRUSH_STRENGTHS = 10 };

typedef struct {
    BrushKind kind;
    int size, strength; /* from 1 to BRUSH_SIZES and BRUSH_STRENGTHS */
    bool wraps_always;  /* even on a map that does not tile, as in recordings of version 1 */

    Cell first, last; /* where the open stroke began, and last dabbed */
    float level;      /* the height where it began */
} Sculptor;

void sculptor_init(Sculptor *sculptor);

/* In cells. A brush keeps its size on screen, so it depends on the `span` of the view. */
float sculptor_radius(const Sculptor *sculptor, float span);

/* One tick of painting, along the line from the last. `relief` is in cell widths a unit of height. */
bool sculptor_paint(Sculptor *sculptor, Terrain *terrain, UndoHistory *history, Cell cell, float span,
                    float relief, Error *error);
