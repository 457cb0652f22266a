/* Finds a board's true par, and every answer at that cost, by complete search in the real water.
 *
 * A winning layout must differ from a losing one in a cell that the loser's water touched, or the two trials
 * would be the same. So the search branches only on those cells, with a budget that grows until something
 * wins. */
#pragma once

#include "base/error.h"
#include "base/parallel.h"
#include "headwaters/rules/board.h"

enum { PROOF_KEPT_ANSWERS = 8 };

typedef struct {
    ParallelFor *parallel; /* may be NULL */
    int workers;           /* how many calls that makes at once */
    int max_cost;          /* 0 for the board's limit, or for any cost if it has none */
    int64_t max_trials;    /* it gives up past this many; 0 for never */
} ProofRequest;

/* The same whatever the number of workers, apart from the trials of a search that gave up. */
typedef struct {
    bool proved;   /* false if it gave up */
    int cost;      /* nothing cheaper wins. It is the par, if there are solutions */
    int solutions; /* 0 if it gave up, or nothing wins within the most that was asked for */
    Blocks answers[PROOF_KEPT_ANSWERS]; /* the first few, in a fixed order */
    int64_t trials;
} Proof;

typedef struct Prover Prover;

/* It copies the board. */
Prover *prover_create(const Board *board, ProofRequest request);
void prover_destroy(Prover *prover);

/* A TaskStep of a few milliseconds, whose `data` is the Prover. `progress` may be NULL. */
bool prover_step(void *data, Progress *progress);

/* Complete once prover_step has returned false. */
const Proof *prover_proof(const Prover *prover);

/* All of the above in one call. */
void board_prove(Proof *proof, const Board *board, ProofRequest request, Progress *progress);
