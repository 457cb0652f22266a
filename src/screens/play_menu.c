/* The menu of games, with a row of Beacons rounds and their best scores. */
#include "base/memory.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "game/screen.h"
#include "headwaters/headwaters.h"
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
    ui_print(ui, centre.x, centre.y - 18, ui_style(13, is_chosen ? UI_ACCENT : UI_TEXT, ALIGN_CENTRE),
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

typedef struct {
    Icon icon;
    int stars;
    const char *title, *text;
    const Action *action;
} Choice;

static void draw_choice(const Ui *ui, Rect row, const Choice *choice, bool is_first)
{
    ui_button_face(ui, row,
                   &(Button){.first = command_for(&window_actions[WINDOW_BACK]),
                             .command = command_for(choice->action),
                             .chosen = is_first});
    const Rgba ink = is_first ? UI_ACCENT : UI_TEXT;
    ui_icon(ui, choice->icon, rect_centre(cut_left(&row, 66)), 34, ink);
    const float y = rect_centre(row).y, right = row.x + row.width - 14;
    const float title_width = ui_print(ui, row.x, y - 11, ui_style(18, ink, ALIGN_LEFT), "%s", choice->title);
    const TextStyle text =
        ui_shrink_to_fit(ui, ui_style(14, UI_DIM, ALIGN_LEFT), row.width - 8, choice->text);
    ui_print_within(ui, row.x, y + 13, text, row.width - 8, choice->text);
    if (!ui->by_touch)
        key_cap_draw(ui, right - key_cap_width(ui, 12, choice->action), y - 12, 12, choice->action);
    if (choice->stars > 0) {
        ui_icon(ui, ICON_STAR, (vec2s){{row.x + title_width + 22, y - 11}}, 17, UI_ACCENT);
        ui_print(ui, row.x + title_width + 34, y - 11, ui_style(15, UI_TEXT, ALIGN_LEFT), "%d",
                 choice->stars);
    }
}

static void draw(const Ui *ui)
{
    const int stars = headwaters_total_stars(headwaters_of(ui->game));
    char round[64];
    snprintf(round, sizeof round, "Beacons, round %d", beacons_of(ui->game)->number);
    const Choice choices[] = {
        {ICON_GARDEN, stars, "Headwaters", "Lead a spring to the gardens, in 24 levels",
         &headwaters_actions[HEADWATERS_LEVELS]},
        {ICON_PUZZLE, 0, "A puzzle from this land", "Headwaters, on the ground that is in view",
         &headwaters_actions[HEADWATERS_PUZZLE]},
        {ICON_RAIN, 0, "Free play", "Springs, rain and a spade. The map stays as it is",
         &headwaters_actions[HEADWATERS_FREE_PLAY]},
        {ICON_FLAG, beacons_of(ui->game)->map_stars, round, "Find the easiest way from flag to flag",
         &beacons_actions[BEACONS_PLAY]},
    };
    const float list_height = round_list_height(ui);
    Rect body = ui_sheet(ui, "Play", 480, 400 + list_height);
    const Rect list = cut_bottom(&body, list_height);
    for (int i = 0; i < COUNT_OF(choices); i++)
        draw_choice(ui, rect_cell(body, 1, COUNT_OF(choices), UI_GAP, i), &choices[i], i == 0);
    if (list_height > 0)
        draw_round_list(ui, list);
}

const Screen play_menu_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .scopes = IN_VIEW | IN_ROAM,
};
