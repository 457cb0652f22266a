#include "formats/map_file.h"

#include "base/memory.h"
#include "formats/map_format.h"
#include "formats/terrain_tile.h"

#include <math.h>
#include <string.h>

/* Both pivots give the stored value back exactly when the map is saved. */
static void invert(MapFile *file)
{
    Heightmap *map = &file->map;
    const float pivot = map->type == SAMPLES_FLOAT ? 0 : number_white(file->stored_as);
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++)
        map->samples[i] = pivot - map->samples[i];
    map->in_metres = false;
    file->inverted = true;
}

/* Some programs leave a whole picture's alpha at 0. The heights under it are gone, so it is read again. */
static bool decode_visible(Reading *reading, Error *error)
{
    Raster *raster = &reading->raster;
    raster->ignore_alpha = reading->options->ignore_alpha;
    if (!reading_decode(reading, error))
        return false;
    if (raster->transparent < heightmap_cells(&raster->map))
        return true;

    raster_free(raster);
    raster->ignore_alpha = true;
    *reading->file = (MapFile){0};
    map_file_note(reading->file, "every pixel is transparent, so transparency is ignored");
    return reading_decode(reading, error);
}

static void interpret_colours(Reading *reading)
{
    Raster *raster = &reading->raster;
    ColourEncoding encoding = reading->options->encoding;
    const bool could_be_tile = raster->layout.type == NUMBER_U8 && encoding != ENCODING_VALUE;
    raster_settle_colours(raster, could_be_tile && encoding != ENCODING_GUESS);
    if (!raster->map.colours)
        return;

    if (!could_be_tile)
        encoding = ENCODING_VALUE;
    else if (encoding == ENCODING_GUESS)
        encoding = terrain_tile_recognise(&raster->map);
    if (encoding != ENCODING_VALUE) {
        terrain_tile_decode(&raster->map, encoding, reading->file->no_data);
        snprintf(reading->file->place.unit, sizeof reading->file->place.unit, "m");
    }
    raster->map.in_metres = encoding != ENCODING_VALUE;

    if (encoding == reading->options->encoding)
        return;
    if (encoding == ENCODING_VALUE)
        map_file_note(reading->file, "a colour picture: a height is the greatest of red, green and blue%s",
                      could_be_tile ? "; --encoding reads it as a terrain tile" : "");
    else
        map_file_note(reading->file, "read as a %s tile, in metres; --encoding value reads it as a picture",
                      encoding == ENCODING_TERRARIUM ? "Terrarium" : "Terrain-RGB");
}

static void finish(Reading *reading)
{
    MapFile *file = reading->file;
    Raster *raster = &reading->raster;
    file->stored_as = raster->layout.type;
    file->big_endian = raster->layout.big_endian;
    file->no_data = raster->layout.has_no_data ? raster->layout.no_data : NAN;
    if (raster->transparent > 0)
        map_file_note(file, "transparent cells are missing (%zu); --ignore-alpha keeps them",
                      (size_t)raster->transparent);
    if (raster->untagged > 0)
        map_file_note(file, "cells of -32768 or beyond 1e30 are taken as missing (%zu); see --no-data",
                      (size_t)raster->untagged);
    if (raster->layout.colour)
        interpret_colours(reading);

    file->map = raster->map;
    raster->map = (Heightmap){0};
    if (reading->options->invert)
        invert(file);
}

/* Closes the stream. */
static bool read_map(Reading *reading, Error *error)
{
    const bool ok = decode_visible(reading, error) && progress_report(reading->progress, 1, 1, error);
    if (ok)
        finish(reading);
    raster_free(&reading->raster);
    fclose(reading->stream);
    return ok;
}

bool map_file_read(MapFile *file, const char *path, const ReadOptions *options, Progress *progress,
                   Error *error)
{
    *file = (MapFile){0};
    Reading reading = {.options = options, .progress = progress, .file = file};
    return (reading_open(&reading, path, error) && read_map(&reading, error)) || fail_within(error, path);
}

bool map_file_read_memory(MapFile *file, const char *name, const uint8_t *bytes, size_t size,
                          const ReadOptions *options, Error *error)
{
    *file = (MapFile){0};
    Reading reading = {.options = options, .file = file};
    return (reading_open_memory(&reading, name, bytes, size, error) && read_map(&reading, error)) ||
           fail_within(error, name);
}

void map_file_adopt(MapFile *file, Heightmap map, const ReadOptions *options)
{
    static const NumberType storage[] = {[SAMPLES_U8] = NUMBER_U8,
                                         [SAMPLES_U16] = NUMBER_U16,
                                         [SAMPLES_SIGNED_OR_WIDE] = NUMBER_I32,
                                         [SAMPLES_FLOAT] = NUMBER_F32};
    *file = (MapFile){.map = map, .stored_as = storage[map.type], .no_data = NAN};
    if (options->invert)
        invert(file);
}

void map_file_free(MapFile *file)
{
    heightmap_free(&file->map);
    stored_pixels_release(file->stored);
    *file = (MapFile){0};
}

static void *duplicate(const void *items, size_t count, size_t size, Error *error)
{
    void *copy = try_allocate(count, size, error);
    return copy ? memcpy(copy, items, count * size) : NULL;
}

bool map_file_copy(MapFile *copy, const MapFile *file, Error *error)
{
    const Heightmap *map = &file->map;
    *copy = *file;
    copy->stored = stored_pixels_share(file->stored);
    copy->map.samples = duplicate(map->samples, heightmap_cells(map), sizeof *map->samples, error);
    if (map->colours)
        copy->map.colours = duplicate(map->colours, heightmap_cells(map), sizeof *map->colours, error);
    if (copy->map.samples && (copy->map.colours || !map->colours))
        return true;
    map_file_free(copy);
    return false;
}

void map_file_forget_stored(MapFile *file)
{
    if (file->stored && stored_pixels_extras(file->stored))
        file->stored_forgotten = true;
    stored_pixels_release(file->stored);
    file->stored = NULL;
}

bool map_file_check_options(const char *path, const ReadOptions *options, Error *error)
{
    const char *for_raw = options->raw_width ? "--raw-size" : NULL;
    for_raw = options->raw_type ? "--raw-type" : for_raw;
    for_raw = options->byte_order ? "--byte-order" : for_raw;
    const char *for_pictures = options->encoding ? "--encoding" : NULL;
    const char *for_layers = options->ignore_alpha ? "--ignore-alpha" : NULL;
    for_layers = options->ignore_orientation ? "--as-stored" : for_layers;
    if (!for_raw && !for_pictures && !for_layers)
        return true;

    const MapFormat *format = path ? map_format_of_file(path, options) : NULL;
    if (path && !format)
        return true; /* reading it will say what is wrong */
    const char *unused = NULL;
    if (for_layers && (!format || format->heights_only))
        unused = for_layers;
    if (for_pictures && !(format && format->is_picture))
        unused = for_pictures;
    if (for_raw && format != &format_raw)
        unused = for_raw;
    if (!unused)
        return true;
    if (!format)
        return fail_usage(error, "%s does not apply to a generated map", unused);
    return fail_usage(error, "%s: %s does not apply to a file in %s format", path, unused, format->name);
}

const char *map_file_format_name(const MapFile *file)
{
    return file->format ? file->format->name : "generated";
}

bool map_file_is_candidate(const char *path)
{
    return map_format_for_extension(path) != NULL;
}
