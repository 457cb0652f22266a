/* A recording as an animation.
 *
 * In the window the framing follows the ground in view, which in a clip would make the slab bob. So the
 * recording is played twice: a rehearsal finds one framing that holds all the ground seen at each zoom, and
 * the take is drawn with it. */
#pragma once

#include "app/offscreen.h"
#include "game/recording.h"

typedef struct {
    const Recording *recording; /* borrowed */
    int frame_count;
    int64_t ticks_a_frame;
    Framing *framings; /* owned; one for each frame */
} Clip;

/* Plays all of the recording on `game`, which is in its starting state. */
void clip_rehearse(Clip *clip, const Recording *recording, Game *game);
void clip_free(Clip *clip);

/* Plays it again on the offscreen's game, likewise fresh, and writes a WebP. `progress` may be NULL. */
bool clip_write(const Clip *clip, Offscreen *offscreen, Size size, const char *path, Progress *progress,
                Error *error);
