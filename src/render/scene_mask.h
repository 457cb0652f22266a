/* The picture that tells effects where the diorama shows water, in red, and sky, in green. */
#pragma once

#include "render/boxes.h"

/* Starts as {0}. */
typedef struct {
    Target target;
    BoxList boxes, walls;
    uint64_t key;
} SceneMask;

void scene_mask_free(SceneMask *mask);
/* For a scene that was drawn into `like`. It is kept for as long as `key` is the same and not 0. */
bool scene_mask_draw(SceneMask *mask, BoxRenderer *renderer, const Grid *grid, uint64_t key,
                     const Target *like, vec4s to_clip, Error *error);
