/* Options of the games. */
#include "cli/groups/groups.h"

#include "beacons/beacons.h"
#include "headwaters/daily/daily.h"
#include "headwaters/puzzles/puzzle.h"

#include <string.h>

NAME(record, settings.record)
NAME(level, settings.level)
FLAG(mute, settings.mute)
FLAG(prove, prove)

PARSER(round_number)
{
    options->settings.has_round = true;
    return option_integer(value, 0, MAX_ROUND, &options->settings.round, error);
}

PARSER(daily)
{
    options->settings.daily = strcmp(value, "today") == 0 ? daily_today() : day_parse(value);
    return options->settings.daily != NO_DAY ||
           fail(error, "expected today, or a date from 2001 to 2999 in the form 2027-01-31");
}

PARSER(river_puzzle)
{
    return option_integer(value, 1, MAX_PUZZLE, &options->settings.river_puzzle, error);
}

PARSER(puzzle)
{
    return option_integer(value, 1, MAX_PUZZLE, &options->settings.puzzle, error);
}

const Option play_rows[] = {
    {"level", "NAME|FILE|CODE", BOARD | NAMES_FILE | SETS_VIEW, level,
     "a Headwaters level, or a link to one; it needs no MAP", .link = LINK_LEVEL},
    {"daily", "DATE", BOARD | RECORDED_APART | SETS_VIEW, daily,
     "the daily puzzle of a date such as 2027-01-31, or of today; it needs no MAP", .link = LINK_NAME},
    {"river-puzzle", "N", BOARD | SETS_VIEW, river_puzzle, "Headwaters puzzle N of the map",
     .link = LINK_NUMBERS},
    {"puzzle", "N", BOARD | SETS_VIEW, puzzle, "the larger puzzle N that isoterra 2.0 made of the map",
     .link = LINK_NUMBERS},
    {"prove", NULL, FOR_SOLVE, prove, "find the board's true par by complete search, and print it as JSON",
     .link = LINK_IGNORED},
    {"round", "N", FOR_WINDOW | FOR_SOLVE | RECORDED | LAND_ONLY, round_number,
     "the round that Enter starts; by default the first not yet won, and for solve 1", .link = LINK_NUMBERS},
    {"record", "FILE", FOR_WINDOW | NAMES_FILE, record, "write what you do as a recording",
     .link = LINK_REFUSED},
    {"mute", NULL, FOR_WINDOW, mute, "start with the sound off", .link = LINK_FLAG},
    {0},
};
