/* The half of path.h that asks the system. */
#include "platform/path.h"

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

void path_absolute(char out[PATH_SIZE], const char *path)
{
    if (!realpath(path, out))
        snprintf(out, PATH_SIZE, "%s", path);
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
