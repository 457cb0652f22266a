/* How the player has said that map files should be read, so as not to ask twice. docs/formats.md describes
 * the file. An answer holds for a path while the file there keeps its length. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

#define READINGS_FILE "readings.json"

enum { READINGS_VERSION = 1, MAX_READINGS = 100 };

/* Gives the options, one to a line. Returns false if there has been no answer for this file. */
bool readings_recall(const char *map, int64_t bytes, char *options, size_t size);
bool readings_store(const char *map, int64_t bytes, const char *options, Error *error);
