/* The steps of an export: choose the relief, repair and crop the map, and write the file. */
#include "export/job.h"

#include "base/maths.h"
#include "export/preparation.h"
#include "formats/map_ground.h"
#include "formats/sidecars.h"
#include "terrain/defects.h"
#include "terrain/voids.h"

/* A model is as tall as the game draws it, but never flatter than life. Other exports keep the true scale, if
 * it is known. */
static double automatic_metres_per_unit(const ExportJob *job, const Survey *survey)
{
    const Ground *scale = &job->scale;
    const Size size = cell_rect_size(job->area);
    const CellShape cell = heightmap_cell_shape(&job->file->map);
    const float span = ((float)size.width * cell.width + (float)size.height * cell.length) / 2;
    const double drawn = survey_relief_over(survey, &job->file->map, span, job->sea) *
                         fmax(scale->cell.width, scale->cell.length);
    if (!scale->cell_source)
        return drawn;
    if (!job->model)
        return scale->metres_per_unit;
    return fmax(round_to_digits(drawn / scale->metres_per_unit, 2), 1) * scale->metres_per_unit;
}

static bool choose_relief(ExportJob *job, const Survey *survey, Error *error)
{
    const double wanted = job->options->exaggeration, true_scale = job->scale.metres_per_unit;
    if (wanted > 0 && !job->scale.cell_source)
        return fail_usage(error, "--exaggeration: this map does not say how wide its cells are; give "
                                 "--cell-size too, or use --relief");
    job->sea = isnan(job->look->scenery.sea) ? survey->sea : job->look->scenery.sea;
    job->scale.metres_per_unit =
        wanted > 0 ? wanted * true_scale : automatic_metres_per_unit(job, survey) * job->look->scenery.relief;
    job->summary->exaggeration = job->scale.cell_source ? job->scale.metres_per_unit / true_scale : 0;
    return true;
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
    job->file->alterations |= survey->statistics.missing > 0 ? ALTERED_BY_FILLING : 0;
    if (filled > 0)
        summary_add(job->summary, "filled", "%zu missing cell%s from the banks", filled,
                    filled > 1 ? "s" : "");
    if (filled < survey->statistics.missing) {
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

static bool prepare_ground(ExportJob *job, bool has_relief, Error *error)
{
    if (!has_relief && !must_fill(job))
        return true;
    const Survey survey = survey_of(&job->file->map);
    if (has_relief && !choose_relief(job, &survey, error))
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

/* By default the land's own range is spread over all the file's levels. */
static void plan_for_engine(const ExportJob *job, ConvertOptions *convert)
{
    Heightmap *map = &job->file->map;
    if (!convert->has_range) {
        const Statistics statistics = statistics_of(map);
        const bool is_level = statistics.min == statistics.max;
        convert->low = statistics.min;
        convert->high = is_level ? survey_of(map).high : statistics.max;
    }
    convert->is_bare = true;
    convert->has_range = convert->bits != 0;
    map->type = SAMPLES_FLOAT;
    job->options->engine->plan(job, convert);
}

static bool write_numbers(const ExportJob *job, Error *error)
{
    ConvertOptions convert = export_convert_options(job->path, job->options);
    if (export_is_for_engine(job->options))
        plan_for_engine(job, &convert);
    Conversion conversion;
    if (!progress_report(job->progress, 1, 1, error) ||
        !map_convert(job->file, job->path, &convert, &conversion, error))
        return false;
    summary_add_conversion(job, &conversion);
    return true;
}

static bool write_picture(const ExportJob *job, Error *error)
{
    TopView top = {0};
    Picture *picture = &top.picture;
    const bool is_colour = job->options->layer == LAYER_COLOUR;
    bool ok = is_colour ? top_view_paint(&top, &job->file->map, job->look, job->area, HEIGHTMAP_MAX_SIDE,
                                         job->progress, error)
                        : layer_normals(picture, job->file, &job->scale, error);
    ok = ok && picture_write_png(job->path, FILE_REPLACE, picture->width, picture->height, picture_row,
                                 picture, error);
    ok = ok && stale_sidecars_remove(&(NewRaster){job->path, .inputs = job->options->convert.inputs}, error);
    job->summary->size = (Size){picture->width, picture->height};
    summary_add(job->summary, "wrote", "%dx%d, %s", picture->width, picture->height,
                is_colour ? "colours without light" : "normals: red is east, green north and blue up");
    top_view_free(&top);
    return ok;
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

static bool write_file(ExportJob *job, Error *error)
{
    const Layer layer = job->options->layer;
    /* Hollows are filled while the surroundings are still missing, so that water drains into them. Colours
     * need them missing too, to show them as sea. */
    const bool is_filled = layer == LAYER_FILLED;
    if (is_filled && !layer_derive(job->file, layer, &job->scale, error))
        return false;
    if (must_fill(job) && !export_has_colours(job->path, job->options))
        missing_cells_set(&job->file->map, job->surroundings);
    if (job->model)
        return write_model(job, error);
    if (!export_is_numbers(job->path, job->options))
        return write_picture(job, error);
    return (is_filled || layer_derive(job->file, layer, &job->scale, error)) && write_numbers(job, error);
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

bool export_write(MapFile *file, const char *path, const ExportOptions *options, const View *look,
                  Summary *summary, Progress *progress, Error *error)
{
    *summary = (Summary){0};
    if (!export_check(path, options, error))
        return false;
    const CellRect area = options->area.x1 > 0 ? options->area : heightmap_bounds(&file->map);
    const Ground ground = ground_in_area(file, area);
    ExportJob job = {file, path, options, look, summary, progress, .area = area, .scale = ground};
    job.model = export_model_format(path);
    const bool is_slope = options->layer == LAYER_SLOPE;
    const bool has_relief = export_has_relief(path, options) || (is_slope && !ground.cell_source);
    const bool is_one_grid = options->engine || job.model;
    const double unevenness = is_one_grid ? unevenness_of(&job) : 0;
    if (!prepare_ground(&job, has_relief, error))
        return false;
    /* Colours depend on the land around the area, so it is not cropped yet if they are wanted. */
    if ((options->engine || !export_has_colours(path, options)) && !crop_to_area(&job, error))
        return false;
    if ((options->engine && !engine_fit_map(&job, error)) || !write_file(&job, error))
        return false;
    summary_add_alterations(summary, file->alterations);
    if (has_relief)
        summary_add_relief(summary, &ground, unevenness);
    if (has_relief || is_slope)
        summary_add_guesses(summary, &ground);
    return true;
}
