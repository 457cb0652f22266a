#include "export/export.h"

#include "base/maths.h"
#include "export/heights_export.h"
#include "export/models/model_export.h"
#include "export/preparation.h"
#include "export/reshape.h"
#include "formats/stale_sidecars.h"
#include "terrain/crop.h"
#include "terrain/defects.h"
#include "terrain/voids.h"

static CellRect whole_area(const Heightmap *map)
{
    return (CellRect){0, 0, map->width, map->height};
}

static bool keep_area(ExportJob *job, Error *error)
{
    const bool ok = reshape_crop(job->file, job->area, error);
    job->area = whole_area(&job->file->map);
    return ok;
}

/* A model is as tall as the game draws it, but never flatter than life. Whatever else knows its true scale
 * keeps to it. */
static double automatic_metres_per_unit(const ExportJob *job, const Survey *survey)
{
    const GroundScale scale = job->scale;
    const Size size = cell_rect_size(job->area);
    const CellShape cell = heightmap_cell_shape(&job->file->map);
    const float span = ((float)size.width * cell.width + (float)size.height * cell.length) / 2;
    const double drawn = survey_relief_over(survey, &job->file->map, span, job->sea) *
                         fmax(scale.cell_width, scale.cell_length);
    if (!scale.known)
        return drawn;
    if (!product_is_model(export_product(job->path, job->options)))
        return scale.metres_per_unit;
    return fmax(round_to_digits(drawn / scale.metres_per_unit, 2), 1) * scale.metres_per_unit;
}

static bool settle_relief(ExportJob *job, Error *error)
{
    const double wanted = job->options->exaggeration, true_scale = job->scale.metres_per_unit;
    if (wanted > 0 && !job->scale.known)
        return fail_usage(error, "--exaggeration: this map does not say how wide its cells are; give "
                                 "--cell-size too, or use --relief");
    const Survey survey = survey_of(&job->file->map);
    job->sea = isnan(job->look->scenery.sea) ? survey.sea : job->look->scenery.sea;
    job->scale.metres_per_unit = wanted > 0
                                     ? wanted * true_scale
                                     : automatic_metres_per_unit(job, &survey) * job->look->scenery.relief;
    job->summary->exaggeration = job->scale.known ? job->scale.metres_per_unit / true_scale : 0;
    return true;
}

static void state_relief(const ExportJob *job)
{
    const double exaggeration = job->summary->exaggeration;
    if (!job->scale.known)
        summary_say_hinted(job->summary, "relief", "--cell-size gives it one",
                           "as drawn, as this map has no true scale");
    else if (exaggeration == 1)
        summary_say(job->summary, "relief", "true scale, with no exaggeration");
    else
        summary_say_hinted(job->summary, "relief", "--exaggeration 1 is true scale",
                           "an exaggeration of %.3g times", exaggeration);
}

static bool fill_voids(const ExportJob *job, Error *error)
{
    size_t filled;
    if (!voids_fill(&job->file->map, &filled, error))
        return false;
    if (filled > 0)
        summary_say(job->summary, "filled", "%zu missing cell%s from the banks", filled,
                    filled > 1 ? "s" : "");
    return true;
}

static void state_crop(const ExportJob *job, EngineGrid grid)
{
    const Heightmap *map = &job->file->map;
    const Cell margin = {(int)lround(grid.how.x.first), (int)lround(grid.how.y.first)};
    const Size kept = {(int)lround((grid.size.width - 1) * grid.how.x.step) + 1,
                       (int)lround((grid.size.height - 1) * grid.how.y.step) + 1};
    if (kept.width < map->width || kept.height < map->height)
        summary_say(job->summary, "cropped", "to %d,%d,%dx%d of %dx%d, so as not to stretch the land",
                    margin.x, margin.y, kept.width, kept.height, map->width, map->height);
}

static bool fit_to_engine(ExportJob *job, Error *error)
{
    const ExportOptions *options = job->options;
    Heightmap *map = &job->file->map;
    if (map->width < 2 || map->height < 2)
        return fail(error, "%s needs at least 2x2 cells, and the map has %dx%d", options->engine->title,
                    map->width, map->height);
    const size_t spikes = defects_mend_spikes(map);
    if (spikes > 0)
        summary_say(job->summary, "mended", "%zu spike%s", spikes, spikes > 1 ? "s or pits" : " or pit");
    if (!fill_voids(job, error))
        return false;

    const EngineGrid grid =
        engine_grid(options->engine, (Size){map->width, map->height}, job->scale, options->engine_size);
    state_crop(job, grid);
    if (!reshape_resample(job->file, grid.size, grid.how, error))
        return false;
    map->cell_aspect = 0;
    job->area = whole_area(map);
    job->scale.cell_length = job->scale.cell_width *= grid.how.x.step;
    return preparation_apply(&(Preparation){.erosion = options->engine_erosion}, job->file, job->progress,
                             error);
}

static bool write_picture(const ExportJob *job, Error *error)
{
    TopView top = {0};
    Picture *picture = &top.picture;
    const bool is_colour = job->options->layer == LAYER_COLOUR;
    bool ok = is_colour ? top_view_paint(&top, &job->file->map, job->look, job->area, HEIGHTMAP_MAX_SIDE,
                                         job->progress, error)
                        : layer_normals(picture, job->file, job->scale, error);
    ok = ok && picture_write_png(job->path, FILE_REPLACE, picture->width, picture->height, picture_row,
                                 picture, error);
    ok = ok && stale_sidecars_remove(&(NewRaster){job->path, .inputs = job->options->convert.inputs}, error);
    job->summary->size = (Size){picture->width, picture->height};
    summary_say(job->summary, "wrote", "%dx%d, %s", picture->width, picture->height,
                is_colour ? "colours without light" : "normals: red is east, green north and blue up");
    top_view_free(&top);
    return ok;
}

static bool write_product(ExportJob *job, Error *error)
{
    const Layer layer = job->options->layer;
    const Product product = export_product(job->path, job->options);
    if (product == PRODUCT_PICTURE)
        return write_picture(job, error);
    if (layer == LAYER_SLOPE && !job->scale.known)
        summary_say_hinted(job->summary, "slopes", "see --cell-size",
                           "as if a cell were one unit of height wide");
    if (!layer_derive(job->file, layer, job->scale, error))
        return false;

    /* Where nothing can mark a void, it would be a shaft. */
    const bool must_fill = product_is_model(product) || heights_export_would_hide_voids(job);
    if (must_fill && !fill_voids(job, error))
        return false;
    return product_is_model(product) ? model_export(job, product, error) : heights_export(job, error);
}

bool export_write(MapFile *file, const char *path, const ExportOptions *options, const View *look,
                  Summary *summary, Progress *progress, Error *error)
{
    *summary = (Summary){0};
    if (!export_check(path, options, error))
        return false;
    ExportJob job = {.file = file,
                     .path = path,
                     .options = options,
                     .look = look,
                     .summary = summary,
                     .progress = progress,
                     .area = options->area.x1 > 0 ? options->area : whole_area(&file->map),
                     .scale = ground_scale_of(file, options->cell_size)};
    const bool has_relief = export_has_relief(path, options);
    if (has_relief && !settle_relief(&job, error))
        return false;
    /* Colours depend on the land around the area. */
    if ((options->engine || !export_has_colours(path, options)) && !keep_area(&job, error))
        return false;
    if (options->engine && !fit_to_engine(&job, error))
        return false;
    if (!write_product(&job, error))
        return false;
    if (has_relief)
        state_relief(&job);
    return true;
}
