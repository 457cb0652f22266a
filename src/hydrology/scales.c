#include "hydrology/scales.h"

#include "base/maths.h"

typedef struct {
    Heightmap *to;
    const Heightmap *from;
    Resampling how;
} ResampleJob;

static void resample_band(void *shared, int y0, int y1)
{
    const ResampleJob *job = shared;
    resample_rows(job->to, job->from, job->how, y0, y1);
}

void scales_resample(Heightmap *to, const Heightmap *from, Resampling how, ParallelFor *parallel)
{
    for_each_band(parallel, to->height, resample_band, &(ResampleJob){to, from, how});
}

/* How many cells of the `wanted` size cover `count` of that `size`, if they are no smaller. */
static int cells_over(int count, double size, double wanted)
{
    return clamp_int((int)(count * size / wanted + 0.5), 1, count);
}

bool scales_init(Scales *scales, const Heightmap *map, ParallelFor *parallel, Error *error)
{
    const CellShape cell = heightmap_cell_shape(map);
    *scales = (Scales){.maps = {*map}, .aspects = {cell.length / cell.width}, .count = 1};
    for (; scales->count < MAX_SCALES && heightmap_cells(&scales->maps[scales->count - 1]) > 1;
         scales->count++) {
        Heightmap *coarse = &scales->maps[scales->count];
        const Heightmap *fine = coarse - 1;
        const double side = (double)min_float(cell.width, cell.length) * (1 << scales->count);
        const int width = cells_over(map->width, cell.width, side),
                  height = cells_over(map->height, cell.length, side);
        if (!heightmap_init(coarse, width, height, error))
            return false;
        const Resampling how = {resample_axis(fine->width, width), resample_axis(fine->height, height)};
        scales_resample(coarse, fine, how, parallel);
        scales->aspects[scales->count] =
            (float)((double)scales->aspects[0] * map->height / height * width / map->width);
    }
    return true;
}

void scales_free(Scales *scales)
{
    for (int i = 1; i < scales->count; i++)
        heightmap_free(&scales->maps[i]);
    *scales = (Scales){0};
}
