/* What moves by itself: surf, ripples, glints and the shadows of clouds, with birds and smoke above. All of
 * it follows from the view's clock, so a picture can be drawn again. */
#pragma once

#include "scene/grid.h"

/* The grid's boxes as they look at this moment, until the next call. */
const BoxList *life_animate(Grid *grid, const View *view);
