/* The diorama's ground at one level, coloured and lit: the lattice, and a margin that can shade it. */
#pragma once

#include "land/ground/colouring.h"
#include "land/ground/light.h"
#include "land/ground/rivers.h"
#include "land/projection.h"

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
    RiverSpot *rivers; /* NULL while they are not drawn */
    float *z, *shadows, *occlusion, *offshore;
    Shading *shading; /* set for the lattice's own boxes only */
    void *memory;
    size_t capacity;
} LitGround;

/* `projection` is for this lattice. */
void lit_ground_fill(LitGround *lit, const View *view, const Colouring *colouring, const Lattice *lattice,
                     const Projection *projection);
void lit_ground_free(LitGround *lit);

/* Moves each box `amount` of the way to the one that it is part of, one level up. */
void lit_ground_merge(LitGround *lit, const LitGround *coarser, float amount);

/* Columns and rows count from the lattice's first box, so the margin has negative ones. */
static inline ptrdiff_t lit_ground_index(const LitGround *lit, int column, int row)
{
    return (ptrdiff_t)(row + lit->margin) * lit->columns + column + lit->margin;
}

static inline Cell lit_ground_cell(const LitGround *lit, int column, int row)
{
    const int along_columns = lit->column_cells[column + lit->margin];
    const int along_rows = lit->row_cells[row + lit->margin];
    return lit->lattice.column_step.x ? (Cell){along_columns, along_rows} : (Cell){along_rows, along_columns};
}
