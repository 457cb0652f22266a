#include "ui/title_card.h"

#include "base/maths.h"
#include "scene/diorama.h"

/* The cell under the pointer, or else the size of the map. */
static void draw_readout(const Ui *ui, float x, float y)
{
    const Game *game = ui->game;
    const Heightmap *map = &game->terrain->map;
    const TextStyle left = ui_style(13, UI_DIM, ALIGN_LEFT), right = ui_style(13, UI_TEXT, ALIGN_RIGHT);
    if (!game->pointing) {
        ui_print(ui, x, y, left, "%d × %d cells", map->width, map->height);
        return;
    }
    const float height = heightmap_at(map, game->pointer.x, game->pointer.y), end = x + TITLE_WIDTH - 28;
    ui_print(ui, x, y, left, "Cell %d, %d", wrap(game->pointer.x, map->width),
             wrap(game->pointer.y, map->height));
    if (isnan(height))
        ui_print(ui, end, y, right, "no data");
    else
        ui_print(ui, end, y, right, map->in_metres ? "%.6g m" : "height %.5g", height);
}

void title_card_draw(const Ui *ui, const ModeHud *mode)
{
    const View *view = &ui->game->view;
    const float x = UI_MARGIN + 14, top = UI_MARGIN, width = TITLE_WIDTH - 28;
    ui_card(ui, (Rect){UI_MARGIN, top, TITLE_WIDTH, mode->draw_meters ? 148 : 80}, UI_CARD);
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
