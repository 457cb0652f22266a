/* Options for playing. */
#include "cli/options.h"
#include "game/modes/beacons/beacons.h"

NAME(record, settings.record)
FLAG(mute, settings.mute)

PARSER(round_number)
{
    return option_integer(value, 0, MAX_ROUND, &options->settings.round, error);
}

static const Option play_rows[] = {
    {"round", "N", FOR_WINDOW | FOR_SOLVE | RECORDED, round_number, "the round that Enter starts; default 1"},
    {"record", "FILE", FOR_WINDOW, record, "write what you do as a recording"},
    {"mute", NULL, FOR_WINDOW, mute, "start with the sound off"},
    {0},
};
const OptionGroup play_options = {"Play", play_rows};
