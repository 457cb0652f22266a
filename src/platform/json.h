/* Helpers over cJSON, and the JSON files that the game keeps. Every reader accepts a NULL object. */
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

/* A small file that the game keeps for its user, such as the scores: a JSON object with a "version". Several
 * games may run at once without losing each other's writes. Messages name the file. */
typedef struct {
    int version; /* the one written; older files are read, and newer ones left alone */
    bool (*is_valid)(const cJSON *root); /* checks a file of any version up to that; may be NULL */
} JsonStore;

/* Never NULL: a missing, damaged or newer file reads as an empty object. Free it with cJSON_Delete. */
cJSON *json_store_read(const JsonStore *store, const char *path);
/* Whether json_store_read would accept a file with this content. */
bool json_store_accepts(const JsonStore *store, const char *text);

/* Changes `root`, which may be an empty object. Returns whether it needs writing. */
typedef bool JsonEdit(cJSON *root, void *data);

/* Reads, edits and writes the file under a lock. A damaged file is never overwritten: it is renamed
 * NAME-damaged.json, and `notice` says so. Otherwise `notice`, which may be NULL, is emptied. */
bool json_store_update(const JsonStore *store, const char *path, JsonEdit *edit, void *data, Error *notice,
                       Error *error);
