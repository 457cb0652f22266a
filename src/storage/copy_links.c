#include "storage/copy_links.h"

#include "storage/json_store.h"

#include <stdio.h>
#include <string.h>

static const char FILE_NAME[] = "copies.json";
static const JsonStore STORE = {.version = COPY_LINKS_VERSION};

/* The oldest first. NULL if there are none. */
static cJSON *links_of(const cJSON *root)
{
    cJSON *links = cJSON_GetObjectItemCaseSensitive(root, "copies");
    return cJSON_IsArray(links) ? links : NULL;
}

static const char *member(const cJSON *link, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(link, name));
    return text ? text : "";
}

static cJSON *link_to(const cJSON *root, const char *copy)
{
    cJSON *link = cJSON_GetArrayItem(links_of(root), 0);
    while (link && strcmp(member(link, "copy"), copy) != 0)
        link = link->next;
    return link;
}

static cJSON *read_root(void)
{
    char path[PATH_SIZE];
    Error no_folder;
    return path_in_user_folder(path, FILE_NAME, &no_folder) ? json_store_read(&STORE, path) : NULL;
}

static bool put_last(cJSON *root, void *link)
{
    if (!links_of(root))
        json_store_set(root, "copies", cJSON_CreateArray());
    cJSON *links = links_of(root);
    cJSON_Delete(cJSON_DetachItemViaPointer(links, link_to(root, member(link, "copy"))));
    cJSON_AddItemToArray(links, cJSON_Duplicate(link, true));
    while (cJSON_GetArraySize(links) > MAX_COPY_LINKS)
        cJSON_DeleteItemFromArray(links, 0);
    return true;
}

bool copy_links_add(const char *map, const char *copy, Error *error)
{
    cJSON *link = cJSON_CreateObject();
    cJSON_AddStringToObject(link, "map", map);
    cJSON_AddStringToObject(link, "copy", copy);
    char path[PATH_SIZE];
    const bool ok = path_in_user_folder(path, FILE_NAME, error) &&
                    json_store_update(&STORE, path, put_last, link, NULL, error);
    cJSON_Delete(link);
    return ok;
}

/* Follows the links back. They could go round in a circle, so only so far. */
static bool descends_from(const cJSON *root, const cJSON *link, const char *map)
{
    enum { MOST_GENERATIONS = 32 };
    for (int i = 0; link && i < MOST_GENERATIONS; i++, link = link_to(root, member(link, "map")))
        if (strcmp(member(link, "map"), map) == 0)
            return true;
    return false;
}

bool copy_links_find(char copy[PATH_SIZE], const char *map)
{
    cJSON *root = read_root();
    *copy = '\0';
    for (const cJSON *link = cJSON_GetArrayItem(links_of(root), 0); link; link = link->next) {
        const char *path = member(link, "copy");
        if (descends_from(root, link, map) && strcmp(path, map) != 0 && path_exists(path))
            snprintf(copy, PATH_SIZE, "%s", path);
    }
    cJSON_Delete(root);
    return *copy;
}

bool copy_links_know(const char *copy)
{
    cJSON *root = read_root();
    const bool is_known = link_to(root, copy);
    cJSON_Delete(root);
    return is_known;
}
