/* Helpers over cJSON. Every reader accepts a NULL object. */
#pragma once

#include "base/error.h"

#include <cJSON.h>

/* For JSON that a program wrote. Keys match exactly. A member that is missing, or of another type, reads as
 * the value in its comment. */
cJSON *json_member(const cJSON *object, const char *key);      /* NULL */
cJSON *json_first(const cJSON *object, const char *key);       /* NULL; walk the array on by `next` */
const char *json_string(const cJSON *object, const char *key); /* "" */
double json_number(const cJSON *object, const char *key);      /* NaN, which fails every range check */
bool json_bool(const cJSON *object, const char *key);          /* false */

/* Adds or replaces a member, and takes ownership of `value`. */
void json_set(cJSON *object, const char *key, cJSON *value);

/* For JSON that a person wrote. Keys match in any case. */
const cJSON *json_lenient_first(const cJSON *object, const char *key);
const char *json_lenient_string(const cJSON *object, const char *key, const char *otherwise);
/* Accepts a number, a boolean or a quoted number. */
bool json_lenient_number(const cJSON *value, double *number);

/* Parses the object from `start` to `end` within `text`, the content of the file `name`. Free it with
 * cJSON_Delete. NULL on failure, with "name:line: message". */
cJSON *json_parse_object(const char *text, const char *start, const char *end, const char *name,
                         Error *error);
