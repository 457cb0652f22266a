#include "land/palette.h"
#include "support/fuzz_text.h"

static void try_palette(char *text)
{
    Palette palette;
    Error error;
    if (!palette_parse(&palette, "fuzz", text, &error))
        return;
    Ramp ramp;
    ramp_init(&ramp, &palette, -400, 9000);
    for (int value = -1000; value <= 10000; value += 500) {
        const float red = ramp_colour(&ramp, (float)value).x;
        if (!(red >= 0 && red <= 255))
            abort();
    }
    ramp_free(&ramp);
    palette_free(&palette);
}

FUZZ_TEXT(try_palette)
