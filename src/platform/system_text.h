/* Letters that the game's own font lacks, as in a Japanese file name, drawn in a font of the system's or the
 * browser's. */
#pragma once

#include <SDL_ttf.h>

enum { MAX_SYSTEM_FONTS = 8 };

/* Starts as {0}. Fonts are opened as they are first needed. */
typedef struct {
    TTF_Font *fonts[MAX_SYSTEM_FONTS];
    int count;
} SystemFonts;

void system_fonts_free(SystemFonts *fonts);

/* One line, in a font that has `letter`, as a byte of cover for each pixel. `size` is in pixels. NULL if
 * there is no such font. */
SDL_Surface *system_text_draw(SystemFonts *fonts, const char *text, uint32_t letter, int size, int *baseline);

/* For system_text.c, from each desktop system: opens a font that has the letter, or gives NULL. */
TTF_Font *system_font_open(uint32_t letter, int size);
