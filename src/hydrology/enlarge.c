#include "hydrology/enlarge.h"

#include "base/maths.h"

enum { TAPS = 4 };

/* The coarse cells that make one fine cell, along one axis. */
typedef struct {
    int cells[TAPS];
    float weights[TAPS];
} Taps;

/* A Catmull-Rom spline: straight lines would leave creases along the coarse grid. */
static Taps taps_at(int fine, float scale, int coarse_count)
{
    const float place = ((float)fine + 0.5F) * scale + 0.5F; /* from the centre of coarse cell -1 */
    const int whole = (int)place;
    const float t = place - (float)whole;
    Taps taps = {.weights = {((2 - t) * t - 1) * t / 2, ((3 * t - 5) * t * t + 2) / 2,
                             ((4 - 3 * t) * t + 1) * t / 2, (t - 1) * t * t / 2}};
    for (int i = 0; i < TAPS; i++)
        taps.cells[i] = clamp_int(whole - 2 + i, 0, coarse_count - 1);
    return taps;
}

typedef struct {
    Heightmap *fine;
    Heightmap wide; /* as wide as the fine grid, and as high as the coarse one */
    float scale_y;
} Enlarging;

static void widen(Heightmap *wide, const Heightmap *coarse, float scale)
{
    enum { RUN_CELLS = 256 };
    for (int first = 0; first < wide->width; first += RUN_CELLS) {
        const int count = min_int(RUN_CELLS, wide->width - first);
        Taps taps[RUN_CELLS];
        for (int x = 0; x < count; x++)
            taps[x] = taps_at(first + x, scale, coarse->width);
        for (int y = 0; y < wide->height; y++) {
            const float *row = coarse->samples + heightmap_index(coarse, 0, y);
            float *out = wide->samples + heightmap_index(wide, first, y);
            for (int x = 0; x < count; x++)
                for (int i = 0; i < TAPS; i++)
                    out[x] += row[taps[x].cells[i]] * taps[x].weights[i];
        }
    }
}

static void add_row(void *shared, int y)
{
    const Enlarging *enlarging = shared;
    const Heightmap *wide = &enlarging->wide;
    const Taps taps = taps_at(y, enlarging->scale_y, wide->height);
    float *out = enlarging->fine->samples + heightmap_index(enlarging->fine, 0, y);
    for (int i = 0; i < TAPS; i++) {
        const float *row = wide->samples + heightmap_index(wide, 0, taps.cells[i]);
        for (int x = 0; x < wide->width; x++)
            out[x] += row[x] * taps.weights[i];
    }
}

bool enlarge_onto(Heightmap *fine, const Heightmap *coarse, float scale_x, float scale_y,
                  ParallelFor *parallel, Error *error)
{
    Enlarging enlarging = {.fine = fine, .scale_y = scale_y};
    if (!heightmap_init(&enlarging.wide, fine->width, coarse->height, error))
        return false;
    widen(&enlarging.wide, coarse, scale_x);
    for_each_row(parallel, fine->height, add_row, &enlarging);
    heightmap_free(&enlarging.wide);
    return true;
}
