#include "export/export.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "export/heights_export.h"
#include "export/models/model_export.h"
#include "export/preparation.h"
#include "export/reshape.h"
#include "formats/map_ground.h"
#include "formats/stale_sidecars.h"
#include "terrain/crop.h"
#include "terrain/defects.h"
#include "terrain/surroundings.h"
#include "terrain/tiling.h"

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
    const Ground *scale = &job->scale;
    const Size size = cell_rect_size(job->area);
    const CellShape cell = heightmap_cell_shape(&job->file->map);
    const float span = ((float)size.width * cell.width + (float)size.height * cell.length) / 2;
    const double drawn = survey_relief_over(survey, &job->file->map, span, job->sea) *
                         fmax(scale->cell.width, scale->cell.length);
    if (!scale->cell_source)
        return drawn;
    if (!product_is_model(export_product(job->path, job->options)))
        return scale->metres_per_unit;
    return fmax(round_to_digits(drawn / scale->metres_per_unit, 2), 1) * scale->metres_per_unit;
}

static bool settle_relief(ExportJob *job, const Survey *survey, Error *error)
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

static void state_guesses(Summary *summary, const Ground *ground)
{
    if (ground->cell_source == FACT_GUESSED)
        summary_say_hinted(summary, "guess", "--cell-size overrides this",
                           "the map's cells are %.4g x %.4g m", ground->cell.width, ground->cell.length);
    if (ground->unit_source == FACT_GUESSED)
        summary_say_hinted(summary, "guess", "--height-unit overrides this", "a unit of its height is %.4g m",
                           ground->metres_per_unit);
}

/* A model or an engine's grid has cells of one size, which a wide map in degrees or in Mercator has not. */
static double unevenness_of(const ExportJob *job)
{
    const CellRect area = job->area;
    const double middle = map_ground_row_scale(job->file, (area.y0 + area.y1) / 2).width;
    return fmax(fabs(map_ground_row_scale(job->file, area.y0).width / middle - 1),
                fabs(map_ground_row_scale(job->file, area.y1 - 1).width / middle - 1));
}

/* `ground` is the map's own. */
static void state_relief(const ExportJob *job, const Ground *ground, double unevenness)
{
    const double MOST_UNEVENNESS = 0.02;
    Summary *summary = job->summary;
    const bool is_guess = ground->cell_source == FACT_GUESSED || ground->unit_source == FACT_GUESSED;
    const bool is_uneven = unevenness > MOST_UNEVENNESS;
    if (!ground->cell_source)
        summary_say_hinted(summary, "relief", "--cell-size gives it one",
                           "as drawn, as this map has no true scale");
    else if (summary->exaggeration != 1)
        summary_say_hinted(summary, "relief",
                           is_guess || is_uneven ? "--exaggeration 1 has none"
                                                 : "--exaggeration 1 is true scale",
                           "an exaggeration of %.3g times", summary->exaggeration);
    else if (is_guess || is_uneven)
        summary_say(summary, "relief", "no exaggeration%s",
                    is_guess ? ", if what is guessed is right" : " in the middle");
    else
        summary_say(summary, "relief", "true %s, with no exaggeration",
                    summary->is_scale_model ? "proportions" : "scale");
    if (is_uneven)
        summary_say(summary, "scale",
                    "widths are right in the middle of the map, and up to %.0f%% off to the north and south",
                    100 * unevenness);
}

static void mend_spikes(const ExportJob *job)
{
    const size_t spikes = defects_mend_spikes(&job->file->map);
    if (spikes > 0)
        summary_say(job->summary, "mended", "%zu spike%s", spikes, spikes > 1 ? "s or pits" : " or pit");
    job->file->alterations |= spikes > 0 ? ALTERED_BY_DESPIKING : 0;
}

/* The surroundings stay missing for now, so that they are painted and resampled as what they are. */
static bool fill_holes(ExportJob *job, const Survey *survey, Error *error)
{
    Heightmap *map = &job->file->map;
    size_t filled;
    job->surroundings = surroundings_level(map, survey);
    if (!holes_fill(map, survey, &filled, error))
        return false;
    job->file->alterations |= survey->statistics.missing > 0 ? ALTERED_BY_FILLING : 0;
    if (filled > 0)
        summary_say(job->summary, "filled", "%zu missing cell%s from the banks", filled,
                    filled > 1 ? "s" : "");
    if (filled < survey->statistics.missing) {
        job->sea = fmaxf(job->sea, job->surroundings);
        summary_say(job->summary, "levelled", "the %zu missing cells around the land, as a sea",
                    survey->statistics.missing - filled);
    }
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

/* An engine's tiles share their edges. So where made-up land that tiles has to be resampled, the grid goes on
 * by one cell, to end as it began. */
static EngineGrid grid_for(const ExportJob *job)
{
    const ExportOptions *options = job->options;
    const Heightmap *map = &job->file->map;
    const EngineGrid plain =
        engine_grid(options->engine, (Size){map->width, map->height}, job->scale.cell, options->engine_size);
    const Tiling tiling = tiling_for_wrapping(map), shared = tiling_by_shared_edges(map);
    const bool is_made_up = !map->ground.is_real && !georeference_is_given(&job->file->place);
    const bool fits = plain.size.width == map->width && plain.size.height == map->height;
    if (fits || !is_made_up || !tiling.x || !tiling.y || shared.x || shared.y ||
        options->engine_method == METHOD_FIRST)
        return plain;
    const Size size = plain.size;
    const Resampling how = {{0, (double)map->width / (size.width - 1), true},
                            {0, (double)map->height / (size.height - 1), true}};
    const double stretch = how.x.step * job->scale.cell.width / (how.y.step * job->scale.cell.length);
    return fabs(stretch - 1) < 1e-6 ? (EngineGrid){size, how} : plain;
}

static bool fit_to_engine(ExportJob *job, Error *error)
{
    const ExportOptions *options = job->options;
    Heightmap *map = &job->file->map;
    if (map->width < 2 || map->height < 2)
        return fail(error, "%s needs at least 2x2 cells, and the map has %dx%d", options->engine->title,
                    map->width, map->height);
    const EngineGrid grid = grid_for(job);
    state_crop(job, grid);
    if (!reshape_resample(job->file, grid.size, grid.how, error))
        return false;
    job->area = whole_area(map);
    job->scale.cell.length = job->scale.cell.width *= grid.how.x.step;
    map->play.cell_aspect = 0;
    return preparation_apply(
        &(Preparation){.erosion = options->engine_erosion, .method = options->engine_method}, job->file,
        job->progress, error);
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
    summary_say(job->summary, "wrote", "%dx%d, %s", picture->width, picture->height,
                is_colour ? "colours without light" : "normals: red is east, green north and blue up");
    top_view_free(&top);
    return ok;
}

/* Where nothing can mark a missing cell, it would be a shaft. */
static bool must_fill(const ExportJob *job)
{
    return job->options->engine || product_is_model(export_product(job->path, job->options)) ||
           heights_export_would_hide_voids(job);
}

static bool write_product(ExportJob *job, Error *error)
{
    const Layer layer = job->options->layer;
    const Product product = export_product(job->path, job->options);
    /* Hollows drain into the surroundings, and colours show them as water. */
    const bool is_filled = layer == LAYER_FILLED;
    if (is_filled && !layer_derive(job->file, layer, &job->scale, error))
        return false;
    if (must_fill(job) && !export_has_colours(job->path, job->options))
        missing_cells_set(&job->file->map, job->surroundings);
    if (product == PRODUCT_PICTURE)
        return write_picture(job, error);
    if (!is_filled && !layer_derive(job->file, layer, &job->scale, error))
        return false;
    return product_is_model(product) ? model_export(job, product, error) : heights_export(job, error);
}

static bool prepare_ground(ExportJob *job, bool has_relief, Error *error)
{
    if (!has_relief && !must_fill(job))
        return true;
    const Survey survey = survey_of(&job->file->map);
    if (has_relief && !settle_relief(job, &survey, error))
        return false;
    if (job->options->engine)
        mend_spikes(job);
    return !must_fill(job) || fill_holes(job, &survey, error);
}

static void state_alterations(Summary *summary, unsigned alterations)
{
    static const char *const names[] = {"spikes levelled", "missing cells filled", "resampled", "eroded"};
    Text list = {0};
    for (int bit = 0; bit < COUNT_OF(names); bit++)
        if (alterations >> bit & 1)
            text_append(&list, "%s%s", list.length > 0 ? ", " : "", names[bit]);
    if (list.length > 0)
        summary_say(summary, "changed", "%s", list.chars);
    text_free(&list);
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

bool export_write(MapFile *file, const char *path, const ExportOptions *options, const View *look,
                  Summary *summary, Progress *progress, Error *error)
{
    *summary = (Summary){0};
    if (!export_check(path, options, error))
        return false;
    const CellRect area = options->area.x1 > 0 ? options->area : whole_area(&file->map);
    const Ground ground = ground_in_area(file, area);
    ExportJob job = {file, path, options, look, summary, progress, .area = area, .scale = ground};
    const bool is_slope = options->layer == LAYER_SLOPE;
    const bool has_relief = export_has_relief(path, options) || (is_slope && !ground.cell_source);
    const bool is_one_grid = options->engine || product_is_model(export_product(path, options));
    const double unevenness = is_one_grid ? unevenness_of(&job) : 0;
    if (!prepare_ground(&job, has_relief, error))
        return false;
    /* Colours depend on the land around the area. */
    if ((options->engine || !export_has_colours(path, options)) && !keep_area(&job, error))
        return false;
    if ((options->engine && !fit_to_engine(&job, error)) || !write_product(&job, error))
        return false;
    state_alterations(summary, file->alterations);
    if (has_relief)
        state_relief(&job, &ground, unevenness);
    if (has_relief || is_slope)
        state_guesses(summary, &ground);
    return true;
}
