/* Opens the boards that are cut from the land in view: puzzles, and free play. */
#include "headwaters/land_boards.h"
#include "base/maths.h"
#include "headwaters/puzzles/classic/classic.h"
#include "headwaters/puzzles/maker.h"
#include "headwaters/puzzles/sites.h"

#include <math.h>

enum { FREE_PLAY_SIDE = 40, FLATTEST_BLOCKS = 6, STEEPEST_BLOCKS = 22, SPRING_MARGIN = 6 };

static void open_made_puzzle(Game *game, bool is_classic)
{
    Headwaters *state = headwaters_of(game);
    Puzzle *puzzle = &state->made_puzzle;
    puzzle->level.board.biome = biome_of_land(&game->view);
    headwaters_open(game, &puzzle->level, BOARD_PUZZLE, puzzle->number);
    state->is_classic_puzzle = is_classic;
    board_view_take_colours(&state->shown, &game->view, puzzle->square.corner, puzzle->square.span);
    puzzle->number = 0; /* the map may change before the next is asked for */
}

void open_river_puzzle(Game *game, int number)
{
    Headwaters *state = headwaters_of(game);
    if (state->made_puzzle.number != number)
        river_puzzle_make(&state->made_puzzle, game->terrain, number);
    open_made_puzzle(game, false);
    /* The maker has already turned it to face the camera. */
    state->shown.camera.turn = 0;
    camera_snap_to_goal(&state->shown.camera);
}

void open_classic_puzzle(Game *game, int number)
{
    classic_puzzle_make(&headwaters_of(game)->made_puzzle, game->terrain, number);
    open_made_puzzle(game, true);
}

int puzzle_in_view(const Game *game)
{
    const Headwaters *state = headwaters_of(game);
    const Heightmap *map = &game->terrain->map;
    if (game->mode == MODE_HEADWATERS && state->kind == BOARD_PUZZLE) {
        const MapSquare square = state->made_puzzle.square;
        return state->is_classic_puzzle ? puzzle_at(map, square_middle(square), square.span)
                                        : puzzle_variation(map, state->number);
    }
    const Area area = game->view.camera.goal;
    const Cell middle = {(int)floor(area.x + area.width / 2), (int)floor(area.y + area.height / 2)};
    return puzzle_at(map, middle, (int)fmin(area.width, area.height));
}

/* Puts it on high ground, but away from the edge, where its water would be lost at once. */
static void add_first_spring(Board *board, int margin)
{
    int best = 0;
    for (int y = margin; y < board->height - margin; y++) {
        for (int x = margin; x < board->width - margin; x++) {
            const int i = board_index(board, (Cell){x, y});
            if (board_is_land(board, i) && board->blocks.at[i] > board->blocks.at[best])
                best = i;
        }
    }
    if (best)
        board->pieces[board->piece_count++] = (Piece){PIECE_SPRING, board_cell(board, best), INK_BLUE};
}

MapSquare board_of_land_in_view(Board *board, const Game *game, int side)
{
    const Terrain *terrain = game->terrain;
    const Area area = game->view.camera.goal;
    const int span = max_int((int)fmin(area.width, area.height), 2);
    const Cell corner = {(int)floor(area.x + (area.width - span) / 2),
                         (int)floor(area.y + (area.height - span) / 2)};
    LandPatch patch;
    land_patch_cut(&patch, terrain, view_play_sea(&game->view), corner, span, side);

    /* About as steep as the land is drawn: a block is half a cell tall. */
    const float cells_tall = patch.range *
                             survey_play_land_relief(&terrain->survey, &terrain->map, (float)span) *
                             (float)side / (float)span;
    const int steepest = max_int(STEEPEST_BLOCKS * side / FREE_PLAY_SIDE, FLATTEST_BLOCKS);
    land_board_plain(board, &patch, (int)clamp_float(2 * cells_tall, FLATTEST_BLOCKS, (float)steepest));
    add_first_spring(board, max_int(SPRING_MARGIN * side / FREE_PLAY_SIDE, 2));
    board->biome = biome_of_land(&game->view);
    return (MapSquare){.corner = corner, .span = span};
}

void open_free_play(Game *game)
{
    Level level = {.title = "Free play"};
    const MapSquare square = board_of_land_in_view(&level.board, game, FREE_PLAY_SIDE);
    headwaters_open(game, &level, BOARD_FREE_PLAY, 0);
    board_view_take_colours(&headwaters_of(game)->shown, &game->view, square.corner, square.span);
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
    open_classic_puzzle(game, clamp_int(command->x, 1, MAX_PUZZLE));
}

void on_open_river_puzzle(Game *game, const Command *command)
{
    open_river_puzzle(game, clamp_int(command->x, 1, MAX_PUZZLE));
}
