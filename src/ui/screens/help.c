#include "ui/screens/help.h"

#include "base/maths.h"

enum {
    KEYS_WIDTH = 140,
    COLUMN_WIDTH = 340,
    ROW_HEIGHT = 21,
    HEADING_HEIGHT = 30,
    PADDING = 16,
    FOOTER_HEIGHT = 30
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
            ui_print(ui, left + KEYS_WIDTH, top + y - 12, ui_style(15, UI_ACCENT, ALIGN_LEFT), "%s",
                     action->group);
        if (action->help && !isnan(x)) {
            ui_keys(ui, left + KEYS_WIDTH - 10 - ui_keys(ui, NAN, 0, 13, action), top + y + 10, 13, action);
            ui_print(ui, left + KEYS_WIDTH, top + y + 10, ui_style(13.5F, UI_TEXT, ALIGN_LEFT), "%s",
                     action->help);
        }
        y += action->help ? ROW_HEIGHT : 0;
    }
    return column + 1;
}

typedef struct {
    float room, width, height;
    float shrink; /* in a small window the whole sheet is scaled to fit */
} Sheet;

static Sheet sheet_of(const Ui *ui, int columns)
{
    Sheet sheet = {.room = 300, .width = (float)(columns * COLUMN_WIDTH + 2 * PADDING)};
    while (flow(ui, NAN, 0, sheet.room) > columns)
        sheet.room += 4;
    sheet.height = sheet.room + PADDING + FOOTER_HEIGHT;
    sheet.shrink = min_float(min_float((ui->width - 4) / sheet.width, (ui->height - 4) / sheet.height), 1.1F);
    return sheet;
}

void help_draw(const Ui *ui)
{
    const Sheet wide = sheet_of(ui, 3), tall = sheet_of(ui, 2),
                sheet = wide.shrink >= tall.shrink ? wide : tall;
    const float scale = ui->canvas->scale;
    ui->canvas->scale *= sheet.shrink;
    const Rect card = {(ui->width / sheet.shrink - sheet.width) / 2,
                       (ui->height / sheet.shrink - sheet.height) / 2, sheet.width, sheet.height};
    ui_card(ui, card, UI_SOLID);
    ui_hotspot(ui, (Hotspot){.rect = card});
    flow(ui, card.x + PADDING, card.y + PADDING / 2.0F, sheet.room);
    ui_print(ui, card.x + card.width / 2, card.y + card.height - 20, ui_style(13.5F, UI_DIM, ALIGN_CENTRE),
             "Drop a heightmap, a folder or an effect file on the window to open it.");
    ui->canvas->scale = scale;
}
