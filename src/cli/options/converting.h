#pragma once

#include "cli/options.h"

/* Refuses, as a fault of usage, an option of `convert` that has no say in the file that is asked for. */
bool converting_options_check(const Options *options, Error *error);
