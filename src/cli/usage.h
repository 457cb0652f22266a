/* --help, from the tables of subcommands and options. */
#pragma once

#include "base/text.h"

void usage_append(Text *text);
