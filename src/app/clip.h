/* A recording as a film. It is played twice. A rehearsal finds the moments at which something happens, so
 * that the rest can be left out. It also finds one framing that holds all the ground seen at each zoom: in
 * the window the framing follows the ground in view, which in a film would make the land bob. */
#pragma once

#include "app/offscreen.h"
#include "game/recording.h"

typedef struct {
    int64_t tick;
    Framing framing;
    float span, relief; /* a shot is a run of frames in which these stay the same */
} ClipFrame;

typedef struct {
    const Recording *recording; /* borrowed */
    ClipFrame *frames;          /* owned */
    int frame_count;
    int frame_ticks; /* for how long each shows */
} Clip;

/* Plays all of the recording on `game`, which is in its starting state. */
void clip_rehearse(Clip *clip, const Recording *recording, Game *game);
void clip_free(Clip *clip);

/* Plays it again on the offscreen's game, likewise fresh. The path has a film's ending. `progress` may be
 * NULL. */
bool clip_write(const Clip *clip, Offscreen *offscreen, Size size, const char *path, Progress *progress,
                Error *error);
