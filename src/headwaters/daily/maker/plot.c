#include "headwaters/daily/maker/plot.h"

/* Water that pours over more brinks than this at one level is a film, and no way to win should rest on it. */
enum { MOST_TIDY_BRINKS = 4 };

enum { BLUE, YELLOW, GREEN, COLOURS };

/* The water on its way down, a level at a time. */
typedef struct {
    const Plot *plot;
    const Contours *contours;
    Flow flow;
    Cells sources[COLOURS]; /* the springs, and a well that the other feeds from above */
    Cells inked[COLOURS];   /* the water so far that can run on */
    Cells firm, firm_sources;
    int brinks_left;
    bool wheel_turns;
} Descent;

/* One level of the water. */
typedef struct {
    Cells room;   /* the cells that water leaves at this level */
    Cells brinks; /* those that it falls from */
    Cells joined; /* the wells, if both are in the room */
} Terrace;

static Cells flood_through(Cells seeds, Cells room, Cells wells)
{
    const Cells flood = cells_flood(seeds, room);
    return flood & wells && !(wells & ~room) ? cells_flood(flood | wells, room) : flood;
}

/* Where inks meet, each stays pure as far as another's way in, or a way out. Returns the cells that two of
 * them reach so, which might be of any colour. */
static Cells mix_inks(Cells spread[COLOURS], const Cells entries[COLOURS], const Terrace *terrace)
{
    const Cells all = spread[BLUE] | spread[YELLOW] | spread[GREEN];
    const Cells mixed = (spread[BLUE] & spread[YELLOW]) | ((spread[BLUE] | spread[YELLOW]) & spread[GREEN]);
    if (!mixed)
        return 0;
    Cells once = 0, twice = 0;
    for (int ink = 0; ink < COLOURS; ink++) {
        const Cells barred = entries[(ink + 1) % COLOURS] | entries[(ink + 2) % COLOURS] | terrace->brinks;
        spread[ink] = flood_through(entries[ink], terrace->room & ~(barred & mixed), terrace->joined);
        twice |= once & spread[ink];
        once |= spread[ink];
    }
    spread[BLUE] &= ~twice;
    spread[YELLOW] &= ~twice;
    spread[GREEN] = all & ~(spread[BLUE] | spread[YELLOW]);
    return twice;
}

/* Returns the cells that the water reaches at this level. */
static Cells spread_inks(Descent *descent, const Terrace *terrace, int level)
{
    Flow *flow = &descent->flow;
    const int inks = descent->plot->yellow ? COLOURS : 1;
    Cells entries[COLOURS] = {0}, spread[COLOURS] = {0}, surface = 0;
    for (int ink = 0; ink < inks; ink++) {
        entries[ink] = (cells_beside(descent->inked[ink]) | descent->sources[ink]) & terrace->room;
        spread[ink] = entries[ink] ? flood_through(entries[ink], terrace->room, terrace->joined) : 0;
        surface |= spread[ink];
    }
    if (surface & terrace->joined) {
        const Cells fed = cells_flood(entries[BLUE] | entries[YELLOW] | entries[GREEN], terrace->room);
        flow->intake = fed & terrace->joined;
    }
    const Cells murky = inks > 1 ? mix_inks(spread, entries, terrace) : 0;
    const Cells low_enough = descent->contours->up_to[level + 1];
    for (int ink = 0; ink < inks; ink++) {
        descent->inked[ink] |= spread[ink];
        flow->met.of[WANT_BLUE + ink] |= cells_beside(spread[ink] | murky) & low_enough;
    }
    flow->in_doubt |= murky != 0;
    return surface;
}

/* A well whose partner is lower swallows all that reaches it, so nothing runs on from it. Returns the well if
 * water runs into it, rather than only rising in it. */
static Cells swallow(Descent *descent, Cells well)
{
    const Cells partner = descent->plot->wells & ~well;
    Cells wet = 0;
    for (int ink = 0; ink < COLOURS; ink++) {
        const Cells inflow = cells_beside(descent->inked[ink]) & well;
        wet |= inflow;
        if (inflow || descent->sources[ink] & well) {
            descent->sources[ink] |= partner;
            descent->flow.intake = well;
        }
    }
    if ((cells_beside(descent->firm) | descent->firm_sources) & well) {
        descent->firm |= wet;
        descent->firm_sources |= partner;
    }
    return wet;
}

/* `room` has the cells that water leaves at this level, and `lower` those that it leaves below it. Returns
 * the wet ones. */
static Cells run_over(Descent *descent, Cells room, Cells lower, int level)
{
    const Contours *contours = descent->contours;
    const Cells wells = descent->plot->wells, sink = wells & lower ? wells & room : 0;
    const Terrace terrace = {room & ~sink, cells_beside(lower | sink) | contours->shore,
                             wells & ~room ? 0 : wells};
    Cells surface = spread_inks(descent, &terrace, level);
    const Cells fed = cells_beside(descent->firm) | descent->firm_sources | (surface & terrace.joined);
    if (surface && descent->brinks_left > 0)
        descent->firm |= spill_firm_part(surface, fed, terrace.brinks, &descent->brinks_left);
    descent->flow.in_doubt |= cells_count(surface & terrace.brinks) > MOST_TIDY_BRINKS;
    descent->wheel_turns |= (surface & descent->plot->wheel & (cells_beside(lower) | contours->shore)) != 0;
    surface |= sink ? swallow(descent, sink) : 0;

    Wants *met = &descent->flow.met;
    met->of[WANT_GARDEN] |= cells_beside(surface) & contours->up_to[level + 1];
    met->of[WANT_PADDY] |= level > 0 ? surface & contours->up_to[level - 1] : 0;
    return surface;
}

/* With the gate as the contours have it. Returns whether the wheel turns. */
static bool pour(Flow *flow, const Plot *plot, const Contours *contours, Spill *touched)
{
    const Cells springs = plot_springs(plot);
    Cells rooms[SKETCH_LEVELS], drained = 0;
    int level = 0;
    for (; springs & ~drained; level++) {
        rooms[level] =
            flood_through(drained | contours->shore, contours->up_to[level], plot->wells) & ~drained;
        drained |= rooms[level];
    }
    Descent descent = {plot, contours, .sources = {contours->spring, plot->yellow}, .firm_sources = springs,
                       .brinks_left = MOST_BRINKS};
    while (level-- > 0) {
        drained &= ~rooms[level];
        const Cells surface = rooms[level] ? run_over(&descent, rooms[level], drained, level) : 0;
        descent.flow.wet |= surface;
        touched->surfaces[level] |= surface;
    }
    *flow = descent.flow;
    flow->met.of[WANT_COTTAGE] = ~descent.firm;
    flow->met.of[WANT_BOULDER] = ~(Cells)0;
    flow->in_doubt |= (flow->wet & ~descent.firm) != 0;
    touched->wet |= flow->wet;
    return descent.wheel_turns;
}

Flow plot_flow(const Plot *plot, const Contours *contours, Spill *touched)
{
    *touched = (Spill){0};
    Flow flow;
    const bool turns = pour(&flow, plot, contours, touched);
    const Cells wet_at_rest = flow.wet;
    if (turns) {
        const bool was_in_doubt = flow.in_doubt;
        Contours moved = *contours;
        contours_set_height(&moved, cells_first(plot->gate), plot_moved_gate_height(plot));
        const bool keeps_turning = pour(&flow, plot, &moved, touched);
        flow.gate_moved = true;
        flow.flaps = !keeps_turning;
        flow.in_doubt |= was_in_doubt;
    }
    flow.wet_at_rest = wet_at_rest;
    return flow;
}

Cells flow_troubles(const Plot *plot, const Flow *flow)
{
    Cells troubled = flow->flaps ? plot->wheel : 0;
    for (Want want = 0; want < WANT_KINDS; want++)
        troubled |= plot->wants.of[want] & ~flow->met.of[want];
    return troubled;
}

Cells plot_troubles(const Plot *plot, const Contours *contours)
{
    Spill touched;
    const Flow flow = plot_flow(plot, contours, &touched);
    return flow_troubles(plot, &flow);
}

Heights plot_heights_after(const Plot *plot, const Earthwork *work)
{
    Heights heights = contours_after(contours_of(&plot->sketch), work, ~0U).heights;
    FOR_CELLS (gate, plot->starts_shut ? plot->gate : 0)
        heights.at[gate] -= GATE_BLOCKS;
    return heights;
}

static void add_pieces(Board *board, const Plot *plot, Cells cells, PieceKind kind, Ink ink)
{
    FOR_CELLS (cell, cells)
        board->pieces[board->piece_count++] =
            (Piece){kind, board_cell(board, sketch_board_index(&plot->sketch, board, cell)), ink};
}

void plot_to_board(Board *board, const Plot *plot)
{
    Sketch ground = plot->sketch;
    ground.heights = plot_heights_after(plot, &(Earthwork){0});
    sketch_to_board(board, &ground);
    board->carries = plot->carries;
    board->piece_count = 0;
    const Cells blue = only(plot->sketch.spring), wells = plot->wells;
    add_pieces(board, plot, blue & ~wells, PIECE_SPRING, INK_BLUE);
    add_pieces(board, plot, plot->yellow & ~wells, PIECE_SPRING, INK_YELLOW);
    add_pieces(board, plot, wells & blue, PIECE_WELL, INK_BLUE);
    add_pieces(board, plot, wells & plot->yellow, PIECE_WELL, INK_YELLOW);
    add_pieces(board, plot, wells & ~plot_springs(plot), PIECE_WELL, INK_ANY);
    add_pieces(board, plot, plot->wheel, PIECE_WHEEL, INK_ANY);
    add_pieces(board, plot, plot->gate, plot->starts_shut ? PIECE_SHUT_GATE : PIECE_OPEN_GATE, INK_ANY);
    for (Ink ink = INK_ANY; ink <= INK_GREEN; ink++)
        add_pieces(board, plot, plot->wants.of[WANT_GARDEN + (int)ink], PIECE_GARDEN, ink);
    add_pieces(board, plot, plot->wants.of[WANT_PADDY], PIECE_PADDY, INK_ANY);
    add_pieces(board, plot, plot->wants.of[WANT_COTTAGE], PIECE_COTTAGE, INK_ANY);
}
