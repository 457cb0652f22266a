/* The options, group by group. Each file has how its values are read, and then their rows, which end with
 * {0}. */
#pragma once

#include "cli/options.h"

enum {
    VIEW = FOR_VIEWS | RECORDED,
    EXPORTED = VIEW | FOR_CONVERT,
    BOARD = VIEW | FOR_SOLVE,
    MAP = FOR_MAPS | RECORDED,
};

#define PARSER(name) static bool name(Options *options, const char *value, Error *error)

#define FLAG(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        (void)value, (void)error;                                                                            \
        return options->field = true;                                                                        \
    }
#define NAME(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        options->field = value;                                                                              \
        return *value || fail(error, "expected a name");                                                     \
    }

extern const Option general_rows[];
extern const Option view_rows[];
extern const Option scenery_rows[];
extern const Option photo_rows[];
extern const Option effect_rows[];
extern const Option play_rows[];
extern const Option making_rows[];
extern const Option reading_rows[];
extern const Option preparing_rows[];
extern const Option converting_rows[];
