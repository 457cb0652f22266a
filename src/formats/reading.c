/* The steps that every format's reader shares. Declared in map_format.h. */
#include "formats/map_format.h"

#include "base/memory.h"
#include "formats/crs.h"
#include "platform/stream.h"

#include <math.h>
#include <string.h>

FILE *reading_open_neighbour(const Reading *reading, const char *name, int64_t *size)
{
    Error absent;
    const UnpackLimit limit = {reading->size + SIDECAR_MAX_BYTES, "more than its map"};
    if (reading->archive && archive_kind(reading->packed) == ARCHIVE_ZIP)
        return archive_unpack(reading->archive, name, limit, NULL, size, &absent);
    return reading->path ? file_open(name, reading->inputs, size, &absent) : NULL;
}

char *read_whole_text(FILE *stream, size_t size, Error *error)
{
    uint8_t *bytes = try_allocate(size, 1, error);
    if (!bytes)
        return NULL;
    char *text = text_decode(bytes, stream_read_at(stream, 0, bytes, size), error);
    free(bytes);
    return text;
}

static void note_unread(const Reading *reading, const char *name, const Error *cause)
{
    map_file_note(reading->file, "the %s file beside it is ignored: %s", path_extension(name),
                  cause->message);
}

/* Owned, or NULL. */
static char *neighbour_text(const Reading *reading, const char *name)
{
    int64_t size;
    FILE *stream = reading->raster.keep_pixels ? NULL : reading_open_neighbour(reading, name, &size);
    if (!stream)
        return NULL;
    Error cause = {.message = "it is too large"};
    char *text = size <= SIDECAR_MAX_BYTES ? read_whole_text(stream, (size_t)size, &cause) : NULL;
    fclose(stream);
    if (!text)
        note_unread(reading, name, &cause);
    return text;
}

void reading_load_aux(Reading *reading)
{
    memset(&reading->aux, 0, sizeof reading->aux);
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s.aux.xml", reading->name);
    char *xml = neighbour_text(reading, name);
    Error cause;
    if (xml && !aux_parse(&reading->aux, xml, &cause)) {
        memset(&reading->aux, 0, sizeof reading->aux);
        note_unread(reading, name, &cause);
    }
    free(xml);
}

static void read_world_file(Reading *reading)
{
    Georeference *place = &reading->file->place;
    for (int which = 0; which < WORLD_FILE_NAMES && !place->placed; which++) {
        char name[PATH_SIZE];
        world_file_name(name, reading->name, which);
        char *text = neighbour_text(reading, name);
        Error cause;
        if (text && !world_file_parse(place, text, &cause))
            note_unread(reading, name, &cause);
        free(text);
    }
}

static void read_prj(Reading *reading)
{
    char name[PATH_SIZE];
    sidecar_name(name, reading->name, ".prj");
    char *text = neighbour_text(reading, name);
    if (!text) {
        sidecar_name(name, reading->name, ".PRJ");
        text = neighbour_text(reading, name);
    }
    if (text && !crs_set_text(&reading->file->place, text))
        note_unread(reading, name, &(Error){.message = "it is not well-known text (WKT)"});
    free(text);
}

void reading_locate(Reading *reading)
{
    MapFile *file = reading->file;
    if (reading->located)
        return;
    reading->located = true;
    aux_apply(&reading->aux, &file->place);
    if (file->format->is_picture)
        read_world_file(reading);
    if (file->place.placed && !crs_is_given(&file->place))
        read_prj(reading);
    file->has_world_file =
        file->format->is_picture && file->format != &format_tiff && georeference_is_given(&file->place);
}

/* As in GIS programs, a map that has a place takes its north and its east from that. */
static int turn_north_up(Georeference *place, const RasterLayout *layout)
{
    const bool east_first = place->across[0]<-fabs(place->across[1]), south_first = place->down[1]> 0;
    if (east_first)
        georeference_flip_columns(place, (int)layout->width);
    if (!south_first)
        return east_first ? ORIENTATION_MIRRORED : ORIENTATION_UPRIGHT;
    georeference_flip_rows(place, (int)layout->height);
    return east_first ? ORIENTATION_HALF_TURN : ORIENTATION_BOTTOM_UP;
}

/* The scale moves from the place to the file, since the map will hold true heights. */
static void take_scale(MapFile *file)
{
    Georeference *place = &file->place;
    const double scale = place->scale == 0 ? 1 : place->scale;
    if ((scale != 1 || place->offset != 0) && isfinite(scale + place->offset)) {
        file->scale = scale;
        file->offset = place->offset;
    }
    place->scale = place->offset = 0;
}

static void decide_on_stored(Reading *reading, const RasterLayout *layout)
{
    const double most_extra_bytes = 1 << 30;
    const bool has_more =
        layout->channels > 1 || number_is_wide(layout->type) || map_file_is_scaled(reading->file);
    const double bytes = (double)layout->width * (double)layout->height * (double)raster_pixel_size(layout);
    reading->raster.keep_stored = has_more && (bytes <= most_extra_bytes || layout->channels == 1);
}

bool reading_check_size(Reading *reading, int64_t width, int64_t height, Error *error)
{
    const bool ok = heightmap_check_size(width, height, error);
    reading->too_large = !ok && width > 0 && height > 0;
    return ok;
}

bool reading_begin(Reading *reading, RasterLayout layout, Error *error)
{
    const ReadOptions *options = reading->options;
    if (reading->raster.keep_pixels && number_white(layout.type) == 0)
        return fail(error, "is not a picture: it holds %s numbers", number_name(layout.type));
    if (!reading_check_size(reading, layout.width, layout.height, error))
        return false;
    if (options->has_no_data || reading->aux.has_no_data) {
        layout.has_no_data = true;
        layout.no_data = options->has_no_data ? options->no_data : reading->aux.no_data;
    }
    reading_locate(reading);
    take_scale(reading->file);
    decide_on_stored(reading, &layout);
    if (options->ignore_orientation)
        layout.orientation = ORIENTATION_UPRIGHT;
    else if (reading->file->place.placed)
        layout.orientation = turn_north_up(&reading->file->place, &layout);
    if (layout.orientation >= 2 && layout.orientation <= 8)
        map_file_note_hinted(reading->file, "--as-stored does not",
                             "turned upright as the file asks (orientation %d)", layout.orientation);
    reading->has_header = true;
    if (reading->header_only) {
        reading->raster.layout = layout;
        return fail(error, "was read no further than its header");
    }
    return raster_begin(&reading->raster, layout, error);
}

void *reading_row(Reading *reading, int y)
{
    const Run run = {.y = y, .count = (int)reading->raster.layout.width, .step = 1};
    return row_queue_next(&reading->rows, &reading->raster, run);
}

bool reading_bare_rows(Reading *reading, RasterLayout layout, int64_t offset, Error *error)
{
    if (!reading_begin(reading, layout, error))
        return false;
    const size_t size = (size_t)layout.width * raster_pixel_size(&layout);
    if (!stream_seek(reading->stream, offset))
        return fail_cut_off(error);
    for (int y = 0; y < layout.height; y++) {
        if (fread(reading_row(reading, y), size, 1, reading->stream) != 1)
            return fail_cut_off(error);
        if (!progress_report(reading->progress, y, (double)layout.height, error))
            return false;
    }
    return true;
}

bool reading_bytes_at(const Reading *reading, int64_t offset, void *bytes, size_t size)
{
    return stream_read_at(reading->stream, offset, bytes, size) == size;
}
