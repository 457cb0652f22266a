#include "hydrology/bands.h"

#include "base/maths.h"

/* Fewer rows than MIN_SHARED_ROWS take less time than starting threads would. */
enum { BAND_ROWS = 32, MIN_SHARED_ROWS = 256 };

typedef struct {
    int rows;
    RowWork *work;
    void *data;
} Bands;

static void work_on_band(void *shared, int band)
{
    const Bands *bands = shared;
    const int end = min_int((band + 1) * BAND_ROWS, bands->rows);
    for (int y = band * BAND_ROWS; y < end; y++)
        bands->work(bands->data, y);
}

void for_each_row(ParallelFor *parallel, int rows, RowWork *work, void *data)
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
