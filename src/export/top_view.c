#include "export/top_view.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/jobs.h"
#include "scene/lit_ground.h"

enum { TILE_SIDE = 256 }; /* in pixels */

typedef struct {
    TopView *top;
    const View *view;
    Colouring colouring;
    Lattice lattice; /* of the whole picture */
    Size tile, tiles;
    atomic_int done;
    Progress *progress;
} Painting;

/* The view in which the game would show just `area`. */
static View view_of(const View *look, const Terrain *terrain, CellRect area)
{
    View view;
    view_init(&view, look->palettes);
    view.scenery = look->scenery;
    view.scenery.hour = DEFAULT_HOUR; /* water mirrors the sky, and these colours are to have no light */
    view.drape = look->drape;
    view.rivers = look->rivers;
    view.still = true;
    view.terrain = terrain;
    view.camera.shown = view.camera.goal = (Area){area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0};
    return view;
}

static uint8_t channel_of(float value)
{
    return (uint8_t)clamp_float(value + 0.5F, 0, UINT8_MAX);
}

/* The scene's own code does the colouring, so that the picture cannot differ from the game. Tiles are all of
 * one size, even at the edges, as the reach of the shallows depends on it. */
static void paint_tile(void *shared, int index)
{
    Painting *painting = shared;
    const Size tile = painting->tile, tiles = painting->tiles;
    Error cancelled;
    if (!progress_report(painting->progress, painting->done++, tiles.width * tiles.height, &cancelled))
        return;
    const Cell corner = {index % tiles.width * tile.width, index / tiles.width * tile.height};
    const Projection projection = projection_of(painting->view, &painting->lattice, tile);
    Lattice lattice = painting->lattice;
    lattice.first = (Cell){lattice.first.x + corner.x, lattice.first.y + corner.y};
    lattice.columns = tile.width;
    lattice.rows = tile.height;
    LitGround lit = {0};
    lit_ground_fill(&lit, painting->view, &painting->colouring, &lattice, &projection);

    const Picture *picture = &painting->top->picture;
    for (int row = 0; row < min_int(tile.height, picture->height - corner.y); row++) {
        for (int column = 0; column < min_int(tile.width, picture->width - corner.x); column++) {
            const ptrdiff_t from = lit_ground_index(&lit, column, row);
            const ptrdiff_t to = (ptrdiff_t)(corner.y + row) * picture->width + corner.x + column;
            const vec3s colour = lit.shading[from].colour;
            picture->pixels[to] =
                (Rgba){channel_of(colour.x), channel_of(colour.y), channel_of(colour.z), UINT8_MAX};
            painting->top->heights[to] = lit.surfaces[from].height;
        }
    }
    lit_ground_free(&lit);
}

static Lattice finest_lattice(const Camera *camera, int max_side)
{
    Lattice lattice = lattice_of(camera, 0);
    while (max_int(lattice.columns, lattice.rows) > max_side)
        lattice = lattice_of(camera, lattice.level + 1);
    return lattice;
}

static bool paint(TopView *top, const View *view, CellRect area, int max_side, Progress *progress,
                  Error *error)
{
    const Lattice lattice = finest_lattice(&view->camera, max_side);
    const Cell first = lattice_cell(&lattice, 0, 0);
    const size_t pixels = (size_t)lattice.columns * (size_t)lattice.rows;
    *top = (TopView){.picture = {lattice.columns, lattice.rows, try_allocate(pixels, sizeof(Rgba), error)},
                     .heights = try_allocate(pixels, sizeof(float), error),
                     .level = lattice.level,
                     .inset = {area.x0 - first.x, area.y0 - first.y},
                     .sea = view_sea(view)};
    if (!top->picture.pixels || !top->heights)
        return false;

    const Size tiles = {(lattice.columns - 1) / TILE_SIDE + 1, (lattice.rows - 1) / TILE_SIDE + 1};
    Painting painting = {
        .top = top,
        .view = view,
        .lattice = lattice,
        .tile = {(lattice.columns - 1) / tiles.width + 1, (lattice.rows - 1) / tiles.height + 1},
        .tiles = tiles,
        .progress = progress};
    colouring_init(&painting.colouring, view);
    top->earth = painting.colouring.biome->earth;
    parallel_for(tiles.width * tiles.height, paint_tile, &painting);
    colouring_free(&painting.colouring);
    return progress_report(progress, 1, 1, error);
}

bool top_view_paint(TopView *top, const Heightmap *map, const View *look, CellRect area, int max_side,
                    Progress *progress, Error *error)
{
    *top = (TopView){0};
    Terrain terrain;
    if (!terrain_init(&terrain, map, error))
        return false;
    Waterways waterways = {0};
    View view = view_of(look, &terrain, area);
    view.waterways = &waterways;
    view_waterways(&view); /* found now, so that the threads only read them */
    const bool has_water = !waterways.lacked_memory || fail(error, "not enough memory to find the rivers");
    view_settle(&view);
    const bool ok = has_water && paint(top, &view, area, max_side, progress, error);
    waterways_free(&waterways);
    terrain_free(&terrain);
    return ok;
}

void top_view_free(TopView *top)
{
    picture_free(&top->picture);
    free(top->heights);
    *top = (TopView){0};
}
