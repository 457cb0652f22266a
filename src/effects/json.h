/* What effect headers and stack files share in reading JSON. */
#pragma once

#include "base/error.h"

#include <cJSON.h>

/* The object that lies from `start` up to `end` within `text`, the content of the file `name`. Release it
 * with cJSON_Delete. NULL on failure, with "name:line: message". */
cJSON *json_parse_object(const char *text, const char *start, const char *end, const char *name,
                         Error *error);

/* The member's string, or `otherwise` if it is absent or something else. Keys match in any case. */
const char *json_string(const cJSON *object, const char *key, const char *otherwise);

/* A number, a boolean, or a number in quotes. */
bool json_number(const cJSON *json, double *number);

/* The first item of the member, a list or an object; the rest follow by `next`. NULL if there is none. */
const cJSON *json_first(const cJSON *object, const char *key);
