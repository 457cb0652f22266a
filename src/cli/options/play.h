#pragma once

#include "cli/options.h"

/* Refuses, as a fault of usage, options that have no say in the level or puzzle that is asked for. */
bool play_options_check(const Options *options, Error *error);
