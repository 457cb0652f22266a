/* Making edits in a harness, and looking for them in files. */
#pragma once

#include "support/harness.h"

enum { HILLS_SIDE = 128 };

/* Empties the scratch folder, saves shape_hills at `path` and opens it. */
Harness *edits_open_hills(const char *path, const char *options);

/* Raises a small hill, by commands and with no frame drawn. */
void edits_raise(Harness *harness, Cell cell);

/* Any MAP, as a command with these options would read it. */
Heightmap edits_read(const char *spec, const char *options);

/* Whether a copy of shape_hills is higher at that cell. */
bool edits_file_has(const char *path, Cell cell);

/* Closes the harness, but leaves its recovery copy as a killed game would. */
void edits_crash(Harness *harness);
