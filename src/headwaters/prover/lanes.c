/* The loops over lanes are plain C, for the compiler to vectorise. */
#include "headwaters/prover/lanes.h"

#include "base/memory.h"
#include "base/vectors.h"

#include <string.h>

/* A loop that is unrolled first may never be vectorised. */
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define EACH_LANE(lane) _Pragma("GCC unroll 1") for (int lane = 0; (lane) < LANES; (lane)++)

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
                          &lanes->south,  &lanes->dye,  &lanes->peak,  &lanes->brim};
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

static bool spills_onto(const Lanes *lanes, int from, int to)
{
    const int32_t *peak = at(lanes->peak, from), *ground = at(lanes->ground, from),
                  *bank = at(lanes->ground, to);
    int32_t spills = 0;
    EACH_LANE (lane)
        spills |= peak[lane] > max_int(bank[lane] - ground[lane], 0);
    return spills;
}

static void find_brim(const Lanes *lanes, int cell)
{
    int32_t brim[LANES];
    EACH_LANE (lane)
        brim[lane] = INT32_MAX;
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(lanes->board, cell, way);
        const int32_t *ground = at(lanes->ground, cell), *bank = at(lanes->ground, beside);
        if (lanes->open[beside])
            continue;
        EACH_LANE (lane)
            brim[lane] = min_int(brim[lane], max_int(bank[lane] - ground[lane], 0));
    }
    memcpy(at(lanes->brim, cell), brim, sizeof brim);
}

static void open_cell(Lanes *lanes, int cell)
{
    if (lanes->open[cell])
        return;
    lanes->open[cell] = true;
    int place = lanes->wet.count++;
    for (; place > 0 && lanes->wet.cells[place - 1] > cell; place--)
        lanes->wet.cells[place] = lanes->wet.cells[place - 1];
    lanes->wet.cells[place] = (int16_t)cell;
    find_brim(lanes, cell);
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(lanes->board, cell, way);
        CellList *pipes = way % 2 ? &lanes->south_pipes : &lanes->east_pipes;
        if (!lanes->open[beside])
            continue;
        pipes->cells[pipes->count++] = (int16_t)min_int(cell, beside);
        if (board_is_land(lanes->board, beside))
            find_brim(lanes, beside);
    }
}

/* Makes `room` negative in each lane whose water is over this cell's brim. */
static void check_brim(int32_t *restrict room, const int32_t *restrict brim, const int32_t *restrict peak)
{
    EACH_LANE (lane)
        room[lane] |= brim[lane] - peak[lane];
}

static bool has_run_out(const int32_t *room)
{
    int32_t all = 0;
    EACH_LANE (lane)
        all |= room[lane];
    return all < 0;
}

/* Opens every cell that water has risen to. */
static void follow_water(Lanes *lanes)
{
    for (int listed = 0; listed < lanes->wet.count;) {
        listed = lanes->wet.count;
        for (int i = 0; i < lanes->wet.count; i++) {
            const int cell = lanes->wet.cells[i];
            int32_t room[LANES] = {0};
            check_brim(room, at(lanes->brim, cell), at(lanes->peak, cell));
            for (int way = 0, ways = has_run_out(room) ? 4 : 0; way < ways; way++)
                if (spills_onto(lanes, cell, board_neighbour(lanes->board, cell, way)))
                    open_cell(lanes, board_neighbour(lanes->board, cell, way));
        }
    }
}

/* Forgets the cells that only finished trials had wet. */
static void open_only_the_sources(Lanes *lanes)
{
    const Plumbing *plumbing = &lanes->plumbing;
    for (int i = 0; i < board_cells(lanes->board); i++)
        lanes->open[i] = !board_is_land(lanes->board, i);
    lanes->wet.count = lanes->east_pipes.count = lanes->south_pipes.count = 0;
    for (int i = 0; i < plumbing->spring_count; i++)
        open_cell(lanes, plumbing->springs[i].cell);
    for (int i = 0; i < 2 * plumbing->culvert_count; i++)
        open_cell(lanes, plumbing->culverts[i / 2][i % 2]);
}

static void add_water(int32_t *restrict depth, int32_t *restrict peak, const int32_t *restrict amounts)
{
    EACH_LANE (lane) {
        depth[lane] += amounts[lane];
        peak[lane] = max_int(peak[lane], depth[lane]);
    }
}

/* Not 0 if a flow brings dye of another strength. Mixing is slow, and otherwise changes nothing. */
static int32_t other_dye(int32_t flow, int32_t dye, int32_t own)
{
    return flow > 0 ? dye ^ own : 0;
}

static void add_dye(int32_t *restrict dye, const int32_t *restrict depth, const int32_t *restrict amounts,
                    const int32_t *restrict dyes)
{
    int32_t strange = 0;
    EACH_LANE (lane)
        strange |= other_dye(amounts[lane], dyes[lane], dye[lane]);
    if (!strange)
        return;
    EACH_LANE (lane)
        dye[lane] = blend_dye(dye[lane], depth[lane], dyes[lane], max_int(amounts[lane], 0));
}

/* An amount below 0 takes water away. */
static void pour(const Lanes *lanes, int cell, const int32_t *amounts, const int32_t *dyes, int32_t *room)
{
    if (lanes->dyed)
        add_dye(at(lanes->dye, cell), at(lanes->depth, cell), amounts, dyes);
    add_water(at(lanes->depth, cell), at(lanes->peak, cell), amounts);
    check_brim(room, at(lanes->brim, cell), at(lanes->peak, cell));
}

static void run_plumbing(const Lanes *lanes, int32_t *room)
{
    const Plumbing *plumbing = &lanes->plumbing;
    for (int i = 0; i < plumbing->spring_count; i++) {
        int32_t amounts[LANES], dyes[LANES];
        EACH_LANE (lane) {
            amounts[lane] = SPRING_FLOW;
            dyes[lane] = plumbing->springs[i].dye;
        }
        pour(lanes, plumbing->springs[i].cell, amounts, dyes, room);
    }
    for (int i = 0; i < plumbing->culvert_count; i++) {
        const int first = plumbing->culverts[i][0], second = plumbing->culverts[i][1];
        int32_t there[LANES], back[LANES];
        EACH_LANE (lane) {
            there[lane] = joined_flow(at(lanes->ground, first)[lane] - at(lanes->ground, second)[lane],
                                      at(lanes->depth, first)[lane], at(lanes->depth, second)[lane]);
            back[lane] = -there[lane];
        }
        pour(lanes, second, there, at(lanes->dye, first), room);
        pour(lanes, first, back, at(lanes->dye, second), room);
    }
}

/* `far` leads from a cell's lanes to those of the pipe's other end. */
static void update_pipe(int32_t *restrict flow, const int32_t *restrict ground, const int32_t *restrict depth,
                        ptrdiff_t far)
{
    EACH_LANE (lane)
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
    int32_t *dye = at(lanes->dye, cell), mixed[LANES], strange = 0;
    EACH_LANE (lane)
        strange |= other_dye(east[lane - LANES], dye[lane - LANES], dye[lane]) |
                   other_dye(-east[lane], dye[lane + LANES], dye[lane]) |
                   other_dye(south[lane - row], dye[lane - row], dye[lane]) |
                   other_dye(-south[lane], dye[lane + row], dye[lane]);
    if (!strange)
        return;
    EACH_LANE (lane) {
        const int32_t flows[4] = {east[lane - LANES], -east[lane], south[lane - row], -south[lane]};
        const int32_t dyes[4] = {dye[lane - LANES], dye[lane + LANES], dye[lane - row], dye[lane + row]};
        mixed[lane] = mixed_dye(dye[lane], depth[lane], flows, dyes);
    }
    memcpy(dye, mixed, sizeof mixed);
}

static void move_water(int32_t *restrict depth, int32_t *restrict peak, const int32_t *restrict soak,
                       const int32_t *restrict east, const int32_t *restrict south, ptrdiff_t row)
{
    EACH_LANE (lane) {
        const int32_t moved = depth[lane] + east[lane - LANES] - east[lane] + south[lane - row] - south[lane];
        peak[lane] = max_int(peak[lane], moved);
        depth[lane] = max_int(moved - soak[lane], 0);
    }
}

static WIDEST_VECTORS void run_a_second(Lanes *lanes)
{
    _Static_assert(WATER_STEPS_A_SECOND % WATER_DYE_PERIOD == 0, "lanes of any age mix on the same steps");
    const int columns = board_columns(lanes->board);
    const ptrdiff_t row = (ptrdiff_t)columns * LANES;
    const CellList *wet = &lanes->wet;
    int32_t room[LANES] = {0};
    open_only_the_sources(lanes);
    for (int step = 0; step < WATER_STEPS_A_SECOND; step++) {
        run_plumbing(lanes, room);
        if (step == 0 || has_run_out(room)) {
            follow_water(lanes);
            memset(room, 0, sizeof room);
        }
        update_pipes(lanes, &lanes->east_pipes, lanes->east, 1);
        update_pipes(lanes, &lanes->south_pipes, lanes->south, columns);
        for (int i = 0; lanes->dyed && step % WATER_DYE_PERIOD == 0 && i < wet->count; i++)
            mix_dye(lanes, wet->cells[i], row);
        for (const int16_t *cell = wet->cells, *end = cell + wet->count; cell < end; cell++) {
            move_water(at(lanes->depth, *cell), at(lanes->peak, *cell), at(lanes->soak, *cell),
                       at(lanes->east, *cell), at(lanes->south, *cell), row);
            check_brim(room, at(lanes->brim, *cell), at(lanes->peak, *cell));
        }
    }
}

static void note_high_water(Lanes *lanes, int lane)
{
    for (int i = 0; i < lanes->wet.count; i++) {
        const int cell = lanes->wet.cells[i];
        int32_t *high_water = &lanes->trials[lane].high_water[cell];
        if (at(lanes->peak, cell)[lane] > 0)
            *high_water = max_int(*high_water, at(lanes->ground, cell)[lane] + at(lanes->peak, cell)[lane]);
    }
}

void lanes_advance(Lanes *lanes)
{
    run_a_second(lanes);
    int64_t volumes[LANES] = {0};
    for (int i = 0; i < lanes->wet.count; i++)
        for (int lane = 0; lane < LANES; lane++)
            volumes[lane] += at(lanes->depth, lanes->wet.cells[i])[lane];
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
