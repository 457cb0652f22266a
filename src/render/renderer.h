/* The picture of a view: fill the grid, draw it, and run the effects. The HUD is drawn over it by ui/. */
#pragma once

#include "render/board_renderer.h"
#include "render/boxes.h"
#include "render/figures.h"
#include "render/scene_mask.h"

/* Starts as {0}, and is too large for the stack. Everything needs an OpenGL context. */
typedef struct {
    Grid grid; /* of the last frame, for picking */
    uint64_t grid_key;
    BoxRenderer boxes;
    BoardRenderer board;
    Canvas canvas;
    Sprites sprites;
    Figures figures;

    SceneMask mask;
    EffectRunner effects;
    EffectStack stack;  /* the player's effects and the decor's */
    Target scene;       /* what the effects read */
    uint64_t scene_key; /* of the view that it holds, or 0 */
} Renderer;

typedef struct {
    const View *view;
    const EffectLibrary *library;
    Size size;        /* of the whole picture */
    float level;      /* as grid_fill takes it */
    bool interactive; /* it is one of many, so the scene may be worth caching */
} Frame;

void renderer_free(Renderer *renderer);

/* `destination` is the size of the picture. An effect that fails is left out, and the rest is drawn. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *destination, Error *error);

/* One part of a picture that is too large for one target. The part's top left corner is at
 * `left`, `top`. Effects see only that part. */
bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error);

/* Binds `destination`, and makes the canvas draw on all of it with `scale` pixels to a unit. */
bool renderer_begin_canvas(Renderer *renderer, const Target *destination, float scale, Error *error);
