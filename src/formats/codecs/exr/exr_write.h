#pragma once

#include "formats/map_format.h"

/* Float RGB, since engines' importers differ in which single channel they take. */
bool write_exr(FILE *stream, const Writing *writing, Error *error);
