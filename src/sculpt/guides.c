#include "base/maths.h"
#include "formats/map_ground.h"
#include "sculpt/sculpt.h"
#include "terrain/units.h"
#include "ui/canvas.h"

#include <cglm/cglm.h>
#include <cglm/struct.h>

enum { SEGMENTS = 64 };

/* Where the ground at x, y is on screen, if it is on the slab. */
static bool find_point(const Ui *ui, double x, double y, vec2s *point)
{
    const Grid *grid = land_grid(ui->renderer);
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

enum { SAMPLES = 64, PROFILE_HEIGHT = 56 };

static Cell cell_along(const Sculptor *sculptor, int sample)
{
    const float share = (float)sample / (SAMPLES - 1);
    return (Cell){sculptor->first.x + (int)lroundf(share * (float)(sculptor->last.x - sculptor->first.x)),
                  sculptor->first.y + (int)lroundf(share * (float)(sculptor->last.y - sculptor->first.y))};
}

void ruler_draw_line(const Ui *ui)
{
    const Sculptor *sculptor = sculptor_of(ui->game);
    if (!sculptor->has_line)
        return;
    const vec2s ends[] = {ui_cell_point(ui, sculptor->first), ui_cell_point(ui, sculptor->last)};
    canvas_line(ui->canvas, ends[0], ends[1], 5, UI_CARD);
    canvas_line(ui->canvas, ends[0], ends[1], 2.5F, UI_ACCENT);
    for (int i = 0; i < 2; i++) {
        canvas_disc(ui->canvas, ends[i], 6, UI_SOLID);
        canvas_disc(ui->canvas, ends[i], 4, i ? UI_ACCENT : UI_TEXT);
    }
}

static void draw_profile(const Ui *ui, Rect area, const float heights[SAMPLES])
{
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < SAMPLES; i++) {
        low = min_float(heights[i], low);
        high = max_float(heights[i], high);
    }
    for (int i = 0; i < SAMPLES; i++) {
        Rect column = rect_cell(area, SAMPLES, 1, 0, i);
        column.width += 0.6F;
        const float share = high > low ? (heights[i] - low) / (high - low) : 0.5F;
        if (!isnan(heights[i]))
            canvas_box(ui->canvas, cut_bottom(&column, lerp(4, area.height, share)), 0, UI_ACCENT);
    }
}

void ruler_draw_card(const Ui *ui, Rect card)
{
    const Sculptor *sculptor = sculptor_of(ui->game);
    const Heightmap *map = &ui->game->terrain->map;
    if (!sculptor->has_line)
        return;
    float heights[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        heights[i] = heightmap_at(map, cell_along(sculptor, i).x, cell_along(sculptor, i).y);
    const Ground *ground = &map->ground;
    const bool is_measured = ground->cell_source && ground->unit_source && ui->status->file;
    const double east = sculptor->last.x - sculptor->first.x, south = sculptor->last.y - sculptor->first.y;
    const int middle_row = wrap(cell_along(sculptor, SAMPLES / 2).y, map->height);
    const CellSize row = is_measured ? map_ground_row_scale(ui->status->file, middle_row) : (CellSize){0};
    const double metres =
        hypot(east * ground->cell.width * row.width, south * ground->cell.length * row.length);
    const float rise = heights[SAMPLES - 1] - heights[0];

    card.height = PROFILE_HEIGHT + 78;
    ui_card(ui, card, UI_CARD);
    Rect body = rect_inset(card, 14);
    const TextStyle label = ui_style(14, UI_DIM, ALIGN_LEFT), value = ui_style(14, UI_TEXT, ALIGN_RIGHT);
    const float right = body.x + body.width;
    ui_print(ui, body.x, body.y + 8, label, "Distance");
    if (is_measured)
        ui_print(ui, right, body.y + 8, value, metres < 10000 ? "%.0f m" : "%.1f km",
                 metres < 10000 ? metres : metres / 1000);
    else
        ui_print(ui, right, body.y + 8, value, "%.1f cells", hypot(east, south));
    /* Levels are a percentage elsewhere, but beside a distance a rise must be a length. */
    HeightText risen = rise_text(map, rise);
    if (is_measured && !ground->is_real)
        snprintf(risen.chars, sizeof risen.chars, "%.0f m", rise * ground->metres_per_unit);
    ui_print(ui, body.x, body.y + 30, label, "Rise");
    if (is_measured && metres > 0 && !isnan(rise))
        ui_print(ui, right, body.y + 30, value, "%s, %.1f°", risen.chars,
                 glm_deg((float)atan(rise * ground->metres_per_unit / metres)));
    else
        ui_print(ui, right, body.y + 30, value, "%s", isnan(rise) ? "no data" : risen.chars);
    draw_profile(ui, cut_bottom(&body, PROFILE_HEIGHT), heights);
}
