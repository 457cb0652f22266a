#include "base/parallel.h"

#include "base/maths.h"

/* Fewer rows than MIN_SHARED_ROWS take less time than starting threads would. */
enum { BAND_ROWS = 32, MIN_SHARED_ROWS = 256 };

typedef struct {
    int rows;
    BandWork *work;
    void *data;
} Bands;

static void work_on_band(void *shared, int band)
{
    const Bands *bands = shared;
    bands->work(bands->data, band * BAND_ROWS, min_int((band + 1) * BAND_ROWS, bands->rows));
}

void for_each_band(ParallelFor *parallel, int rows, BandWork *work, void *data)
{
    Bands bands = {rows, work, data};
    const int count = (rows + BAND_ROWS - 1) / BAND_ROWS;
    if (parallel && rows >= MIN_SHARED_ROWS) {
        parallel(count, work_on_band, &bands);
        return;
    }
    for (int band = 0; band < count; band++)
        work_on_band(&bands, band);
}

typedef struct {
    RowWork *work;
    void *data;
} Rows;

static void work_on_rows(void *shared, int y0, int y1)
{
    const Rows *rows = shared;
    for (int y = y0; y < y1; y++)
        rows->work(rows->data, y);
}

void for_each_row(ParallelFor *parallel, int rows, RowWork *work, void *data)
{
    for_each_band(parallel, rows, work_on_rows, &(Rows){work, data});
}
