/* Encodes a map's rows and metadata as a MapWriter prescribes, for every format. */
#include "base/maths.h"
#include "base/vectors.h"
#include "formats/map_format.h"
#include "platform/process.h"
#include "terrain/survey.h"

#include <string.h>

/* A file gets its name only once it is on the disk. It is sent there after each this many numbers, so that
 * the disk works while the rest are encoded. */
enum { WRITEBACK_NUMBERS = 1 << 21 };

/* The range of the file's number type. */
typedef struct {
    bool whole;
    double least, greatest;
} Limits;

static Limits limits_of(NumberType type)
{
    return (Limits){number_kind(type) != NUMBER_FLOATING, number_least(type), number_greatest(type)};
}

/* Halves go up. It has no branch or call, so that a row runs in vectors. */
static inline double round_and_clamp(Limits limits, double number)
{
    const double ROUNDER = 0x1.8p52, ALL_WHOLE = 0x1p51;
    const double raised = number + 0.5, nearest = (raised + ROUNDER) - ROUNDER;
    const double whole = fabs(number) >= ALL_WHOLE ? number : nearest - (nearest > raised ? 1.0 : 0.0);
    const double above = whole > limits.least ? whole : limits.least;
    return !limits.whole ? number : above < limits.greatest ? above : limits.greatest;
}

WIDEST_VECTORS static void encode_heights(double *restrict numbers, const float *restrict heights,
                                          size_t count, const MapWriter *writer, Limits limits)
{
    const double scale = writer->scale, offset = writer->offset, missing = writer->missing;
    for (size_t i = 0; i < count; i++) {
        const double height = heights[i], number = round_and_clamp(limits, height * scale + offset);
        numbers[i] = isnan(height) ? missing : number;
    }
    /* An edited height must not land on the no-data value and become a hole. */
    for (size_t i = 0; writer->has_no_data && i < count; i++) {
        if ((float)numbers[i] != (float)missing || isnan(heights[i]))
            continue;
        numbers[i] = !limits.whole                   ? nextafterf((float)numbers[i], INFINITY)
                     : numbers[i] == limits.greatest ? numbers[i] - 1
                                                     : numbers[i] + 1;
    }
}

static double level_of(const double *pixel, bool is_colour)
{
    return is_colour ? fmax(fmax(pixel[0], pixel[1]), pixel[2]) : pixel[0];
}

/* Sets a pixel's height. Colour levels keep their hue and saturation. In other types red is the height, and
 * channels that equalled it change with it. */
static void set_level(const MapWriter *writer, double *pixel, double number)
{
    const bool are_levels = number_white(writer->type) > 0;
    const double old = level_of(pixel, writer->colour && are_levels);
    for (int i = 0; i < colour_channels(writer->colour); i++) {
        if (pixel[i] == old || (i == 0 && isnan(old)))
            pixel[i] = number;
        else if (are_levels)
            pixel[i] = floor(pixel[i] * number / old + 0.5);
    }
}

static double opaque_alpha(const MapWriter *writer)
{
    if (writer->format->floats_only)
        return 1;
    return writer->type == NUMBER_U16 ? UINT16_MAX : fmin(UINT8_MAX, number_greatest(writer->type));
}

/* Loads `pixel` from the source. Returns true if the cell is unedited, so that nothing is left to do. */
static bool load_pixel(const MapWriter *writer, size_t cell, double *pixel)
{
    const MapFile *file = writer->file;
    const StoredPixels *source = writer->source;
    if (writer->alpha)
        pixel[colour_channels(writer->colour)] = opaque_alpha(writer);
    if (!source) {
        const Rgb colour = writer->colour ? file->map.colours[cell] : (Rgb){0};
        memcpy(pixel, (double[]){colour.r, colour.g, colour.b},
               (size_t)colour_channels(writer->colour) * sizeof *pixel);
        return false;
    }
    numbers_to_doubles(pixel, stored_pixel(source, cell), (size_t)source->channels, source->type,
                       source->big_endian);
    const double level = level_of(pixel, source->colour && number_white(source->type) > 0);
    for (int i = 0; i < source->channels; i++)
        pixel[i] *= writer->gain;
    return map_file_height_of(file, level) == file->map.samples[cell];
}

static void fill_pixel(const MapWriter *writer, Limits limits, size_t cell, double *pixel)
{
    const float height = writer->file->map.samples[cell];
    if (load_pixel(writer, cell, pixel))
        return;
    if (!isnan(height)) {
        double number;
        encode_heights(&number, &height, 1, writer, limits);
        set_level(writer, pixel, number);
        if (writer->alpha && pixel[colour_channels(writer->colour)] == 0)
            pixel[colour_channels(writer->colour)] = opaque_alpha(writer);
        return;
    }
    if (writer->alpha)
        pixel[colour_channels(writer->colour)] = 0;
    for (int i = 0; i < colour_channels(writer->colour) && !(writer->alpha && writer->source); i++)
        pixel[i] = writer->missing;
}

uint8_t *writer_row(const MapWriter *writer, int y, bool big_endian)
{
    const Heightmap *map = &writer->file->map;
    const size_t first = heightmap_index(map, 0, writer->flip_y ? map->height - 1 - y : y);
    const size_t width = (size_t)map->width, channels = (size_t)writer->channels;
    const Limits limits = limits_of(writer->type);
    if (writer->disk_file && (size_t)(y + 1) % (1 + WRITEBACK_NUMBERS / (width * channels)) == 0)
        pages_start_writeback(writer->disk_file);
    if (channels == 1 && !writer->source) {
        encode_heights(writer->numbers, map->samples + first, width, writer, limits);
    } else {
        for (size_t x = 0; x < width; x++)
            fill_pixel(writer, limits, first + x, writer->numbers + x * channels);
    }
    /* The greatest 64-bit integers, which are common no-data values, round up out of range as doubles. */
    for (size_t i = 0; limits.whole && number_size(writer->type) == 8 && i < width * channels; i++)
        writer->numbers[i] = fmin(writer->numbers[i], limits.greatest);
    numbers_from_doubles(writer->row, writer->numbers, width * channels, writer->type, big_endian);
    return writer->row;
}

/* Whether a reader gets the map's own heights back, and not scaled ones. */
static bool keeps_heights(const MapWriter *writer)
{
    return writer->stated_scale != 0 || (writer->scale == 1 && writer->offset == 0);
}

/* A guessed sea is worth keeping only where a reader would guess another, as after edits or a crop. */
static bool sea_needs_recording(const MapFile *file)
{
    if (file->map.ground.sea_source != FACT_GUESSED)
        return true;
    Heightmap unknown = file->map;
    unknown.ground.sea_source = FACT_UNKNOWN;
    unknown.play.has_sea = false;
    return fabsf(survey_of(&unknown).sea - file->map.ground.sea) > file->visible_step;
}

static void record_heights(Ground *ground, const MapWriter *writer)
{
    const Ground *actual = &writer->file->map.ground;
    const double scale = keeps_heights(writer) ? 1 : writer->scale;
    ground->metres_per_unit = actual->metres_per_unit / scale;
    ground->unit_source = actual->unit_source;
    ground->is_real = actual->is_real;
    if (!actual->sea_source || !sea_needs_recording(writer->file))
        return;
    const double sea = keeps_heights(writer) ? actual->sea : actual->sea * scale + writer->offset;
    /* Rounded as the cells are, so that those at the sea stay at it. */
    const bool is_rounded = !keeps_heights(writer) && number_kind(writer->type) != NUMBER_FLOATING;
    ground->sea = (float)(is_rounded ? floor(sea + 0.5) : sea);
    ground->sea_source = actual->sea_source;
}

GroundRecord writer_record(const MapWriter *writer, bool keeps_place)
{
    const MapFile *file = writer->file;
    const Ground *actual = &file->map.ground;
    const bool is_placed = keeps_place && file->place.placed;
    GroundRecord record = {
        .size = {file->map.width, file->map.height}, .type = writer->type, .look = file->look};
    if (!is_placed || actual->cell_source == FACT_STATED)
        record.ground = ground_cells_only(actual);
    record.has_local_grid = writer->format->location == LOCATION_IN_TAGS && actual->cell_source &&
                            !georeference_is_given(&file->place);

    const bool place_suffices = is_placed && keeps_heights(writer) && actual->unit_source != FACT_STATED &&
                                (actual->sea_source != FACT_GUESSED || !sea_needs_recording(file));
    /* An inverted map is saved uninverted, and its Ground does not describe those heights. */
    if (!place_suffices && writer->scale > 0)
        record_heights(&record.ground, writer);
    return record;
}

Georeference writer_place(const MapWriter *writer)
{
    Georeference place = writer->file->place;
    if (writer->flip_y)
        georeference_flip_rows(&place, writer->file->map.height);
    if (!keeps_heights(writer) && !writer->file->inverted)
        place.unit[0] = '\0';
    place.scale = writer->stated_scale;
    place.offset = writer->stated_offset;
    return place;
}

int writer_unused_level(const MapWriter *writer)
{
    const Heightmap *map = &writer->file->map;
    const Limits limits = limits_of(writer->type);
    const size_t cells = heightmap_cells(map);
    bool used[UINT16_MAX + 1] = {false};
    for (size_t i = 0; i < cells; i++)
        if (!isnan(map->samples[i]))
            used[(int)round_and_clamp(limits, map->samples[i] * writer->scale + writer->offset)] = true;
    for (int level = 0; level <= limits.greatest; level++)
        if (!used[level])
            return level;
    return -1;
}

WIDEST_VECTORS static bool row_is_exact(const MapWriter *writer, const float *heights, Limits limits)
{
    int changed = 0;
    for (int x = 0; x < writer->file->map.width; x++) {
        const double number = round_and_clamp(limits, heights[x] * writer->scale + writer->offset);
        const bool differs = map_file_height_of(writer->file, number) != heights[x];
        changed |= differs && !isnan(heights[x]);
    }
    return !changed;
}

bool writer_is_exact(const MapWriter *writer)
{
    const Heightmap *map = &writer->file->map;
    const Limits limits = limits_of(writer->type);
    for (int y = 0; y < map->height; y++)
        if (!row_is_exact(writer, map->samples + heightmap_index(map, 0, y), limits))
            return false;
    return true;
}
