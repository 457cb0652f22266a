#include "ui/screens/round_list.h"

#include "game/modes/beacons/beacons.h"
#include "ui/layout.h"
#include "ui/widgets.h"

enum { HEIGHT = 62, ARROW_WIDTH = 36 };

float round_list_height(const Ui *ui)
{
    return beacons_of(ui->game)->last_listed > 1 ? UI_GAP + HEIGHT : 0;
}

static Command choose(int number)
{
    return command_with(&beacons_actions[BEACONS_CHOOSE_ROUND], number);
}

static void draw_round(const Ui *ui, Rect rect, const ListedRound *round)
{
    const bool is_chosen = round->number == beacons_of(ui->game)->number;
    ui_button_face(ui, rect, &(Button){.command = choose(round->number), .chosen = is_chosen});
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

void round_list_draw(const Ui *ui, Rect row)
{
    const Beacons *beacons = beacons_of(ui->game);
    cut_top(&row, UI_GAP);
    ui_button(ui, cut_left(&row, ARROW_WIDTH),
              &(Button){ICON_PREVIOUS, .command = choose(beacons->number - 1), .style = BUTTON_QUIET,
                        .disabled = beacons->number <= 1, .tip = "An earlier round"});
    ui_button(ui, cut_right(&row, ARROW_WIDTH),
              &(Button){ICON_NEXT, .command = choose(beacons->number + 1), .style = BUTTON_QUIET,
                        .disabled = beacons->number >= beacons->last_listed, .tip = "A later round"});
    for (int i = 0; i < LISTED_ROUNDS && beacons->listed[i].number <= beacons->last_listed; i++)
        draw_round(ui, rect_cell(row, LISTED_ROUNDS, 1, UI_GAP / 2.0F, i), &beacons->listed[i]);
}
