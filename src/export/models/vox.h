/* MagicaVoxel's .vox: one model of solid columns. */
#pragma once

#include "base/colour.h"
#include "base/error.h"
#include "base/geometry.h"

enum { VOX_MAX_SIDE = 256 };

typedef struct {
    int height; /* in voxels, from 1 to VOX_MAX_SIDE */
    Rgba colour;
} VoxColumn;

typedef struct {
    Size size;
    VoxColumn *columns; /* row by row from the north */
    Rgba earth;         /* what the columns are made of, under their colour */
} Voxels;

/* Colours are reduced to the format's 255. The message gives the cause alone. */
bool vox_write(const Voxels *voxels, const char *path, Error *error);
