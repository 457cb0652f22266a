/* Heightmap files of every format. Messages name the file. Safe to call from any thread. */
#pragma once

#include "base/progress.h"
#include "formats/map_details.h"
#include "platform/file.h"

/* `progress` may be NULL. On failure nothing is left to free. */
bool map_file_read(MapFile *file, const char *path, const ReadOptions *options, Inputs *inputs,
                   Progress *progress, Error *error);
bool map_file_read_memory(MapFile *file, const char *name, const uint8_t *bytes, size_t size,
                          const ReadOptions *options, Error *error);

/* Takes ownership of a map that came from no file, and applies the options that suit any map. */
void map_file_adopt(MapFile *file, Heightmap map, const ReadOptions *options);
void map_file_free(MapFile *file);

/* A snapshot, which another thread may save while the original is edited or freed. */
bool map_file_copy(MapFile *copy, const MapFile *file, Error *error);

/* Call this when the map's cells stop being the file's, as after a crop. */
void map_file_forget_stored(MapFile *file);

/* Refuses, as a fault of usage, an option that the file's format has no use for. `path` is NULL for a
 * generated map. Reading does not refuse them, since one set of options serves a whole folder of maps. */
bool map_file_check_options(const char *path, const ReadOptions *options, Error *error);

/* As in "png", or "generated". */
const char *map_file_format_name(const MapFile *file);

/* Whether a folder's listing should offer this file, going by its extension. */
bool map_file_is_candidate(const char *path);

/* The extension, with its dot, under which map_file_save keeps the most of the source. Lives with `file`.
 * Edits may change it, so ask before each save. */
const char *map_file_save_extension(const MapFile *file);

/* Writes the map so that reading it with the same options gives every untouched cell back. */
bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error);

/* Read back from a save at `path`, a height is height * scale + offset. */
void map_file_save_mapping(const MapFile *file, const char *path, double *scale, double *offset);

/* Whether saving at `path` drops anything that the source had; if so, `notice` names it. */
bool map_file_losses(const MapFile *file, const char *path, char notice[MAP_NOTE_SIZE]);
