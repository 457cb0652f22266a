/* The daily puzzle: its sheet's state, its actions, and the way into play. The game itself never reads the
 * clock. Each command carries its date, so a recording replays on any day. */
#pragma once

#include "headwaters/daily/diary.h"
#include "headwaters/headwaters.h"

typedef struct {
    Day chosen; /* on the sheet; NO_DAY until the app has said what today is */

    /* The app fills these in. */
    Day today;
    DayResult week[DAYS_A_WEEK]; /* the chosen day's */
    Standing standing;
    Day copied_day;  /* whose result is on the clipboard */
    bool is_awaited; /* Play has been pressed, and the puzzle is still being made */

    Day made_day; /* of `made`, which the app makes in the background; open_daily makes any other itself */
    Level made;
} Daily;

static inline Daily *daily_of(const Game *game)
{
    return game->screen_states[SCREEN_DAILY];
}

/* A board from here has its date for a number, as day_number gives it. */
extern const BoardOrigin daily_origin;

void open_daily(Game *game, Day day);

/* By the player's own clock and time zone. */
Day daily_today(void);

/* The day of a link or command in a message, as in a pasted result; or NO_DAY. */
Day daily_named_in(const char *message);

/* SHOW, CHOOSE and OPEN carry a date in x. For SHOW, 0 is today. */
enum { DAILY_SHOW, DAILY_CHOOSE, DAILY_PLAY, DAILY_COPY, DAILY_OPEN, DAILY_ACTION_COUNT };

extern const Action daily_actions[DAILY_ACTION_COUNT];
