/* Reads a map, and works out what its decoded pixels mean: terrain tiles, padding, scale and inversion. */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_file.h"
#include "formats/map_format.h"
#include "formats/padding.h"

enum { TILE_SAMPLE_ROWS = 256 };

/* Web map tiles (Terrarium and Terrain-RGB) store metres as a three-digit number in red, green and blue. This
 * counts how one channel changes between neighbouring cells, relative to the next digit up. */
typedef struct {
    int64_t jumps;   /* changes of over half its range */
    int64_t carries; /* jumps with a small opposite step in the upper channel */
    int64_t upper_steps;
    int64_t idle; /* upper steps in which this channel does not change */
} DigitStatistics;

typedef struct {
    int64_t cells;
    int64_t plausible; /* cells whose height could be on Earth */
    int64_t whole;     /* cells whose height is a whole number of metres */
    int64_t low;       /* cells with red = 1, as all Terrain-RGB land up to 3,100 m has */
    int64_t red;       /* cells with red > 0 */
    int64_t steps;     /* pairs of neighbours that differ */
    DigitStatistics green, blue;
} TileStatistics;

static float tile_metres(Rgb colour, ColourEncoding encoding)
{
    const int number = colour.r << 16 | colour.g << 8 | colour.b;
    return (float)(encoding == ENCODING_TERRARIUM ? number / 256.0 - 32768 : (number - 100000) / 10.0);
}

static bool is_blank(const Heightmap *map, size_t cell)
{
    const Rgb colour = map->colours[cell];
    return isnan(map->samples[cell]) || !(colour.r | colour.g | colour.b);
}

static void count_step(DigitStatistics *digit, int step, int upper_step, int small)
{
    const bool jumps = abs(step) > 128;
    digit->jumps += jumps;
    digit->carries += jumps && step * upper_step < 0 && abs(upper_step) <= small;
    digit->upper_steps += upper_step != 0;
    digit->idle += upper_step != 0 && step == 0;
}

static void count_pair(TileStatistics *stats, Rgb from, Rgb to)
{
    stats->steps += to.g != from.g || to.b != from.b;
    count_step(&stats->green, to.g - from.g, to.r - from.r, 2);
    count_step(&stats->blue, to.b - from.b, to.g - from.g, 48);
}

static TileStatistics tile_statistics(const Heightmap *map, ColourEncoding encoding)
{
    const float deepest = -11500, highest = 9000;
    TileStatistics stats = {0};
    for (int y = 0; y < map->height; y += 1 + map->height / TILE_SAMPLE_ROWS) {
        for (int x = 0; x < map->width; x++) {
            const size_t cell = heightmap_index(map, x, y), below = cell + (size_t)map->width;
            if (is_blank(map, cell))
                continue;
            const Rgb colour = map->colours[cell];
            const float height = tile_metres(colour, encoding);
            stats.cells++;
            stats.plausible += height >= deepest && height <= highest;
            stats.whole += height == floorf(height);
            stats.low += colour.r == 1;
            stats.red += colour.r > 0;
            if (x + 1 < map->width && !is_blank(map, cell + 1))
                count_pair(&stats, colour, map->colours[cell + 1]);
            if (y + 1 < map->height && !is_blank(map, below))
                count_pair(&stats, colour, map->colours[below]);
        }
    }
    return stats;
}

/* The digits of a number carry into each other. The channels of an ordinary picture do not. */
static bool rolls_over(DigitStatistics digit)
{
    return digit.carries >= 4 && digit.carries * 4 >= digit.jumps && digit.idle * 4 < digit.upper_steps;
}

static bool only_carries(DigitStatistics digit)
{
    return digit.jumps == digit.carries && digit.upper_steps == digit.carries;
}

static bool fits_encoding(const Heightmap *map, ColourEncoding encoding)
{
    const TileStatistics stats = tile_statistics(map, encoding);
    /* Any picture without red would pass for an ocean floor in Terrain-RGB. */
    if (stats.plausible < stats.cells - stats.cells / 200 || stats.red < stats.cells / 20)
        return false;
    if (rolls_over(stats.green) || rolls_over(stats.blue))
        return true;
    /* Nearly flat ground seldom or never carries. */
    if (stats.steps == 0)
        return false;
    if (encoding == ENCODING_TERRARIUM)
        return stats.whole == stats.cells && only_carries(stats.green);
    return stats.whole == stats.cells || (stats.low == stats.cells && only_carries(stats.blue));
}

/* ENCODING_VALUE for an ordinary picture. */
static ColourEncoding detect_tile_encoding(const Heightmap *map)
{
    if (fits_encoding(map, ENCODING_TERRARIUM))
        return ENCODING_TERRARIUM;
    return fits_encoding(map, ENCODING_TERRAIN_RGB) ? ENCODING_TERRAIN_RGB : ENCODING_VALUE;
}

/* Turns the colours into heights in metres, and frees them. Black and `no_data` become missing. */
static void decode_tile(Heightmap *map, ColourEncoding encoding, float no_data)
{
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++) {
        const float height = tile_metres(map->colours[i], encoding);
        map->samples[i] = is_blank(map, i) || height == no_data ? NAN : height;
    }
    free(map->colours);
    map->colours = NULL;
    map->type = SAMPLES_FLOAT;
}

static void interpret_colours(MapReader *reader)
{
    Raster *raster = &reader->raster;
    ColourEncoding encoding = reader->options->encoding;
    const bool could_be_tile = raster->layout.type == NUMBER_U8 && encoding != ENCODING_VALUE;
    raster_finish_colours(raster, could_be_tile && encoding != ENCODING_GUESS);
    if (!raster->map.colours)
        return;

    if (!could_be_tile)
        encoding = ENCODING_VALUE;
    else if (encoding == ENCODING_GUESS)
        encoding = detect_tile_encoding(&raster->map);
    if (encoding != ENCODING_VALUE) {
        decode_tile(&raster->map, encoding, (float)reader->file->no_data);
        raster->tinted = raster->colourful = raster->partly_transparent = false;
        stored_pixels_release(raster->stored);
        raster->stored = NULL;
        reader->file->stored_as = NUMBER_F32;
        snprintf(reader->file->place.unit, sizeof reader->file->place.unit, "m");
    }
    reader->is_elevation = encoding != ENCODING_VALUE;

    if (encoding == reader->options->encoding)
        return;
    if (encoding == ENCODING_VALUE)
        map_file_note_hinted(reader->file, could_be_tile ? "--encoding reads it as a terrain tile" : NULL,
                             "a colour picture: a height is the greatest of red, green and blue");
    else
        map_file_note_hinted(reader->file, "--encoding value reads it as a picture",
                             "read as a %s tile, in metres",
                             encoding == ENCODING_TERRARIUM ? "Terrarium" : "Terrain-RGB");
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

/* Sets the Extra flags, and drops the stored pixels if the map holds all that they do. */
static void record_extras(MapFile *file, const Raster *raster)
{
    const RasterLayout *layout = &raster->layout;
    if (layout->channels > colour_channels(layout->colour) + layout->alpha + layout->padded)
        file->extras |= EXTRA_BANDS;
    if (layout->type == NUMBER_U8 ? raster->colourful : raster->tinted)
        file->extras |= EXTRA_COLOURS;
    if (raster->partly_transparent)
        file->extras |= EXTRA_PARTIAL_ALPHA;
    if (has_more_digits(file))
        file->extras |= EXTRA_DIGITS;
    const bool has_lost_tints = raster->tinted && !(layout->type == NUMBER_U8 && file->map.colours);
    const bool holds_more = file->extras & (EXTRA_BANDS | EXTRA_PARTIAL_ALPHA | EXTRA_DIGITS) ||
                            has_lost_tints || raster->transparent > 0 || map_file_is_scaled(file);
    if (!holds_more)
        map_file_forget_stored(file);
}

/* With either pivot, saving gives back the stored value exactly. */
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

static void finish_map(MapReader *reader)
{
    MapFile *file = reader->file;
    Raster *raster = &reader->raster;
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
        interpret_colours(reader);

    file->map = raster->map;
    file->stored = raster->stored;
    raster->map = (Heightmap){0};
    raster->stored = NULL;
    if (!raster->layout.has_no_data && !raster_has_colours(&raster->layout) && raster->transparent == 0 &&
        !reader->has_skipped)
        padding_remove(file, reader->is_elevation);
    record_extras(file, raster);
    if (map_file_is_scaled(file))
        apply_scale(file);
    map_ground_resolve(file, reader->is_elevation,
                       reader->record.version ? &reader->record : &reader->aux.record);
    if (reader->options->invert)
        invert(file);
}

/* Whether the cells that were read need no guess that looks at the rest: of a mask, or of padding. */
static bool part_stands_alone(const MapReader *reader)
{
    const Raster *raster = &reader->raster;
    if (raster->transparent > 0)
        return false;
    if (reader->in_bands)
        return !reader->has_given_up_bands;
    return raster->untagged == 0 &&
           (raster->layout.has_no_data || !padding_may_be_in(&raster->map, reader->needed));
}

static void start_over(MapReader *reader, bool ignore_alpha)
{
    raster_free(&reader->raster);
    reader->raster.ignore_alpha = ignore_alpha;
    reader->request = (MapRequest){.glimpse = reader->request.glimpse};
    reader->has_skipped = reader->in_bands = false;
    *reader->file = (MapFile){0};
}

static bool decode_pixels(MapReader *reader, Error *error)
{
    Raster *raster = &reader->raster;
    raster->ignore_alpha = reader->options->ignore_alpha;
    if (!reader_decode(reader, error))
        return false;
    if (reader->has_skipped && !part_stands_alone(reader)) {
        start_over(reader, raster->ignore_alpha);
        if (!reader_decode(reader, error))
            return false;
    }
    if (raster->transparent < heightmap_cells(&raster->map))
        return true;

    /* Some programs leave a whole picture's alpha at 0, which masks every height. */
    start_over(reader, true);
    map_file_note(reader->file, "every pixel is transparent, so transparency is ignored");
    return reader_decode(reader, error);
}

/* Closes the reader. */
static bool read_map(MapReader *reader, Error *error)
{
    const bool ok = decode_pixels(reader, error) && progress_report(reader->progress, 1, 1, error);
    if (ok)
        finish_map(reader);
    if (ok && reader->in_bands)
        reader->request.bands->took_all = true;
    reader_close(reader);
    return ok;
}

bool map_file_read(MapFile *file, const char *path, const ReadOptions *options, Inputs *inputs,
                   Progress *progress, Error *error)
{
    return map_file_read_as_asked(file, path, (MapRequest){0}, options, inputs, progress, error);
}

bool map_file_read_as_asked(MapFile *file, const char *path, MapRequest request, const ReadOptions *options,
                            Inputs *inputs, Progress *progress, Error *error)
{
    *file = (MapFile){0};
    MapReader reader = {.options = options, .request = request, .progress = progress, .file = file};
    return (reader_open(&reader, path, inputs, error) && read_map(&reader, error)) ||
           fail_within(error, path);
}

bool map_file_read_memory(MapFile *file, const char *name, const uint8_t *bytes, size_t size,
                          const ReadOptions *options, Error *error)
{
    *file = (MapFile){0};
    MapReader reader = {.options = options, .file = file};
    return (reader_open_memory(&reader, name, bytes, size, error) && read_map(&reader, error)) ||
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
