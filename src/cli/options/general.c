/* Options of many commands. */
#include "cli/options.h"

NAME(output, output)
FLAG(json, json)
FLAG(help, help)
FLAG(version, version)

static const Option general_rows[] = {
    {"output", "FILE", FOR_RENDER | FOR_CONVERT | FOR_REPLAY | FOR_SOLVE, output, "where to write; also -o"},
    {"json", NULL, FOR_INFO | FOR_CONVERT | FOR_EFFECTS | FOR_BENCH | FOR_REPLAY | FOR_LEVELS, json,
     "print JSON"},
    {"help", NULL, FOR_ALL, help, "print this text; also -h"},
    {"version", NULL, FOR_ALL, version, "print the version"},
    {0},
};
const OptionGroup general_options = {"General", general_rows};
