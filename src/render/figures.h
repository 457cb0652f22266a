/* The decor's figures, drawn into the scene. */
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
void figures_draw(const Figures *figures, Canvas *canvas, const Sprites *sprites, const View *view,
                  const Grid *grid);

/* Where a figure's feet are, part of the way through a hop, leaving out its arc. In pixels. */
vec2s figure_point(const Figure *figure, const View *view, const Grid *grid);

/* The height of the explorer's sprite, in pixels. */
float figures_size(const Grid *grid);
