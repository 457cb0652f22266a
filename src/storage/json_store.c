#include "storage/json_store.h"

#include "platform/file.h"

#include <stdlib.h>

enum { MAX_FILE_BYTES = 64 << 20 };

static double version_of(const cJSON *root)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root, "version"));
}

static bool is_usable(const JsonStore *store, const cJSON *root)
{
    const double version = version_of(root);
    return version >= 1 && version <= store->version && (!store->is_valid || store->is_valid(root));
}

bool json_store_accepts(const JsonStore *store, const char *text)
{
    cJSON *root = cJSON_ParseWithOpts(text, NULL, true);
    const bool usable = is_usable(store, root);
    cJSON_Delete(root);
    return usable;
}

static cJSON *parse_file(const char *path)
{
    Error unreadable;
    char *text = file_read_text(path, NOT_AN_INPUT, MAX_FILE_BYTES, &unreadable);
    cJSON *root = text ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
    free(text);
    return root;
}

cJSON *json_store_read(const JsonStore *store, const char *path)
{
    cJSON *root = parse_file(path);
    if (is_usable(store, root))
        return root;
    cJSON_Delete(root);
    return cJSON_CreateObject();
}

void json_store_set(cJSON *object, const char *name, cJSON *value)
{
    if (cJSON_GetObjectItemCaseSensitive(object, name))
        cJSON_ReplaceItemInObjectCaseSensitive(object, name, value);
    else
        cJSON_AddItemToObject(object, name, value);
}

static bool set_aside(const char *path, Error *notice, Error *error)
{
    char stem[PATH_SIZE], aside[PATH_SIZE];
    snprintf(stem, sizeof stem, "%.*s-damaged", (int)(path_extension(path) - path), path);
    path_unused(aside, stem, ".json");
    if (!file_rename(path, aside))
        return fail_with_errno(error, "set this damaged file aside");
    error_set(notice, "%s was damaged, and is kept as %s", path_name(path), aside);
    return true;
}

/* NULL on failure. */
static cJSON *load_to_edit(const JsonStore *store, const char *path, Error *notice, Error *error)
{
    if (!path_exists(path))
        return cJSON_CreateObject();
    cJSON *root = parse_file(path);
    if (is_usable(store, root))
        return root;
    const bool newer = version_of(root) > store->version;
    cJSON_Delete(root);
    if (newer) {
        error_set(error, "is from a newer isoterra, so it was left as it is");
        return NULL;
    }
    return set_aside(path, notice, error) ? cJSON_CreateObject() : NULL;
}

static bool edit_and_write(const JsonStore *store, const char *path, cJSON *root, JsonEdit *edit, void *data,
                           Error *error)
{
    /* So that the version comes first in a new file. */
    if (!root->child)
        cJSON_AddNumberToObject(root, "version", store->version);
    if (!edit(root, data))
        return true;
    json_store_set(root, "version", cJSON_CreateNumber(store->version));
    char *text = cJSON_Print(root);
    const bool ok =
        text ? file_write_text(path, FILE_REPLACE, text, error) : fail(error, "not enough memory");
    cJSON_free(text);
    return ok;
}

bool json_store_update(const JsonStore *store, const char *path, JsonEdit *edit, void *data, Error *notice,
                       Error *error)
{
    /* Each write replaces the file, so it is the folder that can be locked. */
    char folder[PATH_SIZE];
    path_beside(folder, path, ".");
    FileLock lock = {0};
    file_lock(&lock, folder, LOCK_WHEN_FREE);
    Error damage = {0};
    cJSON *root = load_to_edit(store, path, &damage, error);
    const bool ok = root && edit_and_write(store, path, root, edit, data, error);
    cJSON_Delete(root);
    file_unlock(&lock);
    if (notice)
        *notice = damage;
    return ok || fail_within(error, path);
}
