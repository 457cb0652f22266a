#include "headwaters/puzzles/maker.h"

#include "base/memory.h"
#include "headwaters/prover/prover.h"
#include "headwaters/puzzles/goals.h"
#include "headwaters/puzzles/landform.h"
#include "headwaters/puzzles/rehearsal.h"
#include "headwaters/puzzles/sites.h"

#include <stdio.h>

/* Work is counted in layouts. */
enum {
    MINING_WORK = 1500000, /* before the best draft is proved; and a third of it again if all fail */
    DRAWING_WORK = 2000,   /* a landform's own share */
    PATIENCE = 80000,      /* with no draft, for each degree of invention */
    LAYOUT_GROWTH = 7,     /* about, with each further block */
    MOST_MINED = 2 * MOST_LAYOUTS,
    MOST_TRIALS = MOST_LAYOUTS * 3 / 2,
};

/* In merit, for a cut that is not quite the ground in view. */
enum { ZOOM_COST = 9, STRAYING_COST = 3 };

enum { SHORTLIST = 6 };

typedef struct {
    Draft draft; /* its merit includes its landform's grace */
    MapSquare square;
} Finalist;

struct PuzzleMaker {
    Puzzle puzzle;
    SiteCut cuts[SITE_CUTS];
    Random random;
    Taste taste;
    int work_left, fruitless_work;
    Layouts layouts;
    Finalist finalists[SHORTLIST]; /* the best first */
    int finalist_count, rejected;
    Prover *prover; /* of the first that is not rejected; or NULL */
};

PuzzleMaker *puzzle_maker_create(const Terrain *terrain, int number)
{
    PuzzleMaker *maker = allocate(1, sizeof *maker);
    maker->puzzle.number = number;
    site_cut(maker->cuts, terrain, number, LANDFORM_PATCH_SIDE);
    maker->random = (Random){hash_mix((uint64_t)number)};
    maker->taste.allows_paddy = random_below(&maker->random, 2);
    maker->taste.shuns_cottages = random_below(&maker->random, 3);
    maker->work_left = MINING_WORK;
    return maker;
}

void puzzle_maker_destroy(PuzzleMaker *maker)
{
    if (!maker)
        return;
    prover_destroy(maker->prover);
    layouts_free(&maker->layouts);
    free(maker);
}

static MapSquare square_of(MapSquare site, const Landform *landform)
{
    return (MapSquare){{site.corner.x + landform->corner.x * site.span / LANDFORM_PATCH_SIDE,
                        site.corner.y + landform->corner.y * site.span / LANDFORM_PATCH_SIDE},
                       max_int(site.span * SKETCH_SIDE / LANDFORM_PATCH_SIDE, 1)};
}

/* Adds the best draft of that par to the shortlist, if it earns a place. */
static void enter_draft(PuzzleMaker *maker, const Landform *landform, MapSquare site, int par)
{
    Finalist *finalists = maker->finalists, entry = {.square = square_of(site, landform)};
    const int to_beat = maker->finalist_count < SHORTLIST
                            ? INT16_MIN
                            : finalists[SHORTLIST - 1].draft.merit - landform->grace;
    const Commission commission = {par, to_beat, maker->taste};
    if (!draft_goals(&entry.draft, &landform->sketch, &maker->layouts, commission, &maker->random))
        return;
    entry.draft.merit += landform->grace;
    maker->finalist_count = min_int(maker->finalist_count + 1, SHORTLIST);
    int place = maker->finalist_count - 1;
    for (; place > 0 && finalists[place - 1].draft.merit < entry.draft.merit; place--)
        finalists[place] = finalists[place - 1];
    finalists[place] = entry;
}

static void mine_a_landform(PuzzleMaker *maker)
{
    const int zoom = random_below(&maker->random, SITE_CUTS);
    const SiteCut *cut = &maker->cuts[zoom];
    Landform landform = {0};
    const bool drawn =
        landform_draw(&landform, &cut->patch, maker->fruitless_work / PATIENCE, &maker->random);
    landform.grace -= ZOOM_COST * zoom + STRAYING_COST * min_int(cut->strayed, 20);
    int work = DRAWING_WORK;
    for (int par = LEAST_PAR, expected = 0; drawn && par <= MOST_PAR && expected <= MOST_MINED; par++) {
        layouts_find(&maker->layouts, &landform.sketch, par);
        enter_draft(maker, &landform, cut->square, par);
        const int count = (int)maker->layouts.costing[par].count;
        work += count;
        expected = count * LAYOUT_GROWTH;
    }
    if (maker->finalist_count > 0)
        maker->work_left -= work;
    else
        maker->fruitless_work = min_int(maker->fruitless_work + work, FULL_INVENTION * PATIENCE);
}

static void reject_finalist(PuzzleMaker *maker)
{
    prover_destroy(maker->prover);
    maker->prover = NULL;
    if (++maker->rejected < maker->finalist_count)
        return;
    maker->finalist_count = maker->rejected = 0;
    maker->work_left = MINING_WORK / 3;
}

/* The quick checks come before the proof. */
static void start_proof(PuzzleMaker *maker, const Draft *draft, Progress *progress)
{
    Board *board = &maker->puzzle.level.board;
    sketch_to_board(board, &draft->sketch);
    board->limit = draft->par + SPARE_BLOCKS;
    if (rehearse(draft, board, progress))
        maker->prover =
            prover_create(board, (ProofRequest){.max_cost = draft->par, .max_trials = MOST_TRIALS});
    else
        reject_finalist(maker);
}

static void write_tip(Level *level, const Goals *goals)
{
    static const char *const cottages[] = {"", ", but keep the cottage dry", ", but keep both cottages dry"};
    snprintf(level->tip, sizeof level->tip, "Water %s%s%s",
             cells_count(goals->of[GOAL_GARDEN]) > 1 ? "every garden" : "the garden",
             goals->of[GOAL_PADDY] ? " and flood the paddy" : "",
             cottages[cells_count(goals->of[GOAL_COTTAGE])]);
}

static void write_hint(Level *level)
{
    int dug = 0;
    for (int i = 0; i < level->par; i++)
        dug += level->solution[i].change < 0;
    if (dug == 0 || dug == level->par)
        snprintf(level->hints[0], sizeof level->hints[0], "There is no need to %s.", dug ? "build" : "dig");
    else
        snprintf(level->hints[0], sizeof level->hints[0], "Dig %d and build %d.", dug, level->par - dug);
}

static void finish_puzzle(Puzzle *puzzle, const Finalist *finalist, const Proof *proof)
{
    puzzle->square = finalist->square;
    snprintf(puzzle->level.title, sizeof puzzle->level.title, "River puzzle %d", puzzle->number);
    level_set_solution(&puzzle->level, &proof->answers[0]);
    write_tip(&puzzle->level, &finalist->draft.sketch.goals);
    write_hint(&puzzle->level);
}

/* The real water must have the model's par, and no answers but the model's, which have been rehearsed.
 * Returns whether that is proved. */
static bool continue_proof(PuzzleMaker *maker, const Draft *draft)
{
    const bool is_over = !prover_step(maker->prover, NULL);
    const Proof *proof = prover_proof(maker->prover);
    const int expected = proof->cost == draft->par ? draft->answer_count : 0;
    if (is_over && expected > 0 && proof->solutions == expected)
        return true;
    if (is_over || proof->solutions > expected)
        reject_finalist(maker);
    return false;
}

bool puzzle_maker_step(void *data, Progress *progress)
{
    PuzzleMaker *maker = data;
    const Finalist *finalist = &maker->finalists[maker->rejected];
    if (maker->work_left > 0) {
        mine_a_landform(maker);
    } else if (!maker->prover) {
        start_proof(maker, &finalist->draft, progress);
    } else if (continue_proof(maker, &finalist->draft)) {
        finish_puzzle(&maker->puzzle, finalist, prover_proof(maker->prover));
        return false;
    }
    return true;
}

const Puzzle *puzzle_maker_puzzle(const PuzzleMaker *maker)
{
    return &maker->puzzle;
}

void river_puzzle_make(Puzzle *puzzle, const Terrain *terrain, int number)
{
    PuzzleMaker *maker = puzzle_maker_create(terrain, number);
    while (puzzle_maker_step(maker, NULL))
        continue;
    *puzzle = maker->puzzle;
    puzzle_maker_destroy(maker);
}
