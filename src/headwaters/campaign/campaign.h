/* The built-in levels, and the player's progress through them. */
#pragma once

#include "base/error.h"
#include "headwaters/rules/board.h"
#include "platform/embedded.h"

/* Recordings name a level by its place in the list. So the classic levels, which are those of 2.0, come first
 * in it, though they are played after the campaign. A chapter is a run of levels with one biome. */
enum { CLASSIC_COUNT = 24, CAMPAIGN_COUNT = 36, LEVEL_COUNT = CLASSIC_COUNT + CAMPAIGN_COUNT };

enum { FIRST_LEVEL = CLASSIC_COUNT, LAST_LEVEL = LEVEL_COUNT - 1 }; /* of the campaign */

enum { NO_LEVEL = -1 };

static inline bool level_is_classic(int index)
{
    return index < CLASSIC_COUNT;
}

/* The number that a player sees: from 1 in the campaign, and again among the classic levels. */
static inline int level_number(int index)
{
    return level_is_classic(index) ? index + 1 : index - FIRST_LEVEL + 1;
}

/* The index of the level that is played at that place, from 0. */
static inline int level_at_place(int place)
{
    return (FIRST_LEVEL + place) % LEVEL_COUNT;
}

/* Whether no level leads on from it. */
static inline bool level_is_last(int index)
{
    return index == LAST_LEVEL || index == CLASSIC_COUNT - 1;
}

static inline int level_hint_count(const Level *level)
{
    int count = 0;
    while (count < MAX_HINTS && *level->hints[count])
        count++;
    return count;
}

enum { LEVEL_NAME_SIZE = 32 };

typedef struct {
    char name[LEVEL_NAME_SIZE];
    Level level;
} BuiltInLevel;

/* Whether a win leads to the level map, and not straight to the next level. The classic levels run on. */
static inline bool level_ends_chapter(const BuiltInLevel levels[LEVEL_COUNT], int index)
{
    return level_is_last(index) || (!level_is_classic(index) &&
                                    levels[index].level.board.biome != levels[index + 1].level.board.biome);
}

/* Reads assets/classic and then assets/campaign, each in order. Fails unless they hold the counts above. */
bool levels_read_built_in(BuiltInLevel levels[LEVEL_COUNT], Error *error);
/* The same from a list in the form of embedded_files, for tests. */
bool levels_read_from(BuiltInLevel levels[LEVEL_COUNT], const EmbeddedFile *files, Error *error);

/* For old recordings: gives the classic levels the solutions, and so the pars, that they had in 2.0. */
void levels_revert_to_2_0(BuiltInLevel levels[LEVEL_COUNT]);

/* The best result on each built-in level is kept in the user's folder. */

enum { LEVEL_PROGRESS_VERSION = 1 };

/* All 0 where there is no file to read. */
void level_progress_read(int stars[LEVEL_COUNT], const BuiltInLevel levels[LEVEL_COUNT]);

/* Keeps the fewest blocks and the most stars, each on its own: stars may have been won under a higher par.
 * `notice` reports a damaged file, or is left empty. */
bool level_progress_submit(const char *name, int spent, int stars, Error *notice, Error *error);
