/* The best result of each round on each map, kept in one JSON file. docs/round.md describes it. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { SCORES_VERSION = 1 };

typedef struct {
    uint64_t map_hash;
    const char *map_name; /* for people who read the file */
    int round, score, stars;
} Score;

/* Keeps the score if it is the best for its map and round, and gives the best before it, or -1.
 * A damaged file is renamed, never written over, and `notice` then says so; otherwise it is left empty. */
bool scores_submit(const char *path, const Score *score, int *best_before, Error *notice, Error *error);

/* Whether `text` is a scores file that this version can add to. */
bool scores_are_valid(const char *text);
