/* The system-independent part of path.h: taking paths apart and joining them. */
#include "platform/path.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
enum { HAS_DRIVES = true };
#else
#define SEPARATORS "/"
enum { HAS_DRIVES = false };
#endif

const char *path_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));)
        path = separator + 1;
    return path;
}

bool path_is_absolute(const char *path)
{
    return strspn(path, SEPARATORS) > 0 || (HAS_DRIVES && SDL_isalpha(path[0]) && path[1] == ':');
}

bool looks_like_path(const char *word)
{
    return strpbrk(word, "." SEPARATORS) != NULL;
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
