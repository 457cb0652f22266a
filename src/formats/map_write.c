/* Decides how a map is stored, for saving (map_file.h) and for converting (map_convert.h). */
#include "formats/map_convert.h"

#include "base/memory.h"
#include "formats/writing.h"
#include "terrain/statistics.h"

#include <math.h>

/* NUMBER_U8 or NUMBER_U16 for a map whose heights are levels from black to white; otherwise unknown. */
static NumberType level_type(const Heightmap *map)
{
    return map->type == SAMPLES_U8 ? NUMBER_U8 : map->type == SAMPLES_U16 ? NUMBER_U16 : NUMBER_UNKNOWN;
}

static bool keeps_raw_type(const MapFile *file)
{
    return file->format == &format_raw && (level_type(&file->map) || file->stored_as == NUMBER_F32);
}

const char *map_file_save_extension(const MapFile *file)
{
    if (keeps_raw_type(file))
        return file->raw_extension;
    return level_type(&file->map) && file->format != &format_tiff ? ".png" : ".tif";
}

/* The type that the extension alone settles, if any. */
static NumberType fixed_type(const char *path)
{
    return map_format_for_extension(path) == &format_tiff ? NUMBER_F32 : raw_type_for_extension(path);
}

bool map_convert_check(const char *path, const ConvertOptions *options, Error *error)
{
    const MapFormat *format = map_format_for_extension(path);
    const NumberType type = fixed_type(path);
    if (!format || !format->write)
        return fail(error, "%s: the name must end in .png, .tif, .r16, .r8, .r32 or .raw", path);
    if (options->bits && type && type != number_type_of(NUMBER_UNSIGNED, options->bits))
        return fail(error, "%s: holds %s samples; --depth is for .png and .raw", path, number_name(type));
    if (options->has_range && type == NUMBER_F32)
        return fail(error, "%s: holds the heights as they are; --range is for integer files", path);
    return true;
}

static NumberType type_for_converting(const MapFile *file, const char *path, const ConvertOptions *options)
{
    if (fixed_type(path))
        return fixed_type(path);
    if (options->bits)
        return number_type_of(NUMBER_UNSIGNED, options->bits);
    const bool is_png = map_format_for_extension(path) == &format_png;
    return is_png && file->map.type == SAMPLES_U8 && !options->has_range ? NUMBER_U8 : NUMBER_U16;
}

static NumberType type_for_saving(const MapFile *file, const char *path)
{
    const MapFormat *format = map_format_for_extension(path);
    const bool same_format = format == (file->format ? file->format : &format_png);
    if (same_format && !raw_type_for_extension(path) && (level_type(&file->map) || keeps_raw_type(file)))
        return file->stored_as;
    return fixed_type(path) ? fixed_type(path) : NUMBER_U16;
}

static size_t count_outside(const Heightmap *map, float low, float high)
{
    const size_t cells = heightmap_cells(map);
    size_t count = 0;
    for (size_t i = 0; i < cells; i++)
        count += (size_t)((map->samples[i] < low) | (map->samples[i] > high));
    return count;
}

static Conversion plan_mapping(const Heightmap *map, NumberType type, const ConvertOptions *options)
{
    const Statistics statistics = statistics_of(map);
    const double white = number_white(type);
    Conversion plan = {.type = type, .scale = 1, .missing = statistics.missing};
    if (type == NUMBER_F32)
        return plan;
    if (level_type(map) && !options->has_range) {
        plan.scale = white / number_white(level_type(map));
        return plan;
    }
    plan.stretched =
        options->has_range || map->type == SAMPLES_FLOAT || statistics.min < 0 || statistics.max > white;
    if (plan.stretched) {
        plan.low = options->has_range ? options->low : statistics.min;
        plan.high = options->has_range ? options->high : statistics.max;
        plan.scale = plan.high > plan.low ? white / (plan.high - plan.low) : 1;
        plan.offset = 0 - plan.low * plan.scale;
        plan.clamped = options->has_range ? count_outside(map, (float)plan.low, (float)plan.high) : 0;
    }
    return plan;
}

/* `own` is the source's no-data value in this file's numbers, or NaN if it has none or must not keep it. */
static void plan_marking(Writing *writing, size_t missing, float own)
{
    const bool is_level = own >= 0 && own <= number_white(writing->type) && own == floorf(own);
    if (writing->type == NUMBER_F32 || (is_level && !writing->colour)) {
        writing->marking = missing > 0 || !isnan(own) ? MARK_BY_VALUE : MARK_NOTHING;
        writing->missing = own;
    } else if (missing > 0 && writing->format != &format_raw) {
        /* A spare level keeps the file plain gray, which more importers take than gray with alpha. */
        const int spare = writing->colour ? -1 : writing_unused_level(writing);
        writing->marking = spare < 0 ? MARK_BY_ALPHA : MARK_BY_VALUE;
        writing->missing = spare < 0 ? 0 : (float)spare;
    }
}

static Writing writing_for(const MapFile *file, const char *path, const Conversion *plan)
{
    return (Writing){.file = file,
                     .format = map_format_for_extension(path),
                     .type = plan->type,
                     .scale = plan->scale,
                     .offset = plan->offset};
}

static bool write_stream(FILE *stream, const void *content, Error *error)
{
    const Writing *writing = content;
    return writing->format->write(stream, writing, error);
}

static bool write_file(Writing writing, const char *path, FileOverwrite overwrite, Error *error)
{
    writing.row = allocate((size_t)writing.file->map.width, WRITING_MAX_PIXEL_SIZE);
    const bool ok = file_write(path, overwrite, write_stream, &writing, error);
    free(writing.row);
    return ok || fail_within(error, path);
}

bool map_convert(const MapFile *file, const char *path, const ConvertOptions *options, Conversion *conversion,
                 Error *error)
{
    if (!map_convert_check(path, options, error))
        return false;
    *conversion = plan_mapping(&file->map, type_for_converting(file, path, options), options);
    Writing writing = writing_for(file, path, conversion);
    writing.flip_y = options->flip_y;
    plan_marking(&writing, conversion->missing,
                 writing.format == &format_tiff && !file->inverted ? file->no_data : NAN);
    conversion->missing_value = writing.missing;
    conversion->missing_marked = writing.marking != MARK_NOTHING;
    return write_file(writing, path, FILE_REPLACE, error);
}

bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error)
{
    const ConvertOptions plain = {0};
    if (!map_convert_check(path, &plain, error))
        return false;
    const Conversion plan = plan_mapping(&file->map, type_for_saving(file, path), &plain);
    Writing writing = writing_for(file, path, &plan);
    if (file->inverted) {
        writing.scale = -plan.scale;
        writing.offset = number_white(plan.type) - plan.offset;
    }
    writing.big_endian = file->format == &format_raw && file->big_endian;
    writing.colour = file->map.colours && plan.type != NUMBER_F32 && writing.format != &format_raw;
    plan_marking(&writing, plan.missing, plan.stretched ? NAN : file->no_data * (float)plan.scale);
    return write_file(writing, path, overwrite, error);
}

void map_file_save_mapping(const MapFile *file, const char *path, double *scale, double *offset)
{
    const Conversion plan = plan_mapping(&file->map, type_for_saving(file, path), &(ConvertOptions){0});
    *scale = plan.scale;
    *offset = plan.offset;
}

bool map_file_losses(const MapFile *file, const char *path, char notice[MAP_NOTE_SIZE])
{
    const bool unplaced = file->place.placed && map_format_for_extension(path) != &format_tiff;
    snprintf(notice, MAP_NOTE_SIZE, "%s", unplaced ? "not kept: the georeferencing" : "");
    return unplaced;
}
