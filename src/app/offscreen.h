/* Drawing without a window, for render, replay and bench. */
#pragma once

#include "app/session.h"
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
