/* The picture that tells effects where the diorama or a board shows water, in red, and sky, in green.
 * It is the scene again, at half the size and in flat colours. */
#pragma once

#include "render/board_renderer.h"
#include "render/boxes.h"

/* Starts as {0}. */
typedef struct {
    Target target;
    BoxList boxes, walls;
    FaceList faces;
    uint64_t key;
} SceneMask;

void scene_mask_free(SceneMask *mask);

/* For land that was drawn into `like`. It is kept for as long as `key` is the same and not 0. */
bool scene_mask_draw_land(SceneMask *mask, BoxRenderer *renderer, const Grid *grid, uint64_t key,
                          const Target *like, vec4s to_clip, Error *error);

/* For the board that `renderer` has just drawn into `like`. */
bool scene_mask_draw_board(SceneMask *mask, const BoardRenderer *renderer, const Target *like, vec4s to_clip,
                           Error *error);
