/* Chooses an answer from a ledger, and places goals so that hardly anything else wins. */
#pragma once

#include "headwaters/daily/maker/flavours.h"
#include "headwaters/daily/maker/merit.h"

/* Tries many sets of goals, and keeps the best. Returns false if none has more merit than `best`. Adds the
 * work that it took, in layouts' worth, to `work`. */
bool set_best_goals(Candidate *best, const Plot *plot, const Flavour *flavour, const Ledger *ledger,
                    Random *random, int *work);
