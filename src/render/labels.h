/* Text as textures, kept for as long as it goes on being shown. */
#pragma once

#include "base/error.h"

#include <GL/glew.h>
#include <SDL_ttf.h>

typedef struct {
    char *text; /* owned */
    int size, wrap;
    GLuint texture; /* white, with the letters in alpha; 0 for text that has no width */
    int width, height, line_height;
    uint64_t last_used;
} Label;

typedef struct {
    TTF_Font *font;
    int font_size;
    Label items[256];
    uint64_t uses;
} Labels;

bool labels_init(Labels *labels, Error *error);
void labels_free(Labels *labels);

/* `size` and `wrap` are in pixels; a `wrap` of 0 gives one line. Valid until the next call. */
const Label *labels_get(Labels *labels, const char *text, int size, int wrap);
