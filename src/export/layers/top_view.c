/* Colours and cover come from the code that draws the game, so that the two cannot differ. */
#include "export/layers/top_view.h"

#include "base/maths.h"
#include "base/memory.h"
#include "land/ground/lit_ground.h"
#include "photo/photo.h"
#include "platform/jobs.h"

#include <cglm/struct.h>

enum { BLOCK_SIDE = 256, CLOSE_SPAN = 400 }; /* in pixels */

static const float DEEPEST_BED_SHADE = 0.55F;
static const Rgba SAND = {255, 0, 0, 0}, GRASS = {0, 255, 0, 0}, ROCK = {0, 0, 255, 0}, SNOW = {0, 0, 0, 255};

typedef struct {
    TopView *top;
    const TopRequest *request;
    const View *view;
    Colouring colouring;
    Ramp covers;     /* the biome's ramp, with weights in place of its colours */
    Lattice lattice; /* of the whole picture */
    Size block, blocks;
    atomic_int done;
} PaintJob;

/* A palette has only colours, so what each of its stops is made of is told from how it looks. */
static Rgba cover_of(PaletteStop stop)
{
    const float BEACH_TOP = 8;
    const int red = stop.colour.r, green = stop.colour.g, blue = stop.colour.b;
    const bool is_green = green >= red + 6 && green >= blue + 6;
    if (stop.value < BEACH_TOP)
        return is_green && stop.value > 0 ? GRASS : SAND;
    if (red > 200 && green > 200 && blue >= red - 10)
        return SNOW;
    const bool is_golden = green > 150 && red > blue + 60;
    if (is_green || (is_golden && red <= green + 25))
        return GRASS;
    return is_golden && blue >= 100 ? SAND : ROCK;
}

static uint8_t channel_of(float value)
{
    return (uint8_t)clamp_float(value + 0.5F, 0, UINT8_MAX);
}

static Rgba pixel_of(vec4s values)
{
    return (Rgba){channel_of(values.x), channel_of(values.y), channel_of(values.z), channel_of(values.w)};
}

static vec4s vector_of(Rgba weights)
{
    return glms_vec4(colour_vector(weights), weights.a);
}

/* Whatever lies under water is sand. */
static Rgba weights_at(const PaintJob *job, const Spot *spot, float river)
{
    if (spot->surface.water)
        return SAND;
    const LandMix mix = colouring_land_mix(&job->colouring, spot);
    const vec4s dry = glms_vec4_lerp(ramp_colour(&job->covers, mix.altitude), vector_of(ROCK), mix.bare);
    return pixel_of(glms_vec4_lerp(dry, vector_of(SAND), river));
}

/* In a biome the bed is its beach, which darkens with depth. */
static vec3s bed_colour(const Colouring *colouring, Spot spot)
{
    const float depth = spot.surface.depth, deepest = colouring->sea - colouring->terrain->survey.low;
    spot.surface = (Surface){.height = spot.surface.height - depth};
    const float share = colouring_is_biome(colouring) && deepest > 0 ? min_float(depth / deepest, 1) : 0;
    return glms_vec3_scale(colouring_at(colouring, &spot), lerp(1, DEEPEST_BED_SHADE, sqrtf(share)));
}

static void paint_pixel(const PaintJob *job, const LitGround *lit, Cell box, ptrdiff_t to)
{
    const TopView *top = job->top;
    const unsigned parts = job->request->parts;
    const ptrdiff_t from = lit_ground_index(lit, box.x, box.y);
    const Cell cell = lit_ground_cell(lit, box.x, box.y);
    const Spot spot = {lit->surfaces[from], cell.x, cell.y, top->level, lit->shading[from].slope, 0};
    const bool is_sea = spot.surface.water && spot.surface.height <= job->colouring.sea;
    if (parts & TOP_COLOURS) {
        const bool shows_bed = parts & TOP_DRY_BED && (is_sea || spot.surface.missing);
        top->picture.pixels[to] = pixel_of(
            glms_vec4(shows_bed ? bed_colour(&job->colouring, spot) : lit->shading[from].colour, UINT8_MAX));
    }
    if (parts & TOP_HEIGHTS)
        top->heights[to] = spot.surface.height;
    if (parts & TOP_COVER) {
        const float river = lit->rivers ? lit->rivers[from].cover : 0;
        top->weights[to] = weights_at(job, &spot, river);
        top->water[to] =
            is_sea && !spot.surface.missing ? WATER_SEA : channel_of(spot.surface.water ? 255 : 255 * river);
    }
}

/* A wide view exaggerates more, but draws each box from many cells. A picture has every cell, so its slopes
 * are judged as in the close view that has as much detail. Otherwise far more of it would be cliff. */
static float close_relief(const View *view, int level)
{
    const Terrain *terrain = view->terrain;
    return view->scenery.relief * survey_relief_over(&terrain->survey, &terrain->map,
                                                     (float)(DEFAULT_GRID << level), view_sea(view));
}

/* Blocks are all of one size, even at the edges, since the width of the shallows depends on it. */
static void paint_block(void *shared, int index)
{
    PaintJob *job = shared;
    const Size block = job->block, blocks = job->blocks;
    Error cancelled;
    if (!progress_report(job->request->progress, (1 - job->request->share_left) * job->done++,
                         blocks.width * blocks.height, &cancelled))
        return;
    const Cell corner = {index % blocks.width * block.width, index / blocks.width * block.height};
    Projection projection = projection_of(job->view, &job->lattice, block, block);
    projection.z_per_height = close_relief(job->view, job->lattice.level) / lattice_box_cells(&job->lattice);
    Lattice lattice = job->lattice;
    lattice.first = (Cell){lattice.first.x + corner.x, lattice.first.y + corner.y};
    lattice.columns = block.width;
    lattice.rows = block.height;
    LitGround lit = {0};
    lit_ground_fill(&lit, job->view, &job->colouring, &lattice, &projection);

    const Picture *picture = &job->top->picture;
    for (int row = 0; row < min_int(block.height, picture->height - corner.y); row++)
        for (int column = 0; column < min_int(block.width, picture->width - corner.x); column++)
            paint_pixel(job, &lit, (Cell){column, row},
                        (ptrdiff_t)(corner.y + row) * picture->width + corner.x + column);
    lit_ground_free(&lit);
}

static Lattice finest_lattice(const Camera *camera, int max_side)
{
    Lattice lattice = lattice_of(camera, 0);
    while (max_int(lattice.columns, lattice.rows) > max_side)
        lattice = lattice_of(camera, lattice.level + 1);
    return lattice;
}

static bool allocate_parts(TopView *top, unsigned parts, Error *error)
{
    const size_t pixels = (size_t)top->picture.width * (size_t)top->picture.height;
    if (parts & TOP_COLOURS)
        top->picture.pixels = try_allocate(pixels, sizeof(Rgba), error);
    if (parts & TOP_HEIGHTS)
        top->heights = try_allocate(pixels, sizeof(float), error);
    if (parts & TOP_COVER) {
        top->weights = try_allocate(pixels, sizeof(Rgba), error);
        top->water = try_allocate(pixels, 1, error);
    }
    return (top->picture.pixels || !(parts & TOP_COLOURS)) && (top->heights || !(parts & TOP_HEIGHTS)) &&
           ((top->weights && top->water) || !(parts & TOP_COVER));
}

static bool paint_blocks(TopView *top, const View *view, const TopRequest *request, Error *error)
{
    const Lattice lattice = finest_lattice(&view->camera, request->max_side);
    const Cell first = lattice_cell(&lattice, 0, 0);
    top->picture.width = lattice.columns;
    top->picture.height = lattice.rows;
    top->level = lattice.level;
    top->inset = (Cell){request->area.x0 - first.x, request->area.y0 - first.y};
    top->sea = view_sea(view);
    if (!allocate_parts(top, request->parts, error))
        return false;

    View painted = *view;
    if (request->parts & TOP_CLOSE) {
        Area *shown = &painted.camera.shown;
        const double share = fmin(CLOSE_SPAN * lattice_box_cells(&lattice) / camera_span(&view->camera), 1);
        shown->width *= share;
        shown->height *= share;
    }
    const Size blocks = {(lattice.columns - 1) / BLOCK_SIDE + 1, (lattice.rows - 1) / BLOCK_SIDE + 1};
    PaintJob job = {
        .top = top,
        .request = request,
        .view = &painted,
        .lattice = lattice,
        .block = {(lattice.columns - 1) / blocks.width + 1, (lattice.rows - 1) / blocks.height + 1},
        .blocks = blocks};
    colouring_init(&job.colouring, view);
    ramp_init(&job.covers, job.colouring.biome, 0, 100);
    for (int i = 0; i < job.covers.count; i++)
        job.covers.stops[i].colour = cover_of(job.covers.stops[i]);
    top->earth = job.colouring.biome->earth;
    parallel_for(blocks.width * blocks.height, paint_block, &job);
    ramp_free(&job.covers);
    colouring_free(&job.colouring);
    return progress_report(request->progress, 1 - request->share_left, 1, error);
}

/* Paints in the view in which the game would show just the area. */
static bool paint(TopView *top, const Terrain *terrain, const TopRequest *request, Error *error)
{
    const CellRect area = request->area;
    Waterways waterways = {0};
    View view;
    view_init(&view, request->look->palettes);
    view.scenery = request->look->scenery;
    view.scenery.hour = DEFAULT_HOUR; /* water mirrors the sky, and these colours are to have no light */
    view.drape = request->look->drape;
    view.terrain = terrain;
    view.camera.shown = view.camera.goal = (Area){area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0};
    view.waterways = &waterways;
    view_waterways(&view); /* found now, so that the threads only read them */
    const bool has_water = !waterways.lacked_memory || fail(error, "not enough memory to find the rivers");
    view_settle(&view);
    const bool ok = has_water && (request->parts & TOP_RELIEF
                                      ? photo_relief(&top->picture, &view, -1, request->progress, error)
                                      : paint_blocks(top, &view, request, error));
    waterways_free(&waterways);
    return ok;
}

/* Only a biome has cover and water. If the colours are of another kind, the default one is painted apart. */
static bool paint_in_passes(TopView *top, const Terrain *terrain, TopRequest request, Error *error)
{
    const Palette *palette = view_palette(request.look);
    const bool is_biome = palette && palette->axis == AXIS_SHORE;
    if (!(request.parts & TOP_COVER) || (is_biome && !request.look->drape))
        return paint(top, terrain, &request, error);
    View plain = {.palettes = request.look->palettes, .scenery = request.look->scenery};
    plain.scenery.palette = is_biome ? plain.scenery.palette : 0;
    TopRequest cover = request;
    cover.look = &plain;
    cover.parts &= TOP_COVER | TOP_CLOSE;
    request.parts &= ~(unsigned)TOP_COVER;
    return (!(request.parts & TOP_COLOURS) || paint(top, terrain, &request, error)) &&
           paint(top, terrain, &cover, error);
}

bool top_view_paint(TopView *top, const TopRequest *request, Error *error)
{
    *top = (TopView){0};
    Terrain terrain;
    if (!terrain_init(&terrain, request->map, error))
        return false;
    const bool ok = paint_in_passes(top, &terrain, *request, error);
    terrain_free(&terrain);
    return ok;
}

void top_view_free(TopView *top)
{
    picture_free(&top->picture);
    free(top->heights);
    free(top->weights);
    free(top->water);
    *top = (TopView){0};
}
