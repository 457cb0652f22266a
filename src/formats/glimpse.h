/* A small copy of a large map, which grows as the map is read: every so many of the cells so far. It is only
 * for showing, since the reader has yet to make its guesses about what the numbers mean. */
#pragma once

#include "terrain/heightmap.h"

enum {
    GLIMPSE_SIDE = 160,
    GLIMPSE_LEAST_CELLS = 1 << 22, /* a smaller map is read too soon to need one */
};

/* Readers write to it while another thread looks. */
typedef struct {
    Size size;
    int step;            /* the map's cells to one of these */
    bool is_real;        /* the heights seem to be above a sea at 0 */
    bool is_inverted;    /* the map will be */
    atomic_int progress; /* grows with each cell; the fields above are valid once it is not 0 */
    _Atomic float heights[GLIMPSE_SIDE * GLIMPSE_SIDE];
} Glimpse;

/* No reader may be using it. */
void glimpse_clear(Glimpse *glimpse);

/* Does nothing the second time, since a reader may start over. */
void glimpse_begin(Glimpse *glimpse, Size map, bool is_real, bool is_inverted);

/* Whether it has any cell of that row, or of that column. */
static inline bool glimpse_takes_line(const Glimpse *glimpse, int line)
{
    return line % glimpse->step == 0;
}

/* It must take both the cell's row and its column. */
void glimpse_put(Glimpse *glimpse, Cell cell, float height);

/* Cells that are yet to come are missing. Call it only once there is some progress. */
bool glimpse_copy(Heightmap *map, const Glimpse *glimpse, Error *error);
