/* Times a few frames of a movement at full size, then a few with fewer pixels, and keeps what is better. */
#include "app/resolution.h"

#include "base/maths.h"

enum {
    REST_TICKS = 12,
    TIMED_FRAMES = 3, /* the quickest counts, since any one may have compiled a shader or been held up */
    LEAST_SIDE = 320, /* in pixels */
};

static const double SLOW_SECONDS = 0.025;
static const double SCENE_SECONDS = 0.009;  /* half of a tick: the rest is for stretching it, and the HUD */
static const double WORTHWHILE_SHARE = 0.9; /* of a full frame's time */

static void enter(Resolution *resolution, ResolutionPhase phase, int divisor)
{
    resolution->phase = phase;
    resolution->divisor = divisor;
    resolution->frames_timed = 0;
}

bool resolution_update(Resolution *resolution, uint64_t camera, uint64_t workload, int ticks)
{
    const bool moved = camera != resolution->camera;
    /* One long frame in the middle of a drag is no rest. */
    resolution->since_move =
        moved ? 0 : min_int(resolution->since_move + min_int(ticks, REST_TICKS / 3), REST_TICKS);
    resolution->has_moved |= moved;
    resolution->camera = camera;

    const bool is_late = resolution->phase == RESOLUTION_WATCHING && ticks > 1;
    const bool has_new_work = resolution->phase == RESOLUTION_TIMING_FULL && workload != resolution->workload;
    resolution->workload = workload;
    if (resolution->since_move == REST_TICKS)
        enter(resolution, RESOLUTION_WATCHING, 0);
    else if (is_late || has_new_work)
        enter(resolution,
              workload == resolution->futile_workload ? RESOLUTION_WATCHING : RESOLUTION_TIMING_FULL, 0);
    const bool changed = resolution->divisor != resolution->last_divisor;
    resolution->last_divisor = resolution->divisor;
    return changed;
}

bool resolution_wants_timing(const Resolution *resolution)
{
    return resolution->has_moved &&
           (resolution->phase == RESOLUTION_TIMING_FULL || resolution->phase == RESOLUTION_TIMING_REDUCED);
}

static void judge_full_frames(Resolution *resolution, Size size)
{
    const int divisor = min_int((int)ceil(sqrt(resolution->quickest / SCENE_SECONDS)),
                                min_int(size.width, size.height) / LEAST_SIDE);
    resolution->full_seconds = resolution->quickest;
    if (divisor > 1)
        enter(resolution, RESOLUTION_TIMING_REDUCED, divisor);
    else
        enter(resolution, RESOLUTION_SETTLED, 0);
}

static void judge_reduced_frames(Resolution *resolution)
{
    const bool pays = resolution->quickest < WORTHWHILE_SHARE * resolution->full_seconds;
    if (!pays)
        resolution->futile_workload = resolution->workload;
    enter(resolution, RESOLUTION_SETTLED, pays ? resolution->divisor : 0);
}

void resolution_learn(Resolution *resolution, Size size, double seconds)
{
    resolution->has_moved = false;
    resolution->quickest = resolution->frames_timed++ ? fmin(resolution->quickest, seconds) : seconds;
    const bool is_full = resolution->phase == RESOLUTION_TIMING_FULL;
    if (is_full && seconds < SLOW_SECONDS)
        enter(resolution, RESOLUTION_WATCHING, 0);
    else if (is_full && resolution->frames_timed == TIMED_FRAMES)
        judge_full_frames(resolution, size);
    else if (resolution->frames_timed == TIMED_FRAMES)
        judge_reduced_frames(resolution);
}
