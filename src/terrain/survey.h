/* What it takes to draw a map well with no options, estimated from a fixed sample of its cells. */
#pragma once

#include "terrain/spikes.h"
#include "terrain/statistics.h"

enum { SURVEY_RANK_BINS = 256, SURVEY_LAGS = 16 };

typedef struct {
    float rises[SURVEY_LAGS];          /* a large but common difference between land 2^n cells apart */
    float greatest_rises[SURVEY_LAGS]; /* the largest such difference that the sample met */
} Slopes;

/* Every figure but a sea at 0 follows the heights through any scaling and offset. */
typedef struct {
    Statistics statistics;
    size_t first_missing;              /* the index of a missing cell; 0 if there is none */
    float low, high;                   /* the range without its spikes; high > low, even on a flat map */
    float sea;                         /* cells at or below it are water */
    bool seam_x, seam_y;               /* the east edge does not meet the west one; nor the south the north */
    bool outlined;                     /* the missing cells are the map's surroundings, not holes in it */
    float ranks[SURVEY_RANK_BINS + 1]; /* the share of cells below evenly spaced heights, low to high */
    Slopes land, bare;                 /* above the sea, and with the sea drained */
    Summit summit;                     /* it is above `high` where the map has a true spire */

    /* What rounds, brushes and the opening view go by. Recordings and scores depend on these, so they stay as
     * they are when the picture learns better: cells count as square, and the sea never drains. */
    struct {
        float sea;
        float ceiling; /* spikes count as no taller; infinite where there are none */
        Slopes slopes;
    } play;
} Survey;

Survey survey_of(const Heightmap *map);

/* The share of the map that lies below `height`, from 0 to 1. */
float survey_rank(const Survey *survey, float height);

/* Cell widths to draw for one unit of height, in a view that is `span` cells across. */
float survey_relief(const Survey *survey, const Heightmap *map, float span);

/* The same with the sea at another level, where more of the bed may have to fit. */
float survey_relief_over(const Survey *survey, const Heightmap *map, float span, float sea);

/* The same for the rules of play. */
float survey_play_relief(const Survey *survey, const Heightmap *map, float span);

/* Whether the map is about ground far below the sea, and so is drawn drained. A polder is not. */
bool survey_is_sea_bed(const Survey *survey, const Heightmap *map);
