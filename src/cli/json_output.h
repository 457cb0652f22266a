/* What --json prints. */
#pragma once

#include "base/error.h"

#include <cJSON.h>
#include <stdio.h>

/* Frees `json`. */
bool json_print(FILE *stream, cJSON *json, Error *error);
