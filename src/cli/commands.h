/* The subcommands. Their operands and options have been counted and checked against the table. */
#pragma once

#include "cli/options.h"

typedef struct {
    const char *name; /* "" for the window */
    const char *usage;
    OptionUse use;
    int min_operands, max_operands;
    bool needs_output;
    bool (*run)(const Options *options, Error *error);
    const char *help;
} Subcommand;

extern const Subcommand subcommands[]; /* the window first; ended by an entry whose name is NULL */

bool command_window(const Options *options, Error *error);
bool command_render(const Options *options, Error *error);
bool command_info(const Options *options, Error *error);
bool command_convert(const Options *options, Error *error);
bool command_effects(const Options *options, Error *error);
bool command_replay(const Options *options, Error *error);
bool command_solve(const Options *options, Error *error);
bool command_bench(const Options *options, Error *error);
