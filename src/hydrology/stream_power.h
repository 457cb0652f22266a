/* Erosion at one scale: rivers cut down by the stream power law, in the implicit form of Braun and Willett
 * (2013), and slopes creep. `land:` maps and stored recordings rest on this, so its arithmetic must never
 * change. */
#pragma once

#include "base/progress.h"
#include "hydrology/drainage.h"

typedef struct {
    int steps;
    int open_every; /* hollows are opened on every nth step, counting back from the last */
    float cutting;  /* how far a cell with no donors sinks towards its receiver in a step; about 0.04 */
    float creep;    /* 0 to 1: how far each cell moves towards its neighbours' mean in a step */
    float grade;    /* no river cuts below this rise from cell to cell, over the fourth root of its area */
    float talus;    /* steeper rises from cell to cell slide, which sharpens ridges; INFINITY for none */
    float silting;  /* the rise from cell to cell of the ground that fills a hollow */
    Descent descent;

    float crest;        /* taken off the root of each area, so that from 1 up ridges are not cut */
    bool keeps_hollows; /* those deeper than `deepest_opened` stay closed, and their rivers end in them */
    float deepest_opened;
    bool only_cuts; /* rivers cross the hollows that are opened without filling them */
    Tiling wraps; /* along these axes the map has a border of one cell, which is set to repeat the far side */
} StreamPower;

/* Leaves no hollows but those that it is told to. Missing cells stay missing, and the sea and its bed stay as
 * they are. `progress`, which may be NULL, is only watched for a cancel. */
bool stream_power_erode(Heightmap *map, const StreamPower *power, const Progress *progress, Error *error);
