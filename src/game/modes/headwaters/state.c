#include "game/modes/headwaters/state.h"

#include "base/maths.h"
#include "scene/board_palette.h"

enum { SKIPPABLE_LEVELS = 2, GUIDED_LEVELS = 2 };

static void aim_camera(Camera *camera, const Board *board)
{
    const int turn = camera->turn;
    camera_init(camera, LOOK_DIORAMA, max_int(board->width, board->height), 1);
    camera->turn = turn;
    camera_arrive(camera);
}

void headwaters_open(Game *game, const Level *level, BoardKind kind, int number)
{
    Headwaters *state = headwaters_of(game);
    if (game->mode != MODE_HEADWATERS)
        game_set_mode(game, MODE_HEADWATERS);
    while (game->open_screen_count > 0)
        game_close_screen(game, game->open_screens[0]);

    Play *play = &state->play;
    play_begin(play, level);
    board_view_init(&state->shown, &play->level.board, &play->blocks, &play->water);
    state->kind = kind;
    state->number = number;
    state->tool = TOOL_DIG;
    state->brush_radius = kind == BOARD_FREE_PLAY;
    state->stroke.open = state->has_cursor = state->fast = game->pointing = false;
    state->cursor = (Cell){level->board.width / 2, level->board.height / 2};
    state->hint = (Move){0};

    /* A designed level is made to be seen from its front. */
    if (kind == BOARD_LEVEL)
        game->view.camera.turn = 0;
    aim_camera(&game->view.camera, &level->board);
    headwaters_refresh_view(game);
    if (state->shown.hint.change > 0)
        state->tool = TOOL_BUILD;
    game_decorate(game);
}

static int cursor_change(const Headwaters *state)
{
    const Tool tool = state->stroke.open ? state->stroke.tool : state->tool;
    const Move move = {state->cursor, tool == TOOL_DIG ? -1 : 1};
    const bool allowed = !move_refusal(&state->play.level.board, &state->play.blocks, move);
    return allowed && tool != TOOL_SPRING ? move.change : 0;
}

void headwaters_refresh_view(Game *game)
{
    Headwaters *state = headwaters_of(game);
    const Play *play = &state->play;
    BoardView *shown = &state->shown;
    for (int i = 0; i < play->level.board.site_count; i++)
        shown->blooming[i] = play->troubles[i] == TROUBLE_NONE;
    shown->flooded_with_colour = play->won;
    shown->raining = play->raining;

    const float hour = game->view.scenery.hour;
    shown->hour = hour == state->land_hour ? board_palette(play->level.board.biome)->hour : hour;
    shown->seconds = (float)fmod(game->view.life_seconds, 3600);

    shown->has_cursor = state->has_cursor && !play->won;
    shown->dragging = state->stroke.open;
    shown->cursor = (BlockMark){state->cursor, cursor_change(state)};
    shown->cursor_radius = state->brush_radius;
    /* The first levels teach by showing their one move. */
    const bool guided = state->kind == BOARD_LEVEL && state->number < GUIDED_LEVELS && !play->won;
    const Move hint = guided ? play_hint(play) : state->hint;
    shown->hint = (BlockMark){hint.cell, hint.change};
}

int headwaters_next_unwon(const Headwaters *state)
{
    int index = 0;
    while (index < LEVEL_COUNT - 1 && state->stars[index] > 0)
        index++;
    return index;
}

bool headwaters_level_is_open(const Headwaters *state, int index)
{
    int unwon = 0;
    for (int i = 0; i < index; i++)
        unwon += state->stars[i] == 0;
    return unwon <= SKIPPABLE_LEVELS || state->stars[index] > 0;
}

int headwaters_stars(const Headwaters *state)
{
    return state->play.won ? stars_for(play_spent(&state->play), state->play.level.par) : 0;
}
