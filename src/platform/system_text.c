/* system_text.h, for systems whose fonts are files. */
#include "platform/system_text.h"

void system_fonts_free(SystemFonts *fonts)
{
    while (fonts->count > 0)
        TTF_CloseFont(fonts->fonts[--fonts->count]);
}

static TTF_Font *font_with(SystemFonts *fonts, uint32_t letter, int size)
{
    for (int i = 0; i < fonts->count; i++)
        if (TTF_GlyphIsProvided32(fonts->fonts[i], letter))
            return fonts->fonts[i];
    TTF_Font *font = system_font_open(letter, size);
    if (!font)
        return NULL;
    if (fonts->count == MAX_SYSTEM_FONTS)
        system_fonts_free(fonts);
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    return fonts->fonts[fonts->count++] = font;
}

SDL_Surface *system_text_draw(SystemFonts *fonts, const char *text, uint32_t letter, int size, int *baseline)
{
    TTF_Font *font = font_with(fonts, letter, size);
    if (!font || TTF_SetFontSize(font, size) != 0)
        return NULL;
    *baseline = TTF_FontAscent(font);
    return TTF_RenderUTF8_Shaded(font, text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
}
