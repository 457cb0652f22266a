/* The land of the level map: an island raised round the river's course, to fill one size of picture. */
#pragma once

#include "headwaters/map/course.h"
#include "headwaters/rules/board.h"
#include "land/projection.h"

/* All that decides an isle's shape. */
typedef struct {
    Size size;
    int stop_count;
    Biome biomes[MAX_STOPS];
} IslePlan;

typedef enum {
    SITE_UNSEEN, /* outside the picture */
    SITE_SEA,
    SITE_BEACH,
    SITE_LAND,
    SITE_RIVER,
    SITE_BAR, /* the sand that shuts the river's mouth */
} SiteKind;

/* One box of the isle. Distances are in boxes. */
typedef struct {
    SiteKind kind;
    int valley;      /* the stop that it belongs to */
    float along;     /* of the nearest point on the river */
    float level;     /* of the river there, as a z */
    float from_bank; /* negative in the river */
    float from_stop; /* as a share of the valley's farthest site */
    float from_mouth;
    float inland; /* negative at sea */
    float patch;  /* smooth noise from 0 to 1, for woods and shades of ground */
} Site;

/* Starts as {0}. The arrays are row by row, `side` each way. */
typedef struct {
    IslePlan plan;
    Course course;
    Projection projection;
    int side;
    Site *sites;
    float *z, *shadows, *occlusion; /* as in a LitGround */
    float farthest_from_mouth;
} Isle;

/* Does nothing if the isle already follows this plan. */
void isle_raise(Isle *isle, const IslePlan *plan);
void isle_free(Isle *isle);
