#include "export/models/model_export.h"

#include "base/maths.h"
#include "base/memory.h"
#include "export/models/glb.h"
#include "export/models/stl.h"
#include "export/models/vox.h"
#include "export/reshape.h"
#include "terrain/crop.h"
#include "terrain/surroundings.h"
#include "terrain/units.h"

static const double PRINT_SIZE_MM = 150, PRINT_BASE_MM = 3, BLENDER_SIGHT_METRES = 1000;

/* The default error: of the longer side, which is a quarter of a layer on such a print; and of the relief. */
static const double ERROR_SHARE_OF_SIDE = 1.0 / 3000, ERROR_SHARE_OF_RELIEF = 1.0 / 200;

/* On large, rough ground the default error grows, so that a slicer can still open the file. */
enum { DEFAULT_MOST_TRIANGLES = 4000000 };

enum { MAX_TEXTURE_SIDE = 4096, VOX_FLOOR = 3 };

static double longer_side_metres(const ExportJob *job)
{
    const Heightmap *map = &job->file->map;
    return fmax((map->width - 1) * job->scale.cell.width, (map->height - 1) * job->scale.cell.length);
}

static double max_error_of(const ExportJob *job, Statistics heights)
{
    if (job->options->has_max_error)
        return job->options->max_error;
    const double by_side = longer_side_metres(job) * ERROR_SHARE_OF_SIDE / job->scale.metres_per_unit;
    double error = fmin(by_side, ((double)heights.max - heights.min) * ERROR_SHARE_OF_RELIEF);
    while (error > 0 && mesh_guess_triangles(&job->file->map, (float)error) > DEFAULT_MOST_TRIANGLES)
        error *= 1.25;
    return round_to_digits(error, 2);
}

/* `zoom` is the model's units in a metre of land. */
static bool build_model(Model *model, const ExportJob *job, double zoom, Statistics heights, Error *error)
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

/* With no exponent, however large the land. */
static int decimals_for(double length)
{
    return length >= 100 ? 0 : clamp_int(2 - (int)floor(log10(fmax(length, 1e-9))), 1, 3);
}

static void state_mesh(const ExportJob *job, const Model *model, Statistics heights, const char *unit)
{
    Summary *summary = job->summary;
    const vec2s extent = model_extent(model);
    const double tall = ((double)heights.max - heights.min) * model->rise + model->floor_z;
    const double miss = summary->max_error * model->rise;
    const char *map_unit = height_unit(model->map);
    summary_say(summary, "wrote", "%zu triangles", summary->triangles);
    summary_say(summary, "size", "%.*f x %.*f x %.*f %s", decimals_for(extent.x), extent.x,
                decimals_for(extent.y), extent.y, decimals_for(tall), tall, unit);
    summary_say(summary, "detail",
                "within %.3g%s of the map's heights everywhere, which is %.*f %s on the model",
                summary->max_error * height_shown_per_unit(model->map), *map_unit ? map_unit : " units",
                decimals_for(miss), miss, unit);
}

static bool export_stl(const ExportJob *job, Error *error)
{
    const ExportOptions *options = job->options;
    Heightmap *map = &job->file->map;
    const float sea = job->look->scenery.sea;
    for (size_t i = 0; !isnan(sea) && i < heightmap_cells(map); i++)
        map->samples[i] = max_float(map->samples[i], sea);

    const Statistics heights = statistics_of(map);
    const double zoom =
        (options->model_size > 0 ? options->model_size : PRINT_SIZE_MM) / longer_side_metres(job);
    Model model;
    if (!build_model(&model, job, zoom, heights, error))
        return false;
    model.floor = heights.min;
    model.floor_z = options->base > 0 ? options->base : PRINT_BASE_MM;
    const bool ok = stl_write(&model, job->path, &job->summary->triangles, error);
    state_mesh(job, &model, heights, "mm");
    mesh_free(&model.mesh);
    return ok || fail_within(error, job->path);
}

static bool export_glb(const ExportJob *job, const TopView *colours, Error *error)
{
    if (!reshape_crop(job->file, job->area, error))
        return false;
    Heightmap *map = &job->file->map;
    missing_cells_set(map, job->surroundings);
    const Statistics heights = statistics_of(map);
    const double millimetres = job->options->model_size;
    Model model;
    if (!build_model(&model, job, millimetres > 0 ? millimetres / 1000 / longer_side_metres(job) : 1, heights,
                     error))
        return false;
    /* A sheet of water would flicker against a level bed, so such a sea is only painted on. */
    const float sea = sea_has_depth(map, colours->sea) ? colours->sea : NAN;
    const bool ok = glb_write(&model, colours, sea, job->path, &job->summary->triangles, error);
    state_mesh(job, &model, heights, "m");
    if (glms_vec2_norm(model_extent(&model)) > BLENDER_SIGHT_METRES)
        summary_say_hinted(job->summary, "note", "--model-size shrinks it",
                           "to see it in Blender, raise View > Clip End");
    mesh_free(&model.mesh);
    return ok || fail_within(error, job->path);
}

/* `surface` is of the voxels' size. A model that would be too tall is lowered. */
static void stack_columns(const ExportJob *job, Voxels *voxels, const Heightmap *surface,
                          const Picture *colours, double voxel_metres)
{
    const Statistics heights = statistics_of(surface);
    const double wanted = job->scale.metres_per_unit / voxel_metres;
    const double rise = fmin(wanted, (VOX_MAX_SIDE - VOX_FLOOR) / ((double)heights.max - heights.min));
    if (rise < wanted)
        summary_say(job->summary, "lowered", "to %.0f%% of its height, to fit %d voxels", 100 * rise / wanted,
                    VOX_MAX_SIDE);
    job->summary->exaggeration *= rise / wanted;
    for (int y = 0; y < surface->height; y++) {
        const int row = (2 * y + 1) * colours->height / (2 * surface->height);
        for (int x = 0; x < surface->width; x++) {
            const int column = (2 * x + 1) * colours->width / (2 * surface->width);
            const size_t i = heightmap_index(surface, x, y);
            voxels->columns[i] =
                (VoxColumn){VOX_FLOOR + (int)lround(((double)surface->samples[i] - heights.min) * rise),
                            colours->pixels[row * colours->width + column]};
        }
    }
}

/* A voxel is a cell, unless cells are oblong or too many. */
static bool export_vox(const ExportJob *job, const TopView *top, Error *error)
{
    const Size cells = cell_rect_size(job->area);
    const double across = cells.width * job->scale.cell.width, down = cells.height * job->scale.cell.length;
    const double voxel_metres =
        fmax(fmin(job->scale.cell.width, job->scale.cell.length), fmax(across, down) / VOX_MAX_SIDE);
    const Size size = {max_int((int)lround(across / voxel_metres), 1),
                       max_int((int)lround(down / voxel_metres), 1)};
    Heightmap surface;
    if (!heightmap_init(&surface, size.width, size.height, error))
        return false;
    const Heightmap painted = {top->picture.width, top->picture.height, .samples = top->heights};
    const Resampling how = {resample_axis(painted.width, size.width),
                            resample_axis(painted.height, size.height)};
    resample(&surface, &painted, how, NULL);

    Voxels voxels = {size, allocate(heightmap_cells(&surface), sizeof(VoxColumn)), top->earth};
    stack_columns(job, &voxels, &surface, &top->picture, voxel_metres);
    const bool ok = vox_write(&voxels, job->path, error);
    job->summary->size = size;
    summary_say(job->summary, "wrote", "%dx%d columns of voxels, from %dx%d cells", size.width, size.height,
                cells.width, cells.height);
    free(voxels.columns);
    heightmap_free(&surface);
    return ok || fail_within(error, job->path);
}

bool model_export(const ExportJob *job, Product product, Error *error)
{
    if (product == PRODUCT_STL)
        return export_stl(job, error);
    const int max_side = product == PRODUCT_GLB ? MAX_TEXTURE_SIDE : 2 * VOX_MAX_SIDE;
    TopView top;
    const bool ok =
        top_view_paint(&top, &job->file->map, job->look, job->area, max_side, job->progress, error) &&
        (product == PRODUCT_GLB ? export_glb : export_vox)(job, &top, error);
    top_view_free(&top);
    return ok;
}
