/* The solutions that 2.0 listed for the levels whose pars have since been corrected. Its recordings need
 * them: they set the stars, and a hint chooses the tool from them, in this order. */
#include "base/memory.h"
#include "headwaters/campaign/campaign.h"

#include <string.h>

enum { DIG = -1, BUILD = 1, MOST_MOVES = 9 };

typedef struct {
    const char *name;
    Move moves[MOST_MOVES];
} OldSolution;

static const OldSolution OLD_SOLUTIONS[] = {
    {"serpent", {{{6, 4}, DIG}, {{5, 3}, BUILD}, {{14, 4}, DIG}, {{13, 3}, BUILD}}},
    {"aqueduct", {{{12, 3}, DIG}, {{2, 6}, BUILD}, {{6, 4}, BUILD}, {{9, 4}, BUILD}}},
    {"ziggurat",
     {{{3, 4}, DIG},
      {{6, 3}, DIG},
      {{5, 4}, BUILD},
      {{2, 8}, DIG},
      {{8, 2}, DIG},
      {{4, 7}, BUILD},
      {{7, 4}, BUILD}}},
    {"reservoir",
     {{{6, 5}, BUILD}, {{5, 9}, BUILD}, {{6, 3}, DIG}, {{7, 3}, DIG}, {{8, 5}, DIG}, {{8, 6}, DIG}}},
    {"mill", {{{4, 5}, DIG}, {{5, 3}, BUILD}, {{8, 7}, DIG}, {{6, 8}, BUILD}}},
    {"crater", {{{2, 5}, DIG}, {{3, 7}, BUILD}, {{6, 3}, BUILD}, {{11, 10}, DIG}, {{12, 7}, BUILD}}},
    {"starfish",
     {{{3, 8}, DIG},
      {{4, 10}, DIG},
      {{8, 4}, DIG},
      {{5, 7}, BUILD},
      {{6, 6}, BUILD},
      {{10, 6}, DIG},
      {{4, 12}, BUILD},
      {{8, 11}, DIG}}},
    {"headwaters",
     {{{6, 4}, DIG},
      {{2, 9}, BUILD},
      {{9, 2}, BUILD},
      {{9, 5}, DIG},
      {{4, 9}, BUILD},
      {{6, 6}, BUILD},
      {{10, 10}, DIG},
      {{6, 12}, BUILD},
      {{12, 9}, BUILD}}},
};

static void set_solution(Level *level, const OldSolution *old)
{
    for (level->par = 0; level->par < MOST_MOVES && old->moves[level->par].change != 0; level->par++)
        level->solution[level->par] = old->moves[level->par];
}

void levels_revert_to_2_0(BuiltInLevel levels[LEVEL_COUNT])
{
    for (BuiltInLevel *classic = levels; classic < levels + CLASSIC_COUNT; classic++)
        for (int i = 0; i < COUNT_OF(OLD_SOLUTIONS); i++)
            if (strcmp(classic->name, OLD_SOLUTIONS[i].name) == 0)
                set_solution(&classic->level, &OLD_SOLUTIONS[i]);
}
