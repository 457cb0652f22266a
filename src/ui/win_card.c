#include "ui/win_card.h"
#include "base/maths.h"
#include "ui/layout.h"

enum { STAR_SIZE = 40, STAR_TICKS = 12, TEXT_HEIGHT = 52, WIDE_CARD = 900, NARROW_CARD = 470 };
enum { STARS_WIDTH = 3 * STAR_SIZE + 16, BUTTONS_WIDTH = 390 };

static void draw_stars(const Ui *ui, vec2s centre, const WinCard *win)
{
    ui_stars(ui, centre, STAR_SIZE, 0);
    for (int star = 0; star < win->stars; star++) {
        const float age =
            clamp_float((float)(win->ticks - WIN_CARD_DELAY - STAR_TICKS * star) / STAR_TICKS, 0, 1);
        if (age > 0)
            ui_icon(ui, ICON_STAR, (vec2s){{centre.x + STAR_SIZE * (float)(star - 1), centre.y}},
                    STAR_SIZE * (age + 0.7F * sinf(GLM_PIf * age)), UI_ACCENT);
    }
}

void win_card_draw(const Ui *ui, const WinCard *win)
{
    if (win->ticks < WIN_CARD_DELAY)
        return;
    const bool in_one_row = ui->width >= WIDE_CARD + 2 * UI_MARGIN;
    const float width = min_float(in_one_row ? WIDE_CARD : NARROW_CARD, ui->width - 2 * UI_MARGIN);
    const float text_width = width - 24 - STARS_WIDTH - (in_one_row ? (float)BUTTONS_WIDTH : 0);
    const TextStyle detail = {14, UI_DIM, ALIGN_LEFT, text_width};
    const float text_height = max_float(TEXT_HEIGHT, 34 + canvas_measure(ui->canvas, detail, win->detail).y);
    const float height = text_height + 24 + (in_one_row ? 0 : UI_ROW + UI_GAP);
    const Rect card = {(ui->width - width) / 2, ui->height - UI_MARGIN - height, width, height};
    ui_card(ui, card, UI_SOLID);

    Rect body = rect_inset(card, 12);
    const Rect buttons = in_one_row ? cut_right(&body, BUTTONS_WIDTH) : cut_bottom(&body, UI_ROW);
    ui_button_row(ui, rect_around(rect_centre(buttons), buttons.width, UI_ROW),
                  in_one_row ? ALIGN_RIGHT : ALIGN_CENTRE, win->buttons, win->button_count);
    body.height = text_height;
    draw_stars(ui, rect_centre(cut_left(&body, STARS_WIDTH)), win);
    ui_print_within(ui, body.x, body.y + 15, ui_style(20, UI_TEXT, ALIGN_LEFT), body.width, win->title);
    canvas_text(ui->canvas, body.x, body.y + 39, detail, win->detail);
}
