#include "render/help.h"

#include "base/maths.h"

enum {
    COLUMNS = 3,
    KEYS_WIDTH = 146,
    COLUMN_WIDTH = 340,
    ROW_HEIGHT = 23,
    HEADING_HEIGHT = 36,
    PADDING = 24
};

static float group_height(const Action *first)
{
    float height = HEADING_HEIGHT;
    for (const Action *action = first; action->name && (action == first || !action->group); action++)
        height += action->help ? ROW_HEIGHT : 0;
    return height;
}

/* Draws the groups down one column after another, or with an `x` of NaN only measures. Returns how many
 * columns they took. */
static int flow(const Ui *ui, float x, float top, float room)
{
    int column = 0;
    float y = 0;
    for (const Action *action = actions; action->name; action++) {
        if (action->group && y + group_height(action) > room) {
            column++;
            y = 0;
        }
        const float left = x + (float)(column * COLUMN_WIDTH);
        y += action->group ? HEADING_HEIGHT : 0;
        if (action->group && !isnan(x))
            ui_print(ui, left + KEYS_WIDTH, top + y - 15, ui_style(15, UI_ACCENT, ALIGN_LEFT), "%s",
                     action->group);
        if (action->help && !isnan(x)) {
            ui_keys(ui, left + KEYS_WIDTH - 10 - ui_keys(ui, NAN, 0, 13, action), top + y + 11, 13, action);
            ui_print(ui, left + KEYS_WIDTH, top + y + 11, ui_style(13.5F, UI_TEXT, ALIGN_LEFT), "%s",
                     action->help);
        }
        y += action->help ? ROW_HEIGHT : 0;
    }
    return column + 1;
}

void help_draw(const Ui *ui)
{
    float room = 300;
    while (flow(ui, NAN, 0, room) > COLUMNS)
        room += 4;
    const float width = COLUMNS * COLUMN_WIDTH + 2 * PADDING, height = room + 2 * PADDING + 26;

    /* In a small window the whole sheet shrinks to fit. */
    const float shrink = min_float(min_float((ui->width - 8) / width, (ui->height - 8) / height), 1);
    const float scale = ui->canvas->scale;
    ui->canvas->scale *= shrink;
    const Rect card = {(ui->width / shrink - width) / 2, (ui->height / shrink - height) / 2, width, height};
    ui_card(ui, card, UI_SOLID);
    ui_hotspot(ui, (Hotspot){.rect = card});
    flow(ui, card.x + PADDING, card.y + PADDING - 10, room);
    ui_print(ui, card.x + width / 2, card.y + height - 26, ui_style(13.5F, UI_DIM, ALIGN_CENTRE),
             "Drop a heightmap, a folder or an effect file on the window to open it.");
    ui->canvas->scale = scale;
}
