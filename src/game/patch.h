/* The diorama's ground at one level, coloured and lit: the lattice, and a margin that can shade it. */
#pragma once

#include "game/colouring.h"
#include "game/projection.h"
#include "terrain/light.h"

typedef struct {
    vec3s colour;   /* 0 to 255 */
    float facing;   /* how much sun the slope catches; level ground is 1 */
    float openness; /* how much sky it sees; level ground is 1 */
    float slope;
} Shading;

/* Starts as {0}, and keeps its memory from frame to frame. Arrays go row by row, margin included. */
typedef struct {
    Lattice lattice;
    int margin, columns, rows;
    int *column_cells, *row_cells;  /* the map's x or y of each, wrapped */
    bool *column_seams, *row_seams; /* the map's edge lies just before it */
    Surface *surfaces;
    float *z, *shadows, *hollows, *offshore;
    Shading *shading; /* set for the lattice's own boxes only */
    void *memory;
    size_t capacity;
} Patch;

/* `projection` is for this lattice. */
void patch_fill(Patch *patch, const Game *game, const Colouring *colouring, const Lattice *lattice,
                const Projection *projection);
void patch_free(Patch *patch);

/* Moves each box `amount` of the way to the one that it is part of, one level up. */
void patch_merge(Patch *patch, const Patch *coarser, float amount);

/* Columns and rows count from the lattice's first box, so the margin has negative ones. */
static inline ptrdiff_t patch_index(const Patch *patch, int column, int row)
{
    return (ptrdiff_t)(row + patch->margin) * patch->columns + column + patch->margin;
}

static inline Cell patch_cell(const Patch *patch, int column, int row)
{
    const int along_columns = patch->column_cells[column + patch->margin];
    const int along_rows = patch->row_cells[row + patch->margin];
    return patch->lattice.column_step.x ? (Cell){along_columns, along_rows}
                                        : (Cell){along_rows, along_columns};
}
