/* Every way to move a few blocks on a sketch that makes a difference to the modelled water. It is the
 * prover's search, but it needs no goals, so one list serves for any that are tried. */
#pragma once

#include "headwaters/puzzles/spill.h"

#include <stddef.h>

enum { MOST_PAR = 4 };

typedef struct {
    Goals content;
    Cells wet, dug, built;
    uint8_t moves[MOST_PAR]; /* the cell of each block */
} Layout;

typedef struct {
    Layout *layouts; /* owned */
    size_t count, capacity;
} LayoutList;

/* Starts as {0}. */
typedef struct {
    LayoutList costing[MOST_PAR + 1]; /* by the blocks that they move */
} Layouts;

/* Replaces the lists. The sketch must have no goals. */
void layouts_find(Layouts *layouts, const Sketch *sketch, int most_cost);
void layouts_free(Layouts *layouts);

static inline Cells layout_changed(const Layout *layout)
{
    return layout->dug | layout->built;
}

static inline bool layout_is_thin(const Layout *layout)
{
    return layout->wet & layout->content.of[GOAL_COTTAGE];
}
