/* One frame: fill the grid, draw it, run the effects, and draw the HUD over them. */
#pragma once

#include "render/boxes.h"
#include "render/figures.h"
#include "ui/hud.h"

/* Starts as {0}, and is too large for the stack. Everything needs an OpenGL context. */
typedef struct {
    Grid grid; /* of the last frame, for picking */
    uint64_t grid_key;
    BoxRenderer boxes;
    Canvas canvas;
    Sprites sprites;
    Figures figures;
    Hud hud;
    EffectRunner effects;
    EffectStack stack;  /* the player's effects and the round's */
    Target scene;       /* what the effects read */
    uint64_t scene_key; /* of the view that it holds, or 0 */
} Renderer;

typedef struct {
    const Game *game;
    const EffectLibrary *library;
    Size size;            /* of the whole picture */
    float level;          /* as grid_fill takes it */
    const HudStatus *hud; /* NULL for a picture without one */
} Frame;

void renderer_free(Renderer *renderer);

/* `destination` is the size of the picture. An effect that fails is left out, and the rest is drawn. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *destination, Error *error);

/* One part of a picture that is too large for one target, without a HUD. The part's top left corner is at
 * `left`, `top`. Effects see only that part. */
bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error);

/* Before there is a map to draw: only a name, and a bar from 0 to 1. */
bool renderer_draw_loading(Renderer *renderer, const HudStatus *status, const Target *destination,
                           Error *error);
