/* The cloth of the decor's flags, drawn over the scene, so that no hill hides it. Their poles are boxes. */
#pragma once

#include "render/sprites.h"
#include "scene/grid.h"

/* Starts as {0}. */
typedef struct {
    EffectRunner runner;
    EffectStack stack; /* the flag's own effects */
    Target flags[2];   /* the next beacon's, and the one that is fading */
} Figures;

void figures_free(Figures *figures);

/* Runs the flags' effects, which changes the bound target. */
bool figures_prepare(Figures *figures, const Sprites *sprites, const View *view, const EffectLibrary *library,
                     Error *error);

/* The canvas's unit must be the pixel. */
void figures_draw(const Figures *figures, Canvas *canvas, const View *view, const Grid *grid);
/* Where a flag's cloth hangs, in pixels. */
Rect figures_cloth(const Figure *figure, const View *view, const Grid *grid);
