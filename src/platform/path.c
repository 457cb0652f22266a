#include "platform/path.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_writable(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_mode & 0222 && access(path, W_OK) == 0;
}

bool path_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

void path_beside(char out[PATH_SIZE], const char *path, const char *name)
{
    snprintf(out, PATH_SIZE, "%.*s%s", (int)(path_name(path) - path), path, name);
}

void path_unused(char out[PATH_SIZE], const char *stem, const char *extension)
{
    snprintf(out, PATH_SIZE, "%s%s", stem, extension);
    for (int number = 2; path_exists(out); number++)
        snprintf(out, PATH_SIZE, "%s-%d%s", stem, number, extension);
}

bool path_has_extension(const char *path, const char *extension)
{
    return SDL_strcasecmp(path_extension(path), extension) == 0;
}

void path_absolute(char out[PATH_SIZE], const char *path)
{
    if (!realpath(path, out))
        snprintf(out, PATH_SIZE, "%s", path);
}

bool path_in_user_folder(char out[PATH_SIZE], const char *name, Error *error)
{
    char *folder = SDL_GetPrefPath("", "isoterra");
    if (!folder)
        return fail(error, "there is no user folder to write %s in: %s", name, SDL_GetError());
    snprintf(out, PATH_SIZE, "%s%s", folder, name);
    SDL_free(folder);
    return true;
}

bool path_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0 || path_is_folder(path);
}

bool path_visit_neighbours(const char *path, FolderVisitor *visit, void *data, Error *error)
{
    char neighbour[PATH_SIZE];
    path_beside(neighbour, path, ".");
    DIR *folder = opendir(neighbour);
    if (!folder)
        return fail(error, "cannot open: %s", strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        path_beside(neighbour, path, entry->d_name);
        visit(data, neighbour);
    }
    closedir(folder);
    return true;
}
