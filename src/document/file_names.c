/* Names the files that the window writes, and finds the copies that were saved of a map. */
#include "document/file_names.h"

#include "base/memory.h"
#include "platform/json.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

const char *saved_copy_suffix(const char *path)
{
    static const char *const suffixes[] = {EDITED_SUFFIX, RECOVERED_SUFFIX};
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        const char *suffix = strstr(path_name(path), suffixes[i]);
        if (!suffix)
            continue;
        /* A RAW file's shape may follow too, as in -513x257. */
        const char *rest = suffix + strlen(suffixes[i]);
        if (rest + strspn(rest, "-_0123456789x") == path_extension(path))
            return suffix;
    }
    return NULL;
}

void new_file_name(char name[PATH_SIZE], const Document *document, const char *suffix)
{
    const char *whole = map_spec_name(document_path(document));
    const char *end = saved_copy_suffix(whole) ? saved_copy_suffix(whole) : path_extension(whole);
    char stem[160];
    SDL_utf8strlcpy(stem, whole, SDL_min(sizeof stem, (size_t)(end - whole) + 1));
    for (char *colon; (colon = strchr(stem, ':'));)
        *colon = '-';
    snprintf(name, PATH_SIZE, "%s%s", stem, suffix);
}

static bool take_if_writable(char folder[PATH_SIZE], const char *neighbour)
{
    char itself[PATH_SIZE];
    path_beside(itself, neighbour, ".");
    path_beside(folder, neighbour, "");
    return path_is_writable(itself);
}

bool new_file_folder(char folder[PATH_SIZE], const char *neighbour, Error *error)
{
    char user_folder[PATH_SIZE];
    if (neighbour && take_if_writable(folder, neighbour))
        return true;
    if (path_in_user_folder(user_folder, "", error) && take_if_writable(folder, user_folder))
        return true;
    return take_if_writable(folder, "") ||
           fail(error, "neither the user folder nor the working folder can be written in");
}

bool new_file_path(char path[PATH_SIZE], const char *neighbour, const char *name, const char *extension,
                   Error *error)
{
    char folder[PATH_SIZE], stem[PATH_SIZE];
    if (!new_file_folder(folder, neighbour, error))
        return false;
    path_beside(stem, folder, name);
    path_unused(path, stem, extension);
    return true;
}

/* A store in the user folder links each saved copy to the map that it was made from, as map_spec_absolute
 * names it. docs/controls.md describes the store. */

enum { COPY_LINKS_VERSION = 1, MAX_COPY_LINKS = 256 };

static const char LINKS_FILE[] = "copies.json";
static const JsonStore STORE = {.version = COPY_LINKS_VERSION};

/* The oldest first. NULL if there are none. */
static cJSON *links_of(const cJSON *root)
{
    cJSON *links = json_member(root, "copies");
    return cJSON_IsArray(links) ? links : NULL;
}

static cJSON *link_to(const cJSON *root, const char *copy)
{
    cJSON *link = cJSON_GetArrayItem(links_of(root), 0);
    while (link && strcmp(json_string(link, "copy"), copy) != 0)
        link = link->next;
    return link;
}

static cJSON *read_links(void)
{
    char path[PATH_SIZE];
    Error no_folder;
    return path_in_user_folder(path, LINKS_FILE, &no_folder) ? json_store_read(&STORE, path) : NULL;
}

static bool append_link(cJSON *root, void *link)
{
    if (!links_of(root))
        json_set(root, "copies", cJSON_CreateArray());
    cJSON *links = links_of(root);
    cJSON_Delete(cJSON_DetachItemViaPointer(links, link_to(root, json_string(link, "copy"))));
    cJSON_AddItemToArray(links, cJSON_Duplicate(link, true));
    while (cJSON_GetArraySize(links) > MAX_COPY_LINKS)
        cJSON_DeleteItemFromArray(links, 0);
    return true;
}

void edited_copy_remember(const Document *document)
{
    char map[PATH_SIZE], copy[PATH_SIZE], path[PATH_SIZE];
    map_spec_absolute(map, document->spec);
    path_absolute(copy, document->saved.path);
    Error ignored; /* without a link, the copy can still be found by its name */
    if (strcmp(map, copy) == 0 || !path_in_user_folder(path, LINKS_FILE, &ignored))
        return;
    cJSON *link = cJSON_CreateObject();
    cJSON_AddStringToObject(link, "map", map);
    cJSON_AddStringToObject(link, "copy", copy);
    json_store_update(&STORE, path, append_link, link, NULL, &ignored);
    cJSON_Delete(link);
}

/* Follows the links back, a limited number of times since they could form a cycle. */
static bool descends_from(const cJSON *root, const cJSON *link, const char *map)
{
    enum { MAX_GENERATIONS = 32 };
    for (int i = 0; link && i < MAX_GENERATIONS; i++, link = link_to(root, json_string(link, "map")))
        if (strcmp(json_string(link, "map"), map) == 0)
            return true;
    return false;
}

/* The last copy that was saved of `map`, or of a copy of it, and is still there. */
static bool find_by_link(char copy[PATH_SIZE], const char *map)
{
    cJSON *root = read_links();
    *copy = '\0';
    for (const cJSON *link = cJSON_GetArrayItem(links_of(root), 0); link; link = link->next) {
        const char *path = json_string(link, "copy");
        if (descends_from(root, link, map) && strcmp(path, map) != 0 && path_exists(path))
            snprintf(copy, PATH_SIZE, "%s", path);
    }
    cJSON_Delete(root);
    return *copy;
}

static bool has_link(const char *copy)
{
    cJSON *root = read_links();
    const bool is_known = link_to(root, copy);
    cJSON_Delete(root);
    return is_known;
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
    if (!has_link(absolute) && saved_copy_suffix(absolute))
        snprintf(search->best, PATH_SIZE, "%s", absolute);
}

/* For copies that have no link: those from before there were links, or from another computer. */
static bool find_by_name(char copy[PATH_SIZE], const Document *document)
{
    Search search = {0};
    new_file_name(search.stem, document, "");
    char user_folder[PATH_SIZE];
    Error ignored;
    if (map_spec_is_file(document->spec))
        path_visit_siblings(document->spec, take_if_latest, &search, &ignored);
    else if (new_file_folder(user_folder, NULL, &ignored))
        path_visit_siblings(user_folder, take_if_latest, &search, &ignored);
    memcpy(copy, search.best, PATH_SIZE);
    return *copy;
}

bool edited_copy_find(char copy[PATH_SIZE], const Document *document)
{
    char map[PATH_SIZE];
    map_spec_absolute(map, document->spec);
    return find_by_link(copy, map) || (!saved_copy_suffix(map) && find_by_name(copy, document));
}
