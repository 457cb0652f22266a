/* How the player has fared on each day's puzzle, kept in the user's folder. It holds only facts about dates,
 * and the streak is counted from those. So a clock that is set back, or a second game, loses nothing. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "headwaters/daily/maker/calendar.h"

enum { DIARY_VERSION = 1 };

typedef struct {
    Day day;
    int spent; /* the fewest blocks that have won; 0 if none have */
    int hints;
    bool on_time; /* it counts towards a streak */
} DayResult;

int result_stars(DayResult result);

/* Starts as {0}. */
typedef struct {
    DayResult *results; /* owned; in order of date */
    size_t count, capacity;
} Diary;

void diary_free(Diary *diary);

/* Empty but for its day, if there is none. */
DayResult diary_result(const Diary *diary, Day day);

/* Keeps the fewest blocks, the most hints, and any win on time. */
void diary_add(Diary *diary, DayResult result);

/* Adds all that is stored. */
void diary_read(Diary *diary);

/* Changes whenever the stored diary does. */
uint64_t diary_stamp(void);

/* Adds it to the stored diary. `notice` reports a damaged file, or is left empty. */
bool diary_submit(DayResult result, Error *notice, Error *error);

/* A puzzle that was opened on its day may be won after midnight. One from a friend whose day has already
 * begun counts too. */
static inline bool win_is_on_time(Day puzzle, Day opened_on, Day today)
{
    return puzzle == opened_on || puzzle == today || puzzle == today + 1;
}

typedef struct {
    int streak; /* the run of days won on time that includes today or yesterday */
    int longest_streak;
    int wins;
} Standing;

Standing diary_standing(const Diary *diary, Day today);

/* Leaves out the days that came after. */
int diary_streak_up_to(const Diary *diary, Day day);

/* The lines that a player can paste, which say nothing of the board. A streak below 2 is left out, and so is
 * an `address` of the page that is NULL. */
void result_append(Text *text, DayResult result, int streak, const char *address);

/* As in "3 blocks, par 2, no hints". */
void result_append_score(Text *text, DayResult result);
