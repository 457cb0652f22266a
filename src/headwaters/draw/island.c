#include "headwaters/draw/island.h"

#include "base/maths.h"
#include "base/random.h"

#include <string.h>

/* In cells. Behind a wider board, a ridge would look like a wall. */
enum { RIDGE_REACH = 3, WIDEST_WITH_RIDGE = 11 };
enum { LANDMARK_BLOCKS = 3 }; /* by which it is taller than a tree */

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

/* The highest level at which the rim is below all that its neighbours can be dug to. 0 where it must leave
 * room for a waterfall, and -1 where it does not touch the board. */
static int headroom(const Island *island, int x, int y)
{
    int room = -1;
    for (int way = 0; way < 4; way++) {
        const Cell beside = {x + WAYS[way].x, y + WAYS[way].y}, along = WAYS[(way + 1) % 4];
        const Plot plot = island_plot(island, beside.x, beside.y);
        if (!plot_is_in_play(plot))
            continue;
        const int left = island_plot(island, beside.x + along.x, beside.y + along.y).level,
                  right = island_plot(island, beside.x - along.x, beside.y - along.y).level;
        if (plot.kind == PLOT_BED || plot.level < min_int(left, right))
            return 0;
        const bool is_behind = WAYS[way].x == -island->away.x || WAYS[way].y == -island->away.y;
        const int own = max_int(plot.level - (is_behind && plot.kind == PLOT_ROCK ? 2 : MAX_CHANGE), 1);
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
        if (plot_is_in_play(plot))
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

/* How many cells beyond the board's far edge a coordinate lies; 0 or less if it does not. */
static int beyond(int coordinate, int length, int away)
{
    return away < 0 ? -coordinate : coordinate - length + 1;
}

/* The board on screen, in cells: its sides, its highest ground and its lowest foot. */
typedef struct {
    BoardProjection projection;
    float left, right, top, bottom;
} Outline;

static vec2s on_screen(const Outline *outline, Cell cell, int level)
{
    return board_project(&outline->projection, (float)cell.x, (float)cell.y, (float)level);
}

static Outline outline_of(const Island *island, const Board *board, int turn)
{
    Outline outline = {board_projection_turned((float)turn, 1), INFINITY, -INFINITY, INFINITY, -INFINITY};
    for (int i = 0; i < board_cells(board); i++) {
        if (!board_is_land(board, i))
            continue;
        const Cell cell = board_cell(board, i);
        const vec2s foot = on_screen(&outline, cell, 0);
        outline.left = min_float(outline.left, foot.x);
        outline.right = max_float(outline.right, foot.x);
        outline.top =
            min_float(outline.top, on_screen(&outline, cell, island_plot(island, cell.x, cell.y).level).y);
        outline.bottom = max_float(outline.bottom, foot.y);
    }
    return outline;
}

/* The highest level that the picture has room for on a cell. */
static float level_in_frame(const Outline *outline, Cell cell)
{
    return (on_screen(outline, cell, 0).y - outline->top) / outline->projection.rise;
}

/* Land whose foot showed above the horizon would seem to float. */
static bool has_footing(const Outline *outline, Cell cell)
{
    const vec2s foot = on_screen(outline, cell, 0);
    return foot.y > lerp(outline->top, outline->bottom, 0.36F) ||
           (foot.x > outline->left && foot.x < outline->right);
}

/* 1 for the cells that touch the board's far edges, and more for each cell farther off. */
static int ring_of(const Island *island, Cell cell)
{
    return max_int(beyond(cell.x, island->board->width, island->away.x),
                   beyond(cell.y, island->board->height, island->away.y));
}

static Plot ridge_plot(const Island *island, const Outline *outline, uint64_t seed, Cell cell)
{
    const Board *board = island->board;
    const int from_end = min_int(beyond(cell.x, board->width, island->away.x) + board->width,
                                 beyond(cell.y, board->height, island->away.y) + board->height) -
                         (ring_of(island, cell) - 3);
    if (from_end < 0 || !has_footing(outline, cell))
        return (Plot){0};
    const float shape = rim_noise(seed >> 8, cell.x, cell.y),
                aside = fabsf(on_screen(outline, cell, 0).x - (outline->left + outline->right) / 2);
    const float room =
        min_float(level_in_frame(outline, cell) - 0.45F * aside, 0.1F + 1.2F * (float)from_end + shape);
    const int level = min_int((int)room, island->highest + ring_of(island, cell) - 5 + (int)(2.6F * shape));
    if (level < 2)
        return from_end < 2 && ring_of(island, cell) - from_end < 2 && shape > 0.4F
                   ? (Plot){.level = 1, .kind = PLOT_BEACH}
                   : (Plot){0};
    const bool is_crag =
        ring_of(island, cell) == RIDGE_REACH && rim_noise(seed >> 24, 2 * cell.x, 2 * cell.y) > 0.62F;
    return (Plot){.level = (uint8_t)(level + is_crag), .kind = is_crag ? PLOT_CRAG : PLOT_WILD};
}

/* A gully parts the ridge from the board, so that water is seen to leave by the far edges too. Its landmark
 * stands high and towards the right, clear of the level's title. */
static void add_ridge(Island *island, const Board *board, uint64_t seed, int turn)
{
    const Outline outline = outline_of(island, board, turn);
    float best = -INFINITY;
    for (int y = -RIDGE_REACH; y < board->height + RIDGE_REACH; y++) {
        for (int x = -RIDGE_REACH; x < board->width + RIDGE_REACH; x++) {
            const Cell cell = {x, y};
            if (ring_of(island, cell) < 2)
                continue;
            const Plot plot = *plot_at(island, x, y) = ridge_plot(island, &outline, seed, cell);
            const float room = level_in_frame(&outline, cell) - (float)plot.level;
            const bool is_under_title = on_screen(&outline, cell, 0).x < outline.left + 1;
            const float merit = 0.2F * on_screen(&outline, cell, 0).x - room;
            if (plot.kind == PLOT_WILD && room >= (is_under_title ? 2.5F : 1) * LANDMARK_BLOCKS &&
                merit > best) {
                best = merit;
                island->landmark = cell;
                island->has_landmark = true;
            }
        }
    }
}

void island_init(Island *island, const Board *board, int turn)
{
    const vec3s eye = board_projection_turned((float)turn, 1).eye;
    memset(island, 0, sizeof *island);
    island->away = (Cell){eye.x > 0 ? -1 : 1, eye.y > 0 ? -1 : 1};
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
    if (max_int(board->width, board->height) <= WIDEST_WITH_RIDGE)
        add_ridge(island, board, seed, turn);
    place_jetty(island, board);
}
