/* Generates a puzzle: picks a tile of the map, then searches for gardens and the moves that water them. */
#include "headwaters/puzzles/classic/classic.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "headwaters/puzzles/classic/search.h"
#include "headwaters/rules/play.h"

#include <stdio.h>

enum {
    GARDENS = 3,
    LEAST_GARDENS = 2,
    LEAST_PAR = 4,
    CANDIDATES_A_GARDEN = 500, /* judged by the estimate of Reach */
    TRIALS_A_GARDEN = 4,       /* the best of those, simulated until one wins */
    MOST_NEW_WATER = 70,       /* cells; more is a flood that cannot be read */
    GARDEN_SPACING = 5,
    MOST_OUTCROPS = 5,
    SAFE_DEPTH = 3 * WET_DEPTH, /* so that no garden depends on a trickle */
};

/* Some moves, and the garden that they would water. */
typedef struct {
    Blocks blocks;
    Cell garden;
    int score;
} Candidate;

typedef struct {
    Board *board;
    Random random;
    Blocks solved; /* the solution so far */
    Reach start;   /* on the untouched board */
    Reach current; /* with the solution so far */
    Reach reach;   /* working space, like the next two */
    Channels channels;
    Trial trial;
    Candidate candidates[TRIALS_A_GARDEN]; /* the best first */
} Search;

static bool change_cell(const Board *board, Blocks *blocks, int index, int by)
{
    return move_apply(board, blocks, (Move){board_cell(board, index), by});
}

static int random_wet_cell(Search *search, const Reach *reach)
{
    int index;
    do
        index = random_below(&search->random, board_cells(search->board));
    while (!reach->inks[index]);
    return index;
}

/* Usually a dam of one or two blocks, then usually a short notch in the bank of the water that it holds. */
static bool propose_moves(Search *search, Blocks *blocks)
{
    const Board *board = search->board;
    Random *random = &search->random;
    int at = random_wet_cell(search, &search->current);
    const int dam = random_below(random, 3);
    for (int i = 0; i < dam; i++)
        if (!change_cell(board, blocks, at, 1))
            return false;

    const int level = dam > 0 ? blocks->at[at] : search->current.levels.at[at];
    for (int step = 0; dam > 0 && step < 12; step++) {
        const int next = board_neighbour(board, at, random_below(random, 4));
        if (search->current.inks[next] && search->current.levels.at[next] <= level)
            at = next;
    }
    const int way = random_below(random, 4), length = random_below(random, 4);
    for (int i = 0; i < length; i++) {
        at = board_neighbour(board, at, way);
        if (!board_is_land(board, at))
            return false;
        while (blocks->at[at] > level)
            if (!change_cell(board, blocks, at, -1))
                return false;
    }
    return true;
}

static bool waters_the_gardens(const Board *board, const Reach *reach)
{
    for (int i = 0; i < board->piece_count; i++)
        if (board->pieces[i].kind == PIECE_GARDEN && !reach_inks_beside(reach, board, board->pieces[i].cell))
            return false;
    return true;
}

static bool suits_a_garden(const Search *search, const Blocks *blocks, int index)
{
    const Board *board = search->board;
    const Cell cell = board_cell(board, index);
    if (cell.x < 1 || cell.y < 1 || cell.x >= board->width - 1 || cell.y >= board->height - 1 ||
        search->reach.inks[index] || blocks->at[index] != board->blocks.at[index] ||
        !reach_inks_beside(&search->reach, board, cell))
        return false;
    for (int i = 0; i < board->piece_count; i++)
        if (abs(board->pieces[i].cell.x - cell.x) + abs(board->pieces[i].cell.y - cell.y) < GARDEN_SPACING)
            return false;
    return !reach_inks_beside(&search->start, board, cell) &&
           !reach_inks_beside(&search->current, board, cell);
}

static void keep_if_among_best(Search *search, const Blocks *blocks, Cell garden, int score)
{
    int place = TRIALS_A_GARDEN;
    while (place > 0 && search->candidates[place - 1].score < score)
        place--;
    if (place == TRIALS_A_GARDEN || (place > 0 && cell_equal(search->candidates[place - 1].garden, garden)))
        return;
    for (int i = TRIALS_A_GARDEN - 1; i > place; i--)
        search->candidates[i] = search->candidates[i - 1];
    search->candidates[place] = (Candidate){*blocks, garden, score};
}

/* Scores random moves by the digging that they save, and by their own cost up to three blocks. */
static void try_candidate(Search *search)
{
    const Board *board = search->board;
    Blocks blocks = search->solved;
    if (!propose_moves(search, &blocks))
        return;
    reach_find(&search->reach, board, &blocks);
    if (search->reach.wet_count > search->current.wet_count + MOST_NEW_WATER ||
        !waters_the_gardens(board, &search->reach))
        return;

    const int cost = earth_moved(board, &blocks) - earth_moved(board, &search->solved);
    Cell best = {0, 0};
    int best_score = 0;
    for (int i = 0; i < board_cells(board); i++) {
        if (!suits_a_garden(search, &blocks, i))
            continue;
        const int digging = channels_cost(&search->channels, board, board_cell(board, i));
        const int score =
            8 * min_int(digging - cost, 8) + 4 * min_int(cost, 3) + random_below(&search->random, 8);
        if (digging >= cost && score > best_score) {
            best = board_cell(board, i);
            best_score = score;
        }
    }
    keep_if_among_best(search, &blocks, best, best_score);
}

/* Whether it wins even with a little less water in every cell. */
static bool wins_safely(Search *search, const Blocks *blocks)
{
    const Board *board = search->board;
    if (!trial_run(&search->trial, board, blocks))
        return false;
    for (int i = 0; i < board_cells(board); i++)
        search->trial.water.depth[i] -= SAFE_DEPTH - WET_DEPTH;
    for (int i = 0; i < board->piece_count; i++)
        if (piece_trouble(water_view(&search->trial.water), board, &board->pieces[i]) != TROUBLE_NONE)
            return false;
    return true;
}

static bool add_garden(Search *search)
{
    Board *board = search->board;
    reach_find(&search->current, board, &search->solved);
    channels_find(&search->channels, board, &search->solved, &search->current, INK_BLUE);
    for (int i = 0; i < TRIALS_A_GARDEN; i++)
        search->candidates[i].score = 0;
    for (int i = 0; i < CANDIDATES_A_GARDEN; i++)
        try_candidate(search);

    for (const Candidate *candidate = search->candidates;
         candidate < search->candidates + TRIALS_A_GARDEN && candidate->score > 0; candidate++) {
        board->pieces[board->piece_count++] = (Piece){PIECE_GARDEN, candidate->garden, INK_ANY};
        if (wins_safely(search, &candidate->blocks)) {
            search->solved = candidate->blocks;
            return true;
        }
        board->piece_count--;
    }
    return false;
}

/* Takes back every block that the win does not need. */
static void prune(Search *search)
{
    const Board *board = search->board;
    for (int i = 0; i < board_cells(board); i++) {
        while (search->solved.at[i] != board->blocks.at[i]) {
            Blocks fewer = search->solved;
            fewer.at[i] = (int8_t)(fewer.at[i] + (fewer.at[i] < board->blocks.at[i] ? 1 : -1));
            if (!trial_run(&search->trial, board, &fewer))
                break;
            search->solved = fewer;
        }
    }
}

/* Waters each garden in turn by its cheapest channel, from garden `first` on. False if one has none. */
static bool dig_to_every_garden(Search *search, int first, Blocks *dug)
{
    const Board *board = search->board;
    const int gardens = board->piece_count - 1;
    *dug = board->blocks;
    for (int i = 0; i < gardens; i++) {
        const Cell garden = board->pieces[1 + (first + i) % gardens].cell;
        reach_find(&search->reach, board, dug);
        channels_find(&search->channels, board, dug, &search->reach, INK_BLUE);
        if (channels_cost(&search->channels, board, garden) == NO_CHANNEL)
            return false;
        channels_dig(&search->channels, board, garden, dug);
    }
    return true;
}

static bool digging_earns_two_stars(Search *search, Blocks *dug)
{
    const int budget = two_star_budget(earth_moved(search->board, &search->solved));
    for (int first = 0; first < search->board->piece_count - 1; first++)
        if (dig_to_every_garden(search, first, dug) && earth_moved(search->board, dug) <= budget)
            return true;
    return false;
}

/* Blocks a rival channel: turns the dry ground round one of its cells to rock, except where the solution
 * works. */
static bool add_outcrop(Search *search, const Blocks *dug)
{
    Board *board = search->board;
    int centre = 0;
    for (int i = 0, seen = 0; i < board_cells(board); i++)
        if (dug->at[i] != board->blocks.at[i] && search->solved.at[i] == board->blocks.at[i] &&
            random_below(&search->random, ++seen) == 0)
            centre = i;
    for (int near = 0; near < 9 && centre; near++) {
        const int i = centre + near % 3 - 1 + (near / 3 - 1) * board_columns(board);
        if (cell_is_workable(board, i) && !search->start.inks[i] &&
            search->solved.at[i] == board->blocks.at[i])
            board->materials[i] = MATERIAL_ROCK;
    }
    return centre;
}

static bool search_for_goals(Search *search)
{
    const Board *board = search->board;
    reach_find(&search->start, board, &board->blocks);
    int gardens = 0;
    while (gardens < GARDENS && add_garden(search))
        gardens++;
    if (gardens < LEAST_GARDENS)
        return false;
    prune(search);
    if (earth_moved(board, &search->solved) < LEAST_PAR)
        return false;

    Blocks dug;
    for (int outcrops = 0; digging_earns_two_stars(search, &dug); outcrops++)
        if (outcrops == MOST_OUTCROPS || !add_outcrop(search, &dug))
            return false;
    return true;
}

/* Adds gardens, some rock and the solution. Returns false if the board makes no good puzzle. */
static bool place_goals(Level *level, uint64_t seed)
{
    Search *search = allocate(1, sizeof *search);
    search->board = &level->board;
    search->random = (Random){seed};
    search->solved = level->board.blocks;
    const bool found = search_for_goals(search);
    if (found)
        level_set_solution(level, &search->solved);
    free(search);
    return found && naive_dam_cost(level) == NO_WIN && naive_ditch_cost(level) == NO_WIN;
}

/* The map is divided into tiles, and each puzzle is one tile resampled to a smaller board. */
enum { TILE_CELLS = 48, PUZZLE_SIDE = 24 };

/* A prime larger than any map's count of tiles, so that the numbers visit them all, far apart. */
enum { TILE_STRIDE = 1000003 };

static Size tiles_of(const Heightmap *map)
{
    return (Size){max_int(map->width / TILE_CELLS, 1), max_int(map->height / TILE_CELLS, 1)};
}

/* Puzzle 1 is in the middle of the map. */
static Cell tile_of(const Heightmap *map, int number)
{
    const Size tiles = tiles_of(map);
    const int middle = tiles.height / 2 * tiles.width + tiles.width / 2;
    const int tile = wrap(middle + (int64_t)(number - 1) * TILE_STRIDE, tiles.width * tiles.height);
    return (Cell){tile % tiles.width, tile / tiles.width};
}

void classic_puzzle_make(Puzzle *puzzle, const Terrain *terrain, int number)
{
    const Heightmap *map = &terrain->map;
    const Cell tile = tile_of(map, number);
    puzzle->number = number;
    puzzle->square = (MapSquare){{tile.x * TILE_CELLS, tile.y * TILE_CELLS},
                                 min_int(min_int(map->width, map->height), TILE_CELLS)};
    /* With no sea, so that a puzzle depends on the heights alone. */
    LandPatch patch;
    land_patch_cut(&patch, terrain, -INFINITY, puzzle->square.corner, puzzle->square.span, PUZZLE_SIDE);

    Level *level = &puzzle->level;
    int attempt = 0;
    do {
        *level = (Level){0};
        land_board_carve(&level->board, &patch, (uint64_t)number, attempt);
    } while (!place_goals(level, (uint64_t)number << 20 | (uint64_t)attempt++));
    snprintf(level->title, sizeof level->title, "Puzzle %d", number);
}
