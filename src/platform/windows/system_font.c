#include "base/memory.h"
#include "platform/path.h"
#include "platform/system_text.h"

#include <stdio.h>

TTF_Font *system_font_open(uint32_t letter, int size)
{
    /* What Windows comes with: for Arabic and Hebrew, Japanese, Chinese, Korean, Indian scripts, Thai and
     * signs. */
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
