/* Drawing without a window, for render, replay and bench. */
#pragma once

#include "app/session.h"
#include "gl/context.h"
#include "render/renderer.h"

/* Starts as {0}. */
typedef struct {
    Context context;
    Session *session;
    Renderer *renderer;
    Target target;
} Stage;

/* Reads the map while OpenGL starts. On failure, too, the stage must be closed. */
bool stage_open(Stage *stage, const Options *options, const char *spec, Error *error);

/* For a stage that has only its session so far. */
bool stage_start_drawing(Stage *stage, Error *error);
void stage_close(Stage *stage);

/* The game as it stands, at full detail and without a HUD. */
Frame stage_frame(const Stage *stage, Size size);

/* Draws `frames` frames, a tick of the effects apart, and writes the last as a PNG. */
bool stage_write_picture(Stage *stage, Size size, int frames, const char *path, Error *error);

/* Pictures are PNG: a name that promises another format is bad usage. */
bool stage_check_picture_name(const char *path, Error *error);
