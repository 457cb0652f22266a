#include "export/models/model.h"

#include "base/maths.h"
#include "terrain/units.h"

/* The default error is the lesser of these. The first is a quarter of a layer on a 150 mm print. */
static const double ERROR_SHARE_OF_SIDE = 1.0 / 3000, ERROR_SHARE_OF_RELIEF = 1.0 / 200;

/* On large, rough ground the default error grows, so that a slicer can still open the file. */
enum { DEFAULT_MAX_TRIANGLES = 4000000 };

static double max_error_of(const ExportJob *job, Statistics heights)
{
    if (job->options->has_max_error)
        return job->options->max_error;
    const double by_side = job_side_metres(job, (Size){job->file->map.width, job->file->map.height}) *
                           ERROR_SHARE_OF_SIDE / job->scale.metres_per_unit;
    double error = fmin(by_side, ((double)heights.max - heights.min) * ERROR_SHARE_OF_RELIEF);
    while (error > 0 && mesh_guess_triangles(&job->file->map, (float)error) > DEFAULT_MAX_TRIANGLES)
        error *= 1.25;
    return round_to_digits(error, 2);
}

Model model_place(const ExportJob *job, double zoom, Statistics heights)
{
    const Heightmap *map = &job->file->map;
    const Model model = {.map = map,
                         .cell_width = job->scale.cell.width * zoom,
                         .cell_length = job->scale.cell.length * zoom,
                         .rise = job->scale.metres_per_unit * zoom,
                         .floor = ground_datum(&job->scale)};
    job->summary->size = (Size){map->width, map->height};
    job->summary->max_error = max_error_of(job, heights);
    return model;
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
    if (cuts_filled_count(&summary->cuts) > 1) {
        const Size tile = cuts_largest(&summary->cuts);
        const double width = (tile.width - 1) * model->cell_width,
                     length = (tile.height - 1) * model->cell_length;
        summary_add(summary, "each", "up to %.*f x %.*f %s", decimals_for(width), width, decimals_for(length),
                    length, unit);
    }
    summary_add(summary, "detail",
                "within %.3g%s of the map's heights everywhere, which is %.*f %s on the model",
                summary->max_error * height_shown_per_unit(model->map), *map_unit ? map_unit : " units",
                decimals_for(miss), miss, unit);
}
