/* Paints the panel's pictures: a coarse overview of the whole map, a finer one of what is in sight, and the
 * framed ground as a slab. The last two wait until what they show holds still. None costs more for a larger
 * map. */
#include "app/thumbnail.h"
#include "base/memory.h"
#include "base/random.h"
#include "land/ground/colouring.h"
#include "platform/jobs.h"
#include "screens/export/panel.h"

#include <cglm/struct.h>

enum { WHOLE_SIDE = 640, CLOSE_SIDE = 1400 /* at most, in pixels */, REST_TICKS = 6 };

static const Size SLAB_SIZE = {3 * THUMBNAIL_WIDTH / 2, 3 * THUMBNAIL_HEIGHT / 2};

typedef struct {
    CellRect cells;
    int level; /* a pixel stands for 2^level x 2^level cells */
} Sight;

typedef struct {
    uint64_t colouring_key; /* of the pictures; 0 for none */
    Sight wanted;           /* as the last frame showed it */
    int wait_ticks;         /* until that is painted; 0 once it is */
    uint64_t slab_key;      /* likewise for the slab */
    int slab_wait_ticks;
    Target slab;
} Overview;

static Overview *overview_of(const App *app)
{
    return app->service_states[SERVICE_OVERVIEW];
}

typedef struct {
    Colouring colouring;
    Sight sight;
    Size size;
    vec2s slope_scale; /* turns the difference across two pixels into a slope */
    Surface *surfaces;
    Rgba *pixels;
} Painting;

static Cell cell_of(const Painting *painting, int column, int row)
{
    const Sight *sight = &painting->sight;
    return (Cell){sight->cells.x0 + (column << sight->level), sight->cells.y0 + (row << sight->level)};
}

static Surface *surface_at(const Painting *painting, int column, int row)
{
    const Size size = painting->size;
    return &painting->surfaces[clamp_int(row, 0, size.height - 1) * size.width +
                               clamp_int(column, 0, size.width - 1)];
}

static void sample_row(void *shared, int row)
{
    const Painting *painting = shared;
    for (int column = 0; column < painting->size.width; column++) {
        const Cell cell = cell_of(painting, column, row);
        *surface_at(painting, column, row) = terrain_surface(
            painting->colouring.terrain, painting->colouring.sea, painting->sight.level, cell.x, cell.y);
    }
}

/* Lit from the north-west, as maps are. */
static void colour_row(void *shared, int row)
{
    const Painting *painting = shared;
    for (int column = 0; column < painting->size.width; column++) {
        const float east = painting->slope_scale.x * (surface_at(painting, column + 1, row)->height -
                                                      surface_at(painting, column - 1, row)->height);
        const float south = painting->slope_scale.y * (surface_at(painting, column, row + 1)->height -
                                                       surface_at(painting, column, row - 1)->height);
        const float steepness = east * east + south * south;
        const Cell cell = cell_of(painting, column, row);
        const Spot spot = {*surface_at(painting, column, row),
                           cell.x,
                           cell.y,
                           painting->sight.level,
                           sqrtf(steepness) / 2,
                           0.6F};
        const float facing = (1 + 0.8F * (east + south)) / sqrtf(1 + steepness);
        const float light = spot.surface.water ? 1 : 0.58F + 0.45F * max_float(facing, 0);
        const vec3s colour =
            glms_vec3_clamp(glms_vec3_scale(colouring_at(&painting->colouring, &spot), light), 0, 255);
        painting->pixels[row * painting->size.width + column] =
            (Rgba){(uint8_t)colour.x, (uint8_t)colour.y, (uint8_t)colour.z, 255};
    }
}

/* The highest cell under the highest pixel. */
static Cell find_summit(const Painting *painting)
{
    const Terrain *terrain = painting->colouring.terrain;
    int best = 0;
    for (int i = 1; i < painting->size.width * painting->size.height; i++)
        best = painting->surfaces[i].height > painting->surfaces[best].height ? i : best;
    if (painting->surfaces[best].water)
        return (Cell){-1, -1};
    const Cell first = cell_of(painting, best % painting->size.width, best / painting->size.width);
    const int side = 1 << painting->sight.level;
    Cell summit = first;
    float highest = -INFINITY;
    for (int y = first.y; y < min_int(first.y + side, terrain->map.height); y++) {
        for (int x = first.x; x < min_int(first.x + side, terrain->map.width); x++) {
            const Surface surface = terrain_surface(terrain, painting->colouring.sea, 0, x, y);
            summit = !surface.missing && surface.height > highest ? (Cell){x, y} : summit;
            highest = surface.missing ? highest : max_float(highest, surface.height);
        }
    }
    return summit;
}

static void forget(OverviewPicture *picture)
{
    if (picture->texture)
        glDeleteTextures(1, &picture->texture);
    *picture = (OverviewPicture){0};
}

static void paint(OverviewPicture *picture, const View *view, Sight sight)
{
    const Terrain *terrain = view->terrain;
    const Heightmap *map = &terrain->map;
    const int box = 1 << sight.level;
    sight.cells.x0 -= sight.cells.x0 % box;
    sight.cells.y0 -= sight.cells.y0 % box;
    const Size cells = cell_rect_size(sight.cells),
               size = {(cells.width + box - 1) / box, (cells.height + box - 1) / box};
    const size_t count = (size_t)size.width * (size_t)size.height;
    const CellShape shape = heightmap_cell_shape(map);
    const float relief =
        survey_relief(&terrain->survey, map, (float)max_int(map->width, map->height)) / (float)(2 * box);
    Painting painting = {.sight = sight,
                         .size = size,
                         .slope_scale = {{relief / shape.width, relief / shape.length}},
                         .surfaces = allocate(count, sizeof(Surface)),
                         .pixels = allocate(count, sizeof(Rgba))};
    colouring_init(&painting.colouring, view);
    parallel_for(size.height, sample_row, &painting);
    parallel_for(size.height, colour_row, &painting);

    const Cell end = cell_of(&painting, size.width, size.height);
    forget(picture);
    *picture = (OverviewPicture){texture_create(size.width, size.height, GL_RGBA8, painting.pixels),
                                 {sight.cells.x0, sight.cells.y0, end.x, end.y},
                                 find_summit(&painting)};
    colouring_free(&painting.colouring);
    free(painting.surfaces);
    free(painting.pixels);
}

static Sight sight_within(CellRect cells, int most_pixels)
{
    const Size size = cell_rect_size(cells);
    Sight sight = {cells, 0};
    while (max_int(size.width, size.height) >> sight.level > most_pixels)
        sight.level++;
    return sight;
}

/* Reads what is in sight from the overview's own hotspot, which is the first of its kind. */
static void after_draw(App *app)
{
    const Hotspots *hotspots = &app->hud.hotspots;
    const Hotspot *pane = hotspots->items;
    while (pane < hotspots->items + hotspots->count && pane->command.action != &export_actions[EXPORT_DRAG])
        pane++;
    if (pane == hotspots->items + hotspots->count)
        return;
    const Heightmap *map = &app_game(app)->terrain->map;
    const Rect rect = pane->rect, whole = pane->plane.whole;
    const float across = (float)map->width / whole.width, down = (float)map->height / whole.height;
    const CellRect cells = {clamp_int((int)((rect.x - whole.x) * across), 0, map->width - 1),
                            clamp_int((int)((rect.y - whole.y) * down), 0, map->height - 1),
                            clamp_int((int)((rect.x + rect.width - whole.x) * across) + 1, 1, map->width),
                            clamp_int((int)((rect.y + rect.height - whole.y) * down) + 1, 1, map->height)};
    const Sight sight =
        sight_within(cells, clamp_int((int)(1.4F * max_float(rect.width, rect.height)), 1, CLOSE_SIDE));
    Overview *overview = overview_of(app);
    if (memcmp(&sight, &overview->wanted, sizeof sight) == 0)
        return;
    overview->wanted = sight;
    overview->wait_ticks = REST_TICKS;
}

/* A model stands as tall as it will be made. 0 for as the game draws it. */
static double shown_exaggeration(const ExportPanel *panel)
{
    if (!export_panel_has_field(panel, EXPORT_EXAGGERATION))
        return 0;
    const double chosen = panel->values[EXPORT_EXAGGERATION];
    return chosen > 0 ? chosen : panel->outlook.forecast.exaggeration;
}

static void draw_slab(App *app)
{
    ExportPanel *panel = export_panel_of(app_game(app));
    const Forecast *forecast = &panel->outlook.forecast;
    const CellRect cells = forecast->covered;
    View view = app_game(app)->view;
    view.decor = (Decor){0};
    view.rise_left = 0;
    camera_init(&view.camera, LOOK_DIORAMA, DEFAULT_GRID, 1);
    view.camera.shown = view.camera.goal =
        (Area){cells.x0, cells.y0, cells.x1 - cells.x0, cells.y1 - cells.y0};
    const Ground *ground = &view.terrain->map.ground;
    const double exaggeration = shown_exaggeration(panel);
    if (exaggeration > 0 && ground->cell_source)
        view.scenery.relief *=
            (float)(exaggeration * ground->metres_per_unit / fmax(ground->cell.width, ground->cell.length)) /
            view_relief(&view);
    else if (exaggeration > 0)
        view.scenery.relief *= (float)exaggeration;
    Target *target = &overview_of(app)->slab;
    Error ignored; /* the panel does without it */
    panel->slab = thumbnail_of_view(target, SLAB_SIZE, app, &view, &ignored) ? target->texture : 0;
}

/* Returns whether the wait has just ended. */
static bool count_down(int *wait_ticks, int ticks)
{
    const bool was_waiting = *wait_ticks > 0;
    *wait_ticks = max_int(*wait_ticks - ticks, 0);
    return was_waiting && *wait_ticks == 0;
}

static void follow_forecast(App *app, int ticks)
{
    Overview *overview = overview_of(app);
    const ExportPanel *panel = export_panel_of(app_game(app));
    if (!export_panel_has_forecast(panel)) {
        overview->slab_wait_ticks = 0;
        overview->slab_key = 0;
        return;
    }
    const CellRect cells = panel->outlook.forecast.covered;
    const double parts[] = {cells.x0, cells.y0, cells.x1, cells.y1, shown_exaggeration(panel)};
    const uint64_t key = hash_doubles(parts, COUNT_OF(parts)) + scenery_key(&app_game(app)->view.scenery);
    if (key != overview->slab_key)
        overview->slab_wait_ticks = REST_TICKS;
    overview->slab_key = key;
    if (count_down(&overview->slab_wait_ticks, ticks))
        draw_slab(app);
}

static void forget_pictures(App *app)
{
    if (overview_of(app)->slab.texture)
        target_free(&overview_of(app)->slab);
    export_panel_of(app_game(app))->slab = 0;
    forget(&export_panel_of(app_game(app))->whole);
    forget(&export_panel_of(app_game(app))->close);
    *overview_of(app) = (Overview){0};
}

static void update(App *app, int ticks)
{
    const Game *game = app_game(app);
    Overview *overview = overview_of(app);
    ExportPanel *panel = export_panel_of(game);
    if (!game_shows_screen(game, SCREEN_EXPORT_PANEL)) {
        forget_pictures(app);
        return;
    }
    const uint64_t key = hash_mix(minimap_colouring_key(game) + hash_mix(game->terrain->edits)) | 1;
    if (key != overview->colouring_key) {
        forget_pictures(app);
        overview->colouring_key = key;
        paint(&panel->whole, &game->view, sight_within(heightmap_bounds(&game->terrain->map), WHOLE_SIDE));
        app->dirty = true;
    }
    follow_forecast(app, ticks);
    if (count_down(&overview->wait_ticks, ticks)) {
        paint(&panel->close, &game->view, overview->wanted);
        app->dirty = true;
    }
}

static bool is_busy(const App *app)
{
    return overview_of(app)->wait_ticks > 0 || overview_of(app)->slab_wait_ticks > 0;
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_RENDER_DEVICE_RESET)
        forget_pictures(app);
}

const Service overview_service = {.state_size = sizeof(Overview),
                                  .close = forget_pictures,
                                  .on_new_map = forget_pictures,
                                  .on_input = on_input,
                                  .update = update,
                                  .after_draw = after_draw,
                                  .is_busy = is_busy};
