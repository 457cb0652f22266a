/* Options for playing. */
#include "cli/options/play.h"

#include "base/memory.h"
#include "beacons/beacons.h"
#include "cli/options.h"
#include "headwaters/puzzles/puzzle.h"

#include <string.h>

NAME(record, settings.record)
NAME(level, settings.level)
FLAG(mute, settings.mute)

PARSER(round_number)
{
    options->settings.has_round = true;
    return option_integer(value, 0, MAX_ROUND, &options->settings.round, error);
}

PARSER(puzzle)
{
    return option_integer(value, 1, MAX_PUZZLE, &options->settings.puzzle, error);
}

enum { BOARD = FOR_VIEWS | FOR_SOLVE | RECORDED };

static const Option play_rows[] = {
    {"level", "NAME|FILE", BOARD, level, "a Headwaters level; it needs no MAP"},
    {"puzzle", "N", BOARD, puzzle, "Headwaters puzzle N of the map"},
    {"round", "N", FOR_WINDOW | FOR_SOLVE | RECORDED, round_number,
     "the round that Enter starts; by default the first not yet won, and for solve 1"},
    {"record", "FILE", FOR_WINDOW, record, "write what you do as a recording"},
    {"mute", NULL, FOR_WINDOW, mute, "start with the sound off"},
    {0},
};
const OptionGroup play_options = {"Play", play_rows};

bool play_options_check(const Options *options, Error *error)
{
    static const char *const for_land[] = {"look", "grid",   "origin",   "fit",    "palette",   "drape",
                                           "sea",  "relief", "contours", "rivers", "no-rivers", "round"};
    const Settings *settings = &options->settings;
    if (settings->level && settings->puzzle)
        return fail_usage(error, "give --level or --puzzle, not both");
    if (!settings->level && !settings->puzzle)
        return true;
    for (int i = 0; i < options->given_count; i++)
        for (int j = 0; j < COUNT_OF(for_land); j++)
            if (strcmp(options->given[i].option->name, for_land[j]) == 0)
                return fail_usage(error, "--%s does not apply to a Headwaters board", for_land[j]);
    return true;
}
