#include "storage/readings.h"

#include "platform/path.h"
#include "storage/json_store.h"

#include <stdio.h>

typedef struct {
    char map[PATH_SIZE];
    int64_t bytes;
    const char *options;
} Answer;

static cJSON *maps_of(const cJSON *root)
{
    return cJSON_GetObjectItemCaseSensitive(root, "maps");
}

static bool is_valid(const cJSON *root)
{
    return cJSON_IsObject(maps_of(root));
}

static const JsonStore STORE = {READINGS_VERSION, is_valid};

bool readings_recall(const char *map, int64_t bytes, char *options, size_t size)
{
    char path[PATH_SIZE], absolute[PATH_SIZE];
    Error no_folder;
    if (!path_in_user_folder(path, READINGS_FILE, &no_folder))
        return false;
    path_absolute(absolute, map);
    cJSON *root = json_store_read(&STORE, path);
    const cJSON *entry = cJSON_GetObjectItemCaseSensitive(maps_of(root), absolute);
    const char *kept = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(entry, "options"));
    const bool holds =
        kept && cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(entry, "bytes")) == (double)bytes;
    if (holds)
        snprintf(options, size, "%s", kept);
    cJSON_Delete(root);
    return holds;
}

/* The latest is last, and the earliest makes way. */
static bool put_last(cJSON *root, void *data)
{
    const Answer *answer = data;
    cJSON *maps = maps_of(root) ? maps_of(root) : cJSON_AddObjectToObject(root, "maps");
    cJSON_DeleteItemFromObjectCaseSensitive(maps, answer->map);
    cJSON *entry = cJSON_AddObjectToObject(maps, answer->map);
    cJSON_AddNumberToObject(entry, "bytes", (double)answer->bytes);
    cJSON_AddStringToObject(entry, "options", answer->options);
    while (cJSON_GetArraySize(maps) > MAX_READINGS)
        cJSON_DeleteItemFromArray(maps, 0);
    return true;
}

bool readings_store(const char *map, int64_t bytes, const char *options, Error *error)
{
    char path[PATH_SIZE];
    Answer answer = {.bytes = bytes, .options = options};
    path_absolute(answer.map, map);
    return path_in_user_folder(path, READINGS_FILE, error) &&
           json_store_update(&STORE, path, put_last, &answer, NULL, error);
}
