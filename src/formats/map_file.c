#include "formats/map_file.h"

#include "base/memory.h"
#include "formats/decoding.h"
#include "formats/map_ground.h"
#include "formats/surround.h"
#include "formats/terrain_tile.h"

#include <math.h>
#include <string.h>

/* Both pivots give the stored value back exactly when the map is saved. */
static void invert(MapFile *file)
{
    Heightmap *map = &file->map;
    file->pivot = map->type == SAMPLES_FLOAT ? 0 : number_white(file->stored_as);
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++)
        map->samples[i] = file->pivot - map->samples[i];
    map->ground.sea = 0;
    map->ground.sea_source = FACT_UNKNOWN;
    map->ground.is_real = false;
    map->play = play_facts_from(&map->ground, map->play.cell_aspect);
    file->inverted = true;
}

/* Some programs leave a whole picture's alpha at 0. The heights under it are gone, so it is read again. */
static bool decode_visible(Reading *reading, Error *error)
{
    Raster *raster = &reading->raster;
    raster->ignore_alpha = reading->options->ignore_alpha;
    if (!decoding_run(reading, error))
        return false;
    if (raster->transparent < heightmap_cells(&raster->map))
        return true;

    raster_free(raster);
    raster->ignore_alpha = true;
    *reading->file = (MapFile){0};
    map_file_note(reading->file, "every pixel is transparent, so transparency is ignored");
    return decoding_run(reading, error);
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
        terrain_tile_decode(&raster->map, encoding, (float)reading->file->no_data);
        raster->tinted = raster->colourful = raster->partly_transparent = false;
        stored_pixels_release(raster->stored);
        raster->stored = NULL;
        reading->file->stored_as = NUMBER_F32;
        snprintf(reading->file->place.unit, sizeof reading->file->place.unit, "m");
    }
    reading->says_metres = encoding != ENCODING_VALUE;

    if (encoding == reading->options->encoding)
        return;
    if (encoding == ENCODING_VALUE)
        map_file_note_hinted(reading->file, could_be_tile ? "--encoding reads it as a terrain tile" : NULL,
                             "a colour picture: a height is the greatest of red, green and blue");
    else
        map_file_note_hinted(reading->file, "--encoding value reads it as a picture",
                             "read as a %s tile, in metres",
                             encoding == ENCODING_TERRARIUM ? "Terrarium" : "Terrain-RGB");
}

static void remove_surround(MapFile *file, bool says_metres)
{
    const float value = surround_value(&file->map, says_metres || georeference_is_given(&file->place));
    if (isnan(value))
        return;
    file->no_data = value;
    map_file_note_hinted(file, "--no-data none keeps them",
                         "cells of %g lie far from all the land, so they are taken as missing (%zu)", value,
                         surround_remove(&file->map, value));
}

static void apply_scale(MapFile *file)
{
    Heightmap *map = &file->map;
    const size_t cells = heightmap_cells(map);
    const bool is_wide = file->stored && file->extras & EXTRA_DIGITS;
    for (size_t i = 0; i < cells; i++) {
        if (isnan(map->samples[i]))
            continue;
        const float height =
            map_file_height_of(file, is_wide ? stored_number(file->stored, i, 0) : map->samples[i]);
        map->samples[i] = isfinite(height) ? height : NAN;
    }
    map->type = SAMPLES_FLOAT;
    map_file_note(file, "heights are the stored numbers times %g, plus %g, as the file asks", file->scale,
                  file->offset);
}

static bool has_more_digits(const MapFile *file)
{
    if (!number_is_wide(file->stored_as) || !file->stored)
        return false;
    const size_t cells = heightmap_cells(&file->map);
    for (size_t i = 0; i < cells; i++)
        if (!isnan(file->map.samples[i]) && stored_number(file->stored, i, 0) != file->map.samples[i])
            return true;
    return false;
}

/* Lists the extras, and lets the stored pixels go if the map itself says all that they do. */
static void settle_extras(MapFile *file, const Raster *raster)
{
    const RasterLayout *layout = &raster->layout;
    if (layout->channels > (layout->colour ? 3 : 1) + layout->alpha + layout->padded)
        file->extras |= EXTRA_BANDS;
    if (layout->type == NUMBER_U8 ? raster->colourful : raster->tinted)
        file->extras |= EXTRA_COLOURS;
    if (raster->partly_transparent)
        file->extras |= EXTRA_PARTIAL_ALPHA;
    if (has_more_digits(file))
        file->extras |= EXTRA_DIGITS;
    const bool has_lost_tints = raster->tinted && !(layout->type == NUMBER_U8 && file->map.colours);
    const bool says_more = file->extras & (EXTRA_BANDS | EXTRA_PARTIAL_ALPHA | EXTRA_DIGITS) ||
                           has_lost_tints || raster->transparent > 0 || map_file_is_scaled(file);
    if (!says_more)
        map_file_forget_stored(file);
}

static void finish(Reading *reading)
{
    MapFile *file = reading->file;
    Raster *raster = &reading->raster;
    file->stored_as = raster->layout.type;
    file->big_endian = raster->layout.big_endian;
    file->no_data = raster->layout.has_no_data ? raster->layout.no_data : NAN;
    if (raster->transparent > 0)
        map_file_note_hinted(file, "--ignore-alpha keeps them",
                             "transparent or masked cells are missing (%zu)", (size_t)raster->transparent);
    if (raster->untagged > 0)
        map_file_note_hinted(file, "see --no-data",
                             "cells of -32768 or beyond 1e30 are taken as missing (%zu)",
                             (size_t)raster->untagged);
    if (raster_has_colours(&raster->layout))
        interpret_colours(reading);

    file->map = raster->map;
    file->stored = raster->stored;
    raster->map = (Heightmap){0};
    raster->stored = NULL;
    if (!raster->layout.has_no_data && !raster_has_colours(&raster->layout) && raster->transparent == 0)
        remove_surround(file, reading->says_metres);
    settle_extras(file, raster);
    if (map_file_is_scaled(file))
        apply_scale(file);
    map_ground_settle(file, reading->says_metres,
                      reading->record.version ? &reading->record : &reading->aux.record);
    if (reading->options->invert)
        invert(file);
}

/* Closes the reading. */
static bool read_map(Reading *reading, Error *error)
{
    const bool ok = decode_visible(reading, error) && progress_report(reading->progress, 1, 1, error);
    if (ok)
        finish(reading);
    decoding_close(reading);
    return ok;
}

bool map_file_read(MapFile *file, const char *path, const ReadOptions *options, Inputs *inputs,
                   Progress *progress, Error *error)
{
    *file = (MapFile){0};
    Reading reading = {.options = options, .progress = progress, .file = file};
    return (decoding_open(&reading, path, inputs, error) && read_map(&reading, error)) ||
           fail_within(error, path);
}

bool map_file_read_memory(MapFile *file, const char *name, const uint8_t *bytes, size_t size,
                          const ReadOptions *options, Error *error)
{
    *file = (MapFile){0};
    Reading reading = {.options = options, .file = file};
    return (decoding_open_memory(&reading, name, bytes, size, error) && read_map(&reading, error)) ||
           fail_within(error, name);
}

void map_file_adopt(MapFile *file, Heightmap map, const ReadOptions *options)
{
    static const NumberType storage[] = {[SAMPLES_U8] = NUMBER_U8,
                                         [SAMPLES_U16] = NUMBER_U16,
                                         [SAMPLES_SIGNED_OR_WIDE] = NUMBER_I32,
                                         [SAMPLES_FLOAT] = NUMBER_F32};
    *file = (MapFile){.map = map, .stored_as = storage[map.type], .no_data = NAN};
    if (map.ground.is_real)
        snprintf(file->place.unit, sizeof file->place.unit, "%s", unit_name(map.ground.metres_per_unit));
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

    stored_pixels_release(file->stored);
    file->stored = NULL;
}

/* `layout` is all zeros where it is not known. */
static const char *unused_option(const ReadOptions *options, const MapFormat *format,
                                 const RasterLayout *layout)
{
    const bool is_raw = format == &format_raw, has_layers = format && !format->heights_only;
    const bool has_colours = format && format->is_picture && (layout->width == 0 || layout->colour);
    const bool could_be_tile = has_colours && (layout->width == 0 || layout->type == NUMBER_U8);
    const struct {
        const char *name;
        bool given, applies;
    } rules[] = {
        {"--raw-size", options->raw_width > 0, is_raw},
        {"--raw-type", options->raw_type != NUMBER_UNKNOWN, is_raw},
        {"--byte-order", options->byte_order != ORDER_GUESS, is_raw},
        {"--encoding", options->encoding == ENCODING_VALUE, format && format->is_picture},
        {"--encoding", options->encoding > ENCODING_VALUE, could_be_tile},
        {"--ignore-alpha", options->ignore_alpha, has_layers},
        {"--as-stored", options->ignore_orientation, has_layers},
        {"--no-data", options->has_no_data, format != NULL},
    };
    for (int i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].given && !rules[i].applies)
            return rules[i].name;
    return NULL;
}

bool map_file_check_options(const char *path, const ReadOptions *options, Error *error)
{
    const char *unused = unused_option(options, NULL, &(RasterLayout){0});
    if (!unused)
        return true;
    if (!path)
        return fail_usage(error, "%s is for maps in files", unused);
    /* What is wrong with the file itself is for the real reading to say. */
    Error ignored;
    MapFile facts = {0};
    Reading reading = {.options = options, .file = &facts, .header_only = true};
    if (!decoding_open(&reading, path, NOT_AN_INPUT, &ignored))
        return true;
    decoding_run(&reading, &ignored);
    unused = facts.format ? unused_option(options, facts.format, &reading.raster.layout) : NULL;
    decoding_close(&reading);
    return !unused || fail_usage(error, "%s: %s does not apply to this %s file", path, unused,
                                 reading.gdal_name ? reading.gdal_name : facts.format->name);
}

const char *map_file_format_name(const MapFile *file)
{
    if (file->gdal_driver[0])
        return file->gdal_driver;
    return file->format ? file->format->name : "generated";
}

bool map_file_is_candidate(const char *path)
{
    return map_format_is_listed(path);
}
