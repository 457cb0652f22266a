#include "game/modes/sculpt/sculptor.h"

#include "base/maths.h"

enum { MAX_DABS_A_TICK = 8 };

void sculptor_init(Sculptor *sculptor)
{
    *sculptor = (Sculptor){.size = 6, .strength = 5};
}

float sculptor_radius(const Sculptor *sculptor, float span)
{
    static const float boxes_of_54[BRUSH_SIZES] = {1, 1.5F, 2.2F, 3, 4, 5, 6.5F, 8, 10, 12, 15, 18};
    return clamp_float(boxes_of_54[sculptor->size - 1] * span / 54, 1, BRUSH_MAX_RADIUS);
}

bool sculptor_paint(Sculptor *sculptor, Terrain *terrain, UndoHistory *history, Cell cell, float span,
                    float relief, Error *error)
{
    if (!history->open) {
        sculptor->first = sculptor->last = cell;
        sculptor->level = terrain_level_at(terrain, cell);
    }
    Dab dab = {.kind = sculptor->kind,
               .radius = sculptor_radius(sculptor, span),
               .strength = (float)sculptor->strength / BRUSH_STRENGTHS,
               .level = sculptor->level,
               .home = sculptor->first};
    if (!sculptor->wraps_always) {
        /* Real ground never tiles, even where the sea makes its edges match. */
        const bool is_real = terrain->map.in_metres || terrain->map.metres_per_unit > 0;
        dab.stops_x = is_real || terrain->survey.seam_x;
        dab.stops_y = is_real || terrain->survey.seam_y;
    }
    dab.lift = (0.06F + dab.radius * 0.025F) / relief;

    /* A quick hand leaves a line, not a row of dots. */
    const Cell from = sculptor->last;
    const float dx = (float)(cell.x - from.x), dy = (float)(cell.y - from.y);
    const int dabs = clamp_int((int)(sqrtf(dx * dx + dy * dy) / (dab.radius * 0.5F)), 1, MAX_DABS_A_TICK);
    sculptor->last = cell;
    for (int i = 1; i <= dabs; i++) {
        const float along = (float)i / (float)dabs;
        dab.centre = (Cell){from.x + (int)lroundf(dx * along), from.y + (int)lroundf(dy * along)};
        if (!brush_dab(terrain, history, &dab, error))
            return false;
    }
    return true;
}
