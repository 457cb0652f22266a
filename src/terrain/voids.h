/* Classifies and fills a map's missing cells.
 *
 * A region of them is "surroundings" (the sea, or outside the surveyed area) if it touches the map's edge and
 * is large, or runs far along that edge, or is mostly bordered by shore. Any other region is a "hole", even
 * one in the mountains that the map's edge cuts. */
#pragma once

#include "terrain/survey.h"

/* The set of missing cells that surround the land. {0} is empty. */
typedef struct {
    uint8_t *bits; /* owned; one for each cell, or NULL */
    size_t count;
} Surroundings;

bool surroundings_find(Surroundings *surroundings, const Heightmap *map, const Survey *survey, Error *error);
void surroundings_free(Surroundings *surroundings);

static inline bool surroundings_contain(const Surroundings *surroundings, size_t cell)
{
    return surroundings->bits && surroundings->bits[cell / 8] >> cell % 8 & 1;
}

/* The height to give them in a file that cannot mark missing cells: sea level if the land comes down to it,
 * and otherwise just below the lowest land. */
float surroundings_level(const Heightmap *map, const Survey *survey);

/* Fills the holes smoothly from their edges, with the same heights on every platform, and leaves the
 * surroundings missing. `filled` gets the number of cells. Fails if every cell is missing. On failure the map
 * is unchanged. */
bool holes_fill(Heightmap *map, const Survey *survey, size_t *filled, Error *error);

/* Gives every cell that is still missing that height. Returns their number. */
size_t missing_cells_set(Heightmap *map, float height);

typedef struct {
    size_t holes, surroundings; /* cells */
} FilledCells;

/* Does both, which leaves no cell missing. METHOD_FIRST treats every missing cell as a hole. Recordings
 * depend on this, and so on everything above. */
bool missing_cells_fill(Heightmap *map, Method method, FilledCells *filled, Error *error);
