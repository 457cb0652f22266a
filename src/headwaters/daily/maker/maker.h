/* Makes the puzzle of a date. It draws many islands (valley.c), lists what par's worth of blocks can do to
 * each (ledger.c), and tries goals against those lists (setter.c), all with a fast model of the water
 * (plot.c). Only the best (merit.c, twists.c) meet the real water and the prover.
 *
 * Links and recordings name a puzzle by its date alone, so any change to what comes out must apply only to
 * dates after its release. The work is counted, never timed, and is all in integers. */
#pragma once

#include "base/error.h"
#include "headwaters/daily/maker/calendar.h"
#include "headwaters/rules/board.h"

typedef struct DailyMaker DailyMaker;

DailyMaker *daily_maker_create(Day day);
void daily_maker_destroy(DailyMaker *maker);

/* A TaskStep of a few milliseconds, whose `data` is the DailyMaker. `progress` may be NULL. */
bool daily_maker_step(void *data, Progress *progress);

/* Complete once daily_maker_step has returned false. */
const Level *daily_maker_level(const DailyMaker *maker);

/* All of the above in one call. */
void daily_make(Level *level, Day day);
