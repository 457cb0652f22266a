/* Makes a photograph or a film, and writes it to a file. Nearly all of that is done in the background.
 *
 *     Print *print = print_start(&order, error);
 *     while (!print_poll(print)) show print_fraction(print);
 *     ok = print_finish(print, error); */
#pragma once

#include "effects/library.h"
#include "film/film.h"
#include "studio/choices.h"

/* What the view and the library point to must not change until the print is finished. */
typedef struct {
    const View *view;
    PhotoChoices choices;
    Size size;
    int frames; /* of a film, or that the effects run for over a still; 0 for the usual */
    bool transparent;
    const EffectStack *effects; /* if any is on, the main thread needs an OpenGL context */
    const EffectLibrary *library;
    const char *path; /* a film's has the ending of its format; a still is a PNG */
    FileOverwrite overwrite;
} PrintOrder;

typedef struct Print Print;

/* Copies the order. NULL on failure. */
Print *print_start(const PrintOrder *order, Error *error);

/* Moves the work on, without waiting for it. Returns whether it has ended. */
bool print_poll(Print *print);
float print_fraction(const Print *print);
const char *print_path(const Print *print);

/* Frees it, and returns whether the file was written. If it has not ended it is cancelled. */
bool print_finish(Print *print, Error *error);

/* The longer side of a film that is given no size. A GIF of that many frames must be small to be sent. */
static inline int film_usual_side(const FilmFormat *format)
{
    return format == &gif_format ? 640 : 1280;
}
