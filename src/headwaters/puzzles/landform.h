/* Turns a map's ground into a sketch: broad terraces that step down towards the camera, and its main river.
 */
#pragma once

#include "base/random.h"
#include "headwaters/puzzles/patch.h"
#include "headwaters/puzzles/sketch.h"

/* A patch is wider than a sketch, which can then shift to hold the river. */
enum { LANDFORM_PATCH_SIDE = 12, FULL_INVENTION = 16 };

typedef struct {
    Sketch sketch; /* with no goals */
    Cell corner;   /* of the part of the patch that it shows */
    int grace;     /* how well it looks, and how true it is to the middle of the patch */
} Landform;

/* Draws several at random and keeps the most graceful. Returns false if none is fit to play on. With an
 * `invention` from 0 to FULL_INVENTION, a made-up hillside takes the place of ground that has no river. */
bool landform_draw(Landform *best, const LandPatch *patch, int invention, Random *random);
