#include "headwaters/draw/island.h"

#include "base/maths.h"
#include "base/random.h"

#include <limits.h>
#include <string.h>

/* In cells. Behind a wider board, a ridge would look like a wall. */
enum { RIDGE_REACH = 3, WIDEST_WITH_RIDGE = 11 };
enum { RIDGE_FRONT = 4, RIDGE_BACK = 8, RIDGE_END = 10 }; /* as `remoteness` measures */
static const float RIDGE_SLOPE = 0.9F;                    /* blocks to a cell, down from the summit */
static const float LANDMARK_ROOM = 3; /* cells from the nearest piece that it would like */
static const float CRAG_DEPTH = 5.2F, BEACH_DEPTH = 1.7F; /* on screen, in cells back from the front */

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
    if (material == MATERIAL_WOOD)
        return PLOT_WOOD;
    if (material == MATERIAL_ROCK || material == MATERIAL_SAND)
        return material == MATERIAL_ROCK ? PLOT_ROCK : PLOT_SAND;
    return change < 0 || material == MATERIAL_GRAVEL ? PLOT_BED : PLOT_SOIL;
}

/* It stays above a beach, so the coast does not move. */
static void sink_rim_round(Island *island, Cell cell, int level)
{
    for (int i = 0; i < 9; i++) {
        Plot *plot = plot_at(island, cell.x + i % 3 - 1, cell.y + i / 3 - 1);
        if (plot->kind >= PLOT_WILD)
            plot->level = (uint8_t)min_int(plot->level, max_int(level - 1, 2));
    }
}

void island_set_blocks(Island *island, const Board *board, const Blocks *blocks)
{
    island->board = board;
    for (int i = 0; i < island->columns * island->rows; i++)
        island->plots[i].level = island->rim_levels[i];
    for (int i = 0; i < board_cells(board); i++) {
        const Cell cell = board_cell(board, i);
        if (!board_is_land(board, i))
            continue;
        if (blocks->at[i] < board->blocks.at[i])
            sink_rim_round(island, cell, level_of(island, blocks->at[i]));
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

/* A level stretch of the shore. Each end adds 1 to `banks` if the ground rises there, and -1 if it falls. */
typedef struct {
    int length, banks;
} Stretch;

static Stretch stretch_through(const Island *island, Cell cell, Cell along)
{
    const int level = island_plot(island, cell.x, cell.y).level;
    Stretch stretch = {.length = -1};
    for (int side = -1; side <= 1; side += 2) {
        Cell end = cell;
        for (; island_plot(island, end.x, end.y).level == level; stretch.length++)
            end = (Cell){end.x + side * along.x, end.y + side * along.y};
        const int next = island_plot(island, end.x, end.y).level;
        stretch.banks += (next > level) - (next > 0 && next < level);
    }
    return stretch;
}

/* Whether a cell of the shore lies in a stretch that has banks at its ends, or is short and low. */
static bool is_in_dip(const Island *island, Cell cell, Cell along)
{
    const Stretch stretch = stretch_through(island, cell, along);
    const int level = island_plot(island, cell.x, cell.y).level;
    return stretch.banks == 2 ||
           (stretch.length <= 4 && level <= island->lowest + (stretch.banks >= 0 || stretch.length <= 2));
}

/* The highest level at which the rim is below all its neighbours. 0 where it leaves room for a waterfall,
 * and -1 where it does not touch the board. */
static int headroom(const Island *island, int x, int y)
{
    int room = INT_MAX;
    bool touches = false;
    for (int way = 0; way < 4; way++) {
        const Cell beside = {x + WAYS[way].x, y + WAYS[way].y}, along = WAYS[(way + 1) % 4];
        const Plot plot = island_plot(island, beside.x, beside.y),
                   diagonal = island_plot(island, beside.x + along.x, beside.y + along.y);
        if (plot_is_in_play(diagonal))
            room = min_int(room, diagonal.level);
        if (!plot_is_in_play(plot))
            continue;
        if (plot.kind == PLOT_BED || (plot.kind != PLOT_WOOD && is_in_dip(island, beside, along)))
            return 0;
        touches = true;
        room = min_int(room, plot.level - 1);
    }
    return touches ? room : -1;
}

/* Before the board it steps down further, so that the board's edge stands clear. */
static Plot inner_rim(int room, bool is_behind, float shape, float rockiness)
{
    const int level = room - (room > 1 && !is_behind) - (room > 2 && shape < 0.4F);
    if (level <= 0)
        return (Plot){0};
    if (level == 1)
        return (Plot){.level = 1, .kind = PLOT_BEACH};
    return (Plot){.level = (uint8_t)level, .kind = rockiness > 0.8F ? PLOT_CRAG : PLOT_WILD};
}

static Plot outer_rim(const Island *island, int x, int y, float shape)
{
    int highest = 0, ceiling = INT_MAX;
    for (int i = 0; i < 9; i++) {
        const Plot plot = island_plot(island, x + i % 3 - 1, y + i / 3 - 1);
        const bool is_beside = i % 2;
        if (plot_is_in_play(plot) && is_beside)
            return (Plot){0};
        if (plot_is_in_play(plot))
            ceiling = min_int(ceiling, plot.level - 2);
        else if (is_beside)
            highest = max_int(highest, plot.level);
    }
    const int level = min_int(highest - (ceiling < INT_MAX ? 1 : 2), ceiling);
    if (level >= 2 && (shape > 0.55F || ceiling < INT_MAX))
        return (Plot){.level = (uint8_t)level, .kind = PLOT_WILD};
    return highest > 1 && shape > 0.3F ? (Plot){.level = 1, .kind = PLOT_BEACH} : (Plot){0};
}

/* Whether the board has land on both sides of a cell. */
static bool is_strait(const Island *island, int x, int y)
{
    bool has_land[4] = {false};
    for (int way = 0; way < 4; way++)
        for (int step = 1; step <= RIDGE_REACH; step++)
            has_land[way] |=
                plot_is_in_play(island_plot(island, x + step * WAYS[way].x, y + step * WAYS[way].y));
    return (has_land[0] && has_land[2]) || (has_land[1] && has_land[3]);
}

/* Whether the board stands between a cell and the camera. */
static bool is_behind_board(const Island *island, int x, int y)
{
    return plot_is_in_play(island_plot(island, x - island->away.x, y)) ||
           plot_is_in_play(island_plot(island, x, y - island->away.y));
}

static bool has_ridge(const Board *board)
{
    return max_int(board->width, board->height) <= WIDEST_WITH_RIDGE;
}

static void add_rim(Island *island, const Board *board, uint64_t seed, bool outer)
{
    const Island before = *island;
    for (int y = -2; y < board->height + 2; y++) {
        for (int x = -2; x < board->width + 2; x++) {
            const bool is_board_sea = board_holds(board, (Cell){x, y}) && !has_ridge(board) &&
                                      board->materials[board_index(board, (Cell){x, y})] == MATERIAL_SEA;
            /* The picture has no room for more at its foot. */
            const bool is_foremost = 2 * (board->height - y) + board->width - x < (outer ? 4 : 0);
            if (island_plot(&before, x, y).kind != PLOT_SEA || is_foremost || is_strait(&before, x, y))
                continue;
            const float shape = rim_noise(seed, x, y);
            *plot_at(island, x, y) = outer
                                         ? outer_rim(&before, x, y, shape)
                                         : inner_rim(headroom(&before, x, y), is_behind_board(&before, x, y),
                                                     shape, rim_noise(seed >> 16, 2 * y, 2 * x));
            if (is_board_sea && island_plot(island, x, y).level > 0)
                *plot_at(island, x, y) =
                    shape > 0.5F && !outer ? (Plot){.level = 1, .kind = PLOT_BEACH} : (Plot){0};
        }
    }
}

/* On the most southerly beach that has open water before it, short of the corner where the picture ends. */
static void place_jetty(Island *island, const Board *board)
{
    for (int y = board->height; y > board->height / 2 && !island->has_jetty; y--) {
        for (int x = 0; x < 2 * board->width / 3 && !island->has_jetty; x++) {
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
    return (on_screen(outline, cell, 0).y - outline->top) / outline->projection.rise + 1;
}

/* Land whose foot showed above the horizon would seem to float. */
static bool has_footing(const Outline *outline, Cell cell)
{
    const vec2s foot = on_screen(outline, cell, 0);
    return foot.y > lerp(outline->top, outline->bottom, 0.36F) ||
           fabsf(foot.x - (outline->left + outline->right) / 2) < 0.36F * (outline->right - outline->left);
}

/* The square of a cell's distance from the board's land, or 0 if it is not beyond the board's far edges. */
static int remoteness(const Island *island, Cell cell)
{
    const Board *board = island->board;
    if (beyond(cell.x, board->width, island->away.x) < 0 && beyond(cell.y, board->height, island->away.y) < 0)
        return 0;
    int nearest = INT_MAX;
    for (int i = 0; i < board_cells(board); i++) {
        const Cell land = board_cell(board, i), gap = {land.x - cell.x, land.y - cell.y};
        if (board_is_land(board, i))
            nearest = min_int(nearest, gap.x * gap.x + gap.y * gap.y);
    }
    return nearest;
}

/* Just behind the board, as near the middle as the picture has room for, and clear of the level's title. */
static Cell find_summit(const Island *island, const Outline *outline)
{
    const float middle = (outline->left + outline->right) / 2;
    float best = -INFINITY;
    Cell summit = {0};
    for (int y = -RIDGE_REACH; y < island->board->height + RIDGE_REACH; y++) {
        for (int x = -RIDGE_REACH; x < island->board->width + RIDGE_REACH; x++) {
            const Cell cell = {x, y};
            const float merit = min_float(level_in_frame(outline, cell), (float)island->highest + 0.5F) -
                                1.4F * fabsf(on_screen(outline, cell, 0).x - middle - 0.5F);
            if (merit > best && remoteness(island, cell) == RIDGE_FRONT && has_footing(outline, cell)) {
                best = merit;
                summit = cell;
            }
        }
    }
    return summit;
}

static Plot ridge_plot(const Island *island, const Outline *outline, uint64_t seed, Cell cell)
{
    const Cell summit = island->landmark;
    const float distance = hypotf((float)(cell.x - summit.x), (float)(cell.y - summit.y)),
                peak = min_float(level_in_frame(outline, summit), (float)island->highest + 1),
                shape = rim_noise(seed >> 8, cell.x, cell.y);
    const bool is_farthest = remoteness(island, cell) >= RIDGE_BACK, is_crag = is_farthest && distance < 2.5F;
    const float slope = RIDGE_SLOPE * distance * (is_farthest ? 1.5F : 1) * (0.6F + 0.8F * shape);
    const int level = (int)min_float(peak - slope + (is_crag ? 1.5F : 0.4F),
                                     level_in_frame(outline, cell) + (is_crag ? 2.0F : 0.5F));
    if (level < (is_farthest ? 3 : 2) && distance > 0)
        return (Plot){0};
    return (Plot){.level = (uint8_t)max_int(level, 2), .kind = is_crag ? PLOT_CRAG : PLOT_WILD};
}

/* A hill that climbs to the landmark. The rim between it and the board stays below the board, so that water
 * is seen to leave by the far edges too. */
static void add_ridge(Island *island, const Board *board, uint64_t seed, int turn)
{
    const Outline outline = outline_of(island, board, turn);
    island->landmark = find_summit(island, &outline);
    for (int y = -RIDGE_REACH; y < board->height + RIDGE_REACH; y++) {
        for (int x = -RIDGE_REACH; x < board->width + RIDGE_REACH; x++) {
            const Cell cell = {x, y};
            const int away = remoteness(island, cell);
            if (away < RIDGE_FRONT || away > RIDGE_END)
                continue;
            const Plot ridge = ridge_plot(island, &outline, seed, cell);
            Plot *plot = plot_at(island, x, y);
            if (!has_footing(&outline, cell))
                *plot = (Plot){0};
            else if (ridge.level >= plot->level || cell_equal(cell, island->landmark))
                *plot = ridge;
        }
    }
    island->has_landmark = plot_at(island, island->landmark.x, island->landmark.y)->kind == PLOT_WILD;
}

/* Whether water would fall from a notch in the board's edge onto that cell. */
static bool is_under_outfall(const Island *island, int x, int y)
{
    for (int way = 0; way < 4; way++) {
        const Cell edge = {x + WAYS[way].x, y + WAYS[way].y};
        const Plot plot = island_plot(island, edge.x, edge.y);
        if (plot.level == 0 || plot.kind == PLOT_WOOD)
            continue;
        const int banks = stretch_through(island, edge, WAYS[(way + 1) % 4]).banks;
        if (banks == 2 || (banks >= 0 && plot.level == island->lowest))
            return true;
    }
    return false;
}

/* A board with woods is a whole island already. It needs only a beach before it, and some boulders. */
static void trim_rim(Island *island, const Island *bare, int turn)
{
    const Board *board = island->board;
    const Outline outline = outline_of(island, board, turn);
    const float half = (outline.right - outline.left) / 2;
    for (int y = -2; y < board->height + 2; y++) {
        for (int x = -2; x < board->width + 2; x++) {
            const vec2s foot = on_screen(&outline, (Cell){x, y}, 0);
            const float from_front = outline.bottom - foot.y;
            Plot *plot = plot_at(island, x, y);
            int land = 0;
            for (int i = 0; i < 9; i++)
                land += island_plot(bare, x + i % 3 - 1, y + i / 3 - 1).level > 0;
            if (plot_is_in_play(*plot))
                continue;
            const bool is_beach = land > 0 && from_front > -0.6F && from_front < BEACH_DEPTH &&
                                  (island->biome != BIOME_HIGHLAND || foot.x < outline.left + 0.8F * half) &&
                                  !is_under_outfall(bare, x, y) && !is_strait(bare, x, y);
            /* A boulder here and there breaks the line of the cliffs. */
            const bool is_crag = plot->level > 1 && from_front > 1 && land > 1 && from_front < CRAG_DEPTH &&
                                 wrap(2 * x + y, 3) == 0;
            *plot = is_crag    ? (Plot){.level = (uint8_t)min_int(plot->level, 4), .kind = PLOT_CRAG}
                    : is_beach ? (Plot){.level = 1, .kind = PLOT_BEACH}
                               : (Plot){0};
        }
    }
}

/* On high ground, and clear of the pieces. It keeps its cell as the board turns. */
static void place_landmark_in_woods(Island *island, const Board *board)
{
    float best = 0;
    for (int i = 0; i < board_cells(board); i++) {
        const Cell cell = board_cell(board, i);
        float room = LANDMARK_ROOM;
        for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
            room = min_float(room, hypotf((float)(piece->cell.x - cell.x), (float)(piece->cell.y - cell.y)));
        const float merit = 3 * room + (float)board->blocks.at[i] + 0.3F * (float)cell.x;
        if (board->materials[i] == MATERIAL_WOOD && min_int(cell.x, cell.y) <= 1 && cell.x + cell.y >= 2 &&
            room >= 2 && merit > best) {
            best = merit;
            island->landmark = cell;
            island->has_landmark = true;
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
    /* Not from the heights, or each stroke in the editor would reshuffle the whole rim. */
    const Cell first_piece = board->piece_count > 0 ? board->pieces[0].cell : (Cell){0};
    const uint64_t seed =
        hash_mix(hash_cell(board->width, board->height) + hash_cell(first_piece.y, first_piece.x));
    for (int i = 0; i < board_cells(board); i++) {
        if (board_is_land(board, i)) {
            island->lowest = min_int(island->lowest, level_of(island, board->blocks.at[i]));
            island->highest = max_int(island->highest, level_of(island, board->blocks.at[i]));
        }
        if (cell_is_workable(board, i))
            island->highest_soil = max_int(island->highest_soil, level_of(island, board->blocks.at[i]));
    }
    island_set_blocks(island, board, &board->blocks);
    const Island bare = *island;
    add_rim(island, board, seed, false);
    if (board_has_woods(board)) {
        trim_rim(island, &bare, turn);
        place_landmark_in_woods(island, board);
    } else {
        add_rim(island, board, seed, true);
        if (has_ridge(board))
            add_ridge(island, board, seed, turn);
    }
    place_jetty(island, board);
    for (int i = 0; i < island->columns * island->rows; i++)
        island->rim_levels[i] = plot_is_in_play(island->plots[i]) ? 0 : island->plots[i].level;
}
