/* What it takes to draw a map well with no options, estimated from a fixed sample of its cells. */
#pragma once

#include "terrain/method.h"
#include "terrain/spikes.h"
#include "terrain/statistics.h"

enum { SURVEY_RANK_BINS = 256, SURVEY_LAGS = 16 };

typedef struct {
    float rises[SURVEY_LAGS];          /* a large but common difference between land 2^n cells apart */
    float greatest_rises[SURVEY_LAGS]; /* the largest such difference that the sample met */
} Slopes;

/* What the rules go by: rounds, brushes, erosion, puzzles, free play and the home view. Recordings and scores
 * depend on these figures, so they stay as they are when the picture learns better. */
typedef struct {
    PlayFacts facts;
    CellShape cell;
    bool outlined; /* missing cells lie at the foot of the land, not level with their banks */

    /* For rounds and brushes, cells count as square and the sea never drains. */
    float sea;
    float ceiling; /* spikes count as no taller; infinite where there are none */
    Slopes slopes;

    /* For erosion, free play and the home view, which also work on a sea bed. */
    float shore; /* the sea's level; below all the ground on a map of a sea bed */
    Slopes land; /* above the shore, over cells of that shape */

    float coast; /* the same as `shore`, but by the map's Ground, as erosion has it since METHOD_FIRST */
} PlaySurvey;

/* Every figure but a sea at 0 follows the heights through any scaling and offset. */
typedef struct {
    /* From the heights alone. Play shares these, so they are as fixed as its own. */
    Statistics statistics;
    float low, high;     /* the range without its spikes; high > low, even on a flat map */
    Summit summit;       /* it is above `high` where the map has a true spire */
    bool seam_x, seam_y; /* the east edge does not meet the west one; nor the south the north */

    PlaySurvey play;

    /* For the picture, and never for a rule. */
    size_t first_missing;              /* the index of a missing cell; 0 if there is none */
    float sea;                         /* cells at or below it are water */
    float ranks[SURVEY_RANK_BINS + 1]; /* the share of cells below evenly spaced heights, low to high */
    Slopes land, bare;                 /* above the sea, and with the sea drained */
} Survey;

Survey survey_of(const Heightmap *map);

/* The level at which rivers end, and below which nothing is worn. */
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

/* Whether the map is about ground far below the sea, and so is drawn drained. A polder is not. */
bool survey_is_sea_bed(const Survey *survey, const Heightmap *map);
