/* Options for post effects. */
#include "cli/options.h"

enum { VIEW = FOR_VIEWS | RECORDED };

NAME(effects_file, settings.effects_file)
FLAG(compile, compile)
FLAG(separate_passes, settings.separate_passes)

PARSER(effect)
{
    options->settings.effects[options->settings.effect_count++] = value;
    return *value || fail(error, "expected a name");
}

PARSER(clock_time)
{
    return option_number(value, 0, 1e6, &options->settings.time, error);
}

PARSER(frames)
{
    return option_integer(value, 1, 1000000, &options->frames, error);
}

static const Option effect_rows[] = {
    {"effect", "NAME[:INPUT=VALUE,...]", VIEW, effect,
     "a built-in effect or a file; repeat it to stack them in order"},
    {"effects", "FILE", VIEW | FOR_EFFECTS, effects_file, "a stack file, in place of the built-in one"},
    {"time", "SECONDS", VIEW, clock_time, "the effects' clock at the start"},
    {"frames", "N", FOR_RENDER | FOR_BENCH, frames, "frames to time, or to run for effects that keep state"},
    {"separate-passes", NULL, FOR_VIEWS, separate_passes,
     "do not fuse per-pixel effects; slower, and the same picture"},
    {"compile", NULL, FOR_EFFECTS, compile,
     "list nothing, but fill the driver's shader cache; the window does this by itself"},
    {0},
};
const OptionGroup effect_options = {"Effects", effect_rows};
