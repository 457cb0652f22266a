/* Opens the boards that are cut from the land in view: puzzles, and free play. */
#include "headwaters/land_boards.h"
#include "base/maths.h"
#include "base/memory.h"
#include "headwaters/puzzles/puzzle.h"

#include <math.h>

enum { FREE_PLAY_SIDE = 40, FLATTEST_BLOCKS = 6, STEEPEST_BLOCKS = 22, SPRING_MARGIN = 6 };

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

void request_puzzle(Game *game, int number)
{
    game_post(game,
              (Event){EVENT_REQUEST, .request = {&headwaters_actions[HEADWATERS_MAKE_PUZZLE], .x = number}});
}

void request_next_puzzle(Game *game)
{
    request_puzzle(game, headwaters_of(game)->number % MAX_PUZZLE + 1);
}

void on_puzzle_here(Game *game, const Command *command)
{
    (void)command;
    request_puzzle(game, puzzle_in_view(game));
}

void on_open_puzzle(Game *game, const Command *command)
{
    open_puzzle(game, clamp_int(command->x, 1, MAX_PUZZLE));
}
