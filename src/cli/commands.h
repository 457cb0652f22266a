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

extern const Subcommand window_command, render_command, info_command, convert_command, effects_command,
    levels_command, replay_command, solve_command, bench_command;

extern const Subcommand *const subcommands[]; /* the window first; ended by NULL */
