/* Where the camera looks during a round. */
#pragma once

#include "game/modes/beacons/round.h"
#include "scene/camera.h"

enum {
    ROUND_SPAN = 31,   /* close enough to read each step, and odd, so that one box is the middle */
    WIDEST_SPAN = 120, /* a round keeps its relief, so it has no use for the far zooms */
};

/* The explorer and the next flag; once the round is won, all of both routes. */
void round_camera_frame(Camera *camera, const Round *round);
/* Moves only as far as it must to keep the explorer well inside the slab. */
void round_camera_keep_up(Camera *camera, const Round *round);
