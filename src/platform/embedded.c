/* Looks up files in the table that scripts/embed generates. */
#include "platform/embedded.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const EmbeddedFile *find_path(const char *path)
{
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

const EmbeddedFile *embedded_find(const char *folder, const char *name, const char *extension)
{
    char path[256];
    snprintf(path, sizeof path, "%s/%s%s", folder, name, extension);
    return find_path(path);
}

const char *embedded_text(const char *path)
{
    const EmbeddedFile *file = find_path(path);
    assert(file);
    return (const char *)file->bytes;
}
