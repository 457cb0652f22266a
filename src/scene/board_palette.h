/* The colours and light of each biome's boards. Colours are red, green and blue from 0 to 255. */
#pragma once

#include "scene/board.h"

#include <cglm/types-struct.h>

typedef enum { TREE_ROUND, TREE_CACTUS, TREE_CONIFER, TREE_PALM } TreeShape;

typedef struct {
    const char *name; /* of its chapter */
    float hour;
    vec3s lowland, upland, summit; /* the ground's top, by height */
    vec3s soil, subsoil;           /* its sides, block by block in turn */
    vec3s gravel, rock, sand, leaves;
    vec3s flowers[3];
    TreeShape tree;
} BoardPalette;

const BoardPalette *board_palette(Biome biome);

/* The top of a cell, before light. `share` is its height, from 0 at the board's lowest to 1 at its highest.
 */
vec3s board_ground_colour(const BoardPalette *palette, Material material, float share);

/* The colour that stands for an ink. */
vec3s board_ink_colour(Ink ink);

/* The grayscale effect's own formula, at a strength of 1 - `colour_share`. */
vec3s board_drain_colour(vec3s colour, float colour_share);
