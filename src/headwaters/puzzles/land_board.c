/* Cuts a patch from a map and turns it into a board, either unchanged or with a river carved into it. */
#include "base/maths.h"
#include "base/random.h"
#include "headwaters/puzzles/puzzle.h"

#include <string.h>

enum {
    LOWEST_BLOCK = 3, /* leaves room to carve */
    RELIEF_BLOCKS = 9,
    HILL_SPACING = 7, /* cells between the points of the noise */
    NOISE_STEPS = 16, /* attempts over which the noise grows to full strength */
    GULLIES = 7,
    GULLY_SPACING = 3, /* the least distance of a gully's head from any other bed */
    EDGE_MARGIN = 3,   /* and from the edge */
};

/* Bilinear, so that a small map gives slopes and not steps. */
static Surface interpolate_surface(const Terrain *terrain, float sea, int level, float x, float y)
{
    const float size = (float)(1 << level), column = floorf(x / size - 0.5F), row = floorf(y / size - 0.5F);
    float heights[4];
    for (int i = 0; i < 4; i++) {
        const Cell cell = {((int)column + i % 2) * (1 << level), ((int)row + i / 2) * (1 << level)};
        heights[i] = terrain_play_surface_at(terrain, sea, level, cell).height;
    }
    const float across = x / size - 0.5F - column, down = y / size - 0.5F - row;
    Surface surface = terrain_play_surface_at(terrain, sea, level, (Cell){(int)floorf(x), (int)floorf(y)});
    surface.height = lerp(lerp(heights[0], heights[1], across), lerp(heights[2], heights[3], across), down);
    return surface;
}

void land_patch_cut(LandPatch *patch, const Terrain *terrain, float sea, Cell corner, int span, int side)
{
    int level = 0;
    while (side << (level + 1) <= span)
        level++;
    corner = (Cell){wrap(corner.x, terrain->map.width), wrap(corner.y, terrain->map.height)};
    const float spacing = (float)(span - 1) / (float)(side - 1);
    float heights[BOARD_MAX_SIDE * BOARD_MAX_SIDE], low = INFINITY, high = -INFINITY;
    for (int i = 0; i < side * side; i++) {
        const Cell cell = {i % side, i / side};
        const Surface surface =
            interpolate_surface(terrain, sea, level, (float)corner.x + 0.5F + spacing * (float)cell.x,
                                (float)corner.y + 0.5F + spacing * (float)cell.y);
        heights[i] = surface.height;
        patch->sea[i] = surface.water;
        low = min_float(low, heights[i]);
        high = max_float(high, heights[i]);
    }
    patch->side = side;
    patch->range = high - low;
    for (int i = 0; i < side * side; i++)
        patch->heights[i] = (int)(PATCH_SCALE * clamp_float((heights[i] - low) / (high - low), 0, 1));
}

static void quantise_to_blocks(Board *board, const int *heights, int side, int blocks)
{
    *board = (Board){.width = side, .height = side};
    int low = INT32_MAX, high = INT32_MIN;
    for (int i = 0; i < side * side; i++) {
        low = min_int(low, heights[i]);
        high = max_int(high, heights[i]);
    }
    for (int i = 0; i < side * side; i++) {
        const int index = board_index(board, (Cell){i % side, i / side});
        board->blocks.at[index] =
            (int8_t)(LOWEST_BLOCK + (heights[i] - low) * (blocks + 1) / (high - low + 1));
        board->materials[index] = MATERIAL_EARTH;
    }
}

void land_board_plain(Board *board, const LandPatch *patch, int blocks)
{
    quantise_to_blocks(board, patch->heights, patch->side, blocks);
    for (int i = 0; i < patch->side * patch->side; i++) {
        const int index = board_index(board, (Cell){i % patch->side, i / patch->side});
        if (patch->sea[i] && patch->range > 0) {
            board->materials[index] = MATERIAL_SEA;
            board->blocks.at[index]--;
        }
    }
}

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
    quantise_to_blocks(board, heights, patch->side, RELIEF_BLOCKS);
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
