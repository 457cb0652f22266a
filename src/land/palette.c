#include "land/palette.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

void palette_free(Palette *palette)
{
    free(palette->stops);
    *palette = (Palette){0};
}

void palette_set_free(PaletteSet *set)
{
    while (set->count > 0)
        palette_free(&set->items[--set->count]);
}

int palette_find(const PaletteSet *set, const char *name)
{
    for (int i = 0; i < set->count; i++)
        if (strcmp(set->items[i].name, name) == 0)
            return i;
    return -1;
}

void ramp_init(Ramp *ramp, const Palette *palette, float min, float max)
{
    *ramp = (Ramp){allocate((size_t)palette->count, sizeof *ramp->stops), palette->count};
    /* Insertion keeps stops of one value in the file's order, which is how a palette makes a sharp edge. */
    for (int i = 0; i < palette->count; i++) {
        PaletteStop stop = palette->stops[i];
        if (stop.percent)
            stop.value = lerp(min, max, stop.value / 100);
        int place = i;
        for (; place > 0 && ramp->stops[place - 1].value > stop.value; place--)
            ramp->stops[place] = ramp->stops[place - 1];
        ramp->stops[place] = stop;
    }
}

void ramp_free(Ramp *ramp)
{
    free(ramp->stops);
    *ramp = (Ramp){0};
}

vec4s ramp_colour(const Ramp *ramp, float value)
{
    int above = 0;
    for (int end = ramp->count; above < end;) {
        const int middle = (above + end) / 2;
        if (ramp->stops[middle].value < value)
            above = middle + 1;
        else
            end = middle;
    }
    const PaletteStop *from = &ramp->stops[max_int(above - 1, 0)];
    const PaletteStop *to = &ramp->stops[min_int(above, ramp->count - 1)];
    const float amount = from == to ? 0 : (value - from->value) / (to->value - from->value);
    return (vec4s){{lerp(from->colour.r, to->colour.r, amount), lerp(from->colour.g, to->colour.g, amount),
                    lerp(from->colour.b, to->colour.b, amount), lerp(from->colour.a, to->colour.a, amount)}};
}
