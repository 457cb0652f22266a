#include "ui/modes/sculpt/brush_ring.h"

#include <cglm/struct.h>

enum { SEGMENTS = 64 };

/* Where the ground at x, y is on screen, if it is on the slab. */
static bool find_point(const Ui *ui, double x, double y, vec2s *point)
{
    const Grid *grid = ui->grid;
    const Cell cell = {(int)floor(x), (int)floor(y)};
    if (!grid_holds(grid, cell))
        return false;
    const vec2s place = lattice_place(&grid->lattice, x, y);
    const vec2s middle = {{floorf(place.x) + 0.5F, floorf(place.y) + 0.5F}};
    const vec2s from_middle = glms_vec2_sub(projection_point(&grid->projection, place, 0),
                                            projection_point(&grid->projection, middle, 0));
    *point = ui_from_pixels(ui, glms_vec2_add(grid_cell_point(grid, &ui->game->view, cell), from_middle));
    return true;
}

void brush_ring_draw(const Ui *ui)
{
    const Highlight *brush = &ui->game->view.decor.highlight;
    if (!brush->tint)
        return;
    vec2s points[SEGMENTS + 1];
    bool shown[SEGMENTS + 1];
    for (int i = 0; i <= SEGMENTS; i++) {
        const double angle = 2 * GLM_PI * i / SEGMENTS;
        shown[i] = find_point(ui, brush->centre.x + 0.5 + brush->radius * cos(angle),
                              brush->centre.y + 0.5 + brush->radius * sin(angle), &points[i]);
    }
    /* A dark line under the light one shows on snow. */
    for (int light = 0; light < 2; light++)
        for (int i = 0; i < SEGMENTS; i++)
            if (shown[i] && shown[i + 1])
                canvas_line(ui->canvas, points[i], points[i + 1], light ? 1.75F : 3.5F,
                            light ? UI_TEXT : with_alpha(UI_SOLID, 0.35F));
}
