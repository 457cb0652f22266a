#include "export/model.h"

#include "base/maths.h"
#include "terrain/units.h"

/* The default error is the lesser of these. The first is a quarter of a layer on a 150 mm print. */
static const double ERROR_SHARE_OF_SIDE = 1.0 / 3000, ERROR_SHARE_OF_RELIEF = 1.0 / 200;

/* On large, rough ground the default error grows, so that a slicer can still open the file. */
enum { DEFAULT_MAX_TRIANGLES = 4000000 };

double model_side_metres(const ExportJob *job)
{
    const Heightmap *map = &job->file->map;
    return fmax((map->width - 1) * job->scale.cell.width, (map->height - 1) * job->scale.cell.length);
}

static double max_error_of(const ExportJob *job, Statistics heights)
{
    if (job->options->has_max_error)
        return job->options->max_error;
    const double by_side = model_side_metres(job) * ERROR_SHARE_OF_SIDE / job->scale.metres_per_unit;
    double error = fmin(by_side, ((double)heights.max - heights.min) * ERROR_SHARE_OF_RELIEF);
    while (error > 0 && mesh_guess_triangles(&job->file->map, (float)error) > DEFAULT_MAX_TRIANGLES)
        error *= 1.25;
    return round_to_digits(error, 2);
}

bool model_build(Model *model, const ExportJob *job, double zoom, Statistics heights, Error *error)
{
    const Heightmap *map = &job->file->map;
    *model = (Model){.map = map,
                     .cell_width = job->scale.cell.width * zoom,
                     .cell_length = job->scale.cell.length * zoom,
                     .rise = job->scale.metres_per_unit * zoom,
                     .floor = ground_datum(&job->scale)};
    job->summary->size = (Size){map->width, map->height};
    job->summary->max_error = max_error_of(job, heights);
    return mesh_build(&model->mesh, map, (float)job->summary->max_error, job->progress, error);
}

/* Decimals for about three significant digits. %g would print a large size with an exponent. */
static int decimals_for(double length)
{
    return length >= 100 ? 0 : clamp_int(2 - (int)floor(log10(fmax(length, 1e-9))), 1, 3);
}

void model_summarise(const ExportJob *job, const Model *model, Statistics heights, const char *unit)
{
    Summary *summary = job->summary;
    const vec2s extent = model_extent(model);
    const double tall = ((double)heights.max - heights.min) * model->rise + model->floor_z;
    const double miss = summary->max_error * model->rise;
    const char *map_unit = height_unit(model->map);
    summary_add(summary, "wrote", "%zu triangles", summary->triangles);
    summary_add(summary, "size", "%.*f x %.*f x %.*f %s", decimals_for(extent.x), extent.x,
                decimals_for(extent.y), extent.y, decimals_for(tall), tall, unit);
    summary_add(summary, "detail",
                "within %.3g%s of the map's heights everywhere, which is %.*f %s on the model",
                summary->max_error * height_shown_per_unit(model->map), *map_unit ? map_unit : " units",
                decimals_for(miss), miss, unit);
}
