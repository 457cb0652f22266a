/* RAW: bare samples, row by row from the top. Options, then the name, then the content give the shape. */
#include "formats/codecs/raw/raw_guess.h"
#include "formats/codecs/raw/raw_packing.h"
#include "formats/writing.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

NumberType raw_type_for_extension(const char *path)
{
    const char *extension = path_extension(path);
    return SDL_strcasecmp(extension, ".r8") == 0    ? NUMBER_U8
           : SDL_strcasecmp(extension, ".r16") == 0 ? NUMBER_U16
           : SDL_strcasecmp(extension, ".r32") == 0 ? NUMBER_F32
                                                    : NUMBER_UNKNOWN;
}

/* The last WxH in the name that could be the file's size: in "tile_2x3" it is something else. */
static void take_size_from_name(RawShape *shape, const char *name, int64_t file_size)
{
    for (const char *next = name; *next;) {
        if (!isdigit((unsigned char)*next)) {
            next++;
            continue;
        }
        char *end;
        const int64_t width = strtoll(next, &end, 10);
        const bool is_pair = tolower((unsigned char)end[0]) == 'x' && isdigit((unsigned char)end[1]);
        const int64_t height = is_pair ? strtoll(end + 1, &end, 10) : 0;
        if (width <= INT32_MAX && height <= INT32_MAX && width * height >= (file_size + 7) / 8) {
            shape->width = width;
            shape->height = height;
        }
        next = end;
    }
}

/* isoterra leaves "WxH TYPE ORDER" beside a file whose shape cannot be guessed. The file may have changed. */
static bool take_recorded_shape(RawShape *shape, const Reading *reading)
{
    char size[24], type[4], order[8];
    RawShape recorded = {0};
    if (sscanf(reading->aux.raw_shape, "%23s %3s %7s", size, type, order) != 3)
        return false;
    take_size_from_name(&recorded, size, reading->size);
    for (NumberType known = NUMBER_U8; known < NUMBER_TYPE_COUNT; known++)
        recorded.type = strcmp(type, number_name(known)) == 0 ? known : recorded.type;
    recorded.order = shape->order ? shape->order : strcmp(order, "big") == 0 ? ORDER_BIG : ORDER_LITTLE;
    const int64_t sample = (int64_t)number_size(recorded.type);
    if (sample == 0 || reading->size % sample != 0 ||
        recorded.width * recorded.height != reading->size / sample)
        return false;
    *shape = recorded;
    return true;
}

static RawShape stated_shape(const Reading *reading)
{
    const ReadOptions *options = reading->options;
    RawShape shape = {options->raw_width, options->raw_height, options->raw_type, options->byte_order, false};
    if (!shape.width && !shape.type && take_recorded_shape(&shape, reading))
        return shape;
    if (!shape.width)
        take_size_from_name(&shape, path_name(reading->name), reading->size);
    if (!shape.type) {
        shape.type = raw_type_for_extension(reading->name);
        shape.may_be_signed = true;
    }
    return shape;
}

/* A square of an engine's usual size that is still being written has whole rows, but too few of them. */
static bool check_not_partial(RawShape shape, Error *error)
{
    /* Writers fill whole pages, so they do not stop after 2^n + 1 such rows. */
    const bool is_engine_shape =
        shape.width % 2 == 1 && shape.height % 2 == 1 && raw_is_engine_size(shape.height);
    if (shape.height >= shape.width || !raw_is_engine_size(shape.width) || is_engine_shape)
        return true;
    error_set(error, "is cut off after %" PRId64 " of %" PRId64 " rows, or is not square", shape.height,
              shape.width);
    error->override_need = OVERRIDE_NEEDED;
    return fail_hint(error,
                     "if it is whole, give --raw-size %" PRId64 "x%" PRId64 " or put that size in its name",
                     shape.width, shape.height);
}

static void note_guesses(const Reading *reading, RawShape stated, RawShape shape)
{
    MapFile *file = reading->file;
    if (!reading->options->raw_width)
        map_file_note_hinted(file, "--raw-size overrides this", "read as %" PRId64 "x%" PRId64 ", %s",
                             shape.width, shape.height,
                             stated.width                  ? "as its name or its .aux.xml says"
                             : shape.width == shape.height ? "the square that its length fits"
                                                           : "the smoothest shape that its length fits");
    if (stated.type != shape.type)
        map_file_note_hinted(file, "--raw-type overrides this",
                             "read as %s samples, going by its length and smoothness",
                             number_name(shape.type));
    if (!stated.order && number_size(shape.type) > 1)
        map_file_note_hinted(file, "--byte-order overrides this",
                             "read as %s-endian, as the other order is no smoother",
                             shape.order == ORDER_BIG ? "big" : "little");
}

/* The shape of a saved copy should not rest on a guess that edits could change. */
static void name_copies(const Reading *reading, RawShape stated, RawShape shape)
{
    char size[24] = "";
    if (!stated.width && shape.width != shape.height)
        snprintf(size, sizeof size, ".%dx%d", (int)shape.width, (int)shape.height);
    const bool extension_fits = raw_type_for_extension(reading->name) == shape.type;
    snprintf(reading->file->raw_extension, sizeof reading->file->raw_extension, "%s%s", size,
             extension_fits ? path_extension(reading->name) : ".raw");
}

static bool find_shape(const Reading *reading, RawShape *shape, RawPacking *packing, Error *error)
{
    const bool size_is_stated = shape->width > 0;
    if (size_is_stated && !heightmap_check_size(shape->width, shape->height, error))
        return false;
    *packing = raw_packing_of(reading, shape);
    if (packing->type)
        shape->type = packing->type;
    RawProbe probe;
    const bool known =
        raw_probe_init(&probe, reading, *packing, error) && raw_guess(shape, &probe, packing->size, error);
    raw_probe_free(&probe);
    return known && (size_is_stated || check_not_partial(*shape, error));
}

bool raw_shape_is_evident(const char *path, Size size, NumberType type, bool big_endian)
{
    char header[PATH_SIZE];
    sidecar_name(header, path, ".hdr");
    if (path_exists(header))
        return false;
    Error error;
    Reading reading = {.name = path, .options = &(ReadOptions){0}};
    reading.stream = file_open(path, NOT_AN_INPUT, &reading.size, &error);
    if (!reading.stream)
        return false;
    RawShape shape = stated_shape(&reading);
    RawPacking packing;
    const bool found = find_shape(&reading, &shape, &packing, &error);
    fclose(reading.stream);
    return found && shape.width == size.width && shape.height == size.height && shape.type == type &&
           (number_size(type) == 1 || (shape.order == ORDER_BIG) == big_endian);
}

static bool read_raw(Reading *reading, Error *error)
{
    const RawShape stated = stated_shape(reading);
    RawShape shape = stated;
    RawPacking packing;
    if (!find_shape(reading, &shape, &packing, error))
        return false;

    note_guesses(reading, stated, shape);
    if (packing.channels > 1)
        map_file_note_hinted(reading->file, "--raw-size overrides this", "read as three channels, %s",
                             packing.in_planes ? "one after another, of which the first is the heights"
                                               : "interleaved");
    else if (packing.size < reading->size)
        map_file_note_hinted(reading->file, "--raw-type overrides this",
                             "its second half is zeros, and is taken for padding");
    else
        name_copies(reading, stated, shape);
    const bool interleaved = packing.channels > 1 && !packing.in_planes;
    const RasterLayout layout = {.width = shape.width,
                                 .height = shape.height,
                                 .type = shape.type,
                                 .big_endian = shape.order == ORDER_BIG,
                                 .channels = interleaved ? packing.channels : 1,
                                 .colour = interleaved};
    return reading_bare_rows(reading, layout, 0, error);
}

static bool write_raw(FILE *stream, const Writing *writing, Error *error)
{
    const Heightmap *map = &writing->file->map;
    const size_t size = (size_t)map->width * number_size(writing->type);
    for (int y = 0; y < map->height; y++)
        if (fwrite(writing_row(writing, y, writing->big_endian), size, 1, stream) != 1)
            return fail(error, "cannot write");
    return true;
}

const MapFormat format_raw = {
    .name = "raw",
    .extensions = {".raw", ".r8", ".r16", ".r32"},
    .heights_only = true,
    .read = read_raw,
    .write = write_raw,
};
