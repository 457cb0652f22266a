/* All that par's worth of blocks can do to a plot, filed so that a set of wants is checked against 64 layouts
 * in a few instructions. */
#pragma once

#include "headwaters/daily/maker/plot.h"

enum { PAGE_LAYOUTS = 64 };

typedef struct {
    Earthwork work;
    uint64_t outcome; /* a hash of the wants that its water would meet */
    Flow flow;        /* no want is met on a cell that the work changes */
} Entry;

/* A set of the layouts on one page. */
typedef uint64_t Lines;

typedef struct {
    const Entry *entries; /* the page's own, which all have one cost */
    int cost;
    Lines used, steady; /* the gate does not flap */
    Lines meeting[WANT_KINDS][SKETCH_CELLS];
} Page;

typedef struct {
    Entry *entries; /* owned */
    size_t count, capacity;
} EntryList;

/* Starts as {0}. */
typedef struct {
    EntryList costing[MOST_MOVES + 1];
    Page *pages; /* owned; from the cheapest */
    size_t page_count, page_capacity;
    Cells reach; /* the cells that any water comes beside while there are blocks to spare */
    int popularity[WANT_KINDS][SKETCH_CELLS]; /* how many layouts below par meet each want */
} Ledger;

/* What two blocks can do. */
typedef struct {
    int breadth; /* the number of layouts */
    bool moves_gate;
} Glance;

Glance plot_glance(const Plot *plot);

/* Replaces the ledger, and adds its layouts to `work`. Returns false if there are too many to prove. */
bool ledger_fill(Ledger *ledger, const Plot *plot, int par, int *work);
void ledger_free(Ledger *ledger);

static inline const Flow *ledger_start(const Ledger *ledger)
{
    return &ledger->costing[0].entries->flow;
}

static inline Cells entry_changed(const Entry *entry)
{
    return entry->work.dug | entry->work.built;
}
