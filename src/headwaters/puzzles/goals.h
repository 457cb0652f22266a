/* Places goals so that one layout, and hardly any other, wins; and judges how good a puzzle that makes. All
 * of it trusts the model of the water. */
#pragma once

#include "base/random.h"
#include "headwaters/puzzles/layouts.h"

enum {
    LEAST_PAR = 3,
    MOST_ANSWERS = 3,
    SPARE_BLOCKS = 1,     /* between par and the limit */
    MOST_LAYOUTS = 20000, /* that a player could make within par: the proof takes about as many trials */
};

typedef struct {
    Sketch sketch;
    int par;
    Heights answers[MOST_ANSWERS];
    int answer_count;
    int merit;
} Draft;

/* Paddies and cottages make goals so easy to set that, left alone, nearly every puzzle would have all that it
 * may. */
typedef struct {
    bool allows_paddy, shuns_cottages;
} Taste;

typedef struct {
    int par;
    int merit_to_beat;
    Taste taste;
} Commission;

/* Tries many sets of goals on a bare sketch, whose layouts are listed up to par, and keeps the best. Returns
 * false if none has enough merit. */
bool draft_goals(Draft *best, const Sketch *sketch, const Layouts *layouts, Commission commission,
                 Random *random);
