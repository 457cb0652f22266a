/* Puts a board into play, whether a level, a puzzle or free play, and keeps its view up to date. */
#include "base/maths.h"
#include "base/memory.h"
#include "game/dispatch.h"
#include "headwaters/headwaters.h"
#include "headwaters/puzzles/puzzle.h"

#include <math.h>

enum { SKIPPABLE_LEVELS = 2, GUIDED_LEVELS = 2 };
enum { FREE_PLAY_SIDE = 40, FLATTEST_BLOCKS = 6, STEEPEST_BLOCKS = 22, SPRING_MARGIN = 6 };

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

void headwaters_refresh_view(Game *game)
{
    Headwaters *state = headwaters_of(game);
    const Play *play = &state->play;
    BoardView *shown = &state->shown;
    for (int i = 0; i < play->level.board.piece_count; i++)
        shown->blooming[i] = play->troubles[i] == TROUBLE_NONE;
    shown->flooded_with_colour = play->won;
    shown->raining = play->raining;

    shown->seconds = (float)fmod(game->life.seconds, 3600);

    shown->has_cursor = state->has_cursor && !play->won;
    shown->dragging = state->stroke.open;
    shown->cursor = (BlockMark){state->cursor, cursor_change(state)};
    shown->cursor_radius = state->brush_radius;
    /* The first levels teach by showing their one move. */
    const bool guided = state->kind == BOARD_LEVEL && state->number < GUIDED_LEVELS && !play->won;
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

void headwaters_open(Game *game, const Level *level, BoardKind kind, int number)
{
    Headwaters *state = headwaters_of(game);
    /* A designed level is made to be seen from its front. */
    const int turn = kind == BOARD_LEVEL ? 0 : game_camera(game)->turn;
    const float chosen_hour = game->mode == MODE_HEADWATERS ? state->shown.chosen_hour : NAN;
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
    state->stroke.open = state->has_cursor = state->fast = state->preview.active = game->pointing = false;
    state->cursor = (Cell){level->board.width / 2, level->board.height / 2};
    state->hint = (Move){0};

    state->shown.chosen_hour = chosen_hour;
    state->shown.camera.turn = turn;
    camera_snap_to_goal(&state->shown.camera);
    headwaters_refresh_view(game);
    if (state->shown.hint.change > 0)
        state->tool = TOOL_BUILD;
    game_decorate(game);
}

void open_level(Game *game, int index)
{
    headwaters_open(game, &headwaters_of(game)->levels[index].level, BOARD_LEVEL, index);
}

void open_level_map(Game *game)
{
    const Headwaters *state = headwaters_of(game);
    level_map_of(game)->focused = state->kind == BOARD_LEVEL ? state->number : 0;
    game_toggle_screen(game, SCREEN_LEVEL_MAP);
}

void open_puzzle(Game *game, int number)
{
    Headwaters *state = headwaters_of(game);
    if (state->made_number != number) {
        PuzzleMaker *maker = allocate(1, sizeof *maker);
        puzzle_maker_init(maker, game->terrain, number);
        while (!puzzle_maker_try(maker))
            continue;
        state->made_puzzle = maker->level;
        free(maker);
    }
    state->made_number = 0;
    state->made_puzzle.board.biome = biome_of_land(&game->view);
    headwaters_open(game, &state->made_puzzle, BOARD_PUZZLE, number);
    const Heightmap *map = &game->terrain->map;
    board_view_take_colours(&state->shown, &game->view, puzzle_corner(map, number), puzzle_span(map));
}

int puzzle_in_view(const Game *game)
{
    const Headwaters *state = headwaters_of(game);
    if (game->mode == MODE_HEADWATERS && state->kind == BOARD_PUZZLE)
        return puzzle_variation(&game->terrain->map, state->number);
    const Area area = game->view.camera.goal;
    return puzzle_at(&game->terrain->map,
                     (Cell){(int)floor(area.x + area.width / 2), (int)floor(area.y + area.height / 2)});
}

/* Puts it on high ground, but away from the edge, where its water would be lost at once. */
static void add_first_spring(Board *board)
{
    int best = 0;
    for (int y = SPRING_MARGIN; y < board->height - SPRING_MARGIN; y++) {
        for (int x = SPRING_MARGIN; x < board->width - SPRING_MARGIN; x++) {
            const int i = board_index(board, (Cell){x, y});
            if (board_is_land(board, i) && board->blocks.at[i] > board->blocks.at[best])
                best = i;
        }
    }
    if (best)
        board->pieces[board->piece_count++] = (Piece){PIECE_SPRING, board_cell(board, best), INK_BLUE};
}

void open_free_play(Game *game)
{
    const Terrain *terrain = game->terrain;
    const Area area = game->view.camera.goal;
    const int span = max_int((int)fmin(area.width, area.height), 2);
    const Cell corner = {(int)floor(area.x + (area.width - span) / 2),
                         (int)floor(area.y + (area.height - span) / 2)};
    LandPatch patch;
    land_patch_cut(&patch, terrain, view_play_sea(&game->view), corner, span, FREE_PLAY_SIDE);

    /* About as steep as the land is drawn: a block is half a cell tall. */
    const float cells_tall = patch.range *
                             survey_play_land_relief(&terrain->survey, &terrain->map, (float)span) *
                             FREE_PLAY_SIDE / (float)span;
    Level level = {.title = "Free play"};
    land_board_plain(&level.board, &patch,
                     (int)clamp_float(2 * cells_tall, FLATTEST_BLOCKS, STEEPEST_BLOCKS));
    add_first_spring(&level.board);
    level.board.biome = biome_of_land(&game->view);
    headwaters_open(game, &level, BOARD_FREE_PLAY, 0);
    board_view_take_colours(&headwaters_of(game)->shown, &game->view, corner, span);
    /* Start dry, so that the player sees the water set out. */
    board_water_init(&headwaters_of(game)->play.water, &level.board, &level.board.blocks);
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
