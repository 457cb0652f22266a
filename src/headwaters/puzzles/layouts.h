/* All that a few blocks can do to a sketch. It needs no goals, so one list serves for any that are tried. */
#pragma once

#include "headwaters/puzzles/walk.h"

#include <stddef.h>

enum { MOST_PAR = 4 };

typedef struct {
    Goals content;
    Cells wet;
    Earthwork work;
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
    return layout->work.dug | layout->work.built;
}

static inline bool layout_is_thin(const Layout *layout)
{
    return layout->wet & layout->content.of[GOAL_COTTAGE];
}
