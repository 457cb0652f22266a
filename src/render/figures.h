/* The explorer and the beacons of a round, drawn into the scene. */
#pragma once

#include "render/sprites.h"
#include "scene/box_list.h"

/* Starts as {0}. */
typedef struct {
    EffectRunner runner;
    EffectStack stack; /* the flag's own effects */
    Target flags[2];   /* the next beacon's, and the one that is dissolving */
} Figures;

void figures_free(Figures *figures);

/* Runs the flags' effects, which changes the bound target. */
bool figures_prepare(Figures *figures, const Sprites *sprites, const Game *game, const EffectLibrary *library,
                     Error *error);

/* The canvas's unit must be the pixel. */
void figures_draw(const Figures *figures, Canvas *canvas, const Sprites *sprites, const Game *game,
                  const Grid *grid);

/* Where the explorer's feet are, part of the way through a hop, leaving out its arc. In pixels. */
vec2s figures_explorer_point(const Game *game, const Grid *grid);

/* The height of the explorer's sprite, in pixels. */
float figures_size(const Grid *grid);
