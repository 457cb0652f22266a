/* Pieces of text, set once and kept in one atlas so that a frame draws them all together. */
#pragma once

#include "base/error.h"

#include <GL/glew.h>
#include <SDL_ttf.h>

enum { LABELS_WIDTH = 4096, LABELS_HEIGHT = 1024, MAX_LABELS = 512 };

typedef struct {
    char *text; /* owned */
    int size, wrap;
    int x, y, width, height; /* in the atlas */
    int line_height;
} Label;

typedef struct {
    TTF_Font *font;
    int font_size;
    GLuint atlas; /* white, with the letters in alpha */
    Label items[MAX_LABELS];
    int count;
    int shelf_x, shelf_y, shelf_height; /* labels are laid in rows */
} Labels;

bool labels_init(Labels *labels, Error *error);
void labels_free(Labels *labels);

/* `size` and `wrap` are in pixels; a `wrap` of 0 gives one line. NULL when the atlas is full, which it
 * never is after labels_clear. */
const Label *labels_get(Labels *labels, const char *text, int size, int wrap);
void labels_clear(Labels *labels);
