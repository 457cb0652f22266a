/* Which map each saved copy was made from, kept in the user's folder. docs/controls.md describes the file.
 * Maps are named as map_spec_absolute names them. */
#pragma once

#include "platform/path.h"

enum { COPY_LINKS_VERSION = 1, MAX_COPY_LINKS = 256 };

bool copy_links_add(const char *map, const char *copy, Error *error);

/* The last copy that was saved of `map`, or of a copy of it, and is still there. */
bool copy_links_find(char copy[PATH_SIZE], const char *map);

/* Whether it is known what map this file is a copy of. */
bool copy_links_know(const char *copy);
