/* A crop asks the reader for its part. A resize that shrinks takes the rows in bands, and makes each new row
 * that lies within one. Only the rows where two bands meet go into the map, whose other pages stay untouched
 * and so take no memory; the remaining new rows are made from those at the end. */
#include "export/prepared_reading.h"

#include "base/memory.h"

typedef struct {
    Size size;
    Resampling how;
    Heightmap small;
    bool *is_made; /* owned; for each of its rows */
} Shrinking;

static bool begin_shrinking(void *data, Size whole)
{
    Shrinking *job = data;
    const Size size = job->size;
    job->how = (Resampling){resample_axis(whole.width, size.width), resample_axis(whole.height, size.height)};
    if (!resample_shrinks_either_way(job->how.x, whole.width, size.width) ||
        !resample_shrinks_either_way(job->how.y, whole.height, size.height) ||
        !heightmap_init(&job->small, size.width, size.height, &(Error){0}))
        return false;
    job->is_made = allocate((size_t)size.height, sizeof *job->is_made);
    return true;
}

static void shrink_band(void *data, MapBand band, Heightmap *map)
{
    Shrinking *job = data;
    int y0 = 0, y1 = 0;
    for (int y = 0; y < job->size.height; y++) {
        int first, last;
        resample_sources(job->how.y, y, band.map_height, &first, &last);
        if (band_holds(band, first) && band_holds(band, last)) {
            y0 = y1 > 0 ? y0 : y;
            y1 = y + 1;
            job->is_made[y] = true;
            continue;
        }
        for (int row = first; row <= last; row++)
            if (band_holds(band, row))
                heightmap_write_area(map, (CellRect){0, row, map->width, row + 1}, band_row(band, row));
    }
    resample_rows(&job->small, band, job->how, y0, y1);
}

static void finish_shrinking(Shrinking *job, MapFile *file)
{
    for (int y = 0; y < job->size.height; y++)
        if (!job->is_made[y])
            resample_rows(&job->small, band_of_all(&file->map), job->how, y, y + 1);
    Heightmap small = file->map;
    small.width = job->size.width;
    small.height = job->size.height;
    small.samples = job->small.samples;
    job->small = (Heightmap){0};
    reshape_adopt(file, small, job->how);
    file->alterations |= ALTERED_BY_RESAMPLING;
}

bool preparation_read(MapFile *file, const char *path, const Preparation *preparation,
                      const ReadOptions *options, Inputs *inputs, Glimpse *glimpse, Progress *progress,
                      Error *error)
{
    const bool crops = preparation_crops(preparation);
    const bool resizes_first =
        preparation->size.width > 0 && !crops && !preparation->despike && !preparation->fill_voids;
    Shrinking job = {.size = preparation->size};
    BandTaker taker = {begin_shrinking, shrink_band, &job, false};
    /* A glimpse would show land that is to be cropped away. */
    const MapRequest request = {preparation->crop, preparation->area, resizes_first ? &taker : NULL,
                                crops ? NULL : glimpse};
    const bool ok = map_file_read_as_asked(file, path, request, options, inputs, progress, error);
    if (taker.took_all)
        finish_shrinking(&job, file);
    heightmap_free(&job.small);
    free(job.is_made);
    return ok;
}
