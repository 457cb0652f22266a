#include "headwaters/daily/maker/setter.h"

#include "headwaters/daily/maker/twists.h"

enum { LAYOUTS_A_TRY = 2, MOST_BOULDERS = 3, MOST_COTTAGES = 2, AUDITIONS = 3 };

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
    if (plot->wheel)
        return gate_changes && (!plot->wells || wells_change || flow->intake);
    return !plot->wells || wells_change;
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

/* Adds a want that the rival fails, if there is a place for one. A boulder is mostly the last resort. */
static bool rule_out(Setter *setter, const Entry *rival)
{
    const Wants open = open_places(setter);
    Cells places[WANT_KINDS];
    int count = 0;
    for (Want want = 0; want < WANT_KINDS; want++) {
        places[want] = open.of[want] & ~rival->flow.met.of[want];
        count += want == WANT_BOULDER ? 0 : cells_count(places[want]);
    }
    Want want = WANT_BOULDER;
    if (count > 0 && (!places[WANT_BOULDER] || random_below(setter->random, 4) > 0)) {
        int skipped = random_below(setter->random, count);
        for (want = 0; skipped >= cells_count(places[want]); want++)
            skipped -= cells_count(places[want]);
    }
    if (!places[want])
        return false;
    setting_add(&setter->setting, want, random_cell(places[want], setter->random));
    setter->goals += want != WANT_BOULDER;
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
            else if (!rule_out(setter, rival))
                return false;
        }
    }
    return true;
}

/* The most surprising of a few, or NULL. */
static const Entry *choose_answer(const Plot *plot, const Ledger *ledger, int par, Random *random)
{
    const EntryList *list = &ledger->costing[par];
    const Entry *best = NULL;
    int most = -1;
    for (int i = 0; i < AUDITIONS; i++) {
        const Entry *entry = &list->entries[random_below(random, (int)list->count)];
        const int merit = could_be_answer(plot, ledger_start(ledger), entry)
                              ? twists_merit(plot, ledger_start(ledger), entry)
                              : -1;
        if (merit > most) {
            best = entry;
            most = merit;
        }
    }
    return best;
}

bool set_best_goals(Candidate *best, const Plot *plot, const Flavour *flavour, const Ledger *ledger,
                    Random *random, int *work)
{
    bool found = false;
    for (size_t left = ledger->costing[flavour->par].count / LAYOUTS_A_TRY; left > 0; left--) {
        const Entry *answer = choose_answer(plot, ledger, flavour->par, random);
        if (!answer)
            continue;
        *work += 2;
        Setter setter = {{*plot, ledger, answer, .count = 0}, flavour, random, 0};
        found |= set_goals(&setter) && setting_beats(best, &setter.setting, work);
    }
    return found;
}
