/* Opens libtiff on a stream, and decodes an image's tiles or strips in parallel. */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/codecs/tiff_parts.h"
#include "platform/file.h"
#include "platform/host.h"
#include "platform/process.h"

#include <string.h>

/* A damaged directory can ask for any amount. No strip of a map within the limits needs more. */
static const tmsize_t MAX_ALLOCATION = INT32_MAX;

static tmsize_t read_bytes(thandle_t client, void *bytes, tmsize_t size)
{
    TiffHandle *handle = client;
    const tmsize_t done = (tmsize_t)stream_read_at(handle->stream, handle->position, bytes, (size_t)size);
    handle->position += done;
    handle->written_to = -1;
    handle->cut_off |= done < size;
    return done;
}

static tmsize_t write_bytes(thandle_t client, void *bytes, tmsize_t size)
{
    TiffHandle *handle = client;
    /* A seek would empty the stream's buffer. */
    const bool there =
        handle->position == handle->written_to || stream_seek(handle->stream, handle->position);
    const tmsize_t done = there ? (tmsize_t)fwrite(bytes, 1, (size_t)size, handle->stream) : 0;
    handle->position += done;
    handle->written_to = there ? handle->position : -1;
    if (handle->position > handle->size)
        handle->size = handle->position;
    return done;
}

static toff_t seek(thandle_t client, toff_t offset, int whence)
{
    TiffHandle *handle = client;
    const int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? handle->position : handle->size;
    handle->position = (int64_t)((toff_t)base + offset);
    return (toff_t)handle->position;
}

static toff_t size_of(thandle_t client)
{
    return (toff_t)((const TiffHandle *)client)->size;
}

static int leave_open(thandle_t client)
{
    (void)client;
    return 0;
}

static int keep_first_error(TIFF *tiff, void *cause, const char *module, const char *format,
                            va_list arguments)
{
    (void)tiff, (void)module;
    Error *first = cause;
    if (first && !first->message[0])
        vsnprintf(first->message, sizeof first->message, format, arguments);
    return 1; /* handled: libtiff prints nothing */
}

bool tiff_open(TiffHandle *handle, FILE *stream, int64_t size, const char *mode, Error *error)
{
    *handle = (TiffHandle){.stream = stream, .size = size, .written_to = -1};
    if (!host_fetch_codecs(error))
        return false;
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options)
        return fail(error, "not enough memory");
    TIFFOpenOptionsSetErrorHandlerExtR(options, keep_first_error, &handle->cause);
    TIFFOpenOptionsSetWarningHandlerExtR(options, keep_first_error, NULL);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, MAX_ALLOCATION);
    handle->tiff = TIFFClientOpenExt("TIFF", mode, handle, read_bytes, write_bytes, seek, leave_open, size_of,
                                     NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    /* A tag that lies past the end is only a warning to libtiff, but it may have been the no-data value. */
    if (!handle->tiff || handle->cut_off)
        return tiff_fail(handle, error);
    handle->cause.message[0] = '\0';
    return true;
}

void tiff_close(TiffHandle *handle)
{
    if (handle->tiff)
        TIFFClose(handle->tiff);
    handle->tiff = NULL;
}

bool tiff_fail(const TiffHandle *handle, Error *error)
{
    if (handle->cut_off)
        return fail_cut_off(error);
    return fail(error, "TIFF error: %s", handle->cause.message[0] ? handle->cause.message : "damaged data");
}

enum {
    MAX_WORKERS = 8,
    MIN_BAND_ROWS = 128,
    CELLS_PER_WORKER = 1 << 18, /* less work is finished before another thread could start */
    BUFFER_BUDGET = 32 << 20,   /* bytes for the decoded blocks of all workers */
};

/* What the workers share. A block is a tile or a strip. */
typedef struct {
    MapReader *reader;
    TiffPixels pixels;
    int block_width, block_height, across, count;
    int band_rows, band_blocks; /* what a worker takes at a time: one or more whole rows of blocks */
    int planes;
    int bits;                 /* of a stored sample, which may be fewer than the raster's type has */
    uint64_t directory;       /* where the image is in the file */
    size_t pitch, plane_size; /* bytes in a row and in the whole of one plane of a block */
    bool by_rows;             /* the strips are too large to hold whole */
    bool has_differences;     /* each sample is stored less the one before, and is summed here */
    atomic_int next;
    atomic_bool failed;
} Job;

typedef struct {
    Job *job;
    TiffHandle *handle;
    uint8_t *buffer; /* owned: a block's planes, then one row as the raster takes it */
    Raster band;     /* where the rows go if they are handed over in bands */
    TIFFRGBAImage image;
    bool failed;
    Error error;
} Worker;

typedef struct {
    int index, x, y, width, height; /* cut to the image */
} Block;

static Block block_at(const Job *job, int index)
{
    const RasterLayout *layout = &job->reader->raster.layout;
    const int x = index % job->across * job->block_width, y = index / job->across * job->block_height;
    return (Block){index, x, y, min_int(job->block_width, (int)layout->width - x),
                   min_int(job->block_height, (int)layout->height - y)};
}

static bool is_needed(const Job *job, Block block)
{
    const CellRect needed = job->reader->needed;
    if (job->reader->in_bands)
        return !job->reader->has_given_up_bands;
    return !job->reader->has_skipped || (block.x < needed.x1 && block.x + block.width > needed.x0 &&
                                         block.y < needed.y1 && block.y + block.height > needed.y0);
}

/* GDAL leaves out blocks that hold nothing but no-data, or nothing but 0 if there is no such value. */
static bool is_sparse(TIFF *tiff, int index)
{
    return TIFFGetStrileByteCount(tiff, (uint32_t)index) == 0;
}

/* libtiff undoes its horizontal predictor through memory, a sample at a time, in nearly half the time that
 * inflating takes. With the sum in a register it is several times as fast. */
static void sum_differences(void *row, int count, int bits)
{
    uint16_t *shorts = row;
    uint32_t *longs = row, sum = 0;
    for (int x = 0; bits == 16 && x < count; x++)
        shorts[x] = (uint16_t)(sum += shorts[x]);
    for (int x = 0; bits == 32 && x < count; x++)
        longs[x] = sum += longs[x];
}

static bool has_plain_differences(const Job *job, TIFF *tiff)
{
    uint16_t compression = COMPRESSION_NONE, predictor = PREDICTOR_NONE;
    TIFFGetField(tiff, TIFFTAG_COMPRESSION, &compression);
    /* To any other codec the predictor is an unknown tag, which is not read as one number. */
    const bool has_predictor = compression == COMPRESSION_ADOBE_DEFLATE || compression == COMPRESSION_LZW ||
                               compression == COMPRESSION_ZSTD;
    return has_predictor && TIFFIsCODECConfigured(compression) && (job->bits == 16 || job->bits == 32) &&
           job->reader->raster.layout.channels == 1 && !job->by_rows &&
           TIFFGetField(tiff, TIFFTAG_PREDICTOR, &predictor) && predictor == PREDICTOR_HORIZONTAL;
}

static bool decode_planes(Worker *worker, Block block)
{
    const Job *job = worker->job;
    TIFF *tiff = worker->handle->tiff;
    for (int plane = 0; plane < job->planes; plane++) {
        uint8_t *out = worker->buffer + (size_t)plane * job->plane_size;
        const int index = plane * job->count + block.index;
        if (is_sparse(tiff, index))
            memset(out, 0, job->plane_size);
        else if ((TIFFIsTiled(tiff) ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, (uint32_t)index, out,
                                                                                  (tmsize_t)job->plane_size) <
                 (tmsize_t)job->pitch * block.height)
            return false;
    }
    for (int row = 0; job->has_differences && row < block.height; row++)
        sum_differences(worker->buffer + (size_t)row * job->pitch, block.width, job->bits);
    return true;
}

static bool decode_rgba(Worker *worker, Block block)
{
    uint32_t *pixels = (uint32_t *)worker->buffer;
    worker->image.col_offset = block.x;
    worker->image.row_offset = block.y;
    if (!TIFFRGBAImageGet(&worker->image, pixels, (uint32_t)block.width, (uint32_t)block.height))
        return false;
    if (HOST_IS_BIG_ENDIAN)
        TIFFSwabArrayOfLong(pixels, (tmsize_t)block.width * block.height);
    return true;
}

/* Sample `index` of a row whose samples follow each other with no gaps, the highest bit first. */
static uint32_t packed_sample(const uint8_t *row, size_t index, int bits)
{
    const size_t first = index * (size_t)bits, end = first + (size_t)bits;
    uint64_t window = 0;
    for (size_t byte = first / 8; byte * 8 < end; byte++)
        window = window << 8 | row[byte];
    return (uint32_t)(window >> (0 - end) % 8 & ((UINT64_C(1) << bits) - 1));
}

static void unpack_samples(const Job *job, uint8_t *out, const uint8_t *row, size_t count)
{
    const NumberType type = job->reader->raster.layout.type;
    const size_t stride = number_size(type) * (size_t)job->planes;
    for (size_t i = 0; i < count; i++) {
        const uint32_t sample = packed_sample(row, i, job->bits);
        numbers_from_doubles(out + i * stride, &(double){sample}, 1, type, HOST_IS_BIG_ENDIAN);
    }
}

static void spread_plane(uint8_t *out, const uint8_t *row, size_t count, size_t size, size_t planes)
{
    for (size_t byte = 0; byte < size; byte++)
        for (size_t x = 0; x < count; x++)
            out[x * planes * size + byte] = row[x * size + byte];
}

static const uint8_t *decoded_row(const Worker *worker, Block block, int row)
{
    const Job *job = worker->job;
    const RasterLayout *layout = &job->reader->raster.layout;
    if (job->pixels == TIFF_AS_RGBA)
        return worker->buffer + (size_t)row * (size_t)block.width * sizeof(Rgba);
    const uint8_t *first = worker->buffer + (size_t)row * job->pitch;
    const size_t size = number_size(layout->type), planes = (size_t)job->planes;
    const bool packed = (size_t)job->bits != 8 * size;
    if (planes == 1 && !packed)
        return first;

    uint8_t *whole = worker->buffer + planes * job->plane_size;
    const size_t count = (size_t)block.width * (size_t)layout->channels / planes;
    for (size_t plane = 0; plane < planes; plane++) {
        if (packed)
            unpack_samples(job, whole + plane * size, first + plane * job->plane_size, count);
        else
            spread_plane(whole + plane * size, first + plane * job->plane_size, count, size, planes);
    }
    return whole;
}

static bool read_block(Worker *worker, Block block)
{
    const Job *job = worker->job;
    Raster *raster = job->reader->in_bands ? &worker->band : &job->reader->raster;
    TIFF *tiff = worker->handle->tiff;
    if (!is_needed(job, block))
        return true;
    const bool is_empty = job->planes == 1 && is_sparse(tiff, block.index);
    if (!is_empty && !job->by_rows &&
        !(job->pixels == TIFF_AS_RGBA ? decode_rgba : decode_planes)(worker, block))
        return tiff_fail(worker->handle, &worker->error);

    for (int row = 0; row < block.height; row++) {
        const Run run = {block.x, block.y + row, block.width, 1};
        if (is_empty) {
            raster_put_no_data(raster, run);
        } else if (!job->by_rows) {
            raster_put(raster, run, decoded_row(worker, block, row));
        } else {
            if (TIFFReadScanline(tiff, worker->buffer, (uint32_t)run.y, 0) < 0)
                return tiff_fail(worker->handle, &worker->error);
            raster_put(raster, run, decoded_row(worker, block, 0));
            if (!progress_report(job->reader->progress, run.y, (double)raster->layout.height, &worker->error))
                return false;
        }
    }
    return progress_report(job->reader->progress, block.index, job->count, &worker->error);
}

static bool prepare_worker(Worker *worker)
{
    const Job *job = worker->job;
    const size_t row_size =
        (size_t)job->block_width * raster_pixel_size(&job->reader->raster.layout) / (size_t)job->planes;
    if (job->reader->in_bands &&
        !raster_begin_band(&worker->band, &job->reader->raster, job->band_rows, &worker->error))
        return false;
    if (job->has_differences)
        TIFFSetField(worker->handle->tiff, TIFFTAG_PREDICTOR, PREDICTOR_NONE);
    worker->buffer = try_allocate((size_t)job->planes, job->plane_size + row_size, &worker->error);
    if (!worker->buffer || job->pixels != TIFF_AS_RGBA)
        return worker->buffer != NULL;
    char reason[1024] = "";
    if (!TIFFRGBAImageBegin(&worker->image, worker->handle->tiff, true, reason))
        return fail(&worker->error, "TIFF error: %s", reason);
    worker->image.req_orientation = worker->image.orientation; /* the raster does the turning */
    return true;
}

/* One call for a band costs far less than a fault for each page. */
static void prefault_rows(const Job *job, int top, int rows)
{
    const Raster *raster = &job->reader->raster;
    const size_t pitch = (size_t)raster->map.width * sizeof(float);
    if (!job->by_rows && !job->reader->has_skipped && raster->layout.orientation <= ORIENTATION_UPRIGHT)
        pages_prefault(raster_memory(raster) + (size_t)top * pitch, (size_t)rows * pitch);
}

/* A sparse block may write nothing, and its cells must not be those of the band before. */
static void begin_band(Worker *worker, int top, int first, int end)
{
    Heightmap *rows = &worker->band.map;
    bool has_sparse = false;
    for (int index = first; index < end; index++)
        has_sparse |= is_sparse(worker->handle->tiff, index);
    if (has_sparse)
        memset(rows->samples, 0, heightmap_cells(rows) * sizeof *rows->samples);
    worker->band.top = top;
}

static bool read_band(Worker *worker, int first)
{
    Job *job = worker->job;
    MapReader *reader = job->reader;
    const int end = min_int(first + job->band_blocks, job->count), top = block_at(job, first).y;
    const int rows = min_int(job->band_rows, (int)reader->raster.layout.height - top);
    if (reader->in_bands)
        begin_band(worker, top, first, end);
    prefault_rows(job, top, rows);
    for (int index = first; index < end && !job->failed; index++)
        if (!read_block(worker, block_at(job, index)))
            return false;
    if (reader->in_bands && !job->failed && !reader->has_given_up_bands)
        reader_hand_over(reader, &worker->band, rows);
    return true;
}

static void decode_blocks(Worker *worker)
{
    Job *job = worker->job;
    bool ok = prepare_worker(worker);
    /* Take whole rows at a time: adjacent tiles share pages of the map, and threads would contend on their
     * page faults. */
    for (int first;
         ok && !job->failed && (first = atomic_fetch_add(&job->next, job->band_blocks)) < job->count;)
        ok = read_band(worker, first);
    if (!ok)
        job->failed = worker->failed = true;
    TIFFRGBAImageEnd(&worker->image);
    raster_free(&worker->band);
    free(worker->buffer);
}

/* The first worker is given a handle, and the others open their own. If that fails, the rest do its share. */
static void run_worker(void *workers, int index)
{
    Worker *worker = (Worker *)workers + index;
    if (worker->handle) {
        decode_blocks(worker);
        return;
    }
    const MapReader *reader = worker->job->reader;
    TiffHandle handle;
    if (tiff_open(&handle, reader->stream, reader->size, "r", &worker->error) &&
        (TIFFCurrentDirOffset(handle.tiff) == worker->job->directory ||
         TIFFSetSubDirectory(handle.tiff, worker->job->directory))) {
        worker->handle = &handle;
        decode_blocks(worker);
        worker->handle = NULL;
    }
    tiff_close(&handle);
}

static bool plan_job(Job *job, TIFF *tiff, Error *error)
{
    const RasterLayout *layout = &job->reader->raster.layout;
    uint32_t width = (uint32_t)layout->width, height = 0;
    if (TIFFIsTiled(tiff)) {
        TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &width);
        TIFFGetField(tiff, TIFFTAG_TILELENGTH, &height);
    } else {
        TIFFGetFieldDefaulted(tiff, TIFFTAG_ROWSPERSTRIP, &height);
        height = height < layout->height ? height : (uint32_t)layout->height;
    }
    if (!heightmap_check_size(width, height, error))
        return fail_within(error, "has unusable tiles");

    job->block_width = (int)width;
    job->block_height = (int)height;
    job->across = (int)((layout->width + width - 1) / width);
    job->count = job->across * (int)((layout->height + height - 1) / height);
    const int block_rows = 1 + (MIN_BAND_ROWS - 1) / job->block_height;
    job->band_rows = block_rows * job->block_height;
    job->band_blocks = block_rows * job->across;
    job->planes = job->pixels == TIFF_PLANES ? layout->channels : 1;
    uint16_t bits = 8;
    if (job->pixels != TIFF_AS_RGBA)
        TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &bits);
    job->bits = bits;
    job->directory = TIFFCurrentDirOffset(tiff);
    job->pitch = ((size_t)width * (size_t)(layout->channels / job->planes) * bits + 7) / 8;
    job->by_rows =
        !TIFFIsTiled(tiff) && job->pixels == TIFF_INTERLEAVED && job->pitch * height > BUFFER_BUDGET;
    job->plane_size = job->pitch * (job->by_rows ? 1 : height);
    job->has_differences = has_plain_differences(job, tiff);
    return true;
}

/* Writers fill in the offsets of the blocks last, so a file with none is unfinished. */
static bool has_blocks(const Job *job, TIFF *tiff)
{
    for (int index = 0; index < job->count * job->planes; index++)
        if (!is_sparse(tiff, index))
            return true;
    return false;
}

static int band_count(const Job *job)
{
    return 1 + (job->count - 1) / job->band_blocks;
}

static int worker_count(const Job *job)
{
    const int worthwhile = (int)(heightmap_cells(&job->reader->raster.map) / CELLS_PER_WORKER);
    const int affordable = job->by_rows ? 1 : (int)(BUFFER_BUDGET / (job->plane_size * (size_t)job->planes));
    return clamp_int(min_int(min_int(worthwhile, affordable), min_int(band_count(job), jobs_thread_count())),
                     1, MAX_WORKERS);
}

bool tiff_read_blocks(MapReader *reader, TiffHandle *handle, TiffPixels pixels, Error *error)
{
    Job job = {.reader = reader, .pixels = pixels};
    if (!plan_job(&job, handle->tiff, error))
        return false;
    if (!has_blocks(&job, handle->tiff))
        return fail_cut_off(error);
    reader->has_skipped = reader->needed.x0 < reader->needed.x1 && reader->needed.y0 < reader->needed.y1;
    if (!job.by_rows && band_count(&job) > 1)
        reader_offer_bands(reader);

    Worker workers[MAX_WORKERS] = {{.job = &job, .handle = handle}};
    const int count = worker_count(&job);
    for (int i = 1; i < count; i++)
        workers[i].job = &job;
    parallel_for(count, run_worker, workers);
    for (int i = 0; i < count; i++)
        if (workers[i].failed)
            *error = workers[i].error;
    return !job.failed;
}
