#include "export/forecast.h"

#include "base/maths.h"
#include "export/models/print.h"
#include "export/parts.h"

static CellRect moved_by(CellRect part, CellRect area)
{
    return (CellRect){area.x0 + part.x0, area.y0 + part.y0, area.x0 + part.x1, area.y0 + part.y1};
}

static bool has_surroundings(const Terrain *terrain, CellRect area)
{
    for (int y = area.y0; terrain->surroundings.count > 0 && y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++)
            if (surroundings_contain(&terrain->surroundings, heightmap_index(&terrain->map, x, y)))
                return true;
    return false;
}

/* Holes would be filled from their banks. Any height in the land's range gives the same measures. */
static bool measure_cut_out(Print *print, const ExportJob *job, const Terrain *terrain, float filler,
                            Error *error)
{
    const CellRect area = job->area;
    Heightmap land;
    if (!heightmap_crop(&land, &terrain->map, area, error))
        return false;
    float *height = land.samples;
    for (int y = area.y0; y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++, height++)
            if (isnan(*height) &&
                !surroundings_contain(&terrain->surroundings, heightmap_index(&terrain->map, x, y)))
                *height = filler;
    const bool ok = print_cut_out(print, job, &land, error);
    heightmap_free(&land);
    if (ok)
        print->bounds = moved_by(print->bounds, area);
    return ok;
}

static bool measure_print(Print *print, const ExportJob *job, const Terrain *terrain, Error *error)
{
    Statistics heights = print_heights_in(&terrain->map, job->area);
    if (heights.min > heights.max)
        heights.min = heights.max = terrain->survey.low;
    if (heights.missing > 0 && has_surroundings(terrain, job->area)) {
        if (job_keeps_outline(job))
            return measure_cut_out(print, job, terrain, heights.max, error);
        heights.min = min_float(heights.min, surroundings_level(&terrain->map, &terrain->survey));
    }
    heights.min = max_float(job->look->scenery.sea, heights.min);
    heights.max = max_float(heights.max, heights.min);
    return print_measure(print, job, job->area, heights, error);
}

static bool foresee_print(Forecast *forecast, const ExportJob *job, const Terrain *terrain, Error *error)
{
    Print print;
    if (!measure_print(&print, job, terrain, error))
        return false;
    forecast->covered = print.bounds;
    forecast->cuts = print.cuts;
    forecast->print = print.size;
    forecast->tile = print.tile;
    forecast->has_outline = print.has_outline;
    forecast->suggested_tiles = print_suggested_tiles(&print);
    return true;
}

static bool foresee_engine(Forecast *forecast, const ExportJob *job, Error *error)
{
    EngineGrid grid;
    if (!engine_choose_grid(&grid, job, error))
        return false;
    forecast->covered = moved_by(grid.kept, job->area);
    forecast->kept_share = grid.kept_share;
    forecast->cuts = grid.cuts;
    forecast->suggested_tiles = engine_suggested_tiles(job);
    return true;
}

static void shares_of(float *shares, const int *cuts, int count)
{
    for (int i = 0; i <= count; i++)
        shares[i] = cuts[count] > 0 ? (float)cuts[i] / (float)cuts[count] : (float)i;
}

bool export_forecast(Forecast *forecast, const MapFile *file, const Terrain *terrain, const char *path,
                     const ExportOptions *options, const View *look, Error *error)
{
    *forecast = (Forecast){.kept_share = 1};
    Summary summary;
    ExportJob job;
    /* The steps that are taken here only read the file. */
    if (!job_begin(&job, (MapFile *)file, path, options, look, &summary, error))
        return false;
    if (job.has_relief) {
        /* A terrain keeps the survey of the map as it was loaded, but an export makes a new one. */
        const bool is_stale = terrain->edits != 0 && options->exaggeration == 0;
        const Survey survey = is_stale ? survey_of(&file->map) : terrain->survey;
        if (!job_choose_relief(&job, &survey, error))
            return false;
    }
    forecast->exaggeration = summary.exaggeration;
    forecast->covered = job.area;
    forecast->cuts = summary.cuts;
    if (options->engine && !foresee_engine(forecast, &job, error))
        return false;
    if (job.model && job.model->traits & MODEL_BASE && !foresee_print(forecast, &job, terrain, error))
        return false;

    const Cuts *cuts = &forecast->cuts;
    forecast->file_count = parts_count(path, options, cuts);
    forecast->tiles = cuts->count;
    if (!job.model || job.model->traits & MODEL_MESH) {
        forecast->grid = (Size){cuts->columns[cuts->count.width] + 1, cuts->rows[cuts->count.height] + 1};
        forecast->tile_grid = cuts_largest(cuts);
    }
    shares_of(forecast->column_cuts, cuts->columns, cuts->count.width);
    shares_of(forecast->row_cuts, cuts->rows, cuts->count.height);
    /* Models and engines run from the centre of the first cell to that of the last. */
    const Size cells = cell_rect_size(forecast->covered);
    const int ends = options->engine || job.model;
    if (job.scale.cell_source)
        forecast->ground = (CellSize){(cells.width - ends) * job.scale.cell.width,
                                      (cells.height - ends) * job.scale.cell.length};
    return true;
}

void export_file_name(char name[PATH_SIZE], const Forecast *forecast, const char *path,
                      const ExportOptions *options, int index)
{
    parts_name(name, path, options, &forecast->cuts, index);
}
