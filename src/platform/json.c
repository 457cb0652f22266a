/* Reading and setting members of cJSON objects, and updating stores safely. */
#include "platform/json.h"

#include "base/text.h"
#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STORE_BYTES = 64 << 20 };

cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

cJSON *json_first(const cJSON *object, const char *key)
{
    const cJSON *array = json_member(object, key);
    return cJSON_IsArray(array) ? array->child : NULL;
}

const char *json_string(const cJSON *object, const char *key)
{
    const char *string = cJSON_GetStringValue(json_member(object, key));
    return string ? string : "";
}

double json_number(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(json_member(object, key));
}

bool json_bool(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_member(object, key));
}

void json_set(cJSON *object, const char *key, cJSON *value)
{
    if (json_member(object, key))
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    else
        cJSON_AddItemToObject(object, key, value);
}

const char *json_lenient_string(const cJSON *object, const char *key, const char *otherwise)
{
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return string ? string : otherwise;
}

bool json_lenient_number(const cJSON *value, double *number)
{
    if (cJSON_IsString(value))
        return parse_number(value->valuestring, number);
    *number = cJSON_IsNumber(value) ? value->valuedouble : cJSON_IsTrue(value);
    return cJSON_IsNumber(value) || cJSON_IsBool(value);
}

const cJSON *json_lenient_first(const cJSON *object, const char *key)
{
    return cJSON_GetArrayItem(cJSON_GetObjectItem(object, key), 0);
}

static int line_number(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
    return line;
}

cJSON *json_parse_object(const char *text, const char *start, const char *end, const char *name, Error *error)
{
    const char *stop = start;
    cJSON *json = cJSON_ParseWithLengthOpts(start, (size_t)(end - start), &stop, false);
    if (json)
        stop += strspn(stop, " \t\r\n");
    if (cJSON_IsObject(json) && stop >= end)
        return json;

    if (json && stop >= end)
        error_set(error, "%s: needs a JSON object, in braces", name);
    else
        error_set(error,
                  "%s:%d: not valid JSON: look for a comment, a no-break space, or a missing or spare comma, "
                  "quote or bracket",
                  name, line_number(text, stop));
    cJSON_Delete(json);
    return NULL;
}

static bool is_usable(const JsonStore *store, const cJSON *root)
{
    const double version = json_number(root, "version");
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
    Error ignored;
    char *text = file_read_text(path, NOT_AN_INPUT, MAX_STORE_BYTES, &ignored);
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
    const bool newer = json_number(root, "version") > store->version;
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
    json_set(root, "version", cJSON_CreateNumber(store->version));
    char *text = cJSON_Print(root);
    const bool ok =
        text ? file_write_text(path, FILE_REPLACE, text, error) : fail(error, "not enough memory");
    cJSON_free(text);
    return ok;
}

bool json_store_update(const JsonStore *store, const char *path, JsonEdit *edit, void *data, Error *notice,
                       Error *error)
{
    /* Each write replaces the file, so the lock is on its folder. */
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
