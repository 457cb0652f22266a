/* Turns text into pixels, in the game's own font and, for letters that this lacks, in the system's. */
#pragma once

#include "base/error.h"
#include "platform/system_text.h"
#include "platform/window.h"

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

/* Pieces of text, set once and kept in one atlas so that a frame draws them all together. */

enum { TEXT_ATLAS_WIDTH = 4096, TEXT_ATLAS_HEIGHT = 1024, MAX_LABELS = 512 };

typedef struct {
    char *text; /* owned */
    int size, wrap;
    int x, y, width, height; /* in the atlas */
    int line_height;
} Label;

typedef struct {
    Typesetter setter;
    GLuint texture; /* one channel: how much of each pixel the letters cover */
    Label items[MAX_LABELS];
    int count;
    int shelf_x, shelf_y, shelf_height; /* labels are laid in rows */
} TextAtlas;

bool text_atlas_init(TextAtlas *atlas, Error *error);
void text_atlas_free(TextAtlas *atlas);

/* `size` and `wrap` are in pixels; a `wrap` of 0 gives one line. NULL when the atlas is full, which it
 * never is after text_atlas_clear. */
const Label *text_atlas_get(TextAtlas *atlas, const char *text, int size, int wrap);
void text_atlas_clear(TextAtlas *atlas);
