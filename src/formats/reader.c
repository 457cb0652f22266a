/* The steps that every format's reader shares: sidecars, options, orientation and rows. */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_format.h"
#include "formats/padding.h"
#include "platform/file.h"

#include <string.h>

FILE *reader_open_sidecar(const MapReader *reader, const char *name, int64_t *size)
{
    Error absent;
    const UnpackLimit limit = {reader->size + SIDECAR_MAX_BYTES, "more than its map"};
    if (reader->archive && archive_kind(reader->packed) == ARCHIVE_ZIP)
        return archive_unpack(reader->archive, name, limit, NULL, size, &absent);
    return reader->path ? file_open(name, reader->inputs, size, &absent) : NULL;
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

static void note_ignored(const MapReader *reader, const char *name, const Error *cause)
{
    map_file_note(reader->file, "the %s file beside it is ignored: %s", path_extension(name), cause->message);
}

/* The caller frees the text. NULL if the file is absent or unreadable. */
static char *read_sidecar(const MapReader *reader, const char *name)
{
    int64_t size;
    FILE *stream = reader->raster.as_picture ? NULL : reader_open_sidecar(reader, name, &size);
    if (!stream)
        return NULL;
    Error cause = {.message = "it is too large"};
    char *text = size <= SIDECAR_MAX_BYTES ? read_whole_text(stream, (size_t)size, &cause) : NULL;
    fclose(stream);
    if (!text)
        note_ignored(reader, name, &cause);
    return text;
}

void reader_load_aux(MapReader *reader)
{
    memset(&reader->aux, 0, sizeof reader->aux);
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s.aux.xml", reader->name);
    char *xml = read_sidecar(reader, name);
    Error cause;
    if (xml && !aux_parse(&reader->aux, xml, &cause)) {
        memset(&reader->aux, 0, sizeof reader->aux);
        note_ignored(reader, name, &cause);
    }
    free(xml);
}

static void read_world_file(MapReader *reader)
{
    Georeference *place = &reader->file->place;
    for (int which = 0; which < WORLD_FILE_NAMES && !place->placed; which++) {
        char name[PATH_SIZE];
        world_file_name(name, reader->name, which);
        char *text = read_sidecar(reader, name);
        Error cause;
        if (text && !world_file_parse(place, text, &cause))
            note_ignored(reader, name, &cause);
        free(text);
    }
}

static void read_prj(MapReader *reader)
{
    char name[PATH_SIZE];
    sidecar_name(name, reader->name, ".prj");
    char *text = read_sidecar(reader, name);
    if (!text) {
        sidecar_name(name, reader->name, ".PRJ");
        text = read_sidecar(reader, name);
    }
    if (text && !crs_set_text(&reader->file->place, text))
        note_ignored(reader, name, &(Error){.message = "it is not well-known text (WKT)"});
    free(text);
}

void reader_locate(MapReader *reader)
{
    MapFile *file = reader->file;
    if (reader->located)
        return;
    reader->located = true;
    aux_apply(&reader->aux, &file->place);
    if (file->format->is_picture)
        read_world_file(reader);
    if (file->place.placed && !crs_is_given(&file->place))
        read_prj(reader);
    file->has_world_file = file->format->is_picture && file->format->location != LOCATION_IN_TAGS &&
                           georeference_is_given(&file->place);
}

/* As in GIS programs, the georeference decides which way is north and east. Returns the orientation. */
static int turn_north_up(Georeference *place, const RasterLayout *layout)
{
    const bool east_first = place->across[0] < -fabs(place->across[1]);
    const bool south_first = place->down[1] > 0;
    if (east_first)
        georeference_flip_columns(place, (int)layout->width);
    if (!south_first)
        return east_first ? ORIENTATION_MIRRORED : ORIENTATION_UPRIGHT;
    georeference_flip_rows(place, (int)layout->height);
    return east_first ? ORIENTATION_HALF_TURN : ORIENTATION_BOTTOM_UP;
}

/* Moves the scale from the georeference to the file, since the map will hold scaled heights. */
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

static void choose_keep_stored(MapReader *reader, const RasterLayout *layout)
{
    const double max_extra_bytes = 1 << 30;
    const bool has_more =
        layout->channels > 1 || number_is_wide(layout->type) || map_file_is_scaled(reader->file);
    const double bytes = (double)layout->width * (double)layout->height * (double)raster_pixel_size(layout);
    reader->raster.keep_stored = has_more && (bytes <= max_extra_bytes || layout->channels == 1);
}

/* Whether a cell means the same without the others. That of a colour depends on the whole picture, and the
 * slopes decide whether a map with no coordinate system is in degrees. */
static bool cells_stand_alone(const MapReader *reader, const RasterLayout *layout)
{
    const Georeference *place = &reader->file->place;
    return reader->file->format != &format_gdal && layout->channels == 1 && !reader->raster.keep_stored &&
           layout->orientation <= ORIENTATION_UPRIGHT &&
           !(place->placed && crs_system(place).kind == SYSTEM_NOT_GIVEN);
}

static CellRect needed_cells(const MapReader *reader, const RasterLayout *layout)
{
    const Size size = {(int)layout->width, (int)layout->height};
    const MapRequest *part = &reader->request;
    if (!cells_stand_alone(reader, layout))
        return (CellRect){0};
    if (part->crop.x1 > 0)
        return min_int(part->crop.x0, part->crop.y0) >= 0 && part->crop.x1 <= size.width &&
                       part->crop.y1 <= size.height
                   ? part->crop
                   : (CellRect){0};
    if (part->area.north > part->area.south && reader->file->place.placed)
        return georeference_cells_in(&reader->file->place, size, part->area, &(bool){false});
    return (CellRect){0};
}

bool reader_check_size(MapReader *reader, int64_t width, int64_t height, Error *error)
{
    const bool ok = heightmap_check_size(width, height, error);
    reader->too_large = !ok && width > 0 && height > 0;
    return ok;
}

/* The colours of a picture may turn out to be the digits of its heights, so it has none. */
static void begin_glimpse(MapReader *reader)
{
    Raster *raster = &reader->raster;
    const MapFile *file = reader->file;
    if (!reader->request.glimpse || raster->layout.colour ||
        heightmap_cells(&raster->map) < GLIMPSE_LEAST_CELLS)
        return;
    const bool is_real =
        (reader->is_elevation || (file->place.placed && !file->has_world_file)) && !map_file_is_scaled(file);
    raster->glimpse = reader->request.glimpse;
    glimpse_begin(raster->glimpse, (Size){raster->map.width, raster->map.height}, is_real,
                  reader->options->invert);
}

bool reader_begin(MapReader *reader, RasterLayout layout, Error *error)
{
    const ReadOptions *options = reader->options;
    if (reader->raster.as_picture && number_white(layout.type) == 0)
        return fail(error, "is not a picture: it holds %s numbers", number_name(layout.type));
    if (!reader_check_size(reader, layout.width, layout.height, error))
        return false;
    if (options->has_no_data || reader->aux.has_no_data) {
        layout.has_no_data = true;
        layout.no_data = options->has_no_data ? options->no_data : reader->aux.no_data;
    }
    reader_locate(reader);
    take_scale(reader->file);
    choose_keep_stored(reader, &layout);
    if (options->ignore_orientation)
        layout.orientation = ORIENTATION_UPRIGHT;
    else if (reader->file->place.placed)
        layout.orientation = turn_north_up(&reader->file->place, &layout);
    if (layout.orientation > ORIENTATION_UPRIGHT && layout.orientation <= ORIENTATION_LAST)
        map_file_note_hinted(reader->file, "--as-stored does not",
                             "turned upright as the file asks (orientation %d)", layout.orientation);
    reader->has_header = true;
    reader->needed = needed_cells(reader, &layout);
    if (reader->header_only) {
        reader->raster.layout = layout;
        return fail(error, "was read no further than its header");
    }
    if (!raster_begin(&reader->raster, layout, error))
        return false;
    begin_glimpse(reader);
    return true;
}

bool reader_offer_bands(MapReader *reader)
{
    const BandTaker *taker = reader->request.bands;
    const Raster *raster = &reader->raster;
    reader->in_bands = taker && !reader->options->invert && cells_stand_alone(reader, &raster->layout) &&
                       taker->begin(taker->data, (Size){raster->map.width, raster->map.height});
    reader->has_skipped |= reader->in_bands;
    return reader->in_bands;
}

void reader_hand_over(MapReader *reader, Raster *band, int rows)
{
    Raster *whole = &reader->raster;
    Heightmap filled = band->map;
    filled.height = rows;
    const MapBand done = {&filled, band->top, whole->map.height};
    whole->untagged += atomic_exchange(&band->untagged, 0);
    if (!whole->layout.has_no_data && padding_may_show_in(done, &reader->padded_edge_cells))
        reader->has_given_up_bands = true;
    else
        reader->request.bands->take(reader->request.bands->data, done, &whole->map);
}

void *reader_row(MapReader *reader, int y)
{
    const Run run = {.y = y, .count = (int)reader->raster.layout.width, .step = 1};
    return row_queue_next(&reader->rows, &reader->raster, run);
}

bool reader_read_rows(MapReader *reader, RasterLayout layout, int64_t offset, Error *error)
{
    if (!reader_begin(reader, layout, error))
        return false;
    const size_t size = (size_t)layout.width * raster_pixel_size(&layout);
    const CellRect needed = reader->needed;
    /* A file that is cut off is still refused. One with no tag for missing cells may turn out to be padded.
     */
    reader->has_skipped = needed.y0 < needed.y1 && needed.x0 < needed.x1 &&
                          reader->raster.layout.has_no_data &&
                          reader->size - offset >= (int64_t)size * layout.height;
    const int first = reader->has_skipped ? needed.y0 : 0;
    const int end = reader->has_skipped ? needed.y1 : (int)layout.height;
    if (!stream_seek(reader->stream, offset + (int64_t)size * first))
        return fail_cut_off(error);
    for (int y = first; y < end; y++) {
        if (fread(reader_row(reader, y), size, 1, reader->stream) != 1)
            return fail_cut_off(error);
        if (!progress_report(reader->progress, y, (double)layout.height, error))
            return false;
    }
    return true;
}

bool reader_bytes_at(const MapReader *reader, int64_t offset, void *bytes, size_t size)
{
    return stream_read_at(reader->stream, offset, bytes, size) == size;
}
