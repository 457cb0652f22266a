/* Where a grid is cut into tiles. Neighbours both have the samples on the cut between them. */
#pragma once

#include "base/types.h"

enum { MAX_TILES_A_SIDE = 16 };

typedef struct {
    Size count;
    /* The first column or row of each tile, from the north-west, and then the grid's last. */
    int columns[MAX_TILES_A_SIDE + 1], rows[MAX_TILES_A_SIDE + 1];
    uint16_t empty[MAX_TILES_A_SIDE]; /* for each row, a bit for each tile that has no land and no file */
} Cuts;

/* As nearly equal as whole samples allow. A `count` of 0x0 is one tile. */
Cuts cuts_even(Size grid, Size count);

static inline CellRect cuts_area(const Cuts *cuts, Cell tile)
{
    return (CellRect){cuts->columns[tile.x], cuts->rows[tile.y], cuts->columns[tile.x + 1] + 1,
                      cuts->rows[tile.y + 1] + 1};
}

/* The most samples that any tile has each way. */
Size cuts_largest(const Cuts *cuts);

/* These count row by row, and skip the empty tiles. */
int cuts_filled_count(const Cuts *cuts);
Cell cuts_filled_tile(const Cuts *cuts, int index);
