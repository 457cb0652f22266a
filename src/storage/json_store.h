/* A small JSON file that the game keeps for its user, such as the scores: an object with a "version".
 * Several games may run at once, and none loses what another wrote. Messages name the file. */
#pragma once

#include "base/error.h"

#include <cJSON.h>

typedef struct {
    int version; /* what is written; older files are read too, newer ones left alone */
    bool (*is_valid)(const cJSON *root); /* of a file of any version up to that; may be NULL */
} JsonStore;

/* Never NULL: a file that is missing, damaged or newer reads as an empty object. Free it with cJSON_Delete.
 */
cJSON *json_store_read(const JsonStore *store, const char *path);

/* Changes `root`, which may be an empty object. Returns whether there is anything new to write. */
typedef bool JsonEdit(cJSON *root, void *data);

/* Reads afresh, edits and writes, as one step. A damaged file is renamed NAME-damaged.json, never written
 * over, and `notice` then says so; otherwise it is left empty. `notice` may be NULL. */
bool json_store_update(const JsonStore *store, const char *path, JsonEdit *edit, void *data, Error *notice,
                       Error *error);

bool json_store_accepts(const JsonStore *store, const char *text);

/* Puts `value` in place of any member of that name, and takes it. */
void json_store_set(cJSON *object, const char *name, cJSON *value);
