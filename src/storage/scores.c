#include "storage/scores.h"

#include "platform/file.h"

#include <cJSON.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 64 << 20 };

static cJSON *member(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static bool is_valid(const cJSON *root)
{
    bool valid = cJSON_GetNumberValue(member(root, "version")) == SCORES_VERSION &&
                 cJSON_IsArray(member(root, "scores"));
    for (const cJSON *entry = valid ? member(root, "scores")->child : NULL; entry; entry = entry->next)
        valid = valid && cJSON_IsString(member(entry, "map")) && cJSON_IsNumber(member(entry, "round")) &&
                cJSON_IsNumber(member(entry, "score"));
    return valid;
}

bool scores_are_valid(const char *text)
{
    cJSON *root = cJSON_ParseWithOpts(text, NULL, true);
    const bool valid = is_valid(root);
    cJSON_Delete(root);
    return valid;
}

static bool set_aside(const char *path, Error *notice, Error *error)
{
    char stem[PATH_SIZE], aside[PATH_SIZE];
    path_beside(stem, path, "scores-damaged");
    path_unused(aside, stem, ".json");
    if (rename(path, aside) != 0)
        return fail(error, "is damaged, and cannot be set aside: %s", strerror(errno));
    error_set(notice, "The scores file was damaged, and is kept as %s", aside);
    return true;
}

/* The file's contents, or a new empty list. NULL on failure. */
static cJSON *load(const char *path, Error *notice, Error *error)
{
    if (path_exists(path)) {
        char *text = file_read_text(path, MAX_FILE_BYTES, error);
        cJSON *root = text ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
        free(text);
        if (is_valid(root))
            return root;
        const bool newer = cJSON_GetNumberValue(member(root, "version")) > SCORES_VERSION;
        cJSON_Delete(root);
        if (!(newer ? fail(error, "is from a newer isoterra, so this score was not added")
                    : set_aside(path, notice, error)))
            return NULL;
    }
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", SCORES_VERSION);
    cJSON_AddArrayToObject(root, "scores");
    return root;
}

static cJSON *find(const cJSON *list, const char *hash, int round)
{
    for (cJSON *entry = list->child; entry; entry = entry->next)
        if (strcmp(member(entry, "map")->valuestring, hash) == 0 && member(entry, "round")->valueint == round)
            return entry;
    return NULL;
}

static bool add_and_save(cJSON *root, const char *path, const char *hash, const Score *score, Error *error)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "map", hash);
    cJSON_AddStringToObject(entry, "name", score->map_name);
    cJSON_AddNumberToObject(entry, "round", score->round);
    cJSON_AddNumberToObject(entry, "score", score->score);
    cJSON_AddNumberToObject(entry, "stars", score->stars);
    cJSON_AddItemToArray(member(root, "scores"), entry);
    char *text = cJSON_Print(root);
    const bool ok =
        text ? file_write_text(path, FILE_REPLACE, text, error) : fail(error, "not enough memory");
    cJSON_free(text);
    return ok;
}

/* The file is read afresh each time, so that two games running at once keep each other's scores. */
bool scores_submit(const char *path, const Score *score, int *best_before, Error *notice, Error *error)
{
    *best_before = -1;
    notice->message[0] = '\0';
    cJSON *root = load(path, notice, error);
    if (!root)
        return fail_within(error, path);

    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, score->map_hash);
    cJSON *list = member(root, "scores"), *old = find(list, hash, score->round);
    if (old)
        *best_before = member(old, "score")->valueint;
    const bool is_best = score->score > *best_before;
    if (is_best && old)
        cJSON_Delete(cJSON_DetachItemViaPointer(list, old));
    const bool ok = !is_best || add_and_save(root, path, hash, score, error);
    cJSON_Delete(root);
    return ok || fail_within(error, path);
}
