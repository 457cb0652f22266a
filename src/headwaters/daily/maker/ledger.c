#include "headwaters/daily/maker/ledger.h"

#include "base/memory.h"

enum { MOST_ENTRIES = 32000 };

typedef struct {
    const Plot *plot;
    Ledger *ledger; /* NULL only to count */
    int par, count;
    int gates_moved;
} Clerk;

/* Where a want could tell two layouts apart. */
static Cells goal_sites(const Plot *plot, Want want)
{
    return want <= WANT_GREEN ? plot->sketch.land & ~plot->sketch.bed : plot->sketch.land;
}

static Spill enter_layout(void *data, const Contours *contours, const Earthwork *work)
{
    Clerk *clerk = data;
    Spill touched;
    Entry entry = {*work, .flow = plot_flow(clerk->plot, contours, &touched)};
    if (++clerk->count > MOST_ENTRIES)
        return (Spill){0}; /* which leaves the walk nowhere to go */
    clerk->gates_moved += entry.flow.gate_moved;
    if (!clerk->ledger)
        return touched;
    if (work->digs + work->builds < clerk->par)
        clerk->ledger->reach |= cells_near(touched.wet, 1);
    entry.outcome = entry.flow.flaps;
    for (Want want = 0; want < WANT_KINDS; want++) {
        entry.outcome = hash_mix(entry.outcome + (entry.flow.met.of[want] & goal_sites(clerk->plot, want)));
        entry.flow.met.of[want] &= ~entry_changed(&entry);
    }
    EntryList *list = &clerk->ledger->costing[earthwork_cost(work->digs, work->builds, clerk->plot->carries)];
    if (list->count == list->capacity)
        list->entries = reserve(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
    list->entries[list->count++] = entry;
    return touched;
}

static Clerk walk_plot(Clerk clerk, int most_cost, bool carries)
{
    const Sketch *sketch = &clerk.plot->sketch;
    walk_layouts(
        (Walk){contours_of(sketch), sketch_workable(sketch), most_cost, carries, enter_layout, &clerk});
    return clerk;
}

Glance plot_glance(const Plot *plot)
{
    const Clerk clerk = walk_plot((Clerk){.plot = plot}, 2, false);
    return (Glance){clerk.count, clerk.gates_moved > 0 && clerk.gates_moved < clerk.count};
}

/* Swaps the rows and columns of a square of bits: its quarters, then theirs, and so on. */
static void transpose(uint64_t rows[PAGE_LAYOUTS])
{
    _Static_assert((int)PAGE_LAYOUTS == SKETCH_CELLS, "a page is square");
    uint64_t mask = UINT32_MAX;
    for (int half = PAGE_LAYOUTS / 2; half > 0; half /= 2, mask ^= mask << half) {
        for (int top = 0; top < PAGE_LAYOUTS; top += 2 * half) {
            for (int row = top; row < top + half; row++) {
                const uint64_t swapped = (rows[row] >> half ^ rows[row + half]) & mask;
                rows[row] ^= swapped << half;
                rows[row + half] ^= swapped;
            }
        }
    }
}

static void add_page(Ledger *ledger, const Entry *entries, int count, int cost)
{
    ledger->pages = reserve(ledger->pages, &ledger->page_capacity, ledger->page_count + 1, sizeof(Page));
    Page *page = &ledger->pages[ledger->page_count++];
    *page = (Page){entries, cost, .used = 0};
    for (int line = 0; line < count; line++) {
        page->used |= only(line);
        page->steady |= entries[line].flow.flaps ? 0 : only(line);
        for (Want want = 0; want < WANT_KINDS; want++)
            page->meeting[want][line] = entries[line].flow.met.of[want];
    }
    for (Want want = 0; want < WANT_KINDS; want++)
        transpose(page->meeting[want]);
}

static void count_popularity(Ledger *ledger, int par)
{
    memset(ledger->popularity, 0, sizeof ledger->popularity);
    for (const Page *page = ledger->pages; page < ledger->pages + ledger->page_count && page->cost < par;
         page++)
        for (Want want = 0; want < WANT_BOULDER; want++)
            for (int cell = 0; cell < SKETCH_CELLS; cell++)
                ledger->popularity[want][cell] += cells_count(page->meeting[want][cell] & page->steady);
}

bool ledger_fill(Ledger *ledger, const Plot *plot, int par, int *work)
{
    ledger->page_count = 0;
    ledger->reach = 0;
    for (int cost = 0; cost <= MOST_MOVES; cost++)
        ledger->costing[cost].count = 0;
    const int count = walk_plot((Clerk){plot, ledger, .par = par}, par, plot->carries).count;
    *work += count;
    if (count > MOST_ENTRIES)
        return false;
    for (int cost = 0; cost <= par; cost++) {
        const EntryList *list = &ledger->costing[cost];
        for (size_t first = 0; first < list->count; first += PAGE_LAYOUTS)
            add_page(ledger, &list->entries[first], min_int((int)(list->count - first), PAGE_LAYOUTS), cost);
    }
    count_popularity(ledger, par);
    return true;
}

void ledger_free(Ledger *ledger)
{
    for (int cost = 0; cost <= MOST_MOVES; cost++)
        free(ledger->costing[cost].entries);
    free(ledger->pages);
    *ledger = (Ledger){0};
}
