/* How long a file should be, for those of GDAL's formats in which it takes a cut-off file's lost end for
 * zeros.
 */
#pragma once

#include <cJSON.h>
#include <stdio.h>

/* In bytes, by its header; 0 for any other format. `stream` is NULL for a file in an archive. */
double whole_length_of(const cJSON *description, FILE *stream);
