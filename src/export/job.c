/* The steps of an export: choose the relief, repair and crop the map, and write the file. */
#include "export/job.h"

#include "base/maths.h"
#include "export/parts.h"
#include "export/preparation.h"
#include "formats/map_ground.h"
#include "terrain/defects.h"
#include "terrain/voids.h"

/* A model is as tall as the game draws it, but never flatter than life. So is shaded relief, however flat.
 * Other exports keep the true scale, if it is known. */
static double automatic_metres_per_unit(const ExportJob *job, const Survey *survey)
{
    const Ground *scale = &job->scale;
    const Size size = cell_rect_size(job->area);
    const CellShape cell = heightmap_cell_shape(&job->file->map);
    const float span = ((float)size.width * cell.width + (float)size.height * cell.length) / 2;
    const double drawn = survey_relief_over(survey, &job->file->map, span, job->sea) *
                         fmax(scale->cell.width, scale->cell.length);
    if (!scale->cell_source || job->options->layer == LAYER_RELIEF)
        return drawn;
    if (!job->model)
        return scale->metres_per_unit;
    return fmax(round_to_digits(drawn / scale->metres_per_unit, 2), 1) * scale->metres_per_unit;
}

static float sea_of(const ExportJob *job, const Survey *survey)
{
    return isnan(job->look->scenery.sea) ? survey->sea : job->look->scenery.sea;
}

bool job_choose_relief(ExportJob *job, const Survey *survey, Error *error)
{
    const double wanted = job->options->exaggeration, true_scale = job->scale.metres_per_unit;
    if (wanted > 0 && !job->scale.cell_source)
        return fail_usage(error, "--exaggeration: this map does not say how wide its cells are; give "
                                 "--cell-size too, or use --relief");
    job->sea = sea_of(job, survey);
    const double automatic = automatic_metres_per_unit(job, survey);
    job->scale.metres_per_unit = wanted > 0 ? wanted * true_scale : automatic * job->look->scenery.relief;
    job->relief = (float)(job->scale.metres_per_unit / automatic);
    job->summary->exaggeration = job->scale.cell_source ? job->scale.metres_per_unit / true_scale : 0;
    return true;
}

bool job_keeps_outline(const ExportJob *job)
{
    return job->model && job->model->traits & MODEL_BASE && isnan(job->look->scenery.sea);
}

double job_side_metres(const ExportJob *job, Size cells)
{
    return fmax((cells.width - 1) * job->scale.cell.width, (cells.height - 1) * job->scale.cell.length);
}

static void mend_spikes(const ExportJob *job)
{
    const size_t spikes = defects_mend_spikes(&job->file->map);
    if (spikes > 0)
        summary_add(job->summary, "mended", "%zu spike%s", spikes, spikes > 1 ? "s or pits" : " or pit");
    job->file->alterations |= spikes > 0 ? ALTERED_BY_DESPIKING : 0;
}

/* The surroundings stay missing for now, so that painting and resampling treat them as sea. */
static bool fill_holes(ExportJob *job, const Survey *survey, Error *error)
{
    Heightmap *map = &job->file->map;
    size_t filled;
    job->surroundings = surroundings_level(map, survey);
    if (!holes_fill(map, survey, &filled, error))
        return false;
    job->file->alterations |=
        (job_keeps_outline(job) ? filled : survey->statistics.missing) > 0 ? ALTERED_BY_FILLING : 0;
    if (filled > 0)
        summary_add(job->summary, "filled", "%zu missing cell%s from the banks", filled,
                    filled > 1 ? "s" : "");
    if (filled < survey->statistics.missing && !job_keeps_outline(job)) {
        job->sea = fmaxf(job->sea, job->surroundings);
        summary_add(job->summary, "levelled", "the %zu missing cells around the land, as a sea",
                    survey->statistics.missing - filled);
    }
    return true;
}

/* Raw integer files cannot mark missing cells. A map with no ground at all has nothing to fill them from. */
static bool is_raw_with_ground(const ExportJob *job)
{
    const char *path = job->path;
    const bool is_bare = path_has_extension(path, ".r8") || path_has_extension(path, ".r16") ||
                         path_has_extension(path, ".raw");
    const Heightmap *map = &job->file->map;
    for (size_t i = 0; is_bare && i < heightmap_cells(map); i++)
        if (!isnan(map->samples[i]))
            return true;
    return false;
}

/* In a file that cannot mark a missing cell, it would be a deep pit. */
static bool must_fill(const ExportJob *job)
{
    return job->options->engine || job->model || is_raw_with_ground(job);
}

static bool prepare_ground(ExportJob *job, Error *error)
{
    if (!job->has_relief && !must_fill(job))
        return true;
    const Survey survey = survey_of(&job->file->map);
    job->sea = sea_of(job, &survey);
    if (job->has_relief && !job_choose_relief(job, &survey, error))
        return false;
    if (job->options->engine)
        mend_spikes(job);
    return !must_fill(job) || fill_holes(job, &survey, error);
}

static bool crop_to_area(ExportJob *job, Error *error)
{
    const bool ok = reshape_crop(job->file, job->area, error);
    job->area = heightmap_bounds(&job->file->map);
    return ok;
}

static bool write_numbers(const ExportJob *job, Error *error)
{
    ConvertOptions convert =
        export_is_for_engine(job->options) ? engine_plan_heights(job) : job->options->convert;
    /* Stretching a share over its own range would make the least of them black. */
    if (job->options->layer == LAYER_OCCLUSION && !convert.has_range) {
        convert.high = 1;
        convert.has_range = map_convert_check(job->path, &(ConvertOptions){.has_range = true}, &(Error){0});
    }
    Conversion conversion;
    if (!progress_report(job->progress, 1, 1, error) ||
        !map_convert(job->file, job->path, &convert, &conversion, error))
        return false;
    summary_add_conversion(job, (Size){job->file->map.width, job->file->map.height}, &conversion);
    return true;
}

static bool write_model(const ExportJob *job, Error *error)
{
    /* A model with no colours can show the sea only as level ground. */
    Heightmap *map = &job->file->map;
    const float sea = job->look->scenery.sea;
    if (!(job->model->traits & MODEL_COLOURS) && !isnan(sea))
        for (size_t i = 0; i < heightmap_cells(map); i++)
            map->samples[i] = max_float(map->samples[i], sea);
    return job->model->write(job, error);
}

static bool paints_itself(const ExportJob *job)
{
    return job->model && job->model->traits & MODEL_COLOURS;
}

static unsigned parts_to_paint(const ExportJob *job)
{
    static const unsigned parts[LAYER_COUNT] = {[LAYER_COLOUR] = TOP_COLOURS,
                                                [LAYER_SPLAT] = TOP_COVER,
                                                [LAYER_WATER] = TOP_COVER,
                                                [LAYER_RELIEF] = TOP_RELIEF};
    return export_is_bundle(job->path, job->options) ? TOP_COLOURS | TOP_COVER : parts[job->options->layer];
}

/* A pixel stands for no more than `step` cells. An engine brings its own water, so it gets the sea's bed. */
static bool paint(ExportJob *job, double step, Error *error)
{
    if (!parts_to_paint(job))
        return true;
    const Size cells = cell_rect_size(job->area);
    const int box = step < 2 ? 1 : 1 << (int)log2(step);
    const bool is_set = export_is_bundle(job->path, job->options) || job->options->tiles.width > 0;
    View look = *job->look;
    if (job->options->layer == LAYER_RELIEF)
        look.scenery.relief = job->relief;
    const TopRequest request = {.map = &job->file->map,
                                .look = &look,
                                .area = job->area,
                                .max_side = max_int(cells.width, cells.height) / box + 2,
                                .parts = parts_to_paint(job) | TOP_CLOSE |
                                         (job->options->engine ? TOP_DRY_BED : 0),
                                .progress = job->progress,
                                .share_left = is_set ? BUNDLE_SHARE_AFTER_PAINTING : 0};
    return top_view_paint(&job->painted, &request, error);
}

static bool paint_and_fit(ExportJob *job, Error *error)
{
    if (!job->options->engine)
        return paints_itself(job) || (paint(job, 1, error) && crop_to_area(job, error));
    EngineGrid grid;
    if (!engine_choose_grid(&grid, job, error))
        return false;
    if (job->options->engine_erosion == 0)
        return paint(job, fmin(grid.how.x.step, grid.how.y.step), error) && crop_to_area(job, error) &&
               engine_fit_map(job, grid, error);
    /* Erosion makes new land on the engine's grid, so that is what is painted. */
    const Resampling same = job->from_painted;
    const bool ok = crop_to_area(job, error) && engine_fit_map(job, grid, error) && paint(job, 1, error);
    job->from_painted = same;
    return ok;
}

static bool write_one_file(ExportJob *job, Error *error)
{
    const Layer layer = job->options->layer;
    if (job->model)
        return write_model(job, error);
    if (!export_is_numbers(job->path, job->options))
        return texture_export(job, error);
    return (layer_is_heights(layer) || layer_derive(job->file, layer, &job->scale, job->progress, error)) &&
           write_numbers(job, error);
}

static bool write_files(ExportJob *job, Error *error)
{
    const ExportOptions *options = job->options;
    /* Hollows are filled while the surroundings are still missing, so that water drains into them. */
    if (options->layer == LAYER_FILLED && !layer_derive(job->file, LAYER_FILLED, &job->scale, NULL, error))
        return false;
    if (must_fill(job) && !paints_itself(job) && !job_keeps_outline(job))
        missing_cells_set(&job->file->map, job->surroundings);
    if (options->engine && (options->tiles.width > 0 || path_has_extension(job->path, ".zip")))
        return bundle_export(job, error);
    if (!write_one_file(job, error))
        return false;
    summary_finish(job);
    return true;
}

/* The map's ground, with its cells as they are in the middle of the area. */
static Ground ground_in_area(const MapFile *file, CellRect area)
{
    Ground ground = file->map.ground;
    if (!ground.cell_source)
        ground.cell = (CellSize){1, 1};
    if (area.y0 > 0 || area.y1 < file->map.height) {
        const CellSize scale = map_ground_row_scale(file, (area.y0 + area.y1) / 2);
        ground.cell = (CellSize){ground.cell.width * scale.width, ground.cell.length * scale.length};
    }
    return ground;
}

/* The most that the area's cells differ in width from its middle row's, as in a large map in degrees or
 * Mercator. Models and engines have cells of one size. */
static double unevenness_of(const ExportJob *job)
{
    const CellRect area = job->area;
    const double middle = map_ground_row_scale(job->file, (area.y0 + area.y1) / 2).width;
    return fmax(fabs(map_ground_row_scale(job->file, area.y0).width / middle - 1),
                fabs(map_ground_row_scale(job->file, area.y1 - 1).width / middle - 1));
}

bool job_begin(ExportJob *job, MapFile *file, const char *path, const ExportOptions *options,
               const View *look, Summary *summary, Error *error)
{
    const CellRect area = options->area.x1 > 0 ? options->area : heightmap_bounds(&file->map);
    *summary = (Summary){.cuts = cuts_even(cell_rect_size(area), (Size){0})};
    *job = (ExportJob){file,         path,
                       options,      look,
                       summary,      .model = export_model_format(path),
                       .area = area, .from_painted = {{.step = 1}, {.step = 1}}};
    if (!export_check(path, options, error) || !reshape_check_area(&file->map, area, error))
        return false;
    job->scale = job->ground = ground_in_area(file, area);
    job->has_relief =
        export_has_relief(path, options) || (options->layer == LAYER_SLOPE && !job->ground.cell_source);
    job->unevenness = options->engine || job->model ? unevenness_of(job) : 0;
    return true;
}

bool export_write(MapFile *file, const char *path, const ExportOptions *options, const View *look,
                  Summary *summary, Progress *progress, Error *error)
{
    ExportJob job;
    if (!job_begin(&job, file, path, options, look, summary, error))
        return false;
    job.progress = progress;
    const bool ok = prepare_ground(&job, error) && paint_and_fit(&job, error) && write_files(&job, error);
    top_view_free(&job.painted);
    return ok;
}
