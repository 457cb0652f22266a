#include "headwaters/daily/maker/merit.h"

#include "headwaters/daily/maker/twists.h"
#include "headwaters/puzzles/greedy.h"
#include "headwaters/puzzles/rehearsal.h"

enum { TRIAL_WORK = 800 }; /* the layouts that the model does in the time of one real trial */

/* That a player could make within par. The proof takes about as many trials. */
enum { MOST_LEGAL_LAYOUTS = 11000 };

/* With too few, the rock points at the answer. A hard puzzle loses a point for each so many that it lacks. */
enum { HARD_PAR = 4, AMPLE_LAYOUTS = 5000, LAYOUTS_A_POINT = 150 };

/* What makes a good puzzle, in points, besides its twists. */
enum {
    FOR_BOTH_TOOLS = 14,
    FOR_A_WORKED_CELL = 8,    /* since a stack of blocks is only one idea */
    FOR_A_DECISIVE_GOAL = 6,  /* without which par would be lower */
    FOR_A_FLAPPING_TRAP = 16, /* a cheaper layout would win, but that the gate flaps */
    FOR_A_SETBACK = 16,       /* a move of the answer breaks a goal, unless another is made too */
    FOR_A_FOILED_HUNCH = 12,  /* greedy play loses even with one lucky guess */
    FOR_A_CHORE = -14,        /* a move that has one effect, whatever else is done */
    FOR_A_FURTHER_ANSWER = -4,
    FOR_A_BOULDER = -4,
    FOR_A_SECOND_COTTAGE = -14,
    FOR_A_SCREENED_CELL = -12, /* a goal or a move just behind a tall piece or a high wall */
    FOR_TOUCHING_PIECES = -3,
    FOR_A_PUDDLE = -2, /* a cell of new water past the first few, outside the beds */
    PLEASING_NEW_WATER = 4,
};

void setting_add(Setting *setting, Want want, int cell)
{
    Plot *plot = &setting->plot;
    plot->wants.of[want] |= only(cell);
    if (want == WANT_BOULDER) {
        plot->sketch.rock |= only(cell);
    } else {
        plot->sketch.rock &= ~only(cell);
        plot->sketch.others |= only(cell);
    }
    setting->list[setting->count].want = want;
    setting->list[setting->count++].cell = cell;
}

/* How all the layouts that a player could make within par fare. */
typedef struct {
    int legal;
    Cells needed;   /* goals without which something else would win */
    Cells decisive; /* and would win for less */
    bool has_flapping_trap;
    bool inks_matter; /* something cheaper would win if gardens took any ink */
} Census;

static void count_page(Census *census, const Setting *setting, const Page *page, bool is_cheaper)
{
    Lines legal = page->used, failing = 0, failing_twice = 0, colour_blind = page->steady;
    for (int i = 0; i < setting->count; i++) {
        const Want want = setting->list[i].want;
        const int cell = setting->list[i].cell;
        legal &= page->meeting[WANT_BOULDER][cell];
        failing_twice |= failing & ~page->meeting[want][cell];
        failing |= ~page->meeting[want][cell];
        colour_blind &= page->meeting[want <= WANT_GREEN ? WANT_GARDEN : want][cell];
    }
    census->legal += cells_count(legal);
    census->has_flapping_trap |= is_cheaper && legal & ~failing;
    census->inks_matter |= is_cheaper && colour_blind;
    const Lines near_misses = legal & page->steady & ~failing_twice;
    for (int i = 0; near_misses && i < setting->count; i++) {
        const int cell = setting->list[i].cell;
        if (near_misses & ~page->meeting[setting->list[i].want][cell]) {
            census->needed |= only(cell);
            census->decisive |= is_cheaper ? only(cell) : 0;
        }
    }
}

/* Also lists the answers. */
static Census take_census(Candidate *candidate, const Setting *setting, int par)
{
    const Ledger *ledger = setting->ledger;
    Census census = {0};
    candidate->answers[candidate->answer_count++] = setting->answer->work;
    for (const Page *page = ledger->pages; page < ledger->pages + ledger->page_count; page++) {
        count_page(&census, setting, page, page->cost < par);
        FOR_CELLS (line, setting_winners(setting, page) & page->steady)
            if (&page->entries[line] != setting->answer)
                candidate->answers[candidate->answer_count++] = page->entries[line].work;
    }
    return census;
}

static Cells screened_cells(const Plot *plot)
{
    const Sketch *sketch = &plot->sketch;
    Cells screened =
        (plot_springs(plot) | plot->wheel | plot->gate | plot->wants.of[WANT_COTTAGE]) >> SKETCH_SIDE;
    FOR_CELLS (cell, sketch->land & sketch->land >> SKETCH_SIDE)
        screened |= sketch->heights.at[cell + SKETCH_SIDE] > sketch->heights.at[cell] + 1 ? only(cell) : 0;
    return screened;
}

/* The merit of how it looks, and how easy it is to read. */
static int grace_of(const Plot *plot, const Entry *answer)
{
    const Sketch *sketch = &plot->sketch;
    const Cells needing_view = (sketch->others & ~plot_springs(plot)) | entry_changed(answer);
    int crowded = 0;
    FOR_CELLS (piece, sketch->others)
        crowded += cells_count(cells_round(only(piece)) & sketch->others & (only(piece) - 1));
    const int new_water = cells_count(answer->flow.wet & ~sketch->bed);
    return FOR_A_SCREENED_CELL * cells_count(screened_cells(plot) & needing_view) +
           FOR_TOUCHING_PIECES * crowded + FOR_A_PUDDLE * max_int(new_water - PLEASING_NEW_WATER, 0) -
           sketch_roughness(sketch) - cells_count(sketch->rock) / 2;
}

/* The merit that is quick to work out. */
static int plain_merit(const Setting *setting, const Census *census, int answers)
{
    const Plot *plot = &setting->plot;
    const Entry *answer = setting->answer;
    return twists_merit(plot, ledger_start(setting->ledger), answer) +
           (answer->work.dug ? FOR_BOTH_TOOLS : 0) + FOR_A_WORKED_CELL * cells_count(entry_changed(answer)) +
           FOR_A_DECISIVE_GOAL * min_int(cells_count(census->decisive), 3) +
           (census->has_flapping_trap ? FOR_A_FLAPPING_TRAP : 0) + FOR_A_FURTHER_ANSWER * (answers - 1) +
           FOR_A_BOULDER * cells_count(plot->wants.of[WANT_BOULDER]) +
           (cells_count(plot->wants.of[WANT_COTTAGE]) > 1 ? FOR_A_SECOND_COTTAGE : 0) +
           grace_of(plot, answer);
}

/* How much the answer's moves depend on each other. */
static int interplay_merit(const Plot *plot, const Earthwork *answer)
{
    const Contours start = contours_of(&plot->sketch);
    const unsigned all = (1U << (answer->digs + answer->builds)) - 1;
    Cells troubled[1 << MOST_MOVES] = {0}, broken = 0;
    for (unsigned chosen = 0; chosen <= all; chosen++) {
        const Contours contours = contours_after(start, answer, chosen);
        troubled[chosen] = plot_troubles(plot, &contours);
    }
    int chores = 0;
    for (unsigned move = 1; move < all; move *= 2) {
        chores += troubled[move] == (troubled[0] ^ troubled[all & ~move]);
        for (unsigned chosen = 0; chosen < all; chosen++)
            broken |= troubled[chosen | move] & ~troubled[chosen];
    }
    return (broken ? FOR_A_SETBACK : 0) + FOR_A_CHORE * chores;
}

typedef struct {
    const Plot *plot;
    int *work;
} Referee;

static int count_troubles(void *data, const Contours *contours)
{
    const Referee *referee = data;
    ++*referee->work;
    return cells_count(plot_troubles(referee->plot, contours));
}

Draft candidate_draft(const Candidate *candidate)
{
    const Plot *plot = &candidate->plot;
    Draft draft = {plot->sketch, .answer_count = candidate->answer_count};
    draft.sketch.heights = plot_heights_after(plot, &(Earthwork){0});
    for (int i = 0; i < candidate->answer_count; i++)
        draft.answers[i] = plot_heights_after(plot, &candidate->answers[i]);
    return draft;
}

static bool answers_hold_water(const Candidate *candidate, int *work)
{
    const Draft draft = candidate_draft(candidate);
    Board board;
    plot_to_board(&board, &candidate->plot);
    *work += TRIAL_WORK * candidate->answer_count;
    return rehearse_answers(&draft, &board);
}

Judgement setting_judge(Candidate *best, const Setting *setting, int *work)
{
    const Plot *plot = &setting->plot;
    const int par = setting->answer->work.digs + setting->answer->work.builds;
    Candidate candidate = {*plot, .answer_count = 0};
    const Census census = take_census(&candidate, setting, par);
    *work += 4 + (int)setting->ledger->page_count / 4;
    if (census.legal > MOST_LEGAL_LAYOUTS || census.needed != wants_goals(&plot->wants) ||
        cells_count(census.decisive) < 2 || (plot->yellow && !census.inks_matter))
        return SETTING_WORSE;
    candidate.merit = plain_merit(setting, &census, candidate.answer_count);
    if (par >= HARD_PAR)
        candidate.merit -= max_int(AMPLE_LAYOUTS - census.legal, 0) / LAYOUTS_A_POINT;
    if (candidate.merit + FOR_A_SETBACK + FOR_A_FOILED_HUNCH <= best->merit)
        return SETTING_WORSE;
    candidate.merit += interplay_merit(plot, &setting->answer->work);
    *work += 1 << par;
    Referee referee = {plot, work};
    const int limit = daily_limit(plot, par);
    if (candidate.merit + FOR_A_FOILED_HUNCH <= best->merit ||
        greedy_wins(&plot->sketch, limit, 0, count_troubles, &referee))
        return SETTING_WORSE;
    candidate.merit +=
        greedy_wins(&plot->sketch, limit, 1, count_troubles, &referee) ? 0 : FOR_A_FOILED_HUNCH;
    if (candidate.merit <= best->merit)
        return SETTING_WORSE;
    if (!answers_hold_water(&candidate, work))
        return SETTING_FALSE;
    candidate.hint = twists_hint(plot, ledger_start(setting->ledger), setting->answer);
    *best = candidate;
    return SETTING_BETTER;
}
