/* The playlist, and the store of recent maps. */
#include "document/playlist.h"

#include "base/maths.h"
#include "base/memory.h"
#include "document/file_names.h"
#include "platform/json.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

void playlist_add(Playlist *playlist, const char *spec)
{
    playlist->specs = reserve(playlist->specs, &playlist->capacity, playlist->count + 1, sizeof(char *));
    playlist->specs[playlist->count++] = copy_string(spec);
}

void playlist_go_to(Playlist *playlist, const char *spec)
{
    for (size_t i = 0; i < playlist->count; i++) {
        if (strcmp(playlist->specs[i], spec) == 0 || path_same_file(playlist->specs[i], spec)) {
            playlist->position = (int)i;
            return;
        }
    }
    playlist_add(playlist, spec);
    char *added = playlist->specs[playlist->count - 1];
    playlist->position = min_int(playlist->position + 1, (int)playlist->count - 1);
    char **place = playlist->specs + playlist->position;
    memmove(place + 1, place, (playlist->count - 1 - (size_t)playlist->position) * sizeof *place);
    *place = added;
}

void playlist_free(Playlist *playlist)
{
    while (playlist->count > 0)
        free(playlist->specs[--playlist->count]);
    free(playlist->specs);
    *playlist = (Playlist){0};
}

void playlist_copy(Playlist *copy, const Playlist *playlist)
{
    playlist_free(copy);
    for (size_t i = 0; i < playlist->count; i++)
        playlist_add(copy, playlist->specs[i]);
    copy->position = playlist->position;
}

static int compare_names(const void *a, const void *b)
{
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    const int ignoring_case = SDL_strcasecmp(first, second);
    return ignoring_case ? ignoring_case : strcmp(first, second);
}

typedef struct {
    Playlist *playlist;
    const char *named; /* counts as a map whatever it is called */
} Listing;

static void add_if_map(void *data, const char *path)
{
    const Listing *listing = data;
    const bool is_map = path_name(path)[0] != '.' && map_file_is_candidate(path);
    if ((is_map || strcmp(path, listing->named) == 0) && !path_is_folder(path))
        playlist_add(listing->playlist, path);
}

/* Adds the maps in the folder of `path`, in order of name. */
static bool add_folder_of(Playlist *playlist, const char *path, Error *error)
{
    const size_t first = playlist->count;
    if (!path_visit_siblings(path, add_if_map, &(Listing){playlist, path}, error))
        return false;
    if (playlist->count > first)
        qsort(playlist->specs + first, playlist->count - first, sizeof(char *), compare_names);
    return true;
}

static bool add_folder(Playlist *playlist, const char *folder, Error *error)
{
    char inside[PATH_SIZE];
    snprintf(inside, sizeof inside, "%s%s", folder, *path_name(folder) ? "/" : "");
    const size_t before = playlist->count;
    if (!add_folder_of(playlist, inside, error))
        return fail_within(error, folder);
    return playlist->count > before || fail(error, "%s: there are no heightmaps in this folder", folder);
}

/* A built-in map has no folder of its own, so its saved copies are in the user's. */
static void add_saved_copies(Playlist *playlist)
{
    char folder[PATH_SIZE];
    Playlist found = {0};
    Error ignored;
    if (new_file_folder(folder, NULL, &ignored))
        add_folder_of(&found, folder, &ignored);
    for (size_t i = 0; i < found.count; i++)
        if (saved_copy_suffix(found.specs[i]))
            playlist_add(playlist, found.specs[i]);
    playlist_free(&found);
}

static void add_built_ins(Playlist *playlist)
{
    for (int i = 0; built_in_map(i); i++) {
        char spec[64];
        snprintf(spec, sizeof spec, BUILT_IN_PREFIX "%s", built_in_map(i)->name);
        playlist_add(playlist, spec);
    }
    add_saved_copies(playlist);
}

static void add_with_neighbours(Playlist *playlist, const char *spec)
{
    Error ignored; /* the map is then alone */
    if (map_spec_is_file(spec))
        add_folder_of(playlist, spec, &ignored);
    else
        add_built_ins(playlist);
    while ((size_t)playlist->position < playlist->count &&
           strcmp(map_spec_name(playlist->specs[playlist->position]), map_spec_name(spec)) != 0)
        playlist->position++;
    if ((size_t)playlist->position == playlist->count)
        playlist_add(playlist, spec);
}

bool playlist_set(Playlist *playlist, const char *const *specs, int count, Error *error)
{
    Playlist fresh = {0};
    if (count == 0)
        add_built_ins(&fresh);
    for (int i = 0; i < count; i++) {
        if (!path_is_folder(specs[i])) {
            (count == 1 ? add_with_neighbours : playlist_add)(&fresh, specs[i]);
        } else if (!add_folder(&fresh, specs[i], error)) {
            playlist_free(&fresh);
            return false;
        }
    }
    playlist_free(playlist);
    *playlist = fresh;
    return true;
}

const char *playlist_step(Playlist *playlist, int step)
{
    playlist->position = wrap(playlist->position + step, (int)playlist->count);
    return playlist->specs[playlist->position];
}

/* Recent maps */

static bool is_valid(const cJSON *root)
{
    bool valid = cJSON_IsArray(json_member(root, "maps"));
    for (const cJSON *map = json_first(root, "maps"); map; map = map->next)
        valid = valid && cJSON_IsString(map);
    return valid;
}

static const JsonStore STORE = {RECENT_MAPS_VERSION, is_valid};

void recent_maps_read(RecentMaps *recent, const char *path)
{
    cJSON *root = json_store_read(&STORE, path);
    recent->count = 0;
    for (const cJSON *map = json_first(root, "maps"); map; map = map->next)
        if (recent->count < MAX_RECENT_MAPS && path_exists(map->valuestring))
            snprintf(recent->paths[recent->count++], PATH_SIZE, "%s", map->valuestring);
    cJSON_Delete(root);
}

static bool put_first(cJSON *root, void *path)
{
    const cJSON *first = json_first(root, "maps");
    if (first && strcmp(first->valuestring, path) == 0)
        return false;
    cJSON *maps = cJSON_CreateArray();
    cJSON_AddItemToArray(maps, cJSON_CreateString(path));
    for (const cJSON *map = first; map && cJSON_GetArraySize(maps) < MAX_RECENT_MAPS; map = map->next)
        if (strcmp(map->valuestring, path) != 0)
            cJSON_AddItemToArray(maps, cJSON_CreateString(map->valuestring));
    json_set(root, "maps", maps);
    return true;
}

bool recent_maps_add(RecentMaps *recent, const char *path, const char *map, Error *error)
{
    char absolute[PATH_SIZE];
    path_absolute(absolute, map);
    const bool ok = json_store_update(&STORE, path, put_first, absolute, NULL, error);
    recent_maps_read(recent, path);
    return ok;
}
