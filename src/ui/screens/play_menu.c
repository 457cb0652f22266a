/* The games that can be played. */
#include "base/memory.h"
#include "game/actions/window_actions.h"
#include "game/modes/beacons/beacons.h"
#include "game/modes/headwaters/headwaters.h"
#include "game/modes/headwaters/state.h"
#include "ui/key_caps.h"
#include "ui/panels.h"
#include "ui/screen_ui.h"
#include "ui/screens/round_list.h"

#include <stdio.h>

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
    if (!ui->status->by_touch)
        key_cap_draw(ui, right - key_cap_width(ui, 12, choice->action), y - 12, 12, choice->action);
    if (choice->stars > 0) {
        ui_icon(ui, ICON_STAR, (vec2s){{row.x + title_width + 22, y - 11}}, 17, UI_ACCENT);
        ui_print(ui, row.x + title_width + 34, y - 11, ui_style(15, UI_TEXT, ALIGN_LEFT), "%d",
                 choice->stars);
    }
}

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    int stars = 0;
    for (int i = 0; i < LEVEL_COUNT; i++)
        stars += headwaters_of(ui->game)->stars[i];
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
        round_list_draw(ui, list);
}

const ScreenUi play_menu_ui = {COVERS_ALL, draw};
