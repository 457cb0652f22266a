/* Chooses fewer pixels for the scene while the camera moves, on a machine that cannot keep up. Each movement
 * starts sharp and is judged once, so the picture cannot pump and a tap never coarsens it. */
#pragma once

#include "base/types.h"

typedef enum {
    RESOLUTION_WATCHING, /* frames come on time, and none is timed */
    RESOLUTION_TIMING_FULL,
    RESOLUTION_TIMING_REDUCED,
    RESOLUTION_SETTLED, /* until the camera rests */
} ResolutionPhase;

/* Starts as {0}. */
typedef struct {
    int divisor;      /* for Frame.divisor; 0 while every pixel is drawn */
    int last_divisor; /* at the last update */
    ResolutionPhase phase;
    uint64_t camera, workload;
    uint64_t futile_workload; /* the last for which fewer pixels were no faster */
    int since_move;           /* ticks */
    bool has_moved;           /* since the last timed frame */
    int frames_timed;
    double quickest, full_seconds; /* of those frames, and of the ones at full size */
} Resolution;

/* Call before each frame, with the ticks since the last call. `camera` and `workload` are hashes: of where
 * the camera is, and of what sets a frame's cost. Returns whether the divisor has changed. */
bool resolution_update(Resolution *resolution, uint64_t camera, uint64_t workload, int ticks);

/* Timing a frame means waiting for the driver, so it is asked for only after a late one. */
bool resolution_wants_timing(const Resolution *resolution);
void resolution_learn(Resolution *resolution, Size size, double seconds);
