/* What a map's numbers mean in the world: how large its cells and its heights are, and where its sea lies.
 * Readers and generators fill this in, saves keep it, and whatever needs a true size asks it. */
#pragma once

#include <stdbool.h>

typedef enum {
    FACT_UNKNOWN,
    FACT_GUESSED,
    FACT_FROM_PLACE, /* it follows from the georeferencing */
    FACT_STATED,     /* by a generator, an option, or the file's own record of its ground */
} FactSource;

/* In metres: east to west, and north to south. */
typedef struct {
    double width, length;
} CellSize;

/* {0} knows nothing. */
typedef struct {
    CellSize cell; /* in the middle of the map */
    FactSource cell_source;
    double metres_per_unit; /* of height */
    FactSource unit_source;
    float sea; /* in the map's units. Where it is unknown, the survey guesses */
    FactSource sea_source;
    bool is_real; /* heights are elevations above that sea, and not just levels from black to white */
} Ground;

/* Real elevations in that unit, above a sea at 0. */
static inline void ground_set_elevations(Ground *ground, double metres_per_unit, FactSource source)
{
    ground->metres_per_unit = metres_per_unit;
    ground->unit_source = ground->sea_source = source;
    ground->sea = 0;
    ground->is_real = true;
}

/* The same cells, for numbers that are no longer these heights. */
static inline Ground ground_cells_only(const Ground *ground)
{
    return (Ground){.cell = ground->cell, .cell_source = ground->cell_source};
}

/* A cell's length over its width; 1 where that is unknown. */
static inline float ground_cell_aspect(const Ground *ground)
{
    return ground->cell_source ? (float)(ground->cell.length / ground->cell.width) : 1;
}

/* The height from which elevations count. It is not 0 where they were spread over a picture's levels. */
static inline float ground_datum(const Ground *ground)
{
    return ground->is_real ? ground->sea : 0;
}

static inline double ground_elevation(const Ground *ground, double height)
{
    return (height - ground_datum(ground)) * ground->metres_per_unit;
}
