#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "headwaters/puzzles/puzzle.h"
#include "headwaters/puzzles/reach.h"
#include "headwaters/rules/trial.h"

enum {
    GARDENS = 3,
    LEAST_GARDENS = 2,
    LEAST_PAR = 4,
    IDEAS_A_GARDEN = 500, /* judged by their reach */
    TRIALS_A_GARDEN = 4,  /* the best of them, until one holds with real water */
    MOST_NEW_WATER = 70,  /* cells; more is a flood that cannot be read */
    GARDEN_SPACING = 5,
    MOST_OUTCROPS = 5,
    SAFE_DEPTH = 3 * WET_DEPTH, /* so that no garden hangs on a trickle */
};

/* Some moves, and the garden that they would water. */
typedef struct {
    Blocks blocks;
    Cell garden;
    int merit;
} Idea;

typedef struct {
    Board *board;
    Random random;
    Blocks solved; /* the solution so far */
    Reach start;   /* on the untouched board */
    Reach so_far;  /* with the solution so far */
    Reach reach;   /* working space, like the next two */
    Channels channels;
    Trial trial;
    Idea ideas[TRIALS_A_GARDEN]; /* the best first */
} Search;

static bool change(const Board *board, Blocks *blocks, int index, int by)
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
static bool think_of_moves(Search *search, Blocks *blocks)
{
    const Board *board = search->board;
    Random *random = &search->random;
    int at = random_wet_cell(search, &search->so_far);
    const int dam = random_below(random, 3);
    for (int i = 0; i < dam; i++)
        if (!change(board, blocks, at, 1))
            return false;

    const int level = dam > 0 ? blocks->at[at] : search->so_far.levels.at[at];
    for (int step = 0; dam > 0 && step < 12; step++) {
        const int next = board_neighbour(board, at, random_below(random, 4));
        if (search->so_far.inks[next] && search->so_far.levels.at[next] <= level)
            at = next;
    }
    const int way = random_below(random, 4), length = random_below(random, 4);
    for (int i = 0; i < length; i++) {
        at = board_neighbour(board, at, way);
        if (!board_is_land(board, at))
            return false;
        while (blocks->at[at] > level)
            if (!change(board, blocks, at, -1))
                return false;
    }
    return true;
}

static bool waters_the_gardens(const Board *board, const Reach *reach)
{
    for (int i = 0; i < board->site_count; i++)
        if (board->sites[i].kind == SITE_GARDEN && !reach_inks_beside(reach, board, board->sites[i].cell))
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
    for (int i = 0; i < board->site_count; i++)
        if (abs(board->sites[i].cell.x - cell.x) + abs(board->sites[i].cell.y - cell.y) < GARDEN_SPACING)
            return false;
    return !reach_inks_beside(&search->start, board, cell) &&
           !reach_inks_beside(&search->so_far, board, cell);
}

static void keep_if_good(Search *search, const Blocks *blocks, Cell garden, int merit)
{
    int place = TRIALS_A_GARDEN;
    while (place > 0 && search->ideas[place - 1].merit < merit)
        place--;
    if (place == TRIALS_A_GARDEN || (place > 0 && cell_equal(search->ideas[place - 1].garden, garden)))
        return;
    for (int i = TRIALS_A_GARDEN - 1; i > place; i--)
        search->ideas[i] = search->ideas[i - 1];
    search->ideas[place] = (Idea){*blocks, garden, merit};
}

/* An idea is good if it saves much digging, and better if its garden lies far from the water there was. */
static void judge_an_idea(Search *search)
{
    const Board *board = search->board;
    Blocks blocks = search->solved;
    if (!think_of_moves(search, &blocks))
        return;
    reach_find(&search->reach, board, &blocks);
    if (search->reach.wet_count > search->so_far.wet_count + MOST_NEW_WATER ||
        !waters_the_gardens(board, &search->reach))
        return;

    const int cost = earth_moved(board, &blocks) - earth_moved(board, &search->solved);
    Cell best = {0, 0};
    int best_merit = 0;
    for (int i = 0; i < board_cells(board); i++) {
        if (!suits_a_garden(search, &blocks, i))
            continue;
        const int digging = channels_cost(&search->channels, board, board_cell(board, i));
        const int merit =
            8 * min_int(digging - cost, 8) + 4 * min_int(cost, 3) + random_below(&search->random, 8);
        if (digging >= cost && merit > best_merit) {
            best = board_cell(board, i);
            best_merit = merit;
        }
    }
    keep_if_good(search, &blocks, best, best_merit);
}

static bool wins_safely(Search *search, const Blocks *blocks)
{
    const Board *board = search->board;
    if (!trial_run(&search->trial, board, blocks))
        return false;
    for (int i = 0; i < board_cells(board); i++)
        search->trial.water.depth[i] -= SAFE_DEPTH - WET_DEPTH;
    for (int i = 0; i < board->site_count; i++)
        if (watering_trouble(&search->trial.water, board, &board->sites[i]) != TROUBLE_NONE)
            return false;
    return true;
}

static bool add_garden(Search *search)
{
    Board *board = search->board;
    reach_find(&search->so_far, board, &search->solved);
    channels_find(&search->channels, board, &search->solved, &search->so_far, INK_BLUE);
    for (int i = 0; i < TRIALS_A_GARDEN; i++)
        search->ideas[i].merit = 0;
    for (int i = 0; i < IDEAS_A_GARDEN; i++)
        judge_an_idea(search);

    for (const Idea *idea = search->ideas; idea < search->ideas + TRIALS_A_GARDEN && idea->merit > 0;
         idea++) {
        board->sites[board->site_count++] = (Site){SITE_GARDEN, idea->garden, INK_ANY};
        if (wins_safely(search, &idea->blocks)) {
            search->solved = idea->blocks;
            return true;
        }
        board->site_count--;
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
    const int gardens = board->site_count - 1;
    *dug = board->blocks;
    for (int i = 0; i < gardens; i++) {
        const Cell garden = board->sites[1 + (first + i) % gardens].cell;
        reach_find(&search->reach, board, dug);
        channels_find(&search->channels, board, dug, &search->reach, INK_BLUE);
        if (channels_cost(&search->channels, board, garden) == NO_CHANNEL)
            return false;
        channels_dig(&search->channels, board, garden, dug);
    }
    return true;
}

static bool digging_alone_does_well(Search *search, Blocks *dug)
{
    const int budget = two_star_budget(earth_moved(search->board, &search->solved));
    for (int first = 0; first < search->board->site_count - 1; first++)
        if (dig_to_every_garden(search, first, dug) && earth_moved(search->board, dug) <= budget)
            return true;
    return false;
}

/* Turns the dry ground round one cell of a rival's channel to rock, but none that the solution touches. */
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
    for (int outcrops = 0; digging_alone_does_well(search, &dug); outcrops++)
        if (outcrops == MOST_OUTCROPS || !add_outcrop(search, &dug))
            return false;
    return true;
}

bool puzzle_goals_place(Level *level, uint64_t seed)
{
    Search *search = allocate(1, sizeof *search);
    search->board = &level->board;
    search->random = (Random){seed};
    search->solved = level->board.blocks;
    const bool found = search_for_goals(search);
    if (found)
        level_set_solution(level, &search->solved);
    free(search);
    return found && habit_of_dams(level) == NO_WIN && habit_of_ditches(level) == NO_WIN;
}
