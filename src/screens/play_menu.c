/* The menu behind More: the other games, a row of Beacons rounds and their best scores, settings and help. */
#include "base/memory.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "game/screen.h"
#include "headwaters/daily/daily.h"
#include "headwaters/hud/hud.h"
#include "ui/canvas.h"
#include "ui/ui.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { ROUND_LIST_HEIGHT = 62, ARROW_WIDTH = 36 };

/* 0 until there is more than one round to choose from. */
static float round_list_height(const Ui *ui)
{
    return beacons_of(ui->game)->last_listed > 1 ? UI_GAP + ROUND_LIST_HEIGHT : 0;
}

static Command choose_round(int number)
{
    return command_with(&beacons_actions[BEACONS_CHOOSE_ROUND], number);
}

static void draw_round(const Ui *ui, Rect rect, const ListedRound *round)
{
    const bool is_chosen = round->number == beacons_of(ui->game)->number;
    ui_button_face(ui, rect, &(Button){.command = choose_round(round->number), .chosen = is_chosen});
    const vec2s centre = rect_centre(rect);
    ui_print(ui, centre.x, centre.y - 18, ui_style(13, is_chosen ? UI_HEADING : UI_TEXT, ALIGN_CENTRE),
             "Round %d", round->number);
    ui_stars(ui, centre, 15, round->stars);
    const TextStyle small = ui_style(12, UI_DIM, ALIGN_CENTRE);
    if (round->score >= 0)
        ui_print(ui, centre.x, centre.y + 18, small, "%d points", round->score);
    else
        ui_print(ui, centre.x, centre.y + 18, small, "not won");
}

static void draw_round_list(const Ui *ui, Rect row)
{
    const Beacons *beacons = beacons_of(ui->game);
    cut_top(&row, UI_GAP);
    ui_button(ui, cut_left(&row, ARROW_WIDTH),
              &(Button){ICON_PREVIOUS, .command = choose_round(beacons->number - 1), .style = BUTTON_QUIET,
                        .disabled = beacons->number <= 1, .tip = "An earlier round"});
    ui_button(ui, cut_right(&row, ARROW_WIDTH),
              &(Button){ICON_NEXT, .command = choose_round(beacons->number + 1), .style = BUTTON_QUIET,
                        .disabled = beacons->number >= beacons->last_listed, .tip = "A later round"});
    for (int i = 0; i < LISTED_ROUNDS && beacons->listed[i].number <= beacons->last_listed; i++)
        draw_round(ui, rect_cell(row, LISTED_ROUNDS, 1, UI_GAP / 2.0F, i), &beacons->listed[i]);
}

static void draw_footer(const Ui *ui, Rect row)
{
    Button paste = paste_level_button();
    paste.first = command_for(ui->back);
    const Button buttons[] = {
        paste,
        {ICON_SETTINGS, "Settings", .command = command_for(&menu_actions[MENU_SETTINGS])},
        {ICON_HELP, ui->by_touch ? "Help" : "Keys", .command = command_for(&window_actions[WINDOW_HELP])},
    };
    for (int i = 0; i < COUNT_OF(buttons); i++)
        ui_button(ui, rect_cell(row, COUNT_OF(buttons), 1, UI_GAP, i), &buttons[i]);
}

static void draw(const Ui *ui)
{
    const Beacons *beacons = beacons_of(ui->game);
    char round[64];
    snprintf(round, sizeof round, "Beacons, round %d", beacons->number);
    const Choice choices[] = {
        {ICON_LEVEL_MAP, UI_ACCENT, "Headwaters levels", "Lead a spring to the gardens",
         &headwaters_actions[HEADWATERS_LEVELS], headwaters_total_stars(headwaters_of(ui->game))},
        {ICON_CALENDAR, UI_GOLD, "Daily puzzle", "A new board each day, the same for everyone",
         &daily_actions[DAILY_SHOW], 0},
        {ICON_PUZZLE, UI_GOOD, "A puzzle from this land", "Headwaters, on the ground that is in view",
         &headwaters_actions[HEADWATERS_PUZZLE], 0},
        {ICON_RAIN, UI_WATER, "Free play", "Springs, rain and a spade. The map stays as it is",
         &headwaters_actions[HEADWATERS_FREE_PLAY], 0},
        {ICON_PENCIL, UI_ACCENT, "My levels", "Make a level, or play one that you were sent",
         &headwaters_actions[HEADWATERS_MY_LEVELS], 0},
        {ICON_FLAG, UI_BLOOM, round, "Find the easiest way from flag to flag", &beacons_actions[BEACONS_PLAY],
         beacons->map_stars},
    };
    const float list_height = round_list_height(ui), footer_height = UI_ROW + 2 * UI_GAP;
    Rect body = ui_sheet(ui, "More", CHOICE_SHEET_WIDTH,
                         ui_choice_sheet_height(COUNT_OF(choices)) + list_height + footer_height);
    const Rect footer = cut_bottom(&body, UI_ROW);
    cut_bottom(&body, footer_height - UI_ROW);
    const Rect list = cut_bottom(&body, list_height);
    ui_choices(ui, body, choices, COUNT_OF(choices));
    if (list_height > 0)
        draw_round_list(ui, list);
    draw_footer(ui, footer);
}

const Screen play_menu_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .scopes = IN_VIEW | IN_ROAM,
};
