#include "game/hud.h"
#include "base/maths.h"
#include "base/memory.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { CARD_HEIGHT = 58 };

static Button button_for(Icon icon, const char *label, int action)
{
    return (Button){icon, label, .command = command_for(&headwaters_actions[action])};
}

static float card_width(const Ui *ui)
{
    return min_float(TITLE_WIDTH, (ui->width - 2 * UI_MARGIN - UI_GAP) / 2);
}

static void draw_title(const Ui *ui, const Headwaters *state)
{
    const Rect card = {UI_MARGIN, UI_MARGIN, card_width(ui), CARD_HEIGHT};
    const TextStyle heading = ui_style(11, UI_ACCENT, ALIGN_LEFT);
    ui_card(ui, card, UI_CARD);
    if (state->kind == BOARD_LEVEL)
        ui_print(ui, card.x + 14, card.y + 17, heading, "LEVEL %d OF %d", state->number + 1, LEVEL_COUNT);
    else
        ui_print_within(ui, card.x + 14, card.y + 17, heading, card.width - 28,
                        state->kind == BOARD_FILE ? "YOUR OWN LEVEL" : ui->status->map_name);
    ui_print_within(ui, card.x + 14, card.y + 38, ui_style(18, UI_TEXT, ALIGN_LEFT), card.width - 28,
                    state->play.level.title);
}

/* The stars are those that a win would earn now. */
static void draw_earth_moved(const Ui *ui, const Play *play)
{
    const Rect card = {ui->width - UI_MARGIN - card_width(ui), UI_MARGIN, card_width(ui), CARD_HEIGHT};
    const int spent = play_spent(play), par = play->level.par, stars = stars_for(spent, par);
    const float right = card.x + card.width - 14;
    ui_card(ui, card, UI_CARD);
    ui_print(ui, card.x + 14, card.y + 20, ui_style(16, UI_TEXT, ALIGN_LEFT), "Blocks moved");
    ui_print(ui, right, card.y + 20, ui_style(20, UI_TEXT, ALIGN_RIGHT), "%d", spent);
    if (par == 0)
        return;
    ui_stars(ui, (vec2s){{card.x + 38, card.y + 42}}, 17, stars);
    if (stars > 1)
        ui_print(ui, right, card.y + 42, ui_style(13, UI_DIM, ALIGN_RIGHT), "for %d or fewer",
                 stars == 3 ? par : two_star_budget(par));
}

/* What ends the reading of heights, if a finger is at that. */
static Command stop_inspecting(const Ui *ui)
{
    return command_with(ui->status->inspecting ? &window_actions[WINDOW_INSPECT] : NULL, false);
}

static Button tool_button(const Ui *ui, Tool tool, Icon icon, const char *label, const char *tip)
{
    return (Button){icon,
                    label,
                    .command = command_with(&headwaters_actions[HEADWATERS_TOOL], (int)tool),
                    .first = stop_inspecting(ui),
                    .chosen = headwaters_of(ui->game)->tool == tool && !ui->status->inspecting,
                    .tip = tip,
                    .shortcut = &headwaters_actions[HEADWATERS_NEXT_TOOL]};
}

static bool has_link(const Headwaters *state)
{
    return state->kind == BOARD_LEVEL || state->kind == BOARD_PUZZLE;
}

static void draw_toolbar(const Ui *ui, const Headwaters *state)
{
    Button buttons[MOST_TOOLS] = {
        tool_button(ui, TOOL_DIG, ICON_DIG, "Dig", "Dig. The right button builds"),
        tool_button(ui, TOOL_BUILD, ICON_BUILD, "Build", "Build. The right button digs")};
    int count = 2;
    if (state->kind == BOARD_FREE_PLAY) {
        buttons[count++] =
            tool_button(ui, TOOL_SPRING, ICON_SPRING, "Spring", "Add a spring, or take one away");
        buttons[count] = button_for(ICON_RAIN, "Rain", HEADWATERS_RAIN);
        buttons[count++].chosen = state->play.raining;
        buttons[count++] = button_for(ICON_MINUS, "Smaller", HEADWATERS_SMALLER);
        buttons[count++] = button_for(ICON_PLUS, "Larger", HEADWATERS_LARGER);
    } else if (ui->by_touch) {
        buttons[count++] =
            (Button){ICON_EYE, "Heights",
                     .command = command_with(&window_actions[WINDOW_INSPECT], !ui->status->inspecting),
                     .chosen = ui->status->inspecting};
    }
    count++;
    buttons[count] = button_for(ICON_UNDO, "Undo", HEADWATERS_UNDO);
    buttons[count++].disabled = state->play.done == 0;
    buttons[count] = button_for(ICON_REDO, "Redo", HEADWATERS_REDO);
    buttons[count++].disabled = state->play.done == state->play.count;
    buttons[count++] = button_for(ICON_RESTART, "Restart", HEADWATERS_RESTART);
    if (state->kind != BOARD_FREE_PLAY) {
        buttons[count] = button_for(ICON_HINT, "Hint", HEADWATERS_HINT);
        buttons[count++].first = stop_inspecting(ui);
    }
    count++;
    buttons[count] = button_for(ICON_FAST_FORWARD, "Faster", HEADWATERS_FAST);
    buttons[count++].chosen = state->fast;
    buttons[count++] =
        (Button){ICON_TURN_RIGHT, "Turn", .command = command_for(&camera_actions[CAMERA_TURN_RIGHT])};
    if (state->kind == BOARD_PUZZLE)
        buttons[count++] = (Button){
            ICON_DICE, "Another",
            .command = command_with(&headwaters_actions[HEADWATERS_MAKE_PUZZLE], puzzle_in_view(ui->game))};
    else if (state->kind != BOARD_FREE_PLAY)
        buttons[count++] = button_for(ICON_LEVEL_MAP, "Levels", HEADWATERS_LEVEL_MAP);
    if (has_link(state))
        buttons[count++] = share_button(ui, "Link");
    buttons[count++] = (Button){ICON_CLOSE, "Leave", .command = command_for(&window_actions[WINDOW_BACK])};
    ui_toolbar(ui, buttons, count);
}

static void draw_controls(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    draw_title(ui, state);
    if (state->kind != BOARD_FREE_PLAY)
        draw_earth_moved(ui, &state->play);
    if (state->play.won_ticks < WIN_CARD_DELAY)
        draw_toolbar(ui, state);
}

static void draw_cards(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const int spent = play_spent(&state->play), par = state->play.level.par, stars = headwaters_stars(state);
    const bool is_last = state->kind == BOARD_LEVEL && state->number == LEVEL_COUNT - 1;
    char detail[96];
    if (stars == 3)
        snprintf(detail, sizeof detail, "%d block%s moved%s", spent, spent == 1 ? "" : "s",
                 spent < par ? ": fewer than par" : "");
    else
        snprintf(detail, sizeof detail, "%d blocks moved. It can be done with %d", spent, par);

    Button buttons[] = {share_button(ui, NULL), button_for(ICON_LEVEL_MAP, "Levels", HEADWATERS_LEVEL_MAP),
                        button_for(ICON_RESTART, "Again", HEADWATERS_RESTART),
                        button_for(ICON_PLAY, "Next", HEADWATERS_NEXT)};
    buttons[0].absent |= !has_link(state);
    buttons[3].style = BUTTON_PRIMARY;
    buttons[3].absent = is_last || state->kind == BOARD_FILE;
    if (state->kind != BOARD_LEVEL)
        buttons[1] = (Button){ICON_CLOSE, "Leave", .command = command_for(&window_actions[WINDOW_BACK])};
    win_card_draw(ui, &(WinCard){is_last ? "The last garden blooms" : "In full bloom", detail, stars,
                                 state->play.won_ticks, buttons, COUNT_OF(buttons)});
}

static const char *advice(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    if (state->play.won)
        return "";
    if (ui->status->inspecting)
        return "Touch the ground to read its height. Dig or Build goes back to work";
    return state->kind == BOARD_PUZZLE ? "Dig and build to lead water to the side of every garden"
                                       : state->play.level.tip;
}

const ModeHud headwaters_hud = {.stands_alone = true,
                                .draw_controls = draw_controls,
                                .draw_guides = board_guides_draw,
                                .draw_cards = draw_cards,
                                .advice = advice};
