/* The best result on each course, kept in one JSON file. docs/round.md describes it. */
#pragma once

#include "terrain/heightmap.h"

#include <stdint.h>

#define SCORES_FILE "scores.json"

enum { SCORES_VERSION = 2 };

typedef struct {
    uint64_t course;      /* by course_hash */
    const Heightmap *map; /* to recognise a score of version 1 */
    const char *map_name;
    int round, score, stars;
} Score;

/* Keeps the score if it is the best for its course, and gives the best before it, or -1.
 * A damaged file is renamed, never written over, and `notice` then says so; otherwise it is left empty. */
bool scores_submit(const char *path, const Score *score, int *best_before, Error *notice, Error *error);

/* Fills in the `score` and `stars` of the best win on that course, or leaves them if there is none. */
void scores_look_up(const char *path, Score *score);

/* Whether `text` is a scores file that this version can add to. */
bool scores_are_valid(const char *text);

/* What has been won on the maps of one name. */
typedef struct {
    int stars;      /* in all */
    int next_round; /* the first, from 1, that has not been won */
} MapScores;

MapScores scores_of_map(const char *path, const char *map_name);
