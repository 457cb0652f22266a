/* Heightmap files of every format. Messages name the file. Safe to call from any thread. */
#pragma once

#include "base/progress.h"
#include "formats/georeference.h"
#include "formats/numbers.h"
#include "platform/file.h"
#include "terrain/heightmap.h"

typedef enum { ORDER_GUESS, ORDER_LITTLE, ORDER_BIG } ByteOrder;

/* How a colour picture's pixels stand for heights. */
typedef enum { ENCODING_GUESS, ENCODING_VALUE, ENCODING_TERRARIUM, ENCODING_TERRAIN_RGB } ColourEncoding;

/* Overrides for what a reader would guess. {0} guesses everything. */
typedef struct {
    bool invert; /* dark is high: 8- and 16-bit heights become white - height, the others -height */
    bool ignore_alpha, ignore_orientation;
    bool has_no_data;
    float no_data; /* the stored value that marks a missing cell; NaN for none */
    ColourEncoding encoding;
    int raw_width, raw_height;
    NumberType raw_type;
    ByteOrder byte_order;
} ReadOptions;

typedef struct MapFormat MapFormat;

enum { MAP_MAX_NOTES = 16, MAP_NOTE_SIZE = 256 };

/* A map, with what it takes to describe its file and to write one like it. Only `map` owns memory. */
typedef struct {
    Heightmap map;
    const MapFormat *format; /* NULL when the map came from no file */
    NumberType stored_as;
    bool big_endian;
    bool inverted;
    float no_data; /* the stored value that marked missing cells, or NaN */
    Georeference place;
    char raw_extension[32]; /* for a RAW file: its extension, led by its shape if nothing else gives that */

    int note_count;
    char notes[MAP_MAX_NOTES][MAP_NOTE_SIZE]; /* a sentence for each guess, naming its override */
} MapFile;

/* `progress` may be NULL. On failure nothing is left to free. */
bool map_file_read(MapFile *file, const char *path, const ReadOptions *options, Progress *progress,
                   Error *error);
bool map_file_read_memory(MapFile *file, const char *name, const uint8_t *bytes, size_t size,
                          const ReadOptions *options, Error *error);

/* Takes ownership of a map that came from no file, and applies the options that suit any map. */
void map_file_adopt(MapFile *file, Heightmap map, const ReadOptions *options);
void map_file_free(MapFile *file);

PRINTF_LIKE(2) void map_file_note(MapFile *file, const char *format, ...);

/* As in "png", or "generated". */
const char *map_file_format_name(const MapFile *file);

/* Whether a folder's listing should offer this file, going by its extension. */
bool map_file_is_candidate(const char *path);

/* The extension, with its dot, under which map_file_save keeps the most of the source. Lives with `file`. */
const char *map_file_save_extension(const MapFile *file);

/* Writes the map so that reading it with the same options gives every untouched cell back. */
bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error);
