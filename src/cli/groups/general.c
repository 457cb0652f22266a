/* Options of every command. */
#include "cli/groups/groups.h"

NAME(output, output)
FLAG(json, json)
FLAG(help, help)
FLAG(version, version)

const Option general_rows[] = {
    {"output", "FILE", FOR_RENDER | FOR_CONVERT | FOR_REPLAY | FOR_SOLVE | NAMES_FILE, output,
     "where to write; also -o", .link = LINK_REFUSED},
    {"json", NULL, FOR_INFO | FOR_CONVERT | FOR_EFFECTS | FOR_BENCH | FOR_REPLAY | FOR_LEVELS, json,
     "print JSON", .link = LINK_IGNORED},
    {"help", NULL, FOR_ALL, help, "print this text; also -h", .link = LINK_IGNORED},
    {"version", NULL, FOR_ALL, version, "print the version", .link = LINK_IGNORED},
    {0},
};
