/* Fallback fonts on Linux and Windows. */
#include "platform/system_text.h"

#include "base/memory.h"
#include "platform/path.h"

#include <stdio.h>

/* open_font_with returns an installed font that has the letter, or NULL. */
#ifdef _WIN32
static TTF_Font *open_font_with(uint32_t letter, int size)
{
    /* The fonts that ship with Windows for Arabic and Hebrew, Japanese, Chinese, Korean, Indian scripts, Thai
     * and symbols. */
    static const char *const names[] = {"segoeui.ttf",  "YuGothM.ttc", "msgothic.ttc", "msyh.ttc",
                                        "msjh.ttc",     "malgun.ttf",  "Nirmala.ttf",  "Nirmala.ttc",
                                        "LeelawUI.ttf", "seguisym.ttf"};
    const char *windows = SDL_getenv("WINDIR");
    for (int i = 0; windows && i < COUNT_OF(names); i++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/Fonts/%s", windows, names[i]);
        TTF_Font *font = TTF_OpenFont(path, size);
        if (font && TTF_GlyphIsProvided32(font, letter))
            return font;
        TTF_CloseFont(font);
    }
    return NULL;
}
#else
#include <fontconfig/fontconfig.h>

static FcPattern *best_match(uint32_t letter)
{
    FcCharSet *letters = FcCharSetCreate();
    FcCharSetAddChar(letters, letter);
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET, FcTypeCharSet,
                                       letters, FC_COLOR, FcTypeBool, FcFalse, NULL);
    FcCharSetDestroy(letters);
    if (!wanted)
        return NULL;
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, wanted, &result);
    FcPatternDestroy(wanted);
    return match;
}

static TTF_Font *open_font_with(uint32_t letter, int size)
{
    FcPattern *match = best_match(letter);
    if (!match)
        return NULL;
    FcCharSet *letters;
    FcChar8 *path;
    int face = 0;
    FcPatternGetInteger(match, FC_INDEX, 0, &face);
    const bool has_it = FcPatternGetCharSet(match, FC_CHARSET, 0, &letters) == FcResultMatch &&
                        FcCharSetHasChar(letters, letter) &&
                        FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch;
    TTF_Font *font = has_it ? TTF_OpenFontIndex((const char *)path, size, face) : NULL;
    FcPatternDestroy(match);
    return font;
}
#endif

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
    TTF_Font *font = open_font_with(letter, size);
    if (!font)
        return NULL;
    if (fonts->count == MAX_SYSTEM_FONTS)
        system_fonts_free(fonts);
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    return fonts->fonts[fonts->count++] = font;
}

/* Scripts whose letters join, change places or run from the right. SDL_ttf shapes them only if it is told. */
static const struct {
    uint32_t first, last;
    const char *name; /* in ISO 15924 */
    TTF_Direction direction;
} shaped_scripts[] = {
    {0x0590, 0x05FF, "Hebr", TTF_DIRECTION_RTL}, {0x0600, 0x06FF, "Arab", TTF_DIRECTION_RTL},
    {0x0900, 0x097F, "Deva", TTF_DIRECTION_LTR}, {0x0980, 0x09FF, "Beng", TTF_DIRECTION_LTR},
    {0x0A00, 0x0A7F, "Guru", TTF_DIRECTION_LTR}, {0x0A80, 0x0AFF, "Gujr", TTF_DIRECTION_LTR},
    {0x0B80, 0x0BFF, "Taml", TTF_DIRECTION_LTR}, {0x0C00, 0x0C7F, "Telu", TTF_DIRECTION_LTR},
    {0x0C80, 0x0CFF, "Knda", TTF_DIRECTION_LTR}, {0x0D00, 0x0D7F, "Mlym", TTF_DIRECTION_LTR},
    {0x0E00, 0x0E7F, "Thai", TTF_DIRECTION_LTR}, {0x0F00, 0x0FFF, "Tibt", TTF_DIRECTION_LTR},
    {0, UINT32_MAX, "Zyyy", TTF_DIRECTION_LTR},
};

static void set_script(TTF_Font *font, uint32_t letter)
{
    int i = 0;
    while (letter < shaped_scripts[i].first || letter > shaped_scripts[i].last)
        i++;
    TTF_SetFontScriptName(font, shaped_scripts[i].name);
    TTF_SetFontDirection(font, shaped_scripts[i].direction);
}

SDL_Surface *system_text_draw(SystemFonts *fonts, const char *text, uint32_t letter, int size, int *baseline)
{
    TTF_Font *font = font_with(fonts, letter, size);
    if (!font || TTF_SetFontSize(font, size) != 0)
        return NULL;
    set_script(font, letter);
    *baseline = TTF_FontAscent(font);
    return TTF_RenderUTF8_Shaded(font, text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
}
