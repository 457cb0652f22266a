#include "app/new_files.h"

#include <SDL_stdinc.h>
#include <string.h>

void new_file_name(char name[PATH_SIZE], const Document *document, const char *suffix)
{
    const char *whole = map_spec_name(document->spec);
    char stem[160];
    SDL_utf8strlcpy(stem, whole, SDL_min(sizeof stem, (size_t)(path_extension(whole) - whole) + 1));
    for (char *colon; (colon = strchr(stem, ':'));)
        *colon = '-';
    snprintf(name, PATH_SIZE, "%s%s", stem, suffix);
}

bool new_file_path(char path[PATH_SIZE], const char *neighbour, const char *name, const char *extension,
                   Error *error)
{
    char stem[PATH_SIZE];
    if (neighbour)
        path_beside(stem, neighbour, ".");
    if (neighbour && path_is_writable(stem))
        path_beside(stem, neighbour, name);
    else if (!path_in_user_folder(stem, name, error))
        return false;
    path_unused(path, stem, extension);
    return true;
}
