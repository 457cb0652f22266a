/* Every loop over LANES is plain C for the compiler to vectorise. */
#include "headwaters/prover/lanes.h"

#include "base/memory.h"

#include <string.h>

/* Where the linker can choose by the processor, the inner loop is built for wider vectors too. The arithmetic
 * is exact, so the choice changes no result. */
#ifdef HAS_TARGET_CLONES
#define WIDEST_VECTORS __attribute__((target_clones("avx512f", "avx2", "default"), flatten))
#else
#define WIDEST_VECTORS
#endif

enum { LANE_BYTES = LANES * sizeof(int32_t) };

static int32_t *at(int32_t *field, int cell)
{
    return field + (ptrdiff_t)cell * LANES;
}

void lanes_init(Lanes *lanes, const Board *board)
{
    memset(lanes, 0, sizeof *lanes);
    lanes->board = board;
    lanes->plumbing = board_plumbing(board);
    for (int i = 0; i < lanes->plumbing.spring_count; i++)
        lanes->dyed |= lanes->plumbing.springs[i].dye > 0;

    int32_t **fields[] = {&lanes->ground, &lanes->soak, &lanes->depth, &lanes->east,
                          &lanes->south,  &lanes->dye,  &lanes->peak};
    char *memory = lanes->memory = allocate((size_t)board_cells(board) * COUNT_OF(fields) + 1, LANE_BYTES);
    int32_t *aligned = (int32_t *)(memory + (LANE_BYTES - (uintptr_t)memory % LANE_BYTES));
    for (int i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = at(aligned, i * board_cells(board));
    for (int lane = 0; lane < LANES; lane++) {
        lanes_start(lanes, lane, &board->blocks);
        lanes->trials[lane].verdict.settled = true;
    }
}

void lanes_free(Lanes *lanes)
{
    free(lanes->memory);
}

static void dry_out(Lanes *lanes, int lane)
{
    const Board *board = lanes->board;
    for (int i = 0; i < board_cells(board); i++)
        at(lanes->depth, i)[lane] = at(lanes->east, i)[lane] = at(lanes->south, i)[lane] =
            at(lanes->dye, i)[lane] = at(lanes->peak, i)[lane] = 0;
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        if (piece_is_gate(piece))
            at(lanes->ground, board_index(board, piece->cell))[lane] =
                gate_ground(board, piece, lanes->trials[lane].verdict.gates_moved);
}

void lanes_start(Lanes *lanes, int lane, const Blocks *blocks)
{
    LaneTrial *trial = &lanes->trials[lane];
    trial->blocks = *blocks;
    trial->verdict = (Verdict){0};
    for (int i = 0; i < board_cells(lanes->board); i++) {
        at(lanes->ground, i)[lane] = board_cell_ground(lanes->board, blocks, i);
        at(lanes->soak, i)[lane] = board_cell_soak(lanes->board, blocks, i);
        trial->high_water[i] = 0;
    }
    dry_out(lanes, lane);
}

static bool any_lane(const int32_t *values)
{
    int32_t any = 0;
    for (int lane = 0; lane < LANES; lane++)
        any |= values[lane];
    return any != 0;
}

static void list_if(CellList *list, int cell, bool wanted)
{
    list->cells[list->count] = (int16_t)cell;
    list->count += wanted;
}

static void list_cells(Lanes *lanes)
{
    const Board *board = lanes->board;
    const Plumbing *plumbing = &lanes->plumbing;
    const int columns = board_columns(board), cells = board_cells(board);
    bool wet[BOARD_MAX_CELLS];
    for (int i = 0; i < cells; i++)
        wet[i] = any_lane(at(lanes->peak, i));
    for (int i = 0; i < plumbing->spring_count; i++)
        wet[plumbing->springs[i].cell] = true;
    for (int i = 0; i < plumbing->culvert_count; i++)
        wet[plumbing->culverts[i][0]] = wet[plumbing->culverts[i][1]] = true;

    lanes->near.count = lanes->shore.count = lanes->east_pipes.count = lanes->south_pipes.count = 0;
    for (int i = 0; i + columns < cells; i++) {
        const bool is_near = board_is_land(board, i) &&
                             (wet[i] || wet[i - 1] || wet[i + 1] || wet[i - columns] || wet[i + columns]);
        list_if(&lanes->near, i, is_near);
        list_if(&lanes->shore, i, is_near && !wet[i]);
        list_if(&lanes->east_pipes, i, wet[i] || wet[i + 1]);
        list_if(&lanes->south_pipes, i, wet[i] || wet[i + columns]);
    }
}

static void add_water(int32_t *restrict depth, int32_t *restrict peak, const int32_t *restrict amounts)
{
    for (int lane = 0; lane < LANES; lane++) {
        depth[lane] += amounts[lane];
        peak[lane] = max_int(peak[lane], depth[lane]);
    }
}

static void add_dye(int32_t *restrict dye, const int32_t *restrict depth, const int32_t *restrict amounts,
                    const int32_t *restrict dyes)
{
    for (int lane = 0; lane < LANES; lane++)
        dye[lane] = blend_dye(dye[lane], depth[lane], dyes[lane], max_int(amounts[lane], 0));
}

/* An amount below 0 takes water away. */
static void pour(const Lanes *lanes, int cell, const int32_t *amounts, const int32_t *dyes)
{
    if (lanes->dyed)
        add_dye(at(lanes->dye, cell), at(lanes->depth, cell), amounts, dyes);
    add_water(at(lanes->depth, cell), at(lanes->peak, cell), amounts);
}

static void run_plumbing(const Lanes *lanes)
{
    const Plumbing *plumbing = &lanes->plumbing;
    for (int i = 0; i < plumbing->spring_count; i++) {
        int32_t amounts[LANES], dyes[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            amounts[lane] = SPRING_FLOW;
            dyes[lane] = plumbing->springs[i].dye;
        }
        pour(lanes, plumbing->springs[i].cell, amounts, dyes);
    }
    for (int i = 0; i < plumbing->culvert_count; i++) {
        const int first = plumbing->culverts[i][0], second = plumbing->culverts[i][1];
        int32_t there[LANES], back[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            there[lane] = joined_flow(at(lanes->ground, first)[lane] - at(lanes->ground, second)[lane],
                                      at(lanes->depth, first)[lane], at(lanes->depth, second)[lane]);
            back[lane] = -there[lane];
        }
        pour(lanes, second, there, at(lanes->dye, first));
        pour(lanes, first, back, at(lanes->dye, second));
    }
}

/* `far` leads from a cell's lanes to those of the pipe's other end. */
static void update_pipe(int32_t *restrict flow, const int32_t *restrict ground, const int32_t *restrict depth,
                        ptrdiff_t far)
{
    for (int lane = 0; lane < LANES; lane++)
        flow[lane] = pipe_flow(flow[lane], ground[lane] - ground[far + lane], depth[lane], depth[far + lane]);
}

static void update_pipes(const Lanes *lanes, const CellList *pipes, int32_t *flows, int offset)
{
    int32_t *ground = lanes->ground, *depth = lanes->depth;
    for (const int16_t *cell = pipes->cells, *end = cell + pipes->count; cell < end; cell++)
        update_pipe(at(flows, *cell), at(ground, *cell), at(depth, *cell), (ptrdiff_t)offset * LANES);
}

static void mix_dye(const Lanes *lanes, int cell, ptrdiff_t row)
{
    const int32_t *east = at(lanes->east, cell), *south = at(lanes->south, cell),
                  *depth = at(lanes->depth, cell);
    int32_t *dye = at(lanes->dye, cell), mixed[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const int32_t flows[4] = {east[lane - LANES], -east[lane], south[lane - row], -south[lane]};
        const int32_t dyes[4] = {dye[lane - LANES], dye[lane + LANES], dye[lane - row], dye[lane + row]};
        mixed[lane] = mixed_dye(dye[lane], depth[lane], flows, dyes);
    }
    memcpy(dye, mixed, sizeof mixed);
}

static void move_water(int32_t *restrict depth, int32_t *restrict peak, const int32_t *restrict soak,
                       const int32_t *restrict east, const int32_t *restrict south, ptrdiff_t row)
{
    for (int lane = 0; lane < LANES; lane++) {
        const int32_t moved = depth[lane] + east[lane - LANES] - east[lane] + south[lane - row] - south[lane];
        peak[lane] = max_int(peak[lane], moved);
        depth[lane] = max_int(moved - soak[lane], 0);
    }
}

static bool shore_is_wet(const Lanes *lanes)
{
    int32_t peaks[LANES] = {0};
    for (int i = 0; i < lanes->shore.count; i++)
        for (int lane = 0; lane < LANES; lane++)
            peaks[lane] |= at(lanes->peak, lanes->shore.cells[i])[lane];
    return any_lane(peaks);
}

static WIDEST_VECTORS void run_a_second(Lanes *lanes)
{
    _Static_assert(WATER_STEPS_A_SECOND % WATER_DYE_PERIOD == 0, "lanes of any age mix on the same steps");
    const int columns = board_columns(lanes->board);
    const ptrdiff_t row = (ptrdiff_t)columns * LANES;
    const CellList *near = &lanes->near;
    for (int step = 0; step < WATER_STEPS_A_SECOND; step++) {
        if (step == 0 || shore_is_wet(lanes))
            list_cells(lanes);
        run_plumbing(lanes);
        update_pipes(lanes, &lanes->east_pipes, lanes->east, 1);
        update_pipes(lanes, &lanes->south_pipes, lanes->south, columns);
        for (int i = 0; lanes->dyed && step % WATER_DYE_PERIOD == 0 && i < near->count; i++)
            mix_dye(lanes, near->cells[i], row);
        for (const int16_t *cell = near->cells, *end = cell + near->count; cell < end; cell++)
            move_water(at(lanes->depth, *cell), at(lanes->peak, *cell), at(lanes->soak, *cell),
                       at(lanes->east, *cell), at(lanes->south, *cell), row);
    }
}

static void note_high_water(Lanes *lanes, int lane)
{
    for (int i = 0; i < lanes->near.count; i++) {
        const int cell = lanes->near.cells[i];
        int32_t *high_water = &lanes->trials[lane].high_water[cell];
        if (at(lanes->peak, cell)[lane] > 0)
            *high_water = max_int(*high_water, at(lanes->ground, cell)[lane] + at(lanes->peak, cell)[lane]);
    }
}

void lanes_advance(Lanes *lanes)
{
    run_a_second(lanes);
    int64_t volumes[LANES] = {0};
    for (int i = 0; i < lanes->near.count; i++)
        for (int lane = 0; lane < LANES; lane++)
            volumes[lane] += at(lanes->depth, lanes->near.cells[i])[lane];
    for (int lane = 0; lane < LANES; lane++) {
        Verdict *verdict = &lanes->trials[lane].verdict;
        if (verdict->settled)
            continue;
        const WaterView water = {lanes->ground + lane, lanes->depth + lane, lanes->dye + lane, LANES};
        const bool starts_again = verdict_update(verdict, lanes->board, water, volumes[lane]);
        if (starts_again || verdict->settled)
            note_high_water(lanes, lane);
        if (starts_again)
            dry_out(lanes, lane);
    }
}
