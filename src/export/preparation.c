#include "export/preparation.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_ground.h"
#include "hydrology/erosion.h"
#include "platform/jobs.h"
#include "terrain/defects.h"
#include "terrain/voids.h"

void reshape_move_place(Georeference *place, Resampling how)
{
    /* Georeferencing counts from the first cell's corner or its centre; `how` always counts from the centre.
     */
    const double to_centre = place->point_cells ? 0 : 0.5;
    const double column = how.x.first + to_centre * (1 - how.x.step);
    const double row = how.y.first + to_centre * (1 - how.y.step);
    for (int axis = 0; axis < 2; axis++) {
        place->origin[axis] += column * place->across[axis] + row * place->down[axis];
        place->across[axis] *= how.x.step;
        place->down[axis] *= how.y.step;
    }
    for (int i = 0; i < place->control_point_count; i++) {
        ControlPoint *point = &place->control_points[i];
        point->column = (point->column - column) / how.x.step;
        point->row = (point->row - row) / how.y.step;
    }
}

static void move_on_source(MapFile *file, Resampling how)
{
    SourceGrid *source = &file->source;
    if (source->size.width == 0)
        *source = (SourceGrid){{file->map.width, file->map.height}, .step = {1, 1}};
    const ResampleAxis axes[] = {how.x, how.y};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        source->corner[i] += source->step[i] * (axes[i].first + (1 - axes[i].step) / 2);
        source->step[i] *= axes[i].step;
    }
}

void reshape_adopt(MapFile *file, Heightmap map, Resampling how)
{
    move_on_source(file, how);
    heightmap_free(&file->map);
    file->map = map;
    map_file_forget_stored(file);
    reshape_move_place(&file->place, how);
    map_ground_regrid(file, how.x.step, how.y.step);
}

bool reshape_check_area(const Heightmap *map, CellRect area, Error *error)
{
    const Size size = cell_rect_size(area);
    if (area.x0 < 0 || area.y0 < 0 || area.x1 > map->width || area.y1 > map->height)
        return fail_usage(error, "--crop %d,%d,%dx%d reaches past the map, which is %dx%d", area.x0, area.y0,
                          size.width, size.height, map->width, map->height);
    return true;
}

bool reshape_crop(MapFile *file, CellRect area, Error *error)
{
    const Size whole = {file->map.width, file->map.height}, size = cell_rect_size(area);
    if (!reshape_check_area(&file->map, area, error))
        return false;
    if (size.width == whole.width && size.height == whole.height)
        return true;
    Heightmap part;
    if (!heightmap_crop(&part, &file->map, area, error))
        return false;
    reshape_adopt(file, part, (Resampling){{area.x0, 1, false}, {area.y0, 1, false}});
    return true;
}

/* Resamples each channel as if it were heights, using those of `to` as scratch. */
static bool resample_colours(Heightmap *to, const Heightmap *from, Resampling how, Error *error)
{
    Heightmap plane;
    if (!heightmap_init(&plane, from->width, from->height, error))
        return false;
    for (size_t channel = 0; channel < sizeof(Rgb); channel++) {
        for (size_t i = 0; i < heightmap_cells(from); i++)
            plane.samples[i] = isnan(from->samples[i]) ? NAN : (float)((uint8_t *)&from->colours[i])[channel];
        resample(to, &plane, how, parallel_for);
        for (size_t i = 0; i < heightmap_cells(to); i++)
            ((uint8_t *)&to->colours[i])[channel] = (uint8_t)max_float(to->samples[i] + 0.5F, 0);
    }
    heightmap_free(&plane);
    return true;
}

bool reshape_resample(MapFile *file, Size size, Resampling how, Error *error)
{
    Heightmap map;
    if (!heightmap_init_like(&map, &file->map, size, error))
        return false;
    if (map.colours && !resample_colours(&map, &file->map, how, error)) {
        heightmap_free(&map);
        return false;
    }
    resample(&map, &file->map, how, parallel_for);
    reshape_adopt(file, map, how);
    if (how.x.step != 1 || how.y.step != 1)
        file->alterations |= ALTERED_BY_RESAMPLING;
    return true;
}

/* The same ground in more or fewer cells. */
static bool reshape_resize(MapFile *file, Size size, Method method, Error *error)
{
    const Heightmap *map = &file->map;
    if (size.width == map->width && size.height == map->height)
        return true;
    Resampling how = {resample_axis(map->width, size.width), resample_axis(map->height, size.height)};
    if (method != METHOD_FIRST) {
        const Tiling tiling = tiling_for_wrapping(map);
        how.x.wraps = tiling.x;
        how.y.wraps = tiling.y;
    }
    return reshape_resample(file, size, how, error);
}

static bool crop_by_coordinates(MapFile *file, MapArea area, Error *error)
{
    const Georeference *place = &file->place;
    const Size size = {file->map.width, file->map.height};
    if (!place->placed)
        return fail_usage(error, "--area: this map has no coordinates; --crop counts in cells");
    if (area.east < area.west && !place->in_degrees)
        return fail_usage(error, "--area: WEST must be less than EAST");
    bool reaches_past;
    const CellRect cells = georeference_cells_in(place, size, area, &reaches_past);
    const MapArea whole = georeference_extent(place, size);
    if (cells.x0 >= cells.x1 || cells.y0 >= cells.y1)
        return fail_usage(error,
                          "--area holds none of the map's cells; the map covers %.10g,%.10g,%.10g,%.10g",
                          whole.west, whole.south, whole.east, whole.north);
    if (reaches_past)
        map_file_note(file, "the area reaches past the map, so only the part on it is kept");
    return reshape_crop(file, cells, error);
}

static void despike(MapFile *file)
{
    const size_t mended = defects_mend_spikes(&file->map);
    if (mended == 0)
        return;
    map_file_note(file, "spikes and pits are levelled (%zu)", mended);
    file->alterations |= ALTERED_BY_DESPIKING;
}

static bool fill_voids(MapFile *file, Method method, Error *error)
{
    FilledCells filled;
    if (!missing_cells_fill(&file->map, method, &filled, error))
        return false;
    if (filled.holes > 0)
        map_file_note(file, "missing cells are filled from their banks (%zu)", filled.holes);
    if (filled.surroundings > 0)
        map_file_note(file, "missing cells around the land are levelled, as a sea (%zu)",
                      filled.surroundings);
    if (filled.holes + filled.surroundings > 0)
        file->alterations |= ALTERED_BY_FILLING;
    return true;
}

static bool erode(const Preparation *preparation, MapFile *file, Progress *progress, Error *error)
{
    const Survey survey = survey_of(&file->map);
    const Method method = preparation->method;
    const bool has_sea = method != METHOD_FIRST || file->map.play.is_real;
    const Erosion erosion = {preparation->erosion, has_sea ? survey_erosion_sea(&survey, method) : -INFINITY,
                             parallel_for, method};
    if (survey.statistics.max > max_float(survey.statistics.min, erosion.sea))
        file->alterations |= ALTERED_BY_EROSION;
    return erosion_apply(&file->map, &erosion, progress, error);
}

static bool prepare(const Preparation *preparation, MapFile *file, Progress *progress, Error *error)
{
    if (preparation->crop.x1 > 0 && !reshape_crop(file, preparation->crop, error))
        return false;
    if (preparation->area.north > preparation->area.south &&
        !crop_by_coordinates(file, preparation->area, error))
        return false;
    if (preparation->despike)
        despike(file);
    if (preparation->fill_voids && !fill_voids(file, preparation->method, error))
        return false;
    if (preparation->size.width > 0 && !reshape_resize(file, preparation->size, preparation->method, error))
        return false;
    if (preparation->cell.width > 0)
        map_ground_state_cell(file, preparation->cell);
    if (preparation->metres_per_unit > 0)
        map_ground_state_unit(file, preparation->metres_per_unit);
    return preparation->erosion == 0 || erode(preparation, file, progress, error);
}

bool preparation_apply(const Preparation *preparation, MapFile *file, Progress *progress, Error *error)
{
    if (prepare(preparation, file, progress, error))
        return true;
    map_file_free(file);
    return false;
}
