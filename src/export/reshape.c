#include "export/reshape.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_ground.h"
#include "platform/jobs.h"
#include "terrain/crop.h"
#include "terrain/resample.h"
#include "terrain/tiling.h"

static void move_georeference(Georeference *place, Resampling how)
{
    /* It counts from the first cell's corner, or its centre; `how` always counts from the centre. */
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
    move_georeference(&file->place, how);
    map_ground_regrid(file, how.x.step, how.y.step);
}

bool reshape_crop(MapFile *file, CellRect area, Error *error)
{
    const Size whole = {file->map.width, file->map.height}, size = cell_rect_size(area);
    if (area.x0 < 0 || area.y0 < 0 || area.x1 > whole.width || area.y1 > whole.height)
        return fail_usage(error, "--crop %d,%d,%dx%d reaches past the map, which is %dx%d", area.x0, area.y0,
                          size.width, size.height, whole.width, whole.height);
    if (size.width == whole.width && size.height == whole.height)
        return true;
    Heightmap part;
    if (!heightmap_crop(&part, &file->map, area, error))
        return false;
    reshape_adopt(file, part, (Resampling){{area.x0, 1, false}, {area.y0, 1, false}});
    return true;
}

/* Each channel in turn passes through as if it were heights. It overwrites those of `to`. */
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

bool reshape_resize(MapFile *file, Size size, Method method, Error *error)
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
