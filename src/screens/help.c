/* The sheet that lists every key, or on a touch screen every gesture. It takes no input, so that each key can
 * be tried while it is open. */
#include "base/maths.h"
#include "base/memory.h"
#include "game/dispatch.h"
#include "game/screen.h"
#include "ui/widgets.h"

enum { KEYS_WIDTH = 150, COLUMN_WIDTH = 356, ROW_HEIGHT = 23, HEADING_HEIGHT = 30, MOST_COLUMNS = 3 };

enum { HELP_TURN_PAGE, HELP_ACTION_COUNT };

/* Any number: it wraps round the pages that the window's size gives. */
static int *help_page(const Game *game)
{
    return game->screen_states[SCREEN_HELP];
}

static void on_turn_page(Game *game, const Command *command)
{
    *help_page(game) += command->x < 0 ? -1 : 1;
    if (!game_shows_screen(game, SCREEN_HELP))
        game_toggle_screen(game, SCREEN_HELP);
}

static const Action help_actions[] = {
    [HELP_TURN_PAGE] = {"help-page", "Shift+F1", NULL, ON_PRESS, IN_VIEW, on_turn_page, 0,
                        "The next page of keys"},
};

/* Lays lines out down one column after another. */
typedef struct {
    const Ui *ui;
    Rect body;
    int columns, first_shown; /* columns on a page; the first column shown, or -1 only to measure */
    int column;
    float y;
} Flow;

/* Advances by one line, in a new column if less than `room` is left. Returns whether the line is on the shown
 * page. */
static bool next_line(Flow *flow, float height, float room, vec2s *place)
{
    if (flow->y > 0 && flow->y + room > flow->body.height) {
        flow->column++;
        flow->y = 0;
    }
    const int on_page = flow->column - flow->first_shown;
    flow->y += height;
    *place = (vec2s){{flow->body.x + flow->body.width * (float)on_page / (float)flow->columns + KEYS_WIDTH,
                      flow->body.y + flow->y - ROW_HEIGHT / 2.0F}};
    return flow->first_shown >= 0 && on_page >= 0 && on_page < flow->columns;
}

static void flow_group(Flow *flow, const ActionGroup *group)
{
    vec2s place;
    if (group->title && next_line(flow, HEADING_HEIGHT, HEADING_HEIGHT + 3 * ROW_HEIGHT, &place))
        ui_print(flow->ui, place.x, place.y, ui_style(16, UI_HEADING, ALIGN_LEFT), "%s", group->title);
    for (int i = 0; i < group->count; i++) {
        const Action *action = &group->actions[i];
        if (!action->help || !next_line(flow, ROW_HEIGHT, ROW_HEIGHT, &place))
            continue;
        key_caps_draw(flow->ui, place.x - 10 - key_caps_width(flow->ui, 14, group, action), place.y, 14,
                      group, action);
        const float room = flow->body.width / (float)flow->columns - KEYS_WIDTH;
        const TextStyle style =
            ui_shrink_to_fit(flow->ui, ui_style(14.5F, UI_TEXT, ALIGN_LEFT), room, action->help);
        ui_print_within(flow->ui, place.x, place.y, style, room, action->help);
    }
}

/* The keys of the mode in play come first. Returns the number of columns. */
static int flow_all(Flow flow)
{
    const ActionGroup *first = &modes[flow.ui->game->mode]->actions;
    flow_group(&flow, first);
    for (int i = 0; action_group_at(i); i++)
        if (action_group_at(i) != first)
            flow_group(&flow, action_group_at(i));
    return flow.column + 1;
}

static void draw_gestures(const Ui *ui)
{
    static const char *const gestures[][2] = {
        {"Drag", "Move the view"},
        {"Pinch", "Zoom, and move the view in any mode"},
        {"Tap the land", "Read its height"},
        {"Sculpting", "Hold a finger on the land to shape it"},
        {"Headwaters", "Tap or drag to dig or build. Choose 123 to read the board without changing it"},
        {"Beacons", "Tap a cell to walk there"},
    };
    Rect body = ui_sheet(ui, "Help", 480, 370);
    const float left = cut_left(&body, 116).x;
    for (int i = 0; i < COUNT_OF(gestures); i++) {
        ui_print(ui, left, body.y + 12, ui_style(15, UI_HEADING, ALIGN_LEFT), "%s", gestures[i][0]);
        const TextStyle style = {15, UI_TEXT, ALIGN_LEFT, body.width};
        cut_top(&body, canvas_text(ui->canvas, body.x, body.y + 12, style, gestures[i][1]).y + 22);
    }
}

static void draw_keys(const Ui *ui)
{
    Rect body = ui_sheet(ui, "Keys", MOST_COLUMNS * (COLUMN_WIDTH + 30), 700);
    Rect footer = cut_bottom(&body, UI_ROW);
    Flow flow = {ui, body, clamp_int((int)(body.width / (COLUMN_WIDTH - 10)), 1, MOST_COLUMNS),
                 .first_shown = -1};
    const int pages = (flow_all(flow) + flow.columns - 1) / flow.columns,
              page = wrap(*help_page(ui->game), pages);
    flow.first_shown = page * flow.columns;
    flow_all(flow);

    const Action *turn = &help_actions[HELP_TURN_PAGE];
    ui_pager(ui, cut_right(&footer, 160), page, pages, command_with(turn, -1), command_with(turn, 1));
    const char *advice = "Shift+F1 turns the page. Drop a map, a level or an effect on the window.";
    const TextStyle style = {14, UI_DIM, ALIGN_LEFT, footer.width - UI_GAP};
    const float extra_lines = canvas_measure(ui->canvas, style, advice).y - 17;
    canvas_text(ui->canvas, footer.x, rect_centre(footer).y - extra_lines / 2, style, advice);
}

static void draw(const Ui *ui)
{
    (ui->by_touch ? draw_gestures : draw_keys)(ui);
}

const Screen help_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .actions = {NULL, help_actions, HELP_ACTION_COUNT},
    .state_size = sizeof(int),
};
