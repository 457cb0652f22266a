/* What it takes to draw a map well with no options, estimated from a fixed sample of its cells. */
#pragma once

#include "terrain/statistics.h"

enum { SURVEY_RANK_BINS = 256, SURVEY_LAGS = 16 };

/* Every figure but a sea at 0 m follows the heights through any scaling and offset. */
typedef struct {
    Statistics statistics;
    float low, high;                   /* the range without its spikes; high > low, even on a flat map */
    float ceiling;                     /* spikes are drawn no taller; infinite where there are none */
    float sea;                         /* cells at or below it are water */
    bool seam_x, seam_y;               /* the east edge does not meet the west one; nor the south the north */
    bool outlined;                     /* the missing cells are the map's surroundings, not holes in it */
    float ranks[SURVEY_RANK_BINS + 1]; /* the share of cells below evenly spaced heights, low to high */
    float rises[SURVEY_LAGS];          /* a large but common difference between land 2^n cells apart */
    float greatest_rises[SURVEY_LAGS]; /* the largest such difference that the sample met */
} Survey;

Survey survey_of(const Heightmap *map);

/* The share of the map that lies below `height`, from 0 to 1. */
float survey_rank(const Survey *survey, float height);

/* Cell widths to draw for one unit of height, in a view that is `span` cells across. */
float survey_relief(const Survey *survey, const Heightmap *map, float span);
