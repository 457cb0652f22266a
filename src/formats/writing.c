#include "formats/writing.h"

#include "base/maths.h"
#include "base/memory.h"
#include "terrain/survey.h"

#include <string.h>

/* What the numbers of the file's type can be. */
typedef struct {
    bool whole;
    double least, greatest;
} Limits;

static Limits limits_of(NumberType type)
{
    return (Limits){number_kind(type) != NUMBER_FLOATING, number_least(type), number_greatest(type)};
}

static inline double fitted(Limits limits, double number)
{
    if (!limits.whole)
        return number;
    if (!(number > limits.least))
        return limits.least;
    if (number >= limits.greatest)
        return limits.greatest;
    const double raised = number + 0.5;
    return raised >= 0 ? (double)(uint64_t)raised : floor(raised);
}

static inline double number_for(const Writing *writing, Limits limits, float height)
{
    if (isnan(height))
        return writing->missing;
    const double number = fitted(limits, height * writing->scale + writing->offset);
    /* An edit must not make a hole by landing on the no-data value. */
    if (!writing->has_no_data || (float)number != (float)writing->missing)
        return number;
    if (!limits.whole)
        return nextafterf((float)number, INFINITY);
    return number == limits.greatest ? number - 1 : number + 1;
}

static double level_of(const double *pixel, bool is_colour)
{
    return is_colour ? fmax(fmax(pixel[0], pixel[1]), pixel[2]) : pixel[0];
}

/* Levels keep their hue and saturation. Of other numbers red is the height, and what equalled it follows. */
static void set_level(const Writing *writing, double *pixel, double number)
{
    const bool are_levels = number_white(writing->type) > 0;
    const double old = level_of(pixel, writing->colour && are_levels);
    for (int i = 0; i < (writing->colour ? 3 : 1); i++) {
        if (pixel[i] == old || (i == 0 && isnan(old)))
            pixel[i] = number;
        else if (are_levels)
            pixel[i] = floor(pixel[i] * number / old + 0.5);
    }
}

static double opaque_alpha(const Writing *writing)
{
    if (writing->format == &format_exr)
        return 1;
    return writing->type == NUMBER_U16 ? UINT16_MAX : fmin(UINT8_MAX, number_greatest(writing->type));
}

/* Starts `pixel` from the source, and returns whether that still is the cell's height. */
static bool load_pixel(const Writing *writing, size_t cell, double *pixel)
{
    const MapFile *file = writing->file;
    const StoredPixels *source = writing->source;
    if (writing->alpha)
        pixel[writing->colour ? 3 : 1] = opaque_alpha(writing);
    if (!source) {
        const Rgb colour = writing->colour ? file->map.colours[cell] : (Rgb){0};
        memcpy(pixel, (double[]){colour.r, colour.g, colour.b}, (writing->colour ? 3 : 1) * sizeof *pixel);
        return false;
    }
    numbers_to_doubles(pixel, stored_pixel(source, cell), (size_t)source->channels, source->type,
                       source->big_endian);
    const double level = level_of(pixel, source->colour && number_white(source->type) > 0);
    for (int i = 0; i < source->channels; i++)
        pixel[i] *= writing->gain;
    return map_file_height_of(file, level) == file->map.samples[cell];
}

static void fill_pixel(const Writing *writing, Limits limits, size_t cell, double *pixel)
{
    const float height = writing->file->map.samples[cell];
    if (load_pixel(writing, cell, pixel))
        return;
    if (!isnan(height)) {
        set_level(writing, pixel, number_for(writing, limits, height));
        if (writing->alpha && pixel[writing->colour ? 3 : 1] == 0)
            pixel[writing->colour ? 3 : 1] = opaque_alpha(writing);
        return;
    }
    if (writing->alpha)
        pixel[writing->colour ? 3 : 1] = 0;
    for (int i = 0; i < (writing->colour ? 3 : 1) && !(writing->alpha && writing->source); i++)
        pixel[i] = writing->missing;
}

uint8_t *writing_row(const Writing *writing, int y, bool big_endian)
{
    const Heightmap *map = &writing->file->map;
    const size_t first = heightmap_index(map, 0, writing->flip_y ? map->height - 1 - y : y);
    const size_t width = (size_t)map->width, channels = (size_t)writing->channels;
    const Limits limits = limits_of(writing->type);
    if (channels == 1 && !writing->source) {
        for (size_t x = 0; x < width; x++)
            writing->numbers[x] = number_for(writing, limits, map->samples[first + x]);
    } else {
        for (size_t x = 0; x < width; x++)
            fill_pixel(writing, limits, first + x, writing->numbers + x * channels);
    }
    /* The greatest 64-bit integers, which are common no-data values, round up out of range as doubles. */
    for (size_t i = 0; limits.whole && number_size(writing->type) == 8 && i < width * channels; i++)
        writing->numbers[i] = fmin(writing->numbers[i], limits.greatest);
    numbers_from_doubles(writing->row, writing->numbers, width * channels, writing->type, big_endian);
    return writing->row;
}

/* Whether a reader gets the map's own heights back, and not some multiple of them. */
static bool keeps_heights(const Writing *writing)
{
    return writing->stated_scale != 0 || (writing->scale == 1 && writing->offset == 0);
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

static void record_heights(Ground *ground, const Writing *writing)
{
    const Ground *own = &writing->file->map.ground;
    const double scale = keeps_heights(writing) ? 1 : writing->scale;
    ground->metres_per_unit = own->metres_per_unit / scale;
    ground->unit_source = own->unit_source;
    ground->is_real = own->is_real;
    if (!own->sea_source || !sea_needs_recording(writing->file))
        return;
    const double sea = keeps_heights(writing) ? own->sea : own->sea * scale + writing->offset;
    /* Rounded as the cells are, so that those at the sea stay at it. */
    const bool is_rounded = !keeps_heights(writing) && number_kind(writing->type) != NUMBER_FLOATING;
    ground->sea = (float)(is_rounded ? floor(sea + 0.5) : sea);
    ground->sea_source = own->sea_source;
}

GroundRecord writing_record(const Writing *writing, bool keeps_place)
{
    const MapFile *file = writing->file;
    const Ground *own = &file->map.ground;
    const bool is_placed = keeps_place && file->place.placed;
    GroundRecord record = {
        .size = {file->map.width, file->map.height}, .type = writing->type, .look = file->look};
    if (!is_placed || own->cell_source == FACT_STATED)
        record.ground = ground_cells_only(own);
    record.has_made_up_place =
        writing->format == &format_tiff && own->cell_source && !georeference_is_given(&file->place);

    const bool place_tells = is_placed && keeps_heights(writing) && own->unit_source != FACT_STATED &&
                             (own->sea_source != FACT_GUESSED || !sea_needs_recording(file));
    /* An inverted map is saved the right way up, of which its ground says nothing. */
    if (!place_tells && writing->scale > 0)
        record_heights(&record.ground, writing);
    return record;
}

Georeference writing_place(const Writing *writing)
{
    Georeference place = writing->file->place;
    if (writing->flip_y)
        georeference_flip_rows(&place, writing->file->map.height);
    if (!keeps_heights(writing) && !writing->file->inverted)
        place.unit[0] = '\0';
    place.scale = writing->stated_scale;
    place.offset = writing->stated_offset;
    return place;
}

int writing_unused_level(const Writing *writing)
{
    const Heightmap *map = &writing->file->map;
    const Limits limits = limits_of(writing->type);
    const size_t cells = heightmap_cells(map);
    bool used[UINT16_MAX + 1] = {false};
    for (size_t i = 0; i < cells; i++)
        if (!isnan(map->samples[i]))
            used[(int)fitted(limits, map->samples[i] * writing->scale + writing->offset)] = true;
    for (int level = 0; level <= limits.greatest; level++)
        if (!used[level])
            return level;
    return -1;
}

bool writing_is_exact(const Writing *writing)
{
    const Heightmap *map = &writing->file->map;
    const Limits limits = limits_of(writing->type);
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++) {
        const float height = map->samples[i];
        const double number = fitted(limits, height * writing->scale + writing->offset);
        if (!isnan(height) && map_file_height_of(writing->file, number / writing->gain) != height)
            return false;
    }
    return true;
}
