/* Decides how a map is stored, for saving (map_file.h) and for converting (map_convert.h). */
#include "formats/map_convert.h"

#include "base/memory.h"
#include "formats/stale_sidecars.h"
#include "formats/writing.h"
#include "terrain/statistics.h"

#include <float.h>
#include <math.h>

/* NUMBER_U8 or NUMBER_U16 for a map whose heights are levels from black to white; otherwise unknown. */
static NumberType level_type(const Heightmap *map)
{
    return map->type == SAMPLES_U8 ? NUMBER_U8 : map->type == SAMPLES_U16 ? NUMBER_U16 : NUMBER_UNKNOWN;
}

/* The type that the extension alone settles, if any. */
static NumberType fixed_type(const char *path)
{
    const MapFormat *format = map_format_for_extension(path);
    return format == &format_tiff || format == &format_exr ? NUMBER_F32 : raw_type_for_extension(path);
}

bool map_convert_check(const char *path, const ConvertOptions *options, Error *error)
{
    const MapFormat *format = map_format_for_extension(path);
    const NumberType type = fixed_type(path);
    if (!format || !format->write)
        return fail(error, "%s: the name must end in .png, .tif, .exr, .r16, .r8, .r32 or .raw", path);
    if (options->bits && type && type != number_type_of(NUMBER_UNSIGNED, options->bits))
        return fail(error, "%s: holds %s samples; --depth is for .png and .raw", path, number_name(type));
    if (options->has_range && type == NUMBER_F32)
        return fail(error, "%s: holds the heights as they are; --range is for integer files", path);
    return true;
}

/* Writes the numbers that the source stored, times `gain`: undoes its scale, and inverting. */
static Writing writing_as_stored(const MapFile *file, NumberType type, double gain)
{
    const double scale = map_file_is_scaled(file) ? file->scale : 1;
    return (Writing){.file = file,
                     .type = type,
                     .gain = gain,
                     .scale = (file->inverted ? -gain : gain) / scale,
                     .offset = (file->pivot - file->offset) * gain / scale};
}

/* Whether the source's own type holds every height, after edits. */
static bool fits_exactly(const MapFile *file, NumberType type)
{
    const Writing trial = writing_as_stored(file, type, 1);
    return writing_is_exact(&trial);
}

static bool fits_range(const MapFile *file, NumberType type)
{
    const Writing trial = writing_as_stored(file, type, 1);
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
static NumberType least_level_type(const MapFile *file)
{
    return file->map.type == SAMPLES_U8 && fits_exactly(file, NUMBER_U8) ? NUMBER_U8 : NUMBER_U16;
}

/* TIFF holds any type, so the source's stays unless edits have outgrown it. */
static NumberType type_in_tiff(const MapFile *file)
{
    const NumberType own = file->stored_as;
    const NumberType roomier = number_is_wide(own) ? NUMBER_F64 : NUMBER_F32;
    const bool is_survey = georeference_is_given(&file->place) && !file->map.colours && !file->inverted;
    if (needs_floats(file))
        return roomier;
    if (level_type(&file->map) && !is_survey)
        return least_level_type(file);
    if (number_kind(own) == NUMBER_FLOATING || (file->map.type == SAMPLES_FLOAT && !map_file_is_scaled(file)))
        return roomier;
    return (number_size(own) == 1 ? fits_exactly : fits_range)(file, own) ? own : roomier;
}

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
            raw_type_for_extension(file->raw_extension) == NUMBER_U8 && least_level_type(file) != NUMBER_U8;
        return outgrown ? ".r16" : file->raw_extension;
    }
    if (file->format == &format_exr && file->stored_as == NUMBER_F32)
        return ".exr";
    const bool needs_tiff = file->format == &format_tiff || file->extras & EXTRA_BANDS ||
                            (georeference_is_given(&file->place) && !file->has_world_file);
    return level_type(&file->map) && !needs_tiff ? ".png" : ".tif";
}

/* Converting writes heights. It keeps a survey's other bands and digits, but never a picture's channels. */
static bool converts_with_extras(const MapFile *file)
{
    const bool is_picture = file->map.colours || file->extras & (EXTRA_COLOURS | EXTRA_PARTIAL_ALPHA);
    return file->stored && !file->stored->colour && !is_picture && !file->inverted &&
           file->extras & (EXTRA_BANDS | EXTRA_DIGITS);
}

static NumberType type_for_converting(const MapFile *file, const char *path, const ConvertOptions *options)
{
    const MapFormat *format = map_format_for_extension(path);
    if (format == &format_tiff && converts_with_extras(file) && file->extras & EXTRA_DIGITS)
        return type_in_tiff(file);
    if (fixed_type(path))
        return fixed_type(path);
    if (options->bits)
        return number_type_of(NUMBER_UNSIGNED, options->bits);
    return format == &format_png && !options->has_range ? least_level_type(file) : NUMBER_U16;
}

static NumberType type_for_saving(const MapFile *file, const char *path)
{
    const MapFormat *format = map_format_for_extension(path);
    if (format == &format_tiff)
        return type_in_tiff(file);
    if (fixed_type(path))
        return fixed_type(path);
    if (format == &format_raw && keeps_raw_type(file) && !level_type(&file->map))
        return NUMBER_F32;
    return least_level_type(file);
}

static size_t count_outside(const Heightmap *map, float low, float high)
{
    const size_t cells = heightmap_cells(map);
    size_t count = 0;
    for (size_t i = 0; i < cells; i++)
        count += (size_t)((map->samples[i] < low) | (map->samples[i] > high));
    return count;
}

static Conversion plan_mapping(const Heightmap *map, const MapFormat *format, NumberType type,
                               const ConvertOptions *options)
{
    const Statistics statistics = statistics_of(map);
    const double white = number_white(type);
    Conversion plan = {.type = type, .scale = 1, .missing = statistics.missing};
    if (white == 0 || (format == &format_tiff && !level_type(map)))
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
    if (format == &format_tiff || pixels->channels == 1)
        return true;
    if (pixels->channels > (pixels->colour ? 3 : 1) + pixels->alpha)
        return false;
    return format == &format_png || (format == &format_exr && number_kind(pixels->type) == NUMBER_FLOATING);
}

/* Has the writing carry along what the source holds beside its heights, as far as the format can. */
static void plan_channels(Writing *writing)
{
    const MapFile *file = writing->file;
    const StoredPixels *stored = file->stored;
    const bool is_level = number_white(writing->type) > 0;
    if (stored && holds_channels(writing->format, stored)) {
        writing->source = stored;
        writing->channels = stored->channels;
        writing->colour = stored->colour;
        writing->alpha = stored->alpha;
    } else if (file->map.colours && is_level && writing->format != &format_raw) {
        writing->channels = 3;
        writing->colour = true;
    }
}

static bool can_store(NumberType type, double number)
{
    if (number_kind(type) == NUMBER_FLOATING)
        return type == NUMBER_F64 || fabs(number) <= FLT_MAX;
    return number == floor(number) && (float)number >= (float)number_least(type) &&
           (float)number <= (float)number_greatest(type);
}

/* `own` is the source's no-data value in this file's numbers, or NaN if it has none or must not keep it. */
static void plan_marking(Writing *writing, size_t missing, double own)
{
    const NumberType type = writing->type;
    const bool marks_by_value = writing->format == &format_tiff || writing->channels == 1;
    if (!isnan(own) && can_store(type, own) && marks_by_value) {
        writing->has_no_data = true;
        writing->missing = own;
    } else if (number_kind(type) == NUMBER_FLOATING) {
        writing->has_no_data = missing > 0;
        writing->missing = NAN;
    } else if (missing > 0 && !writing->alpha && writing->format != &format_raw) {
        /* A spare level keeps the file plain gray, which more importers take than gray with alpha. */
        const int spare = writing->colour || number_white(type) == 0 ? -1 : writing_unused_level(writing);
        writing->alpha =
            spare < 0 && number_white(type) > 0 && writing->channels == (writing->colour ? 3 : 1);
        writing->channels += writing->alpha;
        writing->has_no_data = !writing->alpha;
        const double extreme =
            number_kind(type) == NUMBER_SIGNED ? number_least(type) : number_greatest(type);
        writing->missing = spare >= 0 ? spare : writing->alpha ? 0 : extreme;
    }
}

static Writing writing_as_planned(const MapFile *file, const MapFormat *format, const Conversion *plan)
{
    return (Writing){.file = file,
                     .format = format,
                     .type = plan->type,
                     .scale = plan->scale,
                     .offset = plan->offset,
                     .gain = 1,
                     .channels = 1};
}

/* A picture's place goes beside it only if that is where it came from: few programs look there. */
static bool keeps_place(const Writing *writing)
{
    return writing->format == &format_tiff ||
           (writing->format == &format_png && writing->file->has_world_file);
}

/* Whether the file can hold the source's own numbers, in its own way or a wider one. */
static bool keeps_numbers(const MapFile *file, const MapFormat *format, const Conversion *plan)
{
    return !plan->stretched && (format == &format_tiff || !map_file_is_scaled(file));
}

static Writing faithful_writing(const MapFile *file, const MapFormat *format, const Conversion *plan)
{
    Writing writing = writing_as_stored(file, plan->type, plan->scale);
    writing.format = format;
    writing.channels = 1;
    /* Real heights must stay what they were when 8 bits become 16. */
    const bool is_real = georeference_is_given(&file->place) && !file->map.colours && !file->inverted;
    if (map_file_is_scaled(file) || (plan->scale != 1 && is_real && keeps_place(&writing))) {
        writing.stated_scale = 1 / writing.scale * (file->inverted ? -1 : 1);
        writing.stated_offset = file->offset;
    }
    plan_channels(&writing);
    return writing;
}

static void add_loss(Text *list, bool is_lost, const char *what)
{
    if (is_lost)
        text_append(list, "%s%s", list->length ? ", " : "not kept: ", what);
}

static bool list_losses(const Writing *writing, char notice[MAP_NOTE_SIZE])
{
    const MapFile *file = writing->file;
    unsigned lost = file->extras;
    if (writing->source)
        lost &= ~(unsigned)(EXTRA_BANDS | EXTRA_COLOURS | EXTRA_PARTIAL_ALPHA);
    if (writing->source && number_is_wide(writing->type))
        lost &= ~(unsigned)EXTRA_DIGITS;
    if (writing->colour && file->stored_as == NUMBER_U8)
        lost &= ~(unsigned)EXTRA_COLOURS;
    Text list = {0};
    add_loss(&list, georeference_is_given(&file->place) && !keeps_place(writing), "the georeferencing");
    add_loss(&list, file->place.control_point_count < 0 && keeps_place(writing), "the control points");
    add_loss(&list, lost & (EXTRA_BANDS | EXTRA_UNREAD_BANDS), "the other bands");
    add_loss(&list, lost & EXTRA_COLOURS, writing->colour ? "the colours' full depth" : "the colours");
    add_loss(&list, lost & EXTRA_PARTIAL_ALPHA, "partial transparency");
    add_loss(&list, lost & EXTRA_DIGITS, "digits beyond a float's");
    add_loss(&list, lost & EXTRA_COLOUR_TABLE, "the colour table");
    snprintf(notice, MAP_NOTE_SIZE, "%s", list.chars ? list.chars : "");
    text_free(&list);
    return *notice;
}

static bool write_stream(FILE *stream, const void *content, Error *error)
{
    const Writing *writing = content;
    return writing->format->write(stream, writing, error);
}

static bool write_beside(const Writing *writing, const NewRaster *written, Error *error)
{
    const char *path = written->path;
    const Heightmap *map = &writing->file->map;
    if (file_is_stdout(path) || !file_holds_data(path))
        return true;
    AuxFacts facts = {0};
    if (writing->format == &format_png)
        facts.place = *written->place;
    if (writing->format == &format_raw)
        facts.record = writing->record;
    if (writing->format == &format_raw &&
        !raw_shape_is_evident(path, (Size){map->width, map->height}, writing->type, writing->big_endian))
        snprintf(facts.raw_shape, sizeof facts.raw_shape, "%dx%d %s %s", map->width, map->height,
                 number_name(writing->type), writing->big_endian ? "big" : "little");
    return stale_sidecars_remove(written, error) && sidecars_write(&facts, path, error);
}

static bool write_file(Writing writing, const char *path, FileOverwrite overwrite, const Inputs *inputs,
                       Error *error)
{
    const Georeference place = keeps_place(&writing) ? writing_place(&writing) : (Georeference){0};
    const NewRaster raster = {path, &place, inputs};
    if (!stale_sidecars_check(&raster, error))
        return false;
    const size_t numbers = (size_t)writing.file->map.width * (size_t)writing.channels;
    writing.numbers = allocate(numbers, sizeof *writing.numbers);
    writing.row = allocate(numbers, number_size(writing.type));
    const bool ok = file_write(path, overwrite, write_stream, &writing, error);
    free(writing.numbers);
    free(writing.row);
    return ok ? write_beside(&writing, &raster, error) : fail_within(error, path);
}

/* Where the source's white is not its type's, its black and white become the new file's. Edits may lie
 * beyond. */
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

bool map_convert(const MapFile *file, const char *path, const ConvertOptions *options, Conversion *conversion,
                 Error *error)
{
    if (!map_convert_check(path, options, error))
        return false;
    const MapFormat *format = map_format_for_extension(path);
    const ConvertOptions mapping = with_source_levels(file, *options);
    *conversion = plan_mapping(&file->map, format, type_for_converting(file, path, options), &mapping);
    const bool faithful =
        converts_with_extras(file) && !options->bits && keeps_numbers(file, format, conversion);
    Writing writing = (faithful ? faithful_writing : writing_as_planned)(file, format, conversion);
    writing.flip_y = options->flip_y;
    const bool keeps_no_data =
        format == &format_tiff && !file->inverted && (faithful || !map_file_is_scaled(file));
    plan_marking(&writing, conversion->missing, keeps_no_data ? file->no_data * writing.gain : NAN);
    conversion->missing_value = (float)writing.missing;
    conversion->missing_marked = writing.has_no_data || writing.alpha;
    list_losses(&writing, conversion->lost);
    if (!options->is_bare)
        writing.record = writing_record(&writing, keeps_place(&writing));
    return write_file(writing, path, FILE_REPLACE, options->inputs, error);
}

static Writing writing_for_saving(const MapFile *file, const char *path, Conversion *plan)
{
    const MapFormat *format = map_format_for_extension(path);
    *plan = plan_mapping(&file->map, format, type_for_saving(file, path), &(ConvertOptions){0});
    const bool faithful = keeps_numbers(file, format, plan);
    Writing writing = (faithful ? faithful_writing : writing_as_planned)(file, format, plan);
    /* Inverting takes a level from white, and negates any other number. */
    if (file->inverted && !(faithful && map_file_is_scaled(file)) && number_white(plan->type) > 0) {
        writing.scale = -plan->scale;
        writing.offset = number_white(plan->type) - plan->offset;
    } else if (file->inverted && !faithful) {
        writing.scale = -1;
    }
    writing.big_endian = file->format == &format_raw && file->big_endian;
    plan_marking(&writing, plan->missing,
                 faithful && format != &format_exr ? file->no_data * plan->scale : NAN);
    return writing;
}

bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error)
{
    if (!map_convert_check(path, &(ConvertOptions){0}, error))
        return false;
    Conversion plan;
    Writing writing = writing_for_saving(file, path, &plan);
    writing.record = writing_record(&writing, keeps_place(&writing));
    return write_file(writing, path, overwrite, NOT_AN_INPUT, error);
}

void map_file_save_mapping(const MapFile *file, const char *path, double *scale, double *offset)
{
    Conversion plan;
    const Writing writing = writing_for_saving(file, path, &plan);
    *scale = writing.stated_scale != 0 ? 1 : plan.scale;
    *offset = plan.offset;
}

bool map_file_losses(const MapFile *file, const char *path, char notice[MAP_NOTE_SIZE])
{
    Conversion plan;
    const Writing writing = writing_for_saving(file, path, &plan);
    return list_losses(&writing, notice);
}
