/* After a win: the stars, the cost in words, the way on, and the buttons that share it. */
#include "base/memory.h"
#include "headwaters/hud/hud.h"

#include <stdio.h>

enum { NEXT_WIDTH = 136, NEXT_HEIGHT = 54, SHARE_WIDTH = 140 };
enum { RESULT_DELAY = 20, STAR_TICKS = 12 }; /* from the win to the first star, and between stars */
enum { WORDS_TICKS = 4 * TICKS_PER_SECOND }; /* after which three stars are left to speak for themselves */

bool result_shows(const Play *play)
{
    return play->won && play->won_ticks >= RESULT_DELAY;
}

static void draw_stars(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    for (int star = 0; star < 3; star++) {
        const bool is_middle = star == 1;
        const vec2s centre = {
            {corners->left + 22 + 46 * (float)star, corners->row - (is_middle ? 7.0F : 0.0F)}};
        const float size = is_middle ? 54 : 44;
        const int ticks = state->play.won_ticks - RESULT_DELAY - STAR_TICKS * star;
        const float age = star < headwaters_stars(state) ? clamp_float((float)ticks / STAR_TICKS, 0, 1) : 0;
        if (age < 1)
            ui_icon(ui, ICON_STAR, centre, size, with_alpha(GLASS, 0.7F));
        if (age > 0)
            ui_star(ui, centre, size * (age + 0.7F * sinf(GLM_PIf * age)), true);
    }
}

static bool is_last_level(const Headwaters *state)
{
    return state->kind == BOARD_LEVEL && level_is_last(state->number);
}

static void draw_words(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const int spent = moves_in(board, play_spent(&state->play)),
              par = moves_in(board, level_par(&state->play.level));
    char remark[48] = "", line[128];
    if (spent != par && par > 0)
        snprintf(remark, sizeof remark, spent < par ? ", where par is %d" : ". It can be done with %d", par);
    snprintf(line, sizeof line, "%s: %d block%s %s%s",
             is_last_level(state) ? "The last garden blooms" : "In full bloom", spent, spent == 1 ? "" : "s",
             board->carries ? "carried" : "moved", remark);
    foot_line_draw(ui, corners, line);
}

static Button next_button(const Headwaters *state, const Corners *corners)
{
    if (state->origin && state->origin->next.action)
        return board_button(state->origin->next.icon, state->origin->next.label, HEADWATERS_NEXT);
    if (is_last_level(state) && state->number == LAST_LEVEL)
        return board_button(ICON_NEXT, corners->upright ? "The sea" : "To the sea", HEADWATERS_NEXT);
    const bool has_next = !is_last_level(state) && state->kind != BOARD_FILE && !state->origin;
    return board_button(ICON_NEXT, has_next ? "Next" : "Levels", HEADWATERS_NEXT);
}

/* Above the way on, and quieter than it. Sharing is the point of a guest, so its buttons have words. */
static void draw_sharing(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    Button buttons[] = {copy_level_button(ui), board_button(ICON_FILM, "Save clip", HEADWATERS_SAVE_CLIP),
                        state->origin ? origin_button(state, &state->origin->other)
                                      : (Button){.absent = true}};
    const bool has_words = state->kind != BOARD_LEVEL;
    const float width = has_words ? SHARE_WIDTH : corners->small;
    Rect rect = {corners->right - width, corners->row - NEXT_HEIGHT / 2.0F, width, corners->small};
    for (Button *button = buttons; button < buttons + COUNT_OF(buttons) && !button->absent; button++) {
        button->style = BUTTON_QUIET;
        if (!has_words) {
            button->tip = button->label;
            button->label = NULL;
        }
        rect.y -= rect.height + UI_GAP;
        ui_round_button(ui, rect, button);
    }
}

void result_draw(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    if (!result_shows(&state->play))
        return;
    const Corners corners = corners_of(ui);
    const bool is_perfect = state->kind == BOARD_LEVEL && headwaters_stars(state) == 3;
    if (!is_perfect || state->play.won_ticks < WORDS_TICKS)
        draw_words(ui, &corners);
    draw_stars(ui, &corners);

    Button next = next_button(state, &corners);
    next.tip = ""; /* it would cover the button above */
    const float width = max_float(
        NEXT_WIDTH, canvas_measure(ui->canvas, ui_style(22, UI_TEXT, ALIGN_LEFT), next.label).x + 60);
    const Rect pill = {corners.right - width, corners.row - NEXT_HEIGHT / 2.0F, width, NEXT_HEIGHT};
    ui_round_button(ui, pill, &next);
    const Button others[] = {small_button(ICON_MENU, "Menu", &headwaters_actions[HEADWATERS_MENU]),
                             small_button(ICON_RESTART, "Again", &headwaters_actions[HEADWATERS_RESTART])};
    small_buttons_draw(ui, &corners, (vec2s){{pill.x - 1.5F * corners.gap, corners.row}}, ALIGN_RIGHT, others,
                       COUNT_OF(others));
    if (!ui->game->hud_hidden)
        draw_sharing(ui, &corners);
}
