/* Turns a patch of a map into a board with a river carved into it. */
#include "base/maths.h"
#include "base/random.h"
#include "headwaters/puzzles/classic/search.h"

#include <string.h>

enum {
    RELIEF_BLOCKS = 9,
    HILL_SPACING = 7, /* cells between the points of the noise */
    NOISE_STEPS = 16, /* attempts over which the noise grows to full strength */
    GULLIES = 7,
    GULLY_SPACING = 3, /* the least distance of a gully's head from any other bed */
    EDGE_MARGIN = 3,   /* and from the edge */
};

/* From 0 to PATCH_SCALE. */
static int value_noise(uint64_t seed, int x, int y)
{
    int sum = 0;
    for (int i = 0; i < 4; i++) {
        const int across = i % 2 ? x % HILL_SPACING : HILL_SPACING - x % HILL_SPACING;
        const int down = i / 2 ? y % HILL_SPACING : HILL_SPACING - y % HILL_SPACING;
        const uint64_t hash = hash_mix(seed + hash_cell(x / HILL_SPACING + i % 2, y / HILL_SPACING + i / 2));
        sum += (int)(hash % PATCH_SCALE) * across * down;
    }
    return sum / (HILL_SPACING * HILL_SPACING);
}

/* Blurs the patch, and adds noise and a slope that grow with each attempt. */
static void shape_land(int *heights, const LandPatch *patch, uint64_t seed, int attempt)
{
    const int side = patch->side, noise_weight = min_int(attempt + 1, NOISE_STEPS);
    for (int i = 0; i < side * side; i++) {
        const int x = i % side, y = i / side;
        int sum = 0;
        for (int near = 0; near < 9; near++)
            sum += patch->heights[clamp_int(y + near / 3 - 1, 0, side - 1) * side +
                                  clamp_int(x + near % 3 - 1, 0, side - 1)];
        const int slope = PATCH_SCALE * (2 * side - x - y) / (2 * side);
        heights[i] = sum / 9 + (value_noise(seed, x, y) + 2 * slope) * noise_weight / NOISE_STEPS;
    }
}

typedef struct {
    Board *board;
    int downstream[BOARD_MAX_CELLS]; /* the next cell on the way to the edge */
    int lengths[BOARD_MAX_CELLS];    /* of that way */
    bool beds[BOARD_MAX_CELLS];
} Carving;

/* A priority flood from the edge. It uses four neighbours, since the board's water cannot pass corners. */
static void route_to_edge(Carving *carving, const int *heights)
{
    const Board *board = carving->board;
    int frontier[BOARD_MAX_CELLS], keys[BOARD_MAX_CELLS], count = 0;
    for (int i = 0; i < board_cells(board); i++) {
        const Cell cell = board_cell(board, i);
        keys[i] = board_holds(board, cell) ? heights[cell.y * board->width + cell.x] : 0;
        for (int way = 0; way < 4 && board_is_land(board, i) && !carving->lengths[i]; way++) {
            if (!board_is_land(board, board_neighbour(board, i, way))) {
                carving->downstream[i] = board_neighbour(board, i, way);
                carving->lengths[i] = 1;
                frontier[count++] = i;
            }
        }
    }
    while (count > 0) {
        int lowest = 0;
        for (int i = 1; i < count; i++)
            lowest = keys[frontier[i]] < keys[frontier[lowest]] ? i : lowest;
        const int from = frontier[lowest];
        frontier[lowest] = frontier[--count];
        for (int way = 0; way < 4; way++) {
            const int i = board_neighbour(board, from, way);
            if (board_is_land(board, i) && !carving->lengths[i]) {
                carving->downstream[i] = from;
                carving->lengths[i] = carving->lengths[from] + 1;
                frontier[count++] = i;
            }
        }
    }
}

/* Cuts a bed that never climbs, from `head` to the edge or to another bed. */
static void carve_bed(Carving *carving, int head, int depth)
{
    Board *board = carving->board;
    int level = BOARD_MAX_BLOCKS;
    for (int i = head; board_is_land(board, i) && !carving->beds[i]; i = carving->downstream[i]) {
        level = min_int(level, board->blocks.at[i] - depth);
        board->blocks.at[i] = (int8_t)level;
        carving->beds[i] = true;
    }
}

static void carve_pond(Carving *carving, int head)
{
    Board *board = carving->board;
    const int corner[3] = {head + 1, head + board_columns(board), head + board_columns(board) + 1};
    for (int i = 0; i < 3; i++) {
        board->blocks.at[corner[i]] = board->blocks.at[head];
        carving->beds[corner[i]] = true;
    }
}

static void raise_banks(Carving *carving)
{
    Board *board = carving->board;
    for (int i = 0; i < board_cells(board); i++) {
        if (carving->beds[i])
            board->materials[i] = MATERIAL_GRAVEL;
        for (int way = 0; way < 4 && carving->beds[i]; way++) {
            const int bank = board_neighbour(board, i, way);
            if (board_is_land(board, bank) && !carving->beds[bank])
                board->blocks.at[bank] = (int8_t)max_int(board->blocks.at[bank], board->blocks.at[i] + 1);
        }
    }
}

static bool has_room(const Carving *carving, Cell cell)
{
    for (int y = -GULLY_SPACING; y <= GULLY_SPACING; y++)
        for (int x = -GULLY_SPACING; x <= GULLY_SPACING; x++)
            if (carving->beds[board_index(carving->board, (Cell){cell.x + x, cell.y + y})])
                return false;
    return true;
}

/* Picks where a bed starts: the highest and farthest from its outlet of some random cells with room. 0 for
 * none. */
static int choose_head(const Carving *carving, Random *random, int tries)
{
    const Board *board = carving->board;
    int best = 0, best_score = 0;
    for (int i = 0; i < tries; i++) {
        const int x = EDGE_MARGIN + random_below(random, board->width - 2 * EDGE_MARGIN);
        const Cell cell = {x, EDGE_MARGIN + random_below(random, board->height - 2 * EDGE_MARGIN)};
        const int index = board_index(board, cell),
                  score = carving->lengths[index] + 3 * board->blocks.at[index];
        if (score > best_score && has_room(carving, cell)) {
            best = index;
            best_score = score;
        }
    }
    return best;
}

void land_board_carve(Board *board, const LandPatch *patch, uint64_t seed, int attempt)
{
    Random random = {hash_mix(seed) + (uint64_t)attempt};
    int heights[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    shape_land(heights, patch, random_next(&random), attempt);
    board_from_heights(board, heights, patch->side, RELIEF_BLOCKS);
    Carving carving = {.board = board};
    route_to_edge(&carving, heights);

    const int source = choose_head(&carving, &random, 40);
    board->pieces[board->piece_count++] = (Piece){PIECE_SPRING, board_cell(board, source), INK_BLUE};
    carve_bed(&carving, source, 2);
    for (int gully = 0; gully < GULLIES; gully++) {
        const int head = choose_head(&carving, &random, 6);
        if (!head)
            continue;
        carve_bed(&carving, head, 1);
        if (gully % 2)
            carve_pond(&carving, head);
    }
    raise_banks(&carving);
}
