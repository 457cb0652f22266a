/* An OpenGL 3.3 core context, with a window or without any display. */
#pragma once

#include "base/error.h"
#include "platform/opengl.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_GLContext gl;
} Context;

/* The quick first step of opening a context. Take it before starting any thread: SDL may fork here to find
 * D-Bus, and the child would wait for ever on a lock that another thread held. */
bool context_start_video(bool visible, Error *error);

/* On failure nothing is left to close. The size is in points, which may be several pixels each. */
bool context_open_window(Context *context, int width, int height, Error *error);

/* Its own framebuffer is one pixel: draw into a Target. */
bool context_open_hidden(Context *context, Error *error);

/* Gives a hidden context's own framebuffer this size, so that it can stand in for a window's. Returns false,
 * and changes nothing, where the system need not draw what is hidden. */
bool context_size_hidden(Context *context, int width, int height);

/* What the current context can do with textures of floats. Only a browser's may fall short. */
typedef enum {
    FLOATS_FILTERED,   /* 32 bits can be drawn into and filtered */
    FLOATS_UNFILTERED, /* they can be drawn into, but a filtered one reads as black, as on iPhones */
    FLOATS_HALF,       /* only 16 bits can be drawn into, which can always be filtered */
    FLOATS_NONE,
} FloatSupport;

FloatSupport context_float_support(void);

void context_close(Context *context);
