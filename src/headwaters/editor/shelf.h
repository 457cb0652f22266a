/* The levels that the player has made or been sent, kept in my-levels.json in the user's folder. */
#pragma once

#include "base/error.h"
#include "headwaters/rules/board.h"

enum { SHELF_VERSION = 1, SHELF_ID_SIZE = 17 };

typedef struct {
    char id[SHELF_ID_SIZE]; /* empty until it is first stored */
    int order;              /* higher for one that was stored later */
    bool is_sent;           /* to the player, who did not make it */
    int best;               /* the fewest blocks with which the player has won it; 0 if never */
    Level level;            /* a draft may lack pieces */
} KeptLevel;

/* The latest first. Starts as {0}. */
typedef struct {
    KeptLevel *items; /* owned */
    size_t count, capacity;
} Shelf;

/* Replaces what it held. An entry that cannot be read is left out, and stays in the file. */
void shelf_read(Shelf *shelf);
void shelf_free(Shelf *shelf);

/* These change one entry, and leave another window's changes to the others. `notice` reports a damaged file,
 * or is left empty. */

/* Sets the level's order, and its id if it has none. A draft that another window has changed since it was
 * read gets a new id, so that both versions are kept. */
bool shelf_store(KeptLevel *kept, Error *notice, Error *error);
bool shelf_remove(const KeptLevel *kept, Error *notice, Error *error);
/* Keeps the lower of `spent` and the best so far. */
bool shelf_note_win(const KeptLevel *kept, int spent, Error *notice, Error *error);

static inline int kept_level_stars(const KeptLevel *kept)
{
    return kept->best > 0 ? stars_for(kept->best, level_par(&kept->level)) : 0;
}
