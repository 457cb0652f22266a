/* The biome and colours of a board that is cut from a map. */
#include "base/maths.h"
#include "base/memory.h"
#include "headwaters/draw/board_view.h"
#include "land/ground/colouring.h"

#include <cglm/struct/vec3.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES_A_SIDE = 12, SHADES = 3 };

Biome biome_of_land(const View *land)
{
    const Palette *palette = view_palette(land);
    if (!palette)
        return BIOME_MEADOW;
    if (palette->props & PROP_CACTI)
        return BIOME_DESERT;
    if (palette->props & (PROP_PALMS | PROP_SMOKE))
        return BIOME_TROPICS;
    return strcmp(palette->name, "arctic") == 0 ? BIOME_HIGHLAND : BIOME_MEADOW;
}

static int compare_heights(const void *a, const void *b)
{
    return compare_floats(&((const Spot *)a)->surface.height, &((const Spot *)b)->surface.height);
}

void board_view_take_colours(BoardView *view, const View *land, Cell corner, int span)
{
    const Heightmap *map = &land->terrain->map;
    Colouring colouring;
    colouring_init(&colouring, land);
    Spot spots[SAMPLES_A_SIDE * SAMPLES_A_SIDE];
    int count = 0;
    for (int i = 0; i < COUNT_OF(spots); i++) {
        const int x = wrap(corner.x + i % SAMPLES_A_SIDE * span / SAMPLES_A_SIDE, map->width),
                  y = wrap(corner.y + i / SAMPLES_A_SIDE * span / SAMPLES_A_SIDE, map->height);
        spots[count] =
            (Spot){.surface = terrain_surface(land->terrain, colouring.sea, 0, x, y), .x = x, .y = y};
        count += !spots[count].surface.water;
    }
    qsort(spots, (size_t)count, sizeof *spots, compare_heights);

    const int share = count / SHADES;
    view->has_own_colours = share > 0;
    for (int shade = 0; shade < SHADES; shade++) {
        view->own_colours[shade] = GLMS_VEC3_ZERO;
        for (int i = shade * share; i < (shade + 1) * share; i++)
            view->own_colours[shade] = glms_vec3_muladds(colouring_at(&colouring, &spots[i]),
                                                         1 / (255 * (float)share), view->own_colours[shade]);
    }
    colouring_free(&colouring);
}
