/* system_text.h for a page, which cannot read fonts but can have the browser draw with them. */
#include "platform/system_text.h"
#include "platform/web/page.h"

void system_fonts_free(SystemFonts *fonts)
{
    (void)fonts;
}

SDL_Surface *system_text_draw(SystemFonts *fonts, const char *text, uint32_t letter, int size, int *baseline)
{
    (void)fonts, (void)letter;
    *baseline = size * 3 / 2;
    SDL_Surface *line = SDL_CreateRGBSurfaceWithFormat(0, SDL_max(page_text_width(text, size), 1), 2 * size,
                                                       8, SDL_PIXELFORMAT_INDEX8);
    if (line)
        page_draw_text(text, size, *baseline, line->pixels, line->pitch, line->h);
    return line;
}
