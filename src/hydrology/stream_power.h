/* Erosion on one grid: rivers cut down by the stream power law, in the implicit form of Braun and Willett
 * (2013), and slopes creep. `land:` maps and recordings depend on this exact arithmetic, so it must never
 * change. */
#pragma once

#include "hydrology/drainage.h"

typedef struct {
    int steps;
    int open_every; /* hollows are opened on every nth step, counting back from the last */
    float cutting;  /* how far a cell with no donors sinks towards its receiver in a step; about 0.04 */
    float creep;    /* 0 to 1: how far each cell moves towards its neighbours' mean in a step */
    float grade;    /* the least rise per cell of a river, times the fourth root of its area */
    float talus;    /* steeper rises from cell to cell slide, which sharpens ridges; INFINITY for none */
    float silting;  /* the rise per cell of the silt that fills a hollow */
    Descent descent;

    float crest;        /* subtracted from the root of each area; at 1 or more, ridges are not cut */
    bool keeps_hollows; /* those deeper than `deepest_opened` stay closed, and their rivers end in them */
    float deepest_opened;
    bool only_cuts; /* rivers cross the hollows that are opened without filling them */
    Tiling wraps;   /* along these axes the map has a one-cell border, kept as a copy of the far side */
} StreamPower;

/* Leaves no hollows unless `keeps_hollows` is set. Missing cells stay missing, and the sea bed is unchanged.
 * `progress`, which may be NULL, is only checked for cancellation. */
bool stream_power_erode(Heightmap *map, const StreamPower *power, const Progress *progress, Error *error);
