#include "headwaters/puzzles/goals.h"

#include "headwaters/puzzles/greedy.h"

enum { TRIES = 4000, MOST_GOALS = 4, MOST_COTTAGES = 2, MOST_BOULDERS = 3, FEWEST_CELLS = 36 };

/* What makes a good puzzle, in points. */
enum {
    FOR_A_BLOCK_OF_PAR = 12,
    FOR_BOTH_TOOLS = 18,
    FOR_A_PLAIN_DITCH = -45, /* an answer that only digs is the first thing that anyone tries */
    FOR_A_SETBACK = 16,      /* a move of the answer breaks a goal, unless another is made too */
    FOR_A_WORKED_CELL = 3,   /* since a stack of blocks is only one idea */
    FOR_A_DECISIVE_GOAL = 3, /* without which par would be lower */
    FOR_RIVAL_GOALS = 8,     /* one block mends a goal and breaks another */
    FOR_A_FOILED_HUNCH = 18, /* greedy play loses even with one lucky guess */
    FOR_A_FURTHER_ANSWER = -4,
    FOR_A_BOULDER = -3,
    FOR_A_COTTAGE = -5,
    FOR_A_SHUNNED_COTTAGE = -26, /* the second, by some tastes */
    FOR_A_SCREENED_CELL = -20,   /* a goal or a move just behind the spring's tower or a cottage */
    FOR_A_CHORE = -12,           /* a move that has one effect, whatever else is done */
    PLEASING_NEW_WATER = 8,      /* cells, which earn a point each. Any more lose one */
};

/* One try at setting goals for a chosen answer. */
typedef struct {
    Sketch sketch;
    const Layouts *layouts;
    const Layout *answer;
    Random *random;
    int par;
    int boulders;
    Taste taste;
    Cells fixed; /* by goals and boulders */
} Setter;

/* Where a further goal would be content with the answer, and look at home. */
static Goals open_places(const Setter *setter)
{
    const Sketch *sketch = &setter->sketch;
    const Goals *goals = &sketch->goals, *content = &setter->answer->content;
    const Cells room = sketch_workable(sketch) & ~layout_changed(setter->answer) &
                       ~cells_beside(goals_cells(goals) | only(sketch->spring));
    const Cells dry = room & ~sketch->bed & ~setter->answer->wet;
    return (Goals){{
        [GOAL_GARDEN] = dry & content->of[GOAL_GARDEN],
        [GOAL_COTTAGE] = cells_count(goals->of[GOAL_COTTAGE]) < MOST_COTTAGES ? dry : 0,
        [GOAL_PADDY] =
            goals->of[GOAL_PADDY] || !setter->taste.allows_paddy ? 0 : room & content->of[GOAL_PADDY],
    }};
}

/* Adds a goal that the rival fails, if there is a place for one. The first must be a garden, and gardens are
 * the likeliest afterwards. */
static bool add_goal(Setter *setter, const Layout *rival)
{
    Goals *goals = &setter->sketch.goals;
    const Goals open = open_places(setter);
    const int first = goals->of[GOAL_GARDEN] ? random_below(setter->random, GOAL_KINDS + 1) : GOAL_GARDEN;
    for (int i = 0; i < GOAL_KINDS; i++) {
        const int kind = (first + i) % GOAL_KINDS;
        const Cells places = open.of[kind] & ~rival->content.of[kind];
        if (places) {
            goals->of[kind] |= only(random_cell(places, setter->random));
            setter->fixed |= goals->of[kind];
            return goals->of[GOAL_GARDEN];
        }
    }
    return false;
}

/* Turns to rock a cell that the rival works on. */
static bool add_boulder(Setter *setter, const Layout *rival)
{
    const Cells places = layout_changed(rival) & ~layout_changed(setter->answer);
    if (!places || setter->boulders == MOST_BOULDERS)
        return false;
    setter->sketch.rock |= only(random_cell(places, setter->random));
    setter->fixed |= setter->sketch.rock;
    setter->boulders++;
    return true;
}

static bool rule_out(Setter *setter, const Layout *rival)
{
    const int goals = cells_count(goals_cells(&setter->sketch.goals));
    if (goals < 2)
        return add_goal(setter, rival);
    if (random_below(setter->random, 4) == 0 && add_boulder(setter, rival))
        return true;
    return (goals < MOST_GOALS && add_goal(setter, rival)) || add_boulder(setter, rival);
}

/* Goes through the layouts from the cheapest, and rules out each that still wins, but for a few at par. */
static bool set_goals(Setter *setter)
{
    int answers = 1;
    for (int cost = 0; cost <= setter->par; cost++) {
        const LayoutList *list = &setter->layouts->costing[cost];
        for (const Layout *rival = list->layouts; rival < list->layouts + list->count; rival++) {
            if (goals_in_trouble(&setter->sketch.goals, &rival->content) |
                    (layout_changed(rival) & setter->fixed) ||
                rival == setter->answer)
                continue;
            if (cost == setter->par && answers < MOST_ANSWERS && !layout_is_thin(rival))
                answers++;
            else if (!rule_out(setter, rival))
                return false;
        }
    }
    return true;
}

static Cells troubled_at_start(const Setter *setter)
{
    return goals_in_trouble(&setter->sketch.goals, &setter->layouts->costing[0].layouts->content);
}

/* How all the layouts that a player could make within par fare. */
typedef struct {
    int count;
    const Layout *answers[MOST_ANSWERS];
    int answer_count;
    Cells needed;       /* goals without which something else would win */
    Cells decisive;     /* and would win for less */
    int cheapest_clash; /* the fewest blocks that mend one goal and break another; par if no fewer do */
} Census;

static Census take_census(const Setter *setter)
{
    const Cells at_start = troubled_at_start(setter);
    Census census = {.cheapest_clash = setter->par};
    for (int cost = 0; cost <= setter->par; cost++) {
        const LayoutList *list = &setter->layouts->costing[cost];
        for (const Layout *layout = list->layouts; layout < list->layouts + list->count; layout++) {
            if (layout_changed(layout) & setter->fixed)
                continue;
            const Cells troubled = goals_in_trouble(&setter->sketch.goals, &layout->content);
            census.count++;
            if (at_start & ~troubled && troubled & ~at_start)
                census.cheapest_clash = min_int(census.cheapest_clash, cost);
            if (!troubled) {
                census.answers[census.answer_count++] = layout;
            } else if (troubled == only(cells_first(troubled))) {
                census.needed |= troubled;
                census.decisive |= cost < setter->par ? troubled : 0;
            }
        }
    }
    return census;
}

/* How much the answer's moves depend on each other. */
static int interplay_merit(const Setter *setter)
{
    const unsigned all = (1U << setter->par) - 1;
    const Contours start = contours_of(&setter->sketch);
    Cells troubled[1 << MOST_PAR] = {0}, broken = 0;
    for (unsigned chosen = 0; chosen <= all; chosen++) {
        const Contours contours = contours_after(start, &setter->answer->work, chosen);
        troubled[chosen] = spill_troubles(&contours, &setter->sketch.goals);
        for (unsigned last = 1; last < all; last *= 2)
            broken |= troubled[chosen] & ~troubled[chosen & ~last];
    }
    int chores = 0;
    for (unsigned move = 1; move < all; move *= 2)
        chores += troubled[move] == (troubled[0] ^ troubled[all & ~move]);
    return (broken ? FOR_A_SETBACK : 0) + FOR_A_CHORE * chores;
}

static int merit_of(const Setter *setter, const Census *census)
{
    const Layout *answer = setter->answer;
    const Goals *goals = &setter->sketch.goals;
    const Cells screened = (only(setter->sketch.spring) | goals->of[GOAL_COTTAGE]) >> SKETCH_SIDE;
    const int cottages = cells_count(goals->of[GOAL_COTTAGE]);
    int ditches = 0;
    for (int i = 0; i < census->answer_count; i++)
        ditches += !census->answers[i]->work.built;
    const int new_water = cells_count(answer->wet & ~setter->sketch.bed);
    return FOR_A_BLOCK_OF_PAR * setter->par + (answer->work.dug && answer->work.built ? FOR_BOTH_TOOLS : 0) +
           FOR_A_PLAIN_DITCH * ditches + interplay_merit(setter) +
           FOR_A_WORKED_CELL * cells_count(layout_changed(answer)) +
           FOR_A_DECISIVE_GOAL * cells_count(census->decisive) +
           (census->cheapest_clash == 1 ? FOR_RIVAL_GOALS : 0) +
           FOR_A_FURTHER_ANSWER * (census->answer_count - 1) + FOR_A_BOULDER * setter->boulders +
           FOR_A_SCREENED_CELL * cells_count(screened & (goals_cells(goals) | layout_changed(answer))) +
           FOR_A_COTTAGE * cottages +
           (setter->taste.shuns_cottages && cottages > 1 ? FOR_A_SHUNNED_COTTAGE : 0) +
           min_int(new_water, 2 * PLEASING_NEW_WATER - new_water);
}

/* Cuts away the ground that is more than two steps from every goal and all water, before and after. */
static Draft draft_of(const Setter *setter, const Census *census)
{
    Draft draft = {setter->sketch, setter->par, .answer_count = census->answer_count,
                   .merit = merit_of(setter, census)};
    Cells busy = draft.sketch.bed;
    for (int i = 0; i < census->answer_count; i++) {
        const Layout *answer = census->answers[i];
        busy |= answer->wet | layout_changed(answer);
        draft.answers[i] = contours_after(contours_of(&setter->sketch), &answer->work, ~0U).heights;
    }
    const Cells needed = cells_near(busy, 1) | goals_cells(&draft.sketch.goals);
    draft.sketch.land = without_spits(draft.sketch.land & cells_near(needed, 1), needed);

    /* The goals and the work should be spread over what is left. */
    const Cells lively = cells_near(goals_cells(&draft.sketch.goals) | layout_changed(setter->answer), 2);
    draft.merit += cells_count(draft.sketch.land & lively) - cells_count(draft.sketch.land & ~lively) / 2;
    return draft;
}

static int count_modelled_troubles(void *goals, const Contours *contours)
{
    return cells_count(spill_troubles(contours, goals));
}

static bool foils_greed(Draft *draft, int hunches)
{
    return !greedy_wins(&draft->sketch, draft->par + SPARE_BLOCKS, hunches, count_modelled_troubles,
                        &draft->sketch.goals);
}

bool draft_goals(Draft *best, const Sketch *sketch, const Layouts *layouts, Commission commission,
                 Random *random)
{
    const LayoutList *answers = &layouts->costing[commission.par];
    int to_beat = commission.merit_to_beat;
    bool found = false;
    for (int i = 0; i < TRIES && answers->count > 0; i++) {
        const Layout *answer = &answers->layouts[random_below(random, (int)answers->count)];
        Setter setter = {*sketch, layouts, answer, random, commission.par, .taste = commission.taste};
        if (layout_is_thin(answer) || !set_goals(&setter) || cells_count(troubled_at_start(&setter)) < 2)
            continue;
        const Census census = take_census(&setter);
        if (census.count > MOST_LAYOUTS || census.needed != goals_cells(&setter.sketch.goals) ||
            cells_count(census.decisive) < 2 || census.cheapest_clash == commission.par)
            continue;
        Draft draft = draft_of(&setter, &census);
        if (draft.merit + FOR_A_FOILED_HUNCH <= to_beat || cells_count(draft.sketch.land) < FEWEST_CELLS ||
            !sketch_is_calm(&draft.sketch) || !foils_greed(&draft, 0))
            continue;
        draft.merit += foils_greed(&draft, 1) ? FOR_A_FOILED_HUNCH : 0;
        if (draft.merit > to_beat) {
            *best = draft;
            to_beat = draft.merit;
            found = true;
        }
    }
    return found;
}
