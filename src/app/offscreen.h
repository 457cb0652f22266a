/* Drawing without a window: pictures, clips, and filling the shader cache. */
#pragma once

#include "app/session.h"
#include "game/recording.h"
#include "platform/process.h"
#include "platform/window.h"
#include "stage/renderer.h"

/* Starts as {0}. */
typedef struct {
    Context context;
    Session *session;
    Renderer *renderer;
    Target target;
} Offscreen;

/* Reads the map while OpenGL starts. On failure, too, it must be closed. */
bool offscreen_open(Offscreen *offscreen, const Settings *settings, Error *error);

/* For when there is only a session so far. */
bool offscreen_start_drawing(Offscreen *offscreen, Error *error);
void offscreen_close(Offscreen *offscreen);

/* The game's view as it stands, at full detail. */
Frame offscreen_frame(const Offscreen *offscreen, Size size);

/* Draws `frames` frames, a tick of the effects apart, and writes the last as a PNG. */
bool offscreen_write_picture(Offscreen *offscreen, Size size, int frames, const char *path, Error *error);

/* Pictures are PNG: a name that promises another format is bad usage. */
bool offscreen_check_picture_name(const char *path, Error *error);

/* A recording as an animation. In the window the framing follows the ground in view, which in a clip would
 * make the land bob. So the recording is played twice: a rehearsal finds one framing that holds all the
 * ground seen at each zoom, and the second run is drawn with it. */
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

/* Draws once with every built-in shader. A driver takes up to half a second over an effect that it has never
 * seen, and a few milliseconds once that is in its cache on disk. */
bool shader_warmup_run(Error *error);
/* Does so in another process, since Mesa's software driver can crash when two threads compile at once. */
void shader_warmup_start(Process *process);
