#pragma once

#include "cli/options.h"

/* Refuses --style and --map-size where they have no say in the map. In the window they also shape the maps
 * that N makes, so they always apply there. */
bool making_options_check(const Options *options, OptionUse command, Error *error);
