#include "headwaters/draw/island.h"

#include "base/maths.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

static const Cell WAYS[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Plot *plot_at(Island *island, int x, int y)
{
    return &island->plots[(y + ISLAND_MARGIN) * island->columns + x + ISLAND_MARGIN];
}

static int level_of(const Island *island, int height)
{
    return (int)lroundf((float)height - island->sea_height + SEA_LEVEL);
}

static PlotKind kind_of(Material material, int change)
{
    if (change > 0)
        return PLOT_FRESH;
    if (material == MATERIAL_ROCK || material == MATERIAL_SAND)
        return material == MATERIAL_ROCK ? PLOT_ROCK : PLOT_SAND;
    return change < 0 || material == MATERIAL_GRAVEL ? PLOT_BED : PLOT_SOIL;
}

void island_set_blocks(Island *island, const Board *board, const Blocks *blocks)
{
    island->board = board;
    for (int i = 0; i < board_cells(board); i++) {
        const Cell cell = board_cell(board, i);
        if (board_is_land(board, i))
            *plot_at(island, cell.x, cell.y) =
                (Plot){.level = (uint8_t)level_of(island, blocks->at[i]),
                       .kind = (uint8_t)kind_of(board->materials[i], blocks->at[i] - board->blocks.at[i])};
    }
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        Plot *plot = plot_at(island, piece->cell.x, piece->cell.y);
        plot->piece = (uint8_t)(piece->kind + 1);
        plot->ink = (uint8_t)piece->ink;
        island->has_cottages |= piece->kind == PIECE_COTTAGE;
    }
}

int island_lowest_around(const Island *island, int x, int y)
{
    int lowest = island_plot(island, x, y).level;
    for (int way = 0; way < 4; way++)
        lowest = min_int(lowest, island_plot(island, x + WAYS[way].x, y + WAYS[way].y).level);
    return lowest;
}

/* From 0 to 1, in stretches a few cells long. */
static float rim_noise(uint64_t seed, int x, int y)
{
    const float phase = (float)(seed % 1000), east = (float)x, south = (float)y;
    return 0.5F + 0.3F * sinf(0.83F * east + 0.61F * south + phase) +
           0.2F * sinf(0.47F * east - 1.13F * south + 2 * phase);
}

static bool is_in_play(Plot plot)
{
    return plot.kind != PLOT_SEA && plot.kind < PLOT_WILD;
}

/* The highest level at which the rim is below all that its neighbours can be dug to. 0 where it must leave
 * room for a waterfall, and -1 where it does not touch the board. */
static int headroom(const Island *island, int x, int y)
{
    int room = -1;
    for (int way = 0; way < 4; way++) {
        const Cell beside = {x + WAYS[way].x, y + WAYS[way].y}, along = WAYS[(way + 1) % 4];
        const Plot plot = island_plot(island, beside.x, beside.y);
        if (!is_in_play(plot))
            continue;
        const int left = island_plot(island, beside.x + along.x, beside.y + along.y).level,
                  right = island_plot(island, beside.x - along.x, beside.y - along.y).level;
        if (plot.kind == PLOT_BED || plot.level < min_int(left, right))
            return 0;
        const int own = max_int(plot.level - MAX_CHANGE, 1);
        room = room < 0 ? own : min_int(room, own);
    }
    return room;
}

static Plot inner_rim(int room, float shape, float rockiness)
{
    if (room <= 0 || shape < 0.27F)
        return (Plot){0};
    if (rockiness > 0.78F)
        return (Plot){.level = (uint8_t)max_int(room - (shape < 0.5F), 2), .kind = PLOT_CRAG};
    if (room >= 2 && shape > 0.4F)
        return (Plot){.level = (uint8_t)max_int(room - (shape < 0.5F), 2), .kind = PLOT_WILD};
    return (Plot){.level = 1, .kind = PLOT_BEACH};
}

static Plot outer_rim(const Island *island, int x, int y, float shape)
{
    int highest = 0;
    for (int way = 0; way < 4; way++) {
        const Plot plot = island_plot(island, x + WAYS[way].x, y + WAYS[way].y);
        if (is_in_play(plot))
            return (Plot){0};
        highest = max_int(highest, plot.kind == PLOT_CRAG ? 1 : plot.level);
    }
    if (highest >= 4 && shape > 0.45F)
        return (Plot){.level = (uint8_t)(highest * 2 / 3), .kind = PLOT_WILD};
    return highest > 0 && shape > 0.72F ? (Plot){.level = 1, .kind = PLOT_BEACH} : (Plot){0};
}

static void add_rim(Island *island, const Board *board, uint64_t seed, bool outer)
{
    const Island before = *island;
    for (int y = -2; y < board->height + 2; y++) {
        for (int x = -2; x < board->width + 2; x++) {
            const bool is_board_sea = board_holds(board, (Cell){x, y}) &&
                                      board->materials[board_index(board, (Cell){x, y})] == MATERIAL_SEA;
            /* The picture has no room for more at its foot. */
            const bool is_foremost = 2 * (board->height - y) + board->width - x < (outer ? 7 : 0);
            if (island_plot(&before, x, y).kind != PLOT_SEA || is_foremost)
                continue;
            const float shape = rim_noise(seed, x, y);
            *plot_at(island, x, y) =
                outer ? outer_rim(&before, x, y, shape)
                      : inner_rim(headroom(&before, x, y), shape, rim_noise(seed >> 16, 2 * y, 2 * x));
            if (is_board_sea && island_plot(island, x, y).level > 0)
                *plot_at(island, x, y) =
                    shape > 0.5F && !outer ? (Plot){.level = 1, .kind = PLOT_BEACH} : (Plot){0};
        }
    }
}

/* On the most southerly beach that has open water before it. */
static void place_jetty(Island *island, const Board *board)
{
    for (int y = board->height; y > board->height / 2 && !island->has_jetty; y--) {
        for (int x = 0; x < board->width && !island->has_jetty; x++) {
            island->jetty = (Cell){x, y};
            island->has_jetty = island_plot(island, x, y).kind == PLOT_BEACH;
            for (int ahead = 0; ahead < 4; ahead++)
                island->has_jetty &= island_plot(island, x + ahead % 2, y + 1 + ahead / 2).kind == PLOT_SEA;
        }
    }
}

/* Whether nothing stands much taller on the cells before it, as the board is first shown. */
static bool is_in_view(const Island *island, int x, int y)
{
    const int level = island_plot(island, x, y).level;
    return island_plot(island, x, y + 1).level <= level && island_plot(island, x + 1, y).level <= level + 4 &&
           island_plot(island, x + 1, y + 1).level <= level + 2 &&
           island_plot(island, x + 1, y + 2).level <= level + 5;
}

bool island_has_hut(const Island *island, int x, int y)
{
    for (int i = 0; i < island->hut_count; i++)
        if (cell_equal(island->huts[i], (Cell){x, y}))
            return true;
    return false;
}

static void place_huts(Island *island, const Board *board)
{
    for (int y = -2; y < board->height + 2; y++) {
        for (int x = -2; x < board->width + 2 && island->hut_count < MAX_HUTS; x++) {
            bool has_room = island_plot(island, x, y).kind == PLOT_WILD && is_in_view(island, x, y);
            for (const Cell *hut = island->huts; hut < island->huts + island->hut_count; hut++)
                has_room &= abs(hut->x - x) + abs(hut->y - y) > 2;
            if (has_room)
                island->huts[island->hut_count++] = (Cell){x, y};
        }
    }
}

void island_init(Island *island, const Board *board)
{
    memset(island, 0, sizeof *island);
    island->columns = board->width + 2 * ISLAND_MARGIN;
    island->rows = board->height + 2 * ISLAND_MARGIN;
    island->biome = board->biome;
    island->sea_height = board_sea_height(board);
    island->lowest = UINT8_MAX;
    uint64_t seed = 0;
    for (int i = 0; i < board_cells(board); i++) {
        seed = hash_mix(seed + (uint64_t)board->blocks.at[i] + 1);
        if (board_is_land(board, i)) {
            island->lowest = min_int(island->lowest, level_of(island, board->blocks.at[i]));
            island->highest = max_int(island->highest, level_of(island, board->blocks.at[i]));
        }
    }
    island_set_blocks(island, board, &board->blocks);
    add_rim(island, board, seed, false);
    add_rim(island, board, seed, true);
    place_jetty(island, board);
    place_huts(island, board);
}
