#include "headwaters/daily/maker/setter.h"

#include "base/memory.h"
#include "headwaters/daily/maker/twists.h"

enum { MOST_BOULDERS = 3, MOST_COTTAGES = 2 };

/* An answer gets a few tries, and one more for each few points of its twists. Once one succeeds, and whenever
 * one sets a record, it gets more. */
enum { LEAST_TRIES = 2, MERIT_A_TRY = 3, MORE_TRIES = 12, WORK_A_TRY = 3 };

/* One island gets only so much of the day's effort, so its answers are taken in a scattered order. */
enum { SHARE_OF_EFFORT = 40, SHUFFLING_PRIME = 32003 };

/* An outcome that more layouts reach at par would have too many answers. */
enum { MOST_WAYS = 6, TALLY_SLOTS = 1 << 16 };

/* One try at setting goals for a chosen answer. */
typedef struct {
    Setting setting;
    const Flavour *flavour;
    Random *random;
    int goals;
} Setter;

/* The day's own pieces must end up doing something else than they do at the start. */
static bool could_be_answer(const Plot *plot, const Flow *start, const Entry *entry)
{
    const Flow *flow = &entry->flow;
    const bool wells_change = flow->intake != start->intake,
               gate_changes = flow->gate_moved != start->gate_moved;
    if (!entry_is_sound(plot, entry) || !entry->work.built)
        return false;
    return (!plot->wheel || gate_changes) && (!plot->wells || wells_change);
}

/* Where a further want would be met by the answer, and look at home. */
static Wants open_places(const Setter *setter)
{
    const Plot *plot = &setter->setting.plot;
    const Sketch *sketch = &plot->sketch;
    const Wants *wants = &plot->wants;
    const Flow *flow = &setter->setting.answer->flow;
    const Cells room = sketch->land & ~(sketch->others | wants->of[WANT_BOULDER]) &
                       ~cells_beside(wants_goals(wants) | plot_springs(plot));
    const Cells bank = room & ~flow->wet & ~sketch->bed;
    Wants open = {0};
    if (setter->goals < setter->flavour->most_goals) {
        for (Want want = WANT_GARDEN; want <= WANT_GREEN; want++)
            open.of[want] = (want == WANT_GARDEN) == !plot->yellow ? bank : 0;
        if (setter->goals > 0 && cells_count(wants->of[WANT_COTTAGE]) < MOST_COTTAGES)
            open.of[WANT_COTTAGE] =
                room & ~flow->wet & ~ledger_start(setter->setting.ledger)->wet & ~sketch->rock;
        if (setter->goals > 0 && setter->flavour->features & WITH_PADDY && !wants->of[WANT_PADDY])
            open.of[WANT_PADDY] = room;
    }
    if (setter->goals >= 2 && cells_count(wants->of[WANT_BOULDER]) < MOST_BOULDERS)
        open.of[WANT_BOULDER] = sketch_workable(sketch);
    for (Want want = 0; want < WANT_KINDS; want++)
        open.of[want] &= flow->met.of[want];
    return open;
}

typedef struct {
    Want want;
    int cell;
} Place;

/* One of `count` places for a goal. */
static Place draw_place(const Wants *places, int count, Random *random)
{
    Want want = 0;
    for (int skipped = random_below(random, count); skipped >= cells_count(places->of[want]); want++)
        skipped -= cells_count(places->of[want]);
    return (Place){want, random_cell(places->of[want], random)};
}

/* Adds a want that the rival fails, if there is a place for one: the harder to meet of two goals, or failing
 * that a boulder. */
static bool rule_out(Setter *setter, const Flow *rival)
{
    Wants places = open_places(setter);
    int count = 0;
    for (Want want = 0; want < WANT_KINDS; want++) {
        places.of[want] &= ~rival->met.of[want];
        count += want == WANT_BOULDER ? 0 : cells_count(places.of[want]);
    }
    const Cells boulders = places.of[WANT_BOULDER];
    if (boulders && (count == 0 || random_below(setter->random, 4) == 0)) {
        setting_add(&setter->setting, WANT_BOULDER, random_cell(boulders, setter->random));
        return true;
    }
    if (count == 0)
        return false;
    const Ledger *ledger = setter->setting.ledger;
    const Place first = draw_place(&places, count, setter->random);
    const Place second = draw_place(&places, count, setter->random);
    const bool first_is_harder =
        ledger->popularity[first.want][first.cell] < ledger->popularity[second.want][second.cell];
    const Place place = first_is_harder ? first : second;
    setting_add(&setter->setting, place.want, place.cell);
    setter->goals++;
    return true;
}

/* What the answer's work would do without the wells, or with the gate stuck the other way. The goals must
 * rule these out, or those pieces would be mere scenery. */
typedef struct {
    Flow flows[2];
    int count;
} Shadows;

static Shadows shadows_of(const Plot *plot, const Entry *answer)
{
    Contours solved = contours_after(contours_of(&plot->sketch), &answer->work, ~0U);
    Plot without_wells = *plot, without_mill = *plot;
    without_wells.wells = without_mill.wheel = 0;
    Shadows shadows = {.count = 0};
    Spill touched;
    if (answer->flow.intake)
        shadows.flows[shadows.count++] = plot_flow(&without_wells, &solved, &touched);
    if (plot->wheel && !answer->flow.gate_moved)
        contours_set_height(&solved, cells_first(plot->gate), plot_moved_gate_height(plot));
    if (plot->wheel)
        shadows.flows[shadows.count++] = plot_flow(&without_mill, &solved, &touched);
    return shadows;
}

static bool rule_out_shadows(Setter *setter, const Shadows *shadows)
{
    for (int i = 0; i < shadows->count; i++)
        if (!flow_troubles(&setter->setting.plot, &shadows->flows[i]) &&
            !rule_out(setter, &shadows->flows[i]))
            return false;
    return true;
}

/* Goes through the layouts from the cheapest, and rules out each that still wins, but for a few at par. */
static bool set_goals(Setter *setter)
{
    const Setting *setting = &setter->setting;
    const Ledger *ledger = setting->ledger;
    int answers = 1;
    for (const Page *page = ledger->pages; page < ledger->pages + ledger->page_count; page++) {
        for (Lines left = page->steady; (left &= setting_winners(setting, page)); left &= left - 1) {
            const Entry *rival = &page->entries[cells_first(left)];
            if (rival == setting->answer)
                continue;
            if (page->cost == setter->flavour->par && answers < MOST_ANSWERS &&
                entry_is_sound(&setting->plot, rival))
                answers++;
            else if (!rule_out(setter, &rival->flow))
                return false;
        }
    }
    return true;
}

/* How many layouts reach each outcome, by its hash. One that is reached below par counts as too many. The
 * caller frees it. */
static uint8_t *count_ways(const Ledger *ledger, int par)
{
    uint8_t *ways = allocate(TALLY_SLOTS, sizeof *ways);
    for (int cost = 0; cost <= par; cost++) {
        const EntryList *list = &ledger->costing[cost];
        for (size_t i = 0; i < list->count; i++) {
            uint8_t *slot = &ways[list->entries[i].outcome % TALLY_SLOTS];
            *slot = (uint8_t)(cost < par ? MOST_WAYS + 1 : min_int(*slot + 1, MOST_WAYS + 1));
        }
    }
    return ways;
}

static bool try_answer(Candidate *best, const Setter *fresh, int *work)
{
    const Setting *bare = &fresh->setting;
    const Shadows shadows = shadows_of(&bare->plot, bare->answer);
    int left =
        LEAST_TRIES + twists_merit(&bare->plot, ledger_start(bare->ledger), bare->answer) / MERIT_A_TRY;
    bool found = false;
    for (bool has_succeeded = false; left > 0; left--) {
        Setter setter = *fresh;
        *work += WORK_A_TRY;
        if (!rule_out_shadows(&setter, &shadows) || !set_goals(&setter))
            continue;
        const Judgement judgement = setting_judge(best, &setter.setting, work);
        if (judgement == SETTING_FALSE)
            break;
        const bool beats = judgement == SETTING_BETTER;
        left += beats || !has_succeeded ? MORE_TRIES : 0;
        has_succeeded = true;
        found |= beats;
    }
    return found;
}

bool set_best_goals(Candidate *best, const Plot *plot, const Flavour *flavour, const Ledger *ledger,
                    Random *random, int *work)
{
    const EntryList *list = &ledger->costing[flavour->par];
    uint8_t *ways = count_ways(ledger, flavour->par);
    bool found = false;
    const int enough = *work + flavour->effort / SHARE_OF_EFFORT;
    for (size_t i = 0; i < list->count && *work < enough; i++) {
        const Entry *answer = &list->entries[i * SHUFFLING_PRIME % list->count];
        if (ways[answer->outcome % TALLY_SLOTS] <= MOST_WAYS &&
            could_be_answer(plot, ledger_start(ledger), answer))
            found |=
                try_answer(best, &(Setter){{*plot, ledger, answer, .count = 0}, flavour, random, 0}, work);
    }
    free(ways);
    return found;
}
