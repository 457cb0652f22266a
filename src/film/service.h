/* Saves a film from the window, a little in each frame, so that play goes on meanwhile. */
#pragma once

#include "app/app.h"
#include "film/film.h"

/* What is to be filmed. Its frames are FILM_FRAME_TICKS apart. */
typedef struct {
    Size size;
    int frame_count;
    /* Called once for each index, in order. What the Frame points to must not change until the next call. */
    Frame (*frame_at)(void *data, int index);
    void (*free)(void *data); /* when filming ends, in whatever way */
    void *data;
} Footage;

/* Shows progress, and then announces a new file whose name starts with `name`, or reports why there is none.
 * A film that is under way is cancelled. */
void filming_start(App *app, Footage footage, const char *name, const FilmFormat *format);
bool filming_is_running(const App *app);
void filming_cancel(App *app);
