#include "ui/legend.h"

#include "base/maths.h"
#include "ui/panels.h"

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
