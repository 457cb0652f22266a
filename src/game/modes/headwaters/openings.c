#include "game/modes/headwaters/openings.h"

#include "base/maths.h"
#include "base/memory.h"
#include "game/modes/headwaters/puzzle.h"
#include "game/screens/level_map.h"

enum { FREE_PLAY_SIDE = 40, FLATTEST_BLOCKS = 6, STEEPEST_BLOCKS = 22, SPRING_MARGIN = 6 };

void open_level(Game *game, int index)
{
    headwaters_open(game, &headwaters_of(game)->levels[index].level, BOARD_LEVEL, index);
}

void open_level_map(Game *game)
{
    const Headwaters *state = headwaters_of(game);
    *level_map_choice(game) = state->kind == BOARD_LEVEL ? state->number : 0;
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
    headwaters_open(game, &state->made_puzzle, BOARD_PUZZLE, number);
}

static Area land_in_view(const Game *game)
{
    return game->mode == MODE_HEADWATERS ? headwaters_of(game)->land_camera.goal : game->view.camera.goal;
}

int puzzle_in_view(const Game *game)
{
    const Headwaters *state = headwaters_of(game);
    if (game->mode == MODE_HEADWATERS && state->kind == BOARD_PUZZLE)
        return puzzle_variation(&game->terrain->map, state->number);
    const Area area = land_in_view(game);
    return puzzle_at(&game->terrain->map,
                     (Cell){(int)floor(area.x + area.width / 2), (int)floor(area.y + area.height / 2)});
}

/* High up, but away from the edge, over which its water would be lost at once. */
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
        board->sites[board->site_count++] = (Site){SITE_SPRING, board_cell(board, best), INK_BLUE};
}

void open_free_play(Game *game)
{
    const Terrain *terrain = game->terrain;
    const Area area = land_in_view(game);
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
    headwaters_open(game, &level, BOARD_FREE_PLAY, 0);
    watering_init(&headwaters_of(game)->play.water, &level.board,
                  &level.board.blocks); /* to be seen setting out */
}
