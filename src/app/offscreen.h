/* Drawing without a window: pictures, and filling the shader cache. */
#pragma once

#include "app/session.h"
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

/* Draws once with every built-in shader. A driver takes up to half a second over an effect that it has never
 * seen, and a few milliseconds once that is in its cache on disk. */
bool shader_warmup_run(Error *error);
/* Does so in another process, since Mesa's software driver can crash when two threads compile at once. */
void shader_warmup_start(Process *process);
