/* The files of assets/ and shaders/, compiled into the binary so that it runs from anywhere. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *path;     /* from the project's root, as in "shaders/box.vert" */
    const uint8_t *bytes; /* followed by a NUL, so text can be used as a string */
    size_t size;
} EmbeddedFile;

/* Sorted by path, and ended by an entry whose path is NULL. */
extern const EmbeddedFile embedded_files[];

/* The file at FOLDER/NAMEEXTENSION, as in ("assets/maps", "alps", ".png"), or NULL. A map's bytes
 * are there only after host_fetch_map. */
const EmbeddedFile *embedded_find(const char *folder, const char *name, const char *extension);

/* A text file that must exist, by its full path. */
const char *embedded_text(const char *path);
