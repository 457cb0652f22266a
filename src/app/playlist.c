#include "app/playlist.h"

#include "app/map_spec.h"
#include "base/maths.h"
#include "base/memory.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>

void playlist_add(Playlist *playlist, const char *spec)
{
    playlist->specs = reserve(playlist->specs, &playlist->capacity, playlist->count + 1, sizeof(char *));
    playlist->specs[playlist->count++] = copy_string(spec);
}

void playlist_free(Playlist *playlist)
{
    while (playlist->count > 0)
        free(playlist->specs[--playlist->count]);
    free(playlist->specs);
    *playlist = (Playlist){0};
}

static int compare_names(const void *a, const void *b)
{
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    const int ignoring_case = SDL_strcasecmp(first, second);
    return ignoring_case ? ignoring_case : strcmp(first, second);
}

/* Adds the maps in the folder of `path`, in order of name. `path` itself counts whatever it is called. */
static bool add_neighbours(Playlist *playlist, const char *path)
{
    char entry_path[PATH_SIZE];
    path_beside(entry_path, path, ".");
    DIR *folder = opendir(entry_path);
    if (!folder)
        return false;
    const size_t first = playlist->count;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        path_beside(entry_path, path, entry->d_name);
        const bool is_map = entry->d_name[0] != '.' && map_file_is_candidate(entry_path);
        if ((is_map || strcmp(entry_path, path) == 0) && !path_is_folder(entry_path))
            playlist_add(playlist, entry_path);
    }
    closedir(folder);
    if (playlist->count > first)
        qsort(playlist->specs + first, playlist->count - first, sizeof(char *), compare_names);
    return true;
}

static bool add_folder(Playlist *playlist, const char *folder, Error *error)
{
    char inside[PATH_SIZE];
    snprintf(inside, sizeof inside, "%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/");
    const size_t before = playlist->count;
    if (!add_neighbours(playlist, inside))
        return fail(error, "%s: cannot open: %s", folder, strerror(errno));
    return playlist->count > before || fail(error, "%s: there are no heightmaps in this folder", folder);
}

static void add_built_ins(Playlist *playlist)
{
    for (NoiseStyle style = 0; style < STYLE_COUNT; style++) {
        char spec[64];
        snprintf(spec, sizeof spec, BUILT_IN_PREFIX "%s", noise_style_name(style));
        playlist_add(playlist, spec);
    }
}

static void add_with_company(Playlist *playlist, const char *spec)
{
    if (map_spec_is_file(spec))
        add_neighbours(playlist, spec);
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
            (count == 1 ? add_with_company : playlist_add)(&fresh, specs[i]);
        } else if (!add_folder(&fresh, specs[i], error)) {
            playlist_free(&fresh);
            return false;
        }
    }
    playlist_free(playlist);
    *playlist = fresh;
    return true;
}

const char *playlist_step(Playlist *playlist, int way)
{
    playlist->position = wrap(playlist->position + way, (int)playlist->count);
    return playlist->specs[playlist->position];
}
