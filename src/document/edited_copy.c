#include "document/file_names.h"
#include "platform/json.h"
#include "platform/path.h"

#include <stdio.h>
#include <string.h>

/* Which map each saved copy was made from, kept in the user's folder. docs/controls.md describes the file.
 * Maps are named as map_spec_absolute names them. */

enum { COPY_LINKS_VERSION = 1, MAX_COPY_LINKS = 256 };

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
        json_set(root, "copies", cJSON_CreateArray());
    cJSON *links = links_of(root);
    cJSON_Delete(cJSON_DetachItemViaPointer(links, link_to(root, member(link, "copy"))));
    cJSON_AddItemToArray(links, cJSON_Duplicate(link, true));
    while (cJSON_GetArraySize(links) > MAX_COPY_LINKS)
        cJSON_DeleteItemFromArray(links, 0);
    return true;
}

static bool copy_links_add(const char *map, const char *copy, Error *error)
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

/* The last copy that was saved of `map`, or of a copy of it, and is still there. */
static bool copy_links_find(char copy[PATH_SIZE], const char *map)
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

/* Whether it is known what map this file is a copy of. */
static bool copy_links_know(const char *copy)
{
    cJSON *root = read_root();
    const bool is_known = link_to(root, copy);
    cJSON_Delete(root);
    return is_known;
}

void edited_copy_remember(const Document *document)
{
    char map[PATH_SIZE], copy[PATH_SIZE];
    map_spec_absolute(map, document->spec);
    path_absolute(copy, document->saved.path);
    Error unremembered; /* its name may still tell */
    if (strcmp(map, copy) != 0)
        copy_links_add(map, copy, &unremembered);
}

typedef struct {
    char stem[PATH_SIZE];
    char best[PATH_SIZE];
} Search;

/* NAME-edited-10 comes after NAME-edited-9, and both after NAME-edited. */
static bool is_later(const char *path, const char *than)
{
    const size_t length = strlen(saved_copy_suffix(path)), other = strlen(saved_copy_suffix(than));
    return length != other ? length > other : strcmp(path_name(path), path_name(than)) > 0;
}

static void take_if_latest(void *data, const char *path)
{
    Search *search = data;
    const char *name = path_name(path);
    const size_t length = strlen(search->stem);
    if (strncmp(name, search->stem, length) != 0 || saved_copy_suffix(path) != name + length ||
        !map_file_is_candidate(path) || (*search->best && !is_later(path, search->best)))
        return;
    char absolute[PATH_SIZE];
    path_absolute(absolute, path);
    if (!copy_links_know(absolute) && saved_copy_suffix(absolute))
        snprintf(search->best, PATH_SIZE, "%s", absolute);
}

/* For copies that have no link: those from before there were links, or from another computer. */
static bool find_by_name(char copy[PATH_SIZE], const Document *document)
{
    Search search = {0};
    new_file_name(search.stem, document, "");
    char users[PATH_SIZE];
    Error unlisted;
    if (map_spec_is_file(document->spec))
        path_visit_siblings(document->spec, take_if_latest, &search, &unlisted);
    else if (new_file_folder(users, NULL, &unlisted))
        path_visit_siblings(users, take_if_latest, &search, &unlisted);
    memcpy(copy, search.best, PATH_SIZE);
    return *copy;
}

bool edited_copy_find(char copy[PATH_SIZE], const Document *document)
{
    char map[PATH_SIZE];
    map_spec_absolute(map, document->spec);
    return copy_links_find(copy, map) || (!saved_copy_suffix(map) && find_by_name(copy, document));
}
