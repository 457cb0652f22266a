/* Writes many files as one act: all of them or none, side by side or in one .zip. */
#pragma once

#include "platform/file.h"

typedef struct {
    int count;
    /* The name has no folder. */
    void (*name)(char name[PATH_SIZE], const void *content, int index);
    /* As a FileWriter. Several run at once. */
    bool (*write)(FILE *stream, const void *content, int index, Error *error);
    const void *content;
} FileSet;

/* Writes the files into `path` if that is a .zip, and otherwise beside it. None may be one of `inputs`.
 * `progress` goes on from where it stands, and may be NULL. Messages name the file. */
bool file_set_write(const FileSet *set, const char *path, const Inputs *inputs, Progress *progress,
                    Error *error);
