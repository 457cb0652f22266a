/* The subcommands. Before one runs, its operands and options are checked against its row. */
#pragma once

#include "cli/options.h"

#include <cJSON.h>
#include <stdio.h>

typedef struct {
    const char *name; /* "" for the window */
    const char *usage;
    OptionUse use;
    int min_operands, max_operands;
    bool needs_output;
    bool (*run)(const Options *options, Error *error);
    const char *help;
} Subcommand;

extern const Subcommand subcommands[]; /* the window first; ended by a row with no name */

bool run_window(const Options *options, Error *error);
bool run_render(const Options *options, Error *error);
bool run_photo(const Options *options, Error *error); /* render's, for --look photo */
bool run_info(const Options *options, Error *error);
bool run_convert(const Options *options, Error *error);
bool run_effects(const Options *options, Error *error);
bool run_levels(const Options *options, Error *error);
bool run_replay(const Options *options, Error *error);
bool run_solve(const Options *options, Error *error);
bool run_bench(const Options *options, Error *error);

void print_help(void);

/* For --json. Frees `json`. */
bool json_print(FILE *stream, cJSON *json, Error *error);
