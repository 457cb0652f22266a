/* Saves and converts maps: chooses the number type, channels and no-data value from what the format holds. */
#include "base/memory.h"
#include "formats/map_file.h"
#include "formats/map_format.h"
#include "terrain/survey.h"

#include <float.h>

/* NUMBER_U8 or NUMBER_U16 for a map whose heights are levels from black to white; otherwise unknown. */
static NumberType level_type(const Heightmap *map)
{
    return map->type == SAMPLES_U8 ? NUMBER_U8 : map->type == SAMPLES_U16 ? NUMBER_U16 : NUMBER_UNKNOWN;
}

/* A writer of the source's stored numbers times `gain`: it undoes the scale and any inversion. */
static MapWriter writer_for_stored_numbers(const MapFile *file, NumberType type, double gain)
{
    const double scale = map_file_is_scaled(file) ? file->scale : 1;
    return (MapWriter){.file = file,
                       .type = type,
                       .gain = gain,
                       .scale = (file->inverted ? -gain : gain) / scale,
                       .offset = (file->pivot - file->offset) * gain / scale};
}

/* Whether `type` holds every height exactly, edits included. */
static bool fits_exactly(const MapFile *file, NumberType type)
{
    const MapWriter trial = writer_for_stored_numbers(file, type, 1);
    return writer_is_exact(&trial);
}

static bool fits_range(const MapFile *file, NumberType type)
{
    const MapWriter trial = writer_for_stored_numbers(file, type, 1);
    const Statistics statistics = statistics_of(&file->map);
    const double first = statistics.min * trial.scale + trial.offset,
                 last = statistics.max * trial.scale + trial.offset;
    return round(fmin(first, last)) >= number_least(type) &&
           round(fmax(first, last)) <= number_greatest(type);
}

/* Whether even 16 bits would round an edit by enough to see, as on a map that uses few of its levels. */
static bool needs_floats(const MapFile *file)
{
    if (file->visible_step == 0 || file->map.colours ||
        (file->map.type == SAMPLES_FLOAT && !map_file_is_scaled(file)))
        return false;
    const double level = map_file_is_scaled(file)       ? fabs(file->scale)
                         : file->map.type == SAMPLES_U8 ? 1.0 / 257
                                                        : 1;
    return level > file->visible_step &&
           !fits_exactly(file, level_type(&file->map) ? level_type(&file->map) : NUMBER_I32);
}

/* For a map of levels: 8 bits only while they are enough. */
static NumberType smallest_level_type(const MapFile *file)
{
    return file->map.type == SAMPLES_U8 && fits_exactly(file, NUMBER_U8) ? NUMBER_U8 : NUMBER_U16;
}

/* Whether the numbers are real heights, and not gray levels that may be rescaled. */
static bool is_elevation_model(const MapFile *file)
{
    return georeference_is_given(&file->place) && !file->map.colours && !file->inverted;
}

/* For a format that holds any type: the source's, unless edits have outgrown it. */
static NumberType closest_type(const MapFile *file)
{
    const NumberType own = file->stored_as;
    const NumberType float_type = number_is_wide(own) ? NUMBER_F64 : NUMBER_F32;
    if (needs_floats(file))
        return float_type;
    if (level_type(&file->map) && !is_elevation_model(file))
        return smallest_level_type(file);
    if (number_kind(own) == NUMBER_FLOATING || (file->map.type == SAMPLES_FLOAT && !map_file_is_scaled(file)))
        return float_type;
    return (number_size(own) == 1 ? fits_exactly : fits_range)(file, own) ? own : float_type;
}

/* Whether the map came from a plain RAW file that can be saved as one again. */
static bool keeps_raw_type(const MapFile *file)
{
    return file->raw_extension[0] && (level_type(&file->map) || file->stored_as == NUMBER_F32);
}

const char *map_file_save_extension(const MapFile *file)
{
    if (needs_floats(file))
        return ".tif";
    if (keeps_raw_type(file)) {
        const bool outgrown =
            map_extension_type(file->raw_extension) == NUMBER_U8 && smallest_level_type(file) != NUMBER_U8;
        return outgrown ? ".r16" : file->raw_extension;
    }
    const MapFormat *format = file->format;
    if (format && format->floats_only && format->write && file->stored_as == NUMBER_F32)
        return format->extensions[0].name;
    const bool needs_tiff = (format && format->holds_any_type) || file->extras & EXTRA_BANDS ||
                            (georeference_is_given(&file->place) && !file->has_world_file);
    return level_type(&file->map) && !needs_tiff ? ".png" : ".tif";
}

/* Converting writes heights. It keeps an elevation model's other bands and precision, but never a picture's
 * channels. */
static bool converts_with_extras(const MapFile *file)
{
    const bool is_picture = file->map.colours || file->extras & (EXTRA_COLOURS | EXTRA_PARTIAL_ALPHA);
    return file->stored && !file->stored->colour && !is_picture && !file->inverted &&
           file->extras & (EXTRA_BANDS | EXTRA_DIGITS);
}

static NumberType type_for_converting(const MapFile *file, const char *path, const ConvertOptions *options)
{
    const MapFormat *format = map_format_for_extension(path);
    if (format->holds_any_type && converts_with_extras(file) && file->extras & EXTRA_DIGITS)
        return closest_type(file);
    if (map_extension_type(path))
        return map_extension_type(path);
    if (options->bits)
        return number_type_of(NUMBER_UNSIGNED, options->bits);
    return format->is_picture && !options->has_range ? smallest_level_type(file) : NUMBER_U16;
}

static NumberType type_for_saving(const MapFile *file, const char *path)
{
    const MapFormat *format = map_format_for_extension(path);
    if (format->holds_any_type)
        return closest_type(file);
    if (map_extension_type(path))
        return map_extension_type(path);
    if (format->is_raw && keeps_raw_type(file) && !level_type(&file->map))
        return NUMBER_F32;
    return smallest_level_type(file);
}

static size_t count_outside(const Heightmap *map, float low, float high)
{
    const size_t cells = heightmap_cells(map);
    size_t count = 0;
    for (size_t i = 0; i < cells; i++)
        count += (size_t)((map->samples[i] < low) | (map->samples[i] > high));
    return count;
}

/* Chooses the scale and offset from heights to numbers of `type`. */
static Conversion plan_mapping(const Heightmap *map, const MapFormat *format, NumberType type,
                               const ConvertOptions *options)
{
    const Statistics statistics = statistics_of(map);
    const double white = number_white(type);
    Conversion plan = {.type = type, .scale = 1, .missing = statistics.missing};
    if (white == 0 || (format->holds_any_type && !level_type(map)))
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

static bool holds_channels(const MapFormat *format, const StoredPixels *pixels)
{
    if (format->holds_bands || pixels->channels == 1)
        return true;
    if (pixels->channels > colour_channels(pixels->colour) + pixels->alpha)
        return false;
    return format->holds_rgba && (!format->floats_only || number_kind(pixels->type) == NUMBER_FLOATING);
}

/* Keeps the source's other channels, as far as the format holds them. */
static void plan_channels(MapWriter *writer)
{
    const MapFile *file = writer->file;
    const StoredPixels *stored = file->stored;
    const bool is_level = number_white(writer->type) > 0;
    if (stored && holds_channels(writer->format, stored)) {
        writer->source = stored;
        writer->channels = stored->channels;
        writer->colour = stored->colour;
        writer->alpha = stored->alpha;
    } else if (file->map.colours && is_level && writer->format->holds_rgba) {
        writer->channels = 3;
        writer->colour = true;
    }
}

static bool can_store(NumberType type, double number)
{
    if (number_kind(type) == NUMBER_FLOATING)
        return type == NUMBER_F64 || fabs(number) <= FLT_MAX;
    return number == floor(number) && (float)number >= (float)number_least(type) &&
           (float)number <= (float)number_greatest(type);
}

/* Chooses how missing cells are marked. `own` is the source's no-data value in the new file's numbers, or NaN
 * if it has none or must not keep it. */
static void plan_no_data(MapWriter *writer, size_t missing, double own)
{
    const NumberType type = writer->type;
    const bool marks_by_value = writer->format->holds_no_data || writer->channels == 1;
    if (!isnan(own) && can_store(type, own) && marks_by_value) {
        writer->has_no_data = true;
        writer->missing = own;
    } else if (number_kind(type) == NUMBER_FLOATING) {
        writer->has_no_data = missing > 0;
        writer->missing = NAN;
    } else if (missing > 0 && !writer->alpha &&
               (writer->format->holds_rgba || writer->format->holds_no_data)) {
        /* A spare level keeps the file plain gray, which more importers take than gray with alpha. */
        const int spare = writer->colour || number_white(type) == 0 ? -1 : writer_unused_level(writer);
        writer->alpha = spare < 0 && writer->format->holds_rgba && number_white(type) > 0 &&
                        writer->channels == colour_channels(writer->colour);
        writer->channels += writer->alpha;
        writer->has_no_data = !writer->alpha;
        const double extreme =
            number_kind(type) == NUMBER_SIGNED ? number_least(type) : number_greatest(type);
        writer->missing = spare >= 0 ? spare : writer->alpha ? 0 : extreme;
    }
}

static MapWriter writer_for_heights(const MapFile *file, const MapFormat *format, const Conversion *plan)
{
    return (MapWriter){.file = file,
                       .format = format,
                       .type = plan->type,
                       .scale = plan->scale,
                       .offset = plan->offset,
                       .gain = 1,
                       .channels = 1};
}

/* A world file is written only if the source had one, since few programs look for it. */
static bool keeps_place(const MapWriter *writer)
{
    const LocationStorage location = writer->format->location;
    return location == LOCATION_IN_TAGS || (location == LOCATION_IN_SIDECARS && writer->file->has_world_file);
}

/* Whether the file can hold the source's stored numbers, in their own type or a wider one. */
static bool keeps_numbers(const MapFile *file, const MapFormat *format, const Conversion *plan)
{
    return !plan->stretched && (format->holds_scale || !map_file_is_scaled(file));
}

static MapWriter lossless_writer(const MapFile *file, const MapFormat *format, const Conversion *plan)
{
    MapWriter writer = writer_for_stored_numbers(file, plan->type, plan->scale);
    writer.format = format;
    writer.channels = 1;
    /* When 8 bits become 16, a stated scale keeps real heights unchanged. */
    if (map_file_is_scaled(file) || (plan->scale != 1 && is_elevation_model(file) && keeps_place(&writer))) {
        writer.stated_scale = 1 / writer.scale * (file->inverted ? -1 : 1);
        writer.stated_offset = file->offset;
    }
    plan_channels(&writer);
    return writer;
}

static void add_loss(Text *list, bool is_lost, const char *what)
{
    if (is_lost)
        text_append(list, "%s%s", list->length ? ", " : "not kept: ", what);
}

static bool list_losses(const MapWriter *writer, char notice[MAP_NOTE_SIZE])
{
    const MapFile *file = writer->file;
    unsigned lost = file->extras;
    if (writer->source)
        lost &= ~(unsigned)(EXTRA_BANDS | EXTRA_COLOURS | EXTRA_PARTIAL_ALPHA);
    if (writer->source && number_is_wide(writer->type))
        lost &= ~(unsigned)EXTRA_DIGITS;
    if (writer->colour && file->stored_as == NUMBER_U8)
        lost &= ~(unsigned)EXTRA_COLOURS;
    Text list = {0};
    add_loss(&list, georeference_is_given(&file->place) && !keeps_place(writer), "the georeferencing");
    add_loss(&list, file->place.control_point_count < 0 && keeps_place(writer), "the control points");
    add_loss(&list, lost & (EXTRA_BANDS | EXTRA_UNREAD_BANDS), "the other bands");
    add_loss(&list, lost & EXTRA_COLOURS, writer->colour ? "the colours' full depth" : "the colours");
    add_loss(&list, lost & EXTRA_PARTIAL_ALPHA, "partial transparency");
    add_loss(&list, lost & EXTRA_DIGITS, "digits beyond a float's");
    add_loss(&list, lost & EXTRA_COLOUR_TABLE, "the colour table");
    snprintf(notice, MAP_NOTE_SIZE, "%s", list.chars ? list.chars : "");
    text_free(&list);
    return *notice;
}

static bool write_stream(FILE *stream, MapWriter writer, Error *error)
{
    const size_t numbers = (size_t)writer.file->map.width * (size_t)writer.channels;
    writer.numbers = allocate(numbers, sizeof *writer.numbers);
    writer.row = allocate(numbers, number_size(writer.type));
    const bool ok = writer.format->write(stream, &writer, error);
    free(writer.numbers);
    free(writer.row);
    return ok;
}

static bool write_to_disk(FILE *stream, const void *content, Error *error)
{
    MapWriter writer = *(const MapWriter *)content;
    writer.disk_file = stream;
    return write_stream(stream, writer, error);
}

static bool write_sidecars(const MapWriter *writer, const NewRaster *written, Error *error)
{
    const char *path = written->path;
    const Heightmap *map = &writer->file->map;
    if (file_is_stdout(path) || !file_holds_data(path))
        return true;
    AuxMetadata aux = {0};
    if (writer->format->location == LOCATION_IN_SIDECARS)
        aux.place = *written->place;
    if (writer->format->is_raw)
        aux.record = writer->record;
    if (writer->format->is_raw &&
        !raw_shape_is_evident(path, (Size){map->width, map->height}, writer->type, writer->big_endian))
        snprintf(aux.raw_shape, sizeof aux.raw_shape, "%dx%d %s %s", map->width, map->height,
                 number_name(writer->type), writer->big_endian ? "big" : "little");
    return stale_sidecars_remove(written, error) && sidecars_write(&aux, path, error);
}

static bool write_file(MapWriter writer, const char *path, FileOverwrite overwrite, const Inputs *inputs,
                       Error *error)
{
    const Georeference place = keeps_place(&writer) ? writer_place(&writer) : (Georeference){0};
    const NewRaster raster = {path, &place, inputs};
    if (!stale_sidecars_check(&raster, error))
        return false;
    const bool ok = file_write(path, overwrite, write_to_disk, &writer, error);
    return ok ? write_sidecars(&writer, &raster, error) : fail_within(error, path);
}

/* If the source's white is below its type's maximum, stretch its black and white to the new file's. Edits may
 * widen that range. */
static ConvertOptions with_source_levels(const MapFile *file, ConvertOptions options)
{
    if (file->white == 0 || options.has_range || !level_type(&file->map))
        return options;
    const Statistics statistics = statistics_of(&file->map);
    const double black = map_file_height_of(file, 0), white = map_file_height_of(file, file->white);
    options.has_range = true;
    options.low = fmin(fmin(black, white), statistics.min);
    options.high = fmax(fmax(black, white), statistics.max);
    return options;
}

bool map_convert_check(const char *path, const ConvertOptions *options, Error *error)
{
    if (!map_format_check_writable(path, options->bits, error))
        return false;
    if (options->has_range && map_extension_type(path) == NUMBER_F32)
        return fail(error, "%s: holds the heights as they are; --range is for integer files", path);
    return true;
}

Conversion map_convert_plan(const MapFile *file, const char *path, const ConvertOptions *options)
{
    const ConvertOptions mapping = with_source_levels(file, *options);
    return plan_mapping(&file->map, map_format_for_extension(path), type_for_converting(file, path, options),
                        &mapping);
}

static MapWriter writer_for_converting(const MapFile *file, const char *path, const ConvertOptions *options,
                                       Conversion *conversion)
{
    const MapFormat *format = map_format_for_extension(path);
    *conversion = map_convert_plan(file, path, options);
    const bool lossless =
        converts_with_extras(file) && !options->bits && keeps_numbers(file, format, conversion);
    MapWriter writer = (lossless ? lossless_writer : writer_for_heights)(file, format, conversion);
    writer.flip_y = options->flip_y;
    const bool keeps_no_data =
        format->holds_no_data && !file->inverted && (lossless || !map_file_is_scaled(file));
    plan_no_data(&writer, conversion->missing, keeps_no_data ? file->no_data * writer.gain : NAN);
    conversion->missing_value = (float)writer.missing;
    conversion->missing_marked = writer.has_no_data || writer.alpha;
    list_losses(&writer, conversion->lost);
    if (!options->is_bare)
        writer.record = writer_record(&writer, keeps_place(&writer));
    return writer;
}

bool map_convert(const MapFile *file, const char *path, const ConvertOptions *options, Conversion *conversion,
                 Error *error)
{
    return map_convert_check(path, options, error) &&
           write_file(writer_for_converting(file, path, options, conversion), path, FILE_REPLACE,
                      options->inputs, error);
}

bool map_convert_to_stream(const MapFile *file, const char *path, const ConvertOptions *options, FILE *stream,
                           Error *error)
{
    Conversion conversion;
    return write_stream(stream, writer_for_converting(file, path, options, &conversion), error);
}

static MapWriter writer_for_saving(const MapFile *file, const char *path, Conversion *plan)
{
    const MapFormat *format = map_format_for_extension(path);
    *plan = plan_mapping(&file->map, format, type_for_saving(file, path), &(ConvertOptions){0});
    const bool lossless = keeps_numbers(file, format, plan);
    MapWriter writer = (lossless ? lossless_writer : writer_for_heights)(file, format, plan);
    /* Inverting subtracts a gray level from white, and negates any other number. */
    if (file->inverted && !(lossless && map_file_is_scaled(file)) && number_white(plan->type) > 0) {
        writer.scale = -plan->scale;
        writer.offset = number_white(plan->type) - plan->offset;
    } else if (file->inverted && !lossless) {
        writer.scale = -1;
    }
    writer.big_endian = file->format && file->format->is_raw && file->big_endian;
    plan_no_data(&writer, plan->missing,
                 lossless && !format->floats_only ? file->no_data * plan->scale : NAN);
    return writer;
}

bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error)
{
    if (!map_convert_check(path, &(ConvertOptions){0}, error))
        return false;
    Conversion plan;
    MapWriter writer = writer_for_saving(file, path, &plan);
    writer.record = writer_record(&writer, keeps_place(&writer));
    return write_file(writer, path, overwrite, NOT_AN_INPUT, error);
}

void map_file_save_mapping(const MapFile *file, const char *path, double *scale, double *offset)
{
    Conversion plan;
    const MapWriter writer = writer_for_saving(file, path, &plan);
    *scale = writer.stated_scale != 0 ? 1 : plan.scale;
    *offset = plan.offset;
}

bool map_file_losses(const MapFile *file, const char *path, char notice[MAP_NOTE_SIZE])
{
    Conversion plan;
    const MapWriter writer = writer_for_saving(file, path, &plan);
    return list_losses(&writer, notice);
}
