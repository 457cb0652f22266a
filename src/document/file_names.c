#include "document/file_names.h"

#include "base/memory.h"

#include <SDL_stdinc.h>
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
    char users[PATH_SIZE];
    if (neighbour && take_if_writable(folder, neighbour))
        return true;
    if (path_in_user_folder(users, "", error) && take_if_writable(folder, users))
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
