/* Smooth and warped enlargement, for generators that work from coarse to fine. `land:` maps and METHOD_FIRST
 * erosion depend on this exact arithmetic. */
#include "base/maths.h"
#include "base/random.h"
#include "terrain/resample.h"

enum { TAPS = 4 };

/* In coarse cells. */
static const float WARP_SPACING = 3.3F, WARP_DISTANCE = 0.85F;

/* The coarse cells that make one fine cell, along one axis. */
typedef struct {
    int cells[TAPS];
    float weights[TAPS];
} Taps;

/* Catmull-Rom weights: linear interpolation would leave creases along the coarse grid. `from_edge` is in
 * coarse cells. */
static inline Taps taps_at(float from_edge, int coarse_count)
{
    const float place = from_edge + 0.5F; /* from the centre of coarse cell -1 */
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
} EnlargeJob;

static void widen(Heightmap *wide, const Heightmap *coarse, float scale)
{
    enum { RUN_CELLS = 256 };
    for (int first = 0; first < wide->width; first += RUN_CELLS) {
        const int count = min_int(RUN_CELLS, wide->width - first);
        Taps taps[RUN_CELLS];
        for (int x = 0; x < count; x++)
            taps[x] = taps_at(((float)(first + x) + 0.5F) * scale, coarse->width);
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
    const EnlargeJob *job = shared;
    const Heightmap *wide = &job->wide;
    const Taps taps = taps_at(((float)y + 0.5F) * job->scale_y, wide->height);
    float *out = job->fine->samples + heightmap_index(job->fine, 0, y);
    for (int i = 0; i < TAPS; i++) {
        const float *row = wide->samples + heightmap_index(wide, 0, taps.cells[i]);
        for (int x = 0; x < wide->width; x++)
            out[x] += row[x] * taps.weights[i];
    }
}

bool enlarge_onto(Heightmap *fine, const Heightmap *coarse, float scale_x, float scale_y,
                  ParallelFor *parallel, Error *error)
{
    EnlargeJob job = {.fine = fine, .scale_y = scale_y};
    if (!heightmap_init(&job.wide, fine->width, coarse->height, error))
        return false;
    widen(&job.wide, coarse, scale_x);
    for_each_row(parallel, fine->height, add_row, &job);
    heightmap_free(&job.wide);
    return true;
}

typedef struct {
    Heightmap *fine; /* holds each cell's eastward offset, until it gets its height */
    Heightmap south; /* each cell's southward offset */
    const Heightmap *coarse;
} WarpJob;

static bool add_random_offsets(Heightmap *offsets, const Heightmap *coarse, uint64_t seed,
                               ParallelFor *parallel, Error *error)
{
    const float across = (float)coarse->width / WARP_SPACING, down = (float)coarse->height / WARP_SPACING;
    Heightmap knots;
    if (!heightmap_init(&knots, (int)across + 2, (int)down + 2, error))
        return false;
    Random random = {seed};
    for (size_t i = 0; i < heightmap_cells(&knots); i++)
        knots.samples[i] = WARP_DISTANCE * (2 * random_unit(&random) - 1);
    const bool ok = enlarge_onto(offsets, &knots, across / (float)offsets->width,
                                 down / (float)offsets->height, parallel, error);
    heightmap_free(&knots);
    return ok;
}

/* The offset fades out at the edges, beyond which there is nothing to sample. */
static inline Taps offset_taps(int fine, int fine_count, int coarse_count, float offset)
{
    const float size = (float)coarse_count, place = ((float)fine + 0.5F) * size / (float)fine_count;
    return taps_at(place + offset * min_float(min_float(place, size - place) / 2, 1), coarse_count);
}

static void warp_row(void *shared, int y)
{
    const WarpJob *job = shared;
    const Heightmap *fine = job->fine, *coarse = job->coarse;
    float *out = fine->samples + heightmap_index(fine, 0, y);
    const float *south = job->south.samples + heightmap_index(fine, 0, y);
    for (int x = 0; x < fine->width; x++) {
        const Taps across = offset_taps(x, fine->width, coarse->width, out[x]);
        const Taps down = offset_taps(y, fine->height, coarse->height, south[x]);
        float sum = 0;
        for (int i = 0; i < TAPS; i++) {
            const float *row = coarse->samples + heightmap_index(coarse, 0, down.cells[i]);
            float along = 0;
            for (int j = 0; j < TAPS; j++)
                along += row[across.cells[j]] * across.weights[j];
            sum += along * down.weights[i];
        }
        out[x] = sum;
    }
}

bool enlarge_warped(Heightmap *fine, const Heightmap *coarse, uint64_t seed, ParallelFor *parallel,
                    Error *error)
{
    WarpJob job = {.fine = fine, .coarse = coarse};
    const bool ok = heightmap_init(&job.south, fine->width, fine->height, error) &&
                    add_random_offsets(fine, coarse, hash_mix(seed), parallel, error) &&
                    add_random_offsets(&job.south, coarse, hash_mix(seed + 1), parallel, error);
    if (ok)
        for_each_row(parallel, fine->height, warp_row, &job);
    heightmap_free(&job.south);
    return ok;
}
