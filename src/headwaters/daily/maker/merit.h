/* Judges how good a puzzle a set of goals makes. */
#pragma once

#include "headwaters/daily/maker/ledger.h"
#include "headwaters/puzzles/goals.h"

enum { MOST_WANTS = 8 };

/* A plot with wants that its answer meets, and that nothing cheaper does. */
typedef struct {
    Plot plot;
    const Ledger *ledger;
    const Entry *answer;
    struct {
        Want want;
        int cell;
    } list[MOST_WANTS]; /* the plot's wants again */
    int count;
} Setting;

void setting_add(Setting *setting, Want want, int cell);

/* The layouts that meet every want, whether or not the gate flaps. */
static inline Lines setting_winners(const Setting *setting, const Page *page)
{
    Lines winners = page->used;
    for (int i = 0; i < setting->count; i++)
        winners &= page->meeting[setting->list[i].want][setting->list[i].cell];
    return winners;
}

/* Whether it could be an answer: the model is sure of it, and it leaves no block in the barrow. */
static inline bool entry_is_sound(const Plot *plot, const Entry *entry)
{
    return !entry->flow.in_doubt && !entry->flow.flaps &&
           (!plot->carries || entry->work.digs == entry->work.builds);
}

typedef struct {
    Plot plot;
    Earthwork answers[MOST_ANSWERS]; /* the first is the one that the hints lead to */
    int answer_count;
    const char *hint;
    int merit;
} Candidate;

/* For a rehearsal. */
Draft candidate_draft(const Candidate *candidate);

typedef enum {
    SETTING_WORSE,
    SETTING_BETTER, /* it is a fair puzzle with more merit, and has replaced `best` */
    SETTING_FALSE,  /* it would have, but the real water does not bear it out */
} Judgement;

/* Adds to `work`, as set_best_goals does. */
Judgement setting_judge(Candidate *best, const Setting *setting, int *work);

/* The blocks that a player may move. */
static inline int daily_limit(const Plot *plot, int par)
{
    return par + (plot->carries ? 2 : 1);
}
