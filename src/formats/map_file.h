/* Heightmap files of every format. Messages name the file. Safe to call from any thread. */
#pragma once

#include "base/progress.h"
#include "formats/map_details.h"
#include "platform/file.h"

/* `progress` may be NULL. On failure nothing is left to free. */
bool map_file_read(MapFile *file, const char *path, const ReadOptions *options, Progress *progress,
                   Error *error);
bool map_file_read_memory(MapFile *file, const char *name, const uint8_t *bytes, size_t size,
                          const ReadOptions *options, Error *error);

/* Takes ownership of a map that came from no file, and applies the options that suit any map. */
void map_file_adopt(MapFile *file, Heightmap map, const ReadOptions *options);
void map_file_free(MapFile *file);

/* As in "png", or "generated". */
const char *map_file_format_name(const MapFile *file);

/* Whether a folder's listing should offer this file, going by its extension. */
bool map_file_is_candidate(const char *path);

/* The extension, with its dot, under which map_file_save keeps the most of the source. Lives with `file`. */
const char *map_file_save_extension(const MapFile *file);

/* Writes the map so that reading it with the same options gives every untouched cell back. */
bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error);
