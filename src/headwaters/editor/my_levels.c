#include "headwaters/editor/my_levels.h"

#include "base/memory.h"
#include "headwaters/editor/shaping.h"
#include "headwaters/hud/hud.h"

#include <stdio.h>

enum { WIDE_SHEET = 820, ROW_HEIGHT = 76, TITLE_AND_PADDING = 78, EMPTY_HEIGHT = 64, STAR_SIZE = 16 };

// clang-format off
const Action my_levels_actions[] = {
    [MY_LEVELS_PLAY]          = {"play-my-level",      NULL,       NULL,            ON_PRESS, IN_OWNER, NULL, 0,  NULL},
    [MY_LEVELS_EDIT]          = {"edit-my-level",      NULL,       NULL,            ON_PRESS, IN_OWNER, NULL, 0,  NULL},
    [MY_LEVELS_DELETE]        = {"delete-my-level",    NULL,       NULL,            ON_PRESS, IN_OWNER, NULL, 0,  NULL},
    [MY_LEVELS_NEW]           = {"new-level",          "N",        NULL,            ON_PRESS, IN_OWNER, NULL, 0,  "A new level"},
    [MY_LEVELS_FROM_LAND]     = {"level-from-land",    "Shift+N",  NULL,            ON_PRESS, IN_OWNER, NULL, 0,  "One from the land in view"},
    [MY_LEVELS_PREVIOUS_PAGE] = {"my-levels-previous", "PageUp",   "leftshoulder",  ON_PRESS, IN_OWNER, NULL, -1, "Turn the page"},
    [MY_LEVELS_NEXT_PAGE]     = {"my-levels-next",     "PageDown", "rightshoulder", ON_PRESS, IN_OWNER, NULL, 1,  NULL},
};
// clang-format on

static Command list_command(int action, int row)
{
    return command_with(&my_levels_actions[action], row);
}

static void draw_words(const Ui *ui, Rect rect, const ListedLevel *row)
{
    const KeptLevel *kept = &row->kept;
    const Level *level = &kept->level;
    const int par = moves_in(&level->board, level_par(level));
    const float y = rect_centre(rect).y;
    ui_title(ui, rect.x, y - 19, ui_style(16, row->is_deleted ? UI_DIM : UI_TEXT, ALIGN_LEFT), rect.width,
             level->title);
    const char *source = kept->is_sent ? "Sent to you" : par > 0 ? "Yours" : "Your draft";
    char note[64];
    snprintf(note, sizeof note, par > 0 ? "%s, par %d" : "%s", source, par);
    ui_print_within(ui, rect.x, y + 1, ui_style(13, UI_DIM, ALIGN_LEFT), rect.width,
                    row->is_deleted ? "Deleted" : note);
    if (!row->is_deleted)
        ui_stars(ui, (vec2s){{rect.x + 1.5F * STAR_SIZE, y + 20}}, STAR_SIZE, kept_level_stars(kept));
}

static void draw_side_button(const Ui *ui, Rect *rect, Button button)
{
    const float width = ui_button_width(ui, &button);
    ui_button(ui, rect_around(rect_centre(cut_right(rect, width)), width, UI_ROW), &button);
}

/* A press on the row plays a level that was sent, and edits one of the player's own. */
static void draw_row(const Ui *ui, Rect rect, int index)
{
    const ListedLevel *row = &my_levels_of(ui->game)->rows[index];
    const Button play = {ICON_PLAY, .command = list_command(MY_LEVELS_PLAY, index), .style = BUTTON_QUIET,
                         .disabled = board_lack(&row->kept.level.board) != NULL, .tip = "Play"};
    const Button edit = {ICON_PENCIL, .command = list_command(MY_LEVELS_EDIT, index), .style = BUTTON_QUIET,
                         .tip = "Edit a copy"};
    const Command toggle_deleted = list_command(MY_LEVELS_DELETE, index);
    if (row->is_deleted) {
        draw_side_button(ui, &rect, (Button){ICON_UNDO, "Undo", .command = toggle_deleted});
    } else {
        draw_side_button(
            ui, &rect,
            (Button){ICON_DISCARD, .command = toggle_deleted, .style = BUTTON_QUIET, .tip = "Delete"});
        draw_side_button(ui, &rect, row->kept.is_sent ? edit : play);
        cut_right(&rect, UI_GAP / 2);
        ui_button_face(ui, rect, &(Button){.command = row->kept.is_sent ? play.command : edit.command});
    }
    ui_thumbnail(ui, rect_inset(cut_left(&rect, 1.4F * ROW_HEIGHT), 2), row->picture,
                 with_alpha(UI_WHITE, row->is_deleted ? 0.3F : 1));
    cut_left(&rect, UI_GAP);
    cut_right(&rect, UI_GAP);
    draw_words(ui, rect, row);
}

static void draw(const Ui *ui)
{
    const MyLevels *list = my_levels_of(ui->game);
    const int columns = ui_is_narrow(ui) || list->page_count * list->row_count < 4 ? 1 : 2;
    /* Every page is as tall as the first, so that the arrows stay under the pointer. */
    const int rows = ((list->page_count > 1 ? LEVELS_A_PAGE : list->row_count) + columns - 1) / columns;
    const float pager = list->page_count > 1 ? UI_ROW + UI_GAP : 0;
    const float height = rows > 0 ? (float)rows * (ROW_HEIGHT + UI_GAP) : EMPTY_HEIGHT;
    Rect body = ui_sheet(ui, "My levels", columns > 1 ? WIDE_SHEET : CHOICE_SHEET_WIDTH + 2 * UI_PADDING,
                         TITLE_AND_PADDING + UI_ROW + UI_GAP + height + pager);

    const Button starts[] = {
        {ICON_PLUS, "New level", list_command(MY_LEVELS_NEW, 0), .style = BUTTON_PRIMARY},
        {ICON_MAPS, "From this land", list_command(MY_LEVELS_FROM_LAND, 0),
         .tip = "A new level, on the ground that is in view"},
        paste_level_button()};
    ui_button_row(ui, cut_top(&body, UI_ROW), ALIGN_LEFT, starts, COUNT_OF(starts));
    cut_top(&body, 2 * UI_GAP);

    const Rect foot = cut_bottom(&body, pager);
    for (int i = 0; i < list->row_count; i++)
        draw_row(ui, rect_cell(body, columns, rows, UI_GAP, i), i);
    ui_pager(ui, rect_around((vec2s){{rect_centre(foot).x, rect_centre(foot).y + UI_GAP / 2}}, 180, UI_ROW),
             list->page, list->page_count, list_command(MY_LEVELS_PREVIOUS_PAGE, 0),
             list_command(MY_LEVELS_NEXT_PAGE, 0));
    if (list->row_count == 0)
        canvas_text(ui->canvas, body.x, body.y + 16, (TextStyle){15, UI_DIM, ALIGN_LEFT, body.width},
                    "Shape a hill, set out its gardens, and send it to a friend. What you make, and "
                    "what you are sent, is kept here.");
}

const Screen my_levels_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .actions = {"My levels", my_levels_actions, MY_LEVELS_ACTION_COUNT},
    .wheel_up = &my_levels_actions[MY_LEVELS_PREVIOUS_PAGE],
    .wheel_down = &my_levels_actions[MY_LEVELS_NEXT_PAGE],
    .state_size = sizeof(MyLevels),
};
