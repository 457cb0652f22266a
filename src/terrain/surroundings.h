/* Which missing cells are the sea or the outside of the map, and which are holes in the land.
 *
 * A region of missing cells surrounds the land if it reaches the map's edge, and is large, or runs far along
 * that edge, or has a shore for its banks. Any other is a hole, even a void in the mountains that the edge
 * cuts. */
#pragma once

#include "terrain/survey.h"

/* {0} has none. */
typedef struct {
    uint8_t *bits; /* owned; one for each cell, or NULL */
    size_t count;
} Surroundings;

bool surroundings_find(Surroundings *surroundings, const Heightmap *map, const Survey *survey, Error *error);
void surroundings_free(Surroundings *surroundings);

static inline bool surroundings_hold(const Surroundings *surroundings, size_t cell)
{
    return surroundings->bits && surroundings->bits[cell / 8] >> cell % 8 & 1;
}

/* The height to give them in a file that cannot leave them out: the sea's if the land comes down to it, and
 * otherwise just under the lowest land. */
float surroundings_level(const Heightmap *map, const Survey *survey);

/* Fills the holes from their banks, and leaves the surroundings missing. `filled` gets the number of cells.
 * On failure the map is unchanged. */
bool holes_fill(Heightmap *map, const Survey *survey, size_t *filled, Error *error);

/* Gives every cell that is still missing that height. Returns their number. */
size_t missing_cells_level(Heightmap *map, float height);

typedef struct {
    size_t holes, surroundings; /* cells */
} FilledCells;

/* Both in turn, which leaves no cell missing. The first method takes them all for holes. Recordings rest on
 * this, and so on everything above. */
bool missing_cells_fill(Heightmap *map, Method method, FilledCells *filled, Error *error);
