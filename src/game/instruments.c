#include "base/maths.h"
#include "game/hud.h"
#include "land/boxes/fill.h"
#include "terrain/units.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { READOUT_SIZE = 64 };

static void describe_place(const Ui *ui, char text[READOUT_SIZE], Cell cell)
{
    const Georeference *place = ui->status->file ? &ui->status->file->place : NULL;
    if (!place || !place->placed) {
        snprintf(text, READOUT_SIZE, "Cell %d, %d", cell.x, cell.y);
        return;
    }
    const double column = cell.x + (place->point_cells ? 0 : 0.5),
                 row = cell.y + (place->point_cells ? 0 : 0.5);
    const double east = place->origin[0] + column * place->across[0] + row * place->down[0];
    const double north = place->origin[1] + column * place->across[1] + row * place->down[1];
    if (place->in_degrees)
        snprintf(text, READOUT_SIZE, "%.4f°%c %.4f°%c", fabs(north), north < 0 ? 'S' : 'N', fabs(east),
                 east < 0 ? 'W' : 'E');
    else
        snprintf(text, READOUT_SIZE, "%.0f E, %.0f N", east, north);
}

/* The cell under the pointer, or else the size of the map. */
static void draw_readout(const Ui *ui, float x, float y)
{
    const Game *game = ui->game;
    const Heightmap *map = &game->terrain->map;
    TextStyle left = ui_style(13, UI_DIM, ALIGN_LEFT), right = ui_style(13, UI_TEXT, ALIGN_RIGHT);
    if (!game->pointing) {
        ui_print(ui, x, y, left, "%d × %d cells", map->width, map->height);
        return;
    }
    const Cell cell = {wrap(game->pointer.x, map->width), wrap(game->pointer.y, map->height)};
    const float height = heightmap_at(map, cell.x, cell.y), width = TITLE_WIDTH - 28;
    char place[READOUT_SIZE], value[READOUT_SIZE] = "no data", both[2 * READOUT_SIZE + 4];
    describe_place(ui, place, cell);
    const bool is_placed = ui->status->file && ui->status->file->place.placed;
    if (!isnan(height))
        snprintf(value, sizeof value, *height_unit(map) == ' ' || is_placed ? "%s" : "height %s",
                 height_text(map, height).chars);

    snprintf(both, sizeof both, "%s    %s", place, value);
    left.size = right.size = ui_shrink_to_fit(ui, left, width, both).size;
    const float taken = ui_print(ui, x + width, y, right, "%s", value);
    ui_print_within(ui, x, y, left, width - taken - UI_GAP, place);
}

void title_card_draw(const Ui *ui, const ModeHud *mode)
{
    const View *view = &ui->game->view;
    const float x = UI_MARGIN + 14, top = UI_MARGIN, width = TITLE_WIDTH - 28;
    ui_card(ui, (Rect){UI_MARGIN, top, TITLE_WIDTH, mode->draw_meters ? 138 : TITLE_HEIGHT}, UI_CARD);
    mode->draw_heading(ui, x, top + 18, ui_style(11, UI_ACCENT, ALIGN_LEFT));

    const TextStyle note = ui_style(11, UI_DIM, ALIGN_RIGHT);
    if (undo_has_unsaved(ui->game->history))
        ui_print(ui, x + width, top + 18, note, "unsaved edits");
    else if (view->scenery.contours && view->camera.look == LOOK_DIORAMA)
        ui_print(ui, x + width, top + 18, note, "contours every %g", diorama_contour_interval(view));

    ui_print_within(ui, x, top + 39, ui_style(18, UI_TEXT, ALIGN_LEFT), width, ui->status->map_name);
    draw_readout(ui, x, top + 62);
    if (mode->draw_meters)
        mode->draw_meters(ui, x, top + 88, width);
}

void legend_draw(const Ui *ui)
{
    enum { SWATCHES = 48, WIDTH = 192 };
    Colouring colouring;
    colouring_init(&colouring, &ui->game->view);
    const Ramp *ramp = &colouring.values;
    const bool drapes_picture = colouring.drape && colouring.drape->terrain->map.colours;
    if (ramp->count > 1 && !drapes_picture) {
        const float first = ramp->stops[0].value, last = ramp->stops[ramp->count - 1].value;
        const float x = UI_MARGIN + 14, y = ui_toolbar_top(ui) - 50;
        ui_card(ui, (Rect){UI_MARGIN, y - 12, WIDTH + 28, 54}, UI_CARD);
        for (int i = 0; i < SWATCHES; i++) {
            const vec4s colour = ramp_colour(ramp, lerp(first, last, (float)i / (SWATCHES - 1)));
            canvas_box(ui->canvas,
                       (Rect){x + (float)i * WIDTH / SWATCHES, y, (float)WIDTH / SWATCHES + 1, 12}, 0,
                       (Rgba){(uint8_t)colour.x, (uint8_t)colour.y, (uint8_t)colour.z, 255});
        }
        const bool degrees = !colouring.drape && colouring.palette->axis == AXIS_SLOPE;
        for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++)
            ui_print(ui, x + (float)align * WIDTH / 2, y + 27, ui_style(12, UI_DIM, align),
                     degrees ? "%.0f°" : "%.5g", lerp(first, last, (float)align / 2));
    }
    colouring_free(&colouring);
}
