/* The sheet that lists every key. */
#include "base/maths.h"
#include "game/action_table.h"
#include "ui/key_caps.h"
#include "ui/screen_ui.h"

enum {
    KEYS_WIDTH = 140,
    COLUMN_WIDTH = 340,
    ROW_HEIGHT = 21,
    HEADING_HEIGHT = 30,
    PADDING = 16,
    FOOTER_HEIGHT = 30
};

/* Where the next group goes, as they run down one column after another. */
typedef struct {
    float room; /* in a column */
    int column;
    float y;
} Flow;

static float group_height(const ActionGroup *group)
{
    float height = group->title ? HEADING_HEIGHT : 0;
    for (int i = 0; i < group->count; i++)
        height += group->actions[i].help ? ROW_HEIGHT : 0;
    return height;
}

/* Returns the group's top. One without a title stays with the one before. */
static float place_group(Flow *flow, int index)
{
    float height = group_height(action_group_at(index));
    for (int next = index + 1; action_group_at(next) && !action_group_at(next)->title; next++)
        height += group_height(action_group_at(next));
    if (action_group_at(index)->title && flow->y + height > flow->room) {
        flow->column++;
        flow->y = 0;
    }
    const float top = flow->y;
    flow->y += group_height(action_group_at(index));
    return top;
}

static int columns_needed(float room)
{
    Flow flow = {.room = room};
    for (int i = 0; action_group_at(i); i++)
        place_group(&flow, i);
    return flow.column + 1;
}

static void draw_group(const Ui *ui, const ActionGroup *group, float x, float y)
{
    if (group->title) {
        y += HEADING_HEIGHT;
        ui_print(ui, x, y - 12, ui_style(15, UI_ACCENT, ALIGN_LEFT), "%s", group->title);
    }
    for (int i = 0; i < group->count; i++) {
        const Action *action = &group->actions[i];
        if (!action->help)
            continue;
        key_caps_draw(ui, x - 10 - key_caps_width(ui, 13, action), y + 10, 13, action);
        ui_print(ui, x, y + 10, ui_style(13.5F, UI_TEXT, ALIGN_LEFT), "%s", action->help);
        y += ROW_HEIGHT;
    }
}

typedef struct {
    float room, width, height;
    float shrink; /* in a small window the whole sheet is scaled to fit */
} Sheet;

static Sheet sheet_of(const Ui *ui, int columns)
{
    Sheet sheet = {.room = 300, .width = (float)(columns * COLUMN_WIDTH + 2 * PADDING)};
    while (columns_needed(sheet.room) > columns)
        sheet.room += 4;
    sheet.height = sheet.room + PADDING + FOOTER_HEIGHT;
    sheet.shrink = min_float(min_float((ui->width - 4) / sheet.width, (ui->height - 4) / sheet.height), 1.1F);
    return sheet;
}

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    const Sheet wide = sheet_of(ui, 3), tall = sheet_of(ui, 2),
                sheet = wide.shrink >= tall.shrink ? wide : tall;
    const float scale = ui->canvas->scale;
    ui->canvas->scale *= sheet.shrink;
    const Rect card = {(ui->width / sheet.shrink - sheet.width) / 2,
                       (ui->height / sheet.shrink - sheet.height) / 2, sheet.width, sheet.height};
    ui_card(ui, card, UI_SOLID);
    ui_hotspot(ui, (Hotspot){.rect = card});
    Flow flow = {.room = sheet.room};
    for (int i = 0; action_group_at(i); i++) {
        const float y = card.y + PADDING / 2.0F + place_group(&flow, i);
        draw_group(ui, action_group_at(i),
                   card.x + PADDING + (float)(flow.column * COLUMN_WIDTH) + KEYS_WIDTH, y);
    }
    ui_print(ui, card.x + card.width / 2, card.y + card.height - 20, ui_style(13.5F, UI_DIM, ALIGN_CENTRE),
             "Drop a heightmap, a folder or an effect file on the window to open it.");
    ui->canvas->scale = scale;
}

const ScreenUi help_ui = {COVERS_ALL, draw};
