/* Draws letters that the game's font lacks, as in a Japanese file name, in a system or browser font. */
#pragma once

#include <SDL_ttf.h>

enum { MAX_SYSTEM_FONTS = 8 };

/* Starts as {0}. Fonts are opened as they are first needed. */
typedef struct {
    TTF_Font *fonts[MAX_SYSTEM_FONTS];
    int count;
} SystemFonts;

void system_fonts_free(SystemFonts *fonts);

/* Renders one line as 8-bit coverage, in a font that has `letter`. `size` is in pixels. NULL if there is no
 * such font. */
SDL_Surface *system_text_draw(SystemFonts *fonts, const char *text, uint32_t letter, int size, int *baseline);
