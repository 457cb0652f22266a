/* Puts a board into play, whether a level, a puzzle or free play, and keeps its view up to date. */
#include "base/maths.h"
#include "game/dispatch.h"
#include "headwaters/headwaters.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/messages.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SKIPPABLE_LEVELS = 2, GUIDED_LEVELS = 2 };

/* The pace of a recorded solution, in ticks. */
enum { MOVE_TICKS = 45, LONGEST_WAIT = 180 * TICKS_PER_SECOND, CELEBRATION_TICKS = 3 * TICKS_PER_SECOND };

/* What a click would do to the cell under the cursor: dig (-1), build (1) or nothing. */
static int cursor_change(const Headwaters *state)
{
    const Tool tool = state->stroke.open ? state->stroke.tool : state->tool;
    const Move move = {state->cursor, tool == TOOL_DIG ? -1 : 1};
    const bool allowed = !move_refusal(&state->play.level.board, &state->play.blocks, move);
    return allowed && tool != TOOL_SPRING ? move.change : 0;
}

void board_view_follow_play(BoardView *view, const Play *play)
{
    for (int i = 0; i < play->level.board.piece_count; i++)
        view->blooming[i] = play->troubles[i] == TROUBLE_NONE;
    view->flooded_with_colour = play->won;
    view->raining = play->raining;
}

void headwaters_refresh_view(Game *game)
{
    Headwaters *state = headwaters_of(game);
    const Play *play = &state->play;
    BoardView *shown = &state->shown;
    board_view_follow_play(shown, play);
    shown->seconds = (float)fmod(game->life.seconds, 3600);

    shown->has_cursor = state->has_cursor && !play->won;
    shown->dragging = state->stroke.open;
    shown->cursor = (BlockMark){state->cursor, cursor_change(state)};
    shown->cursor_radius = state->brush_radius;
    /* The first levels teach by showing their one move. */
    const bool guided =
        state->kind == BOARD_LEVEL && level_number(state->number) <= GUIDED_LEVELS && !play->won;
    const Move hint = guided ? play_hint(play) : state->hint;
    shown->hint = (BlockMark){hint.cell, hint.change};
}

int headwaters_total_stars(const Headwaters *state)
{
    int stars = 0;
    for (int i = 0; i < LEVEL_COUNT; i++)
        stars += state->stars[i];
    return stars;
}

int headwaters_next_unwon(const Headwaters *state)
{
    for (int place = 0; place < LEVEL_COUNT; place++)
        if (state->stars[level_at_place(place)] == 0)
            return level_at_place(place);
    return LAST_LEVEL;
}

int headwaters_next_unwon_in_chapter(const Headwaters *state, int index)
{
    while (!level_ends_chapter(state->levels, index))
        if (state->stars[++index] == 0)
            return index;
    return NO_LEVEL;
}

int built_in_level_named(const Headwaters *state, const char *name)
{
    for (int i = 0; i < LEVEL_COUNT; i++)
        if (strcmp(state->levels[i].name, name) == 0)
            return i;
    return NO_LEVEL;
}

int built_in_level_linked(const Headwaters *state, const char *message)
{
    char name[LEVEL_NAME_SIZE];
    return message_read_parameter(name, sizeof name, message, "level") ? built_in_level_named(state, name)
                                                                       : NO_LEVEL;
}

const char *headwaters_option(const Headwaters *state, char value[ORIGIN_TEXT_SIZE])
{
    if (state->kind == BOARD_LEVEL) {
        snprintf(value, ORIGIN_TEXT_SIZE, "%s", state->levels[state->number].name);
        return "level";
    }
    if (!state->origin || !state->origin->option)
        return NULL;
    state->origin->write_option_value(value, state->number);
    return state->origin->option;
}

int headwaters_level_to_continue(const Headwaters *state)
{
    return state->left != NO_LEVEL ? state->left : headwaters_next_unwon(state);
}

bool headwaters_campaign_is_won(const Headwaters *state)
{
    return state->stars[LAST_LEVEL] > 0;
}

bool headwaters_level_is_open(const Headwaters *state, int index)
{
    if (level_is_classic(index)) {
        for (int i = 0; i < CLASSIC_COUNT; i++)
            if (state->stars[i] > 0)
                return true;
        return headwaters_campaign_is_won(state);
    }
    int untried = 0;
    for (int i = FIRST_LEVEL; i < index; i++)
        untried += state->stars[i] == 0 && !state->tried[i];
    return untried <= SKIPPABLE_LEVELS || state->stars[index] > 0 || state->tried[index];
}

int headwaters_stars(const Headwaters *state)
{
    return state->play.won ? stars_for(play_spent(&state->play), level_par(&state->play.level)) : 0;
}

/* A guided level puts the tool for its mark in hand. */
static void show_opening(Game *game)
{
    Headwaters *state = headwaters_of(game);
    headwaters_refresh_view(game);
    state->tool = state->shown.hint.change > 0 ? TOOL_BUILD : TOOL_DIG;
}

void headwaters_open(Game *game, const Level *level, BoardKind kind, int number)
{
    Headwaters *state = headwaters_of(game);
    /* A designed level is made to be seen from its front. */
    const int turn = kind == BOARD_LEVEL || kind == BOARD_GUEST ? 0 : game_camera(game)->turn;
    const float chosen_hour = game->mode == MODE_HEADWATERS ? state->shown.chosen_hour : NAN;
    if (game->mode != MODE_HEADWATERS)
        game_set_mode(game, MODE_HEADWATERS);
    while (game->open_screen_count > 0)
        game_close_screen(game, game->open_screens[0]);

    Play *play = &state->play;
    play_begin(play, level);
    board_view_init(&state->shown, &play->level.board, &play->blocks, &play->water);
    state->kind = kind;
    state->origin = NULL;
    state->number = number;
    state->openings++;
    state->brush_radius = kind == BOARD_FREE_PLAY;
    state->stroke.open = state->has_cursor = state->fast = state->preview.active = game->pointing = false;
    state->cursor = (Cell){level->board.width / 2, level->board.height / 2};
    state->hint = (Move){0};
    state->hints_read = state->hints_taken = 0;

    state->shown.chosen_hour = chosen_hour;
    state->shown.camera.turn = turn;
    camera_snap_to_goal(&state->shown.camera);
    show_opening(game);
    game_decorate(game);
}

const BoardOrigin sent_origin = {.caption = "Sent to you",
                                 .next = {ICON_NEXT, "My levels", &headwaters_actions[HEADWATERS_MY_LEVELS]}};

void headwaters_open_guest(Game *game, const Level *level, const BoardOrigin *origin, int number)
{
    headwaters_open(game, level, BOARD_GUEST, number);
    headwaters_of(game)->origin = origin;
}

void open_sent_level(Game *game, const Level *level)
{
    headwaters_open_guest(game, level, &sent_origin, 0);
    if (!level_solution_wins(level))
        game_report(game, &(Error){.message = LOSING_SOLUTION});
}

void open_level(Game *game, int index)
{
    Headwaters *state = headwaters_of(game);
    state->opened[index] = true;
    headwaters_open(game, &state->levels[index].level, BOARD_LEVEL, index);
    state->next_level = level_ends_chapter(state->levels, index) ? NO_LEVEL : index + 1;
}

void resume_level(Game *game, int done, int hints_read)
{
    Headwaters *state = headwaters_of(game);
    Play *play = &state->play;
    while ((int)play->done > done && play_undo(play))
        continue;
    play_settle(play);
    state->hints_read = clamp_int(hints_read, 0, level_hint_count(&play->level));
    show_opening(game);
    board_view_settle(&state->shown);
}

bool level_solve(Recording *recording, Game *game, Error *error)
{
    const Play *play = &headwaters_of(game)->play;
    if (play->level.par == 0)
        return fail(error, "this level lists no solution: add its dig and build lines");
    for (int i = 0; i < MOVE_TICKS; i++)
        game_tick(game);
    for (const Move *move = play->level.solution; move < play->level.solution + play->level.par; move++) {
        const Action *action = &headwaters_actions[move->change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD];
        recording_perform(recording, game, (Command){.action = action, .x = move->cell.x, .y = move->cell.y},
                          MOVE_TICKS);
    }
    for (int waited = 0; play->won_ticks < CELEBRATION_TICKS && waited < LONGEST_WAIT; waited++)
        game_tick(game);
    recording->ticks = game->ticks;
    return play->won || fail(error, "this level's dig and build lines do not win it");
}
