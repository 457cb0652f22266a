/* Measures a map: exact statistics, whether it tiles, which peaks are real, and the Survey, which estimates
 * how to draw and play it. */
#pragma once

#include "terrain/heightmap.h"

/* Exact, over every cell. */
typedef struct {
    float min, max; /* these and the mean leave out missing cells, and are 0 if all are */
    double mean;
    size_t missing;
} Statistics;

Statistics statistics_of(const Heightmap *map);

/* Whether more cells lie below `sea` than exactly at it. Most real coastal data has a flat sea and no bed. */
bool sea_has_depth(const Heightmap *map, float sea);

/* Whether a map repeats without a seam. Recordings depend on the answers. */
typedef struct {
    bool x, y; /* the east edge meets the west one; the south the north */
} Tiling;

Tiling tiling_of(const Heightmap *map);

/* The same, but false along an axis of only a few cells, whose edges may match by chance. For operations that
 * wrap round the edges. */
Tiling tiling_for_wrapping(const Heightmap *map);

/* Where the last column or row is a copy of the first, as in the tiles of game engines. */
Tiling tiling_by_shared_edges(const Heightmap *map);

/* The highest ground that is not a spike. */
typedef struct {
    float height;
    Cell cell; /* valid only if the height is above the map's ordinary range */
} Summit;

/* Raises the summit to the highest real peak in `area`, if that is higher. `low` and `high` are the map's
 * ordinary range, as in Survey. */
void spikes_raise_summit(Summit *summit, const Heightmap *map, float low, float high, CellRect area);

/* The height to draw for a cell: its own or, for a spike, that of the ground around it. */
float spikes_hidden_height(const Summit *summit, const Heightmap *map, float low, float high, Cell cell);

enum { SURVEY_RANK_BINS = 256, SURVEY_LAGS = 16 };

/* Height differences between land cells that are 2^n apart. */
typedef struct {
    float rises[SURVEY_LAGS];          /* a steep but common difference: about the 90th percentile */
    float greatest_rises[SURVEY_LAGS]; /* the largest in the sample */
} Slopes;

/* The figures that the game's rules use: rounds, brushes, erosion, puzzles, free play and the home view.
 * Recordings and scores depend on them, so they must not change when those for drawing are improved. */
typedef struct {
    PlayFacts facts;
    CellShape cell;
    bool outlined; /* missing cells surround the land, and lie at its lowest level */

    /* For rounds and brushes, cells count as square and the sea never drains. */
    float sea;
    float ceiling; /* spikes are clamped to it; infinite if there are none */
    Slopes slopes;

    /* For erosion, free play and the home view, which also work on a sea bed. */
    float shore; /* the sea's level; below all the ground on a map of a sea bed */
    Slopes land; /* above the shore, with cells of the shape `cell` */

    float coast; /* `shore`, but taken from the Ground; for erosion after METHOD_FIRST */
} PlaySurvey;

/* Estimated from a fixed sample of cells. Scaling or offsetting the heights does the same to every figure,
 * except a sea at 0. */
typedef struct {
    /* From the heights alone. The rules use these too, so they must not change either. */
    Statistics statistics;
    float low, high;     /* the range without its spikes; high > low, even on a flat map */
    Summit summit;       /* above `high` if the map has a real, narrow peak */
    bool seam_x, seam_y; /* the east edge does not meet the west one; nor the south the north */

    PlaySurvey play;

    /* For drawing only. */
    size_t first_missing;              /* the index of a missing cell; 0 if there is none */
    float sea;                         /* cells at or below it are water */
    float ranks[SURVEY_RANK_BINS + 1]; /* the share of cells below evenly spaced heights, low to high */
    Slopes land, bare;                 /* above the sea, and with the sea drained */
} Survey;

Survey survey_of(const Heightmap *map);

/* The level at which rivers end, and below which nothing erodes. */
float survey_erosion_sea(const Survey *survey, Method method);

/* The share of the map that lies below `height`, from 0 to 1. */
float survey_rank(const Survey *survey, float height);

/* Cell widths to draw for one unit of height, in a view that is `span` cells across. */
float survey_relief(const Survey *survey, const Heightmap *map, float span);

/* The same with the sea at another level, where more of the bed may have to fit. */
float survey_relief_over(const Survey *survey, const Heightmap *map, float span, float sea);

/* The same for rounds and brushes. */
float survey_play_relief(const Survey *survey, const Heightmap *map, float span);

/* The same for free play and the home view. */
float survey_play_land_relief(const Survey *survey, const Heightmap *map, float span);

/* Whether the map is mostly deep sea bed, and so is drawn drained. Land just below sea level does not count.
 */
bool survey_is_sea_bed(const Survey *survey, const Heightmap *map);
