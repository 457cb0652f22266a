#include "platform/system_text.h"

#include <fontconfig/fontconfig.h>
#include <stdbool.h>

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

TTF_Font *system_font_open(uint32_t letter, int size)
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
