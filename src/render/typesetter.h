/* Turns text into pixels, in the game's own font and, for letters that this lacks, in the system's. */
#pragma once

#include "base/error.h"
#include "platform/system_text.h"

/* Starts as {0}. */
typedef struct {
    TTF_Font *font;
    int size;
    SystemFonts others;
} Typesetter;

bool typesetter_init(Typesetter *setter, Error *error);
void typesetter_free(Typesetter *setter);

/* One byte a pixel, which is the letters' cover. `size` and `wrap` are in pixels; a `wrap` of 0 gives one
 * line. NULL for text with no width. */
SDL_Surface *typesetter_set(Typesetter *setter, const char *text, int size, int wrap);
