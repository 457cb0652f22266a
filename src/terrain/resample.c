#include "terrain/resample.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/vectors.h"

#include <string.h>

/* The old cells that a new one is made from. */
typedef struct {
    int first, last;
    float first_share, last_share; /* shrinking: how much of those two it covers */
    float along;                   /* growing: how far it lies from the first to the last */
} Footprint;

/* A new row that still has the old columns. A missing cell is NaN in `heights`, and has no weight. */
typedef struct {
    float *heights;
    double *sums, *weights; /* doubles, as float rounding would roughen level ground */
} Line;

ResampleAxis resample_axis(int from, int to)
{
    const double step = (double)from / to;
    return (ResampleAxis){.first = step / 2 - 0.5, .step = step};
}

static bool shrinks(ResampleAxis axis)
{
    return axis.step > 1;
}

/* How many cells past each edge the axis may use. */
static int margin_of(ResampleAxis axis)
{
    return axis.wraps ? (int)(axis.step / 2) + 2 : 0;
}

static Footprint footprint_of(ResampleAxis axis, int cell, int length)
{
    const double ROUNDING = 1e-9;
    const double least = -margin_of(axis), most = length - 1 + margin_of(axis);
    const double centre = clamp_double(axis.first + cell * axis.step, least, most);
    if (!shrinks(axis)) {
        const int first = (int)floor(centre + ROUNDING);
        return (Footprint){first, min_int(first + 1, (int)most), .along = (float)fmax(centre - first, 0)};
    }
    /* Near the map's edge the footprint narrows on both sides, so that it stays centred. */
    const double reach = fmin(axis.step / 2, fmin(centre + 0.5 - least, most + 0.5 - centre));
    const double from = centre + 0.5 - reach, to = centre + 0.5 + reach;
    const int first = (int)floor(from + ROUNDING), last = (int)floor(to - ROUNDING);
    return (Footprint){first, last, (float)(first + 1 - from), (float)(to - last), 0};
}

bool resample_shrinks_either_way(ResampleAxis axis, int from, int to)
{
    const ResampleAxis bounded = {axis.first, axis.step, false}, wrapped = {axis.first, axis.step, true};
    bool is_same = shrinks(axis);
    for (int cell = 0; is_same && cell < to; cell++) {
        const Footprint a = footprint_of(bounded, cell, from), b = footprint_of(wrapped, cell, from);
        is_same = a.first == b.first && a.last == b.last && a.first_share == b.first_share &&
                  a.last_share == b.last_share;
    }
    return is_same;
}

void resample_sources(ResampleAxis axis, int cell, int from, int *first, int *last)
{
    const Footprint footprint = footprint_of(axis, cell, from);
    *first = footprint.first;
    *last = footprint.last;
}

static float share_of(const Footprint *footprint, int cell)
{
    if (cell == footprint->first)
        return footprint->first_share;
    return cell == footprint->last ? footprint->last_share : 1;
}

/* Catmull-Rom from `a` to `b`, clamped between them. Beside a missing cell or the edge, which is NaN too,
 * that end's tangent is the chord. */
static inline float interpolate(float before, float a, float b, float after, float along)
{
    const float rise = b - a;
    const float leaving = isnan(before) ? rise : (b - before) / 2;
    const float arriving = isnan(after) ? rise : (after - a) / 2;
    const float bend = (leaving - rise) * (1 - along) - (arriving - rise) * along;
    const float height = a + along * (rise + (1 - along) * bend);
    const float nearest = along < 0.5F ? a : b;
    return isnan(rise) ? nearest : clamp_float(height, min_float(a, b), max_float(a, b));
}

static const float *row_at(MapBand from, int y)
{
    return band_row(from, wrap(y, from.map_height));
}

static void grow_rows(const Line *line, MapBand from, Footprint rows, bool wraps)
{
    const float *before = row_at(from, rows.first - 1), *a = row_at(from, rows.first);
    const float *b = row_at(from, rows.last), *after = row_at(from, rows.last + 1);
    const bool has_before = wraps || rows.first > 0, has_after = wraps || rows.last + 1 < from.map_height;
    for (int x = 0; x < from.rows->width; x++) {
        line->heights[x] =
            interpolate(has_before ? before[x] : NAN, a[x], b[x], has_after ? after[x] : NAN, rows.along);
        line->weights[x] = isnan(line->heights[x]) ? 0 : 1;
    }
}

static void add_row(double *restrict sums, double *restrict weights, const float *restrict row, int width,
                    float share)
{
    for (int x = 0; x < width; x++) {
        const float height = isnan(row[x]) ? 0 : row[x];
        sums[x] += (double)height * share;
        weights[x] += isnan(row[x]) ? 0 : share;
    }
}

static void add_differences(float *restrict sums, const float *restrict row, const float *restrict base,
                            int width, float share)
{
    for (int x = 0; x < width; x++)
        sums[x] += (row[x] - base[x]) * share;
}

/* The usual case, and several times quicker. Summing differences from the first row keeps floats precise
 * enough. Returns false if any cell is missing. */
static bool shrink_rows_fast(const Line *line, MapBand from, Footprint rows)
{
    const float *base = row_at(from, rows.first);
    float total = rows.first_share;
    memset(line->heights, 0, (size_t)from.rows->width * sizeof *line->heights);
    for (int y = rows.first + 1; y <= rows.last; y++) {
        add_differences(line->heights, row_at(from, y), base, from.rows->width, share_of(&rows, y));
        total += share_of(&rows, y);
    }
    int missing = 0;
    for (int x = 0; x < from.rows->width; x++) {
        line->heights[x] = base[x] + line->heights[x] / total;
        line->weights[x] = total;
        missing += isnan(line->heights[x]) ? 1 : 0;
    }
    return missing == 0;
}

WIDEST_VECTORS static void shrink_rows(const Line *line, MapBand from, Footprint rows)
{
    if (shrink_rows_fast(line, from, rows))
        return;
    memset(line->sums, 0, (size_t)from.rows->width * sizeof *line->sums);
    memset(line->weights, 0, (size_t)from.rows->width * sizeof *line->weights);
    for (int y = rows.first; y <= rows.last; y++)
        add_row(line->sums, line->weights, row_at(from, y), from.rows->width, share_of(&rows, y));
    for (int x = 0; x < from.rows->width; x++)
        line->heights[x] = (float)(line->sums[x] / line->weights[x]);
}

static float grow_columns(const Line *line, const Footprint *columns)
{
    const float *a = line->heights + columns->first, *b = line->heights + columns->last;
    return interpolate(a[-1], *a, *b, b[1], columns->along);
}

static float shrink_columns(const Line *line, const Footprint *columns)
{
    double sum = 0, total = 0;
    for (int x = columns->first; x <= columns->last; x++) {
        const double weight = line->weights[x] * share_of(columns, x);
        sum += weight > 0 ? line->heights[x] * weight : 0;
        total += weight;
    }
    return (float)(sum / total);
}

static void wrap_line(const Line *line, int width, int margin)
{
    for (int x = -margin; x < width + margin; x = x == -1 ? width : x + 1) {
        line->heights[x] = line->heights[wrap(x, width)];
        line->weights[x] = line->weights[wrap(x, width)];
    }
}

void resample_rows(Heightmap *to, MapBand from, Resampling how, int y0, int y1)
{
    const int margin = margin_of(how.x) + 1;
    const size_t width = (size_t)from.rows->width, bordered_width = width + 2 * (size_t)margin;
    float *heights = allocate(bordered_width, sizeof *heights);
    double *weights = allocate(bordered_width, sizeof *weights);
    heights[0] = heights[bordered_width - 1] = NAN;
    const Line line = {heights + margin, allocate(width, sizeof(double)), weights + margin};
    Footprint *columns = allocate((size_t)to->width, sizeof *columns);
    for (int x = 0; x < to->width; x++)
        columns[x] = footprint_of(how.x, x, from.rows->width);

    for (int y = y0; y < y1; y++) {
        const Footprint rows = footprint_of(how.y, y, from.map_height);
        if (shrinks(how.y))
            shrink_rows(&line, from, rows);
        else
            grow_rows(&line, from, rows, how.y.wraps);
        if (how.x.wraps)
            wrap_line(&line, from.rows->width, margin);
        float *row = to->samples + heightmap_index(to, 0, y);
        for (int x = 0; x < to->width; x++)
            row[x] = shrinks(how.x) ? shrink_columns(&line, &columns[x]) : grow_columns(&line, &columns[x]);
    }
    free(columns);
    free(line.sums);
    free(weights);
    free(heights);
}

typedef struct {
    Heightmap *to;
    const Heightmap *from;
    Resampling how;
} ResampleJob;

static void resample_band(void *shared, int y0, int y1)
{
    const ResampleJob *job = shared;
    resample_rows(job->to, band_of_all(job->from), job->how, y0, y1);
}

void resample(Heightmap *to, const Heightmap *from, Resampling how, ParallelFor *parallel)
{
    for_each_band(parallel, to->height, resample_band, &(ResampleJob){to, from, how});
}
