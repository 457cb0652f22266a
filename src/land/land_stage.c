/* Implements StageType for the land: caches the grid of boxes, draws it, and picks from it. */
#include "land/land_stage.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "land/box_renderer.h"
#include "land/boxes/fill.h"
#include "stage/renderer.h"

enum {
    COSTLY_SCENE_BOXES = 12000, /* with more, copying a cached picture is faster than drawing */
    MAX_SOUND_SAMPLES = 4000,
};

typedef struct {
    Grid grid;
    /* The boxes as they were when the stroke began. If picking used the current ones, a growing hill would
     * catch the pointer on its near side and the stroke would creep towards the camera. */
    Grid stroke_grid;
    BoxRenderer boxes;
    BoxList mask_boxes, mask_walls;
    Rgba mask_sky;
} LandResources;

static void free_resources(void *resources)
{
    LandResources *land = resources;
    grid_free(&land->grid);
    grid_free(&land->stroke_grid);
    box_renderer_free(&land->boxes);
    free(land->mask_boxes.items);
    free(land->mask_walls.items);
}

static LandResources *resources_of(Renderer *renderer)
{
    static const StageResources kind = {sizeof(LandResources), free_resources};
    return renderer_resources(renderer, &kind);
}

const Grid *land_grid(Renderer *renderer)
{
    return &resources_of(renderer)->grid;
}

void land_forget_grid(Renderer *renderer)
{
    resources_of(renderer)->grid.key = 0;
}

static Camera *camera(void *view)
{
    return &((View *)view)->camera;
}

static float hour(const void *view)
{
    return ((const View *)view)->scenery.hour;
}

static void set_hour(void *view, float new_hour)
{
    ((View *)view)->scenery.hour = new_hour;
}

static bool has_life(const void *view)
{
    return view_life_strength(view) > 0 || ((const View *)view)->decor.add_boxes;
}

/* Returns 0 if the scene cannot be cached: the classic look may have effects fused into it, and the decor's
 * boxes may move on any frame. */
static uint64_t scene_key(const Frame *frame)
{
    const View *view = frame->stage.view;
    if (view->camera.look == LOOK_CLASSIC || view->decor.add_boxes)
        return 0;
    const Size room = size_beside_panel(frame->size, frame->inset);
    const uint64_t shape = hash_mix(hash_cell(frame->size.width, frame->size.height)) +
                           hash_cell(room.width, room.height) + (uint64_t)(frame->level * 1024);
    return hash_mix(view_scene_key(view) + shape) | 1;
}

/* The decor's boxes would need the whole ground. */
static bool is_poster(const Frame *frame)
{
    const View *view = frame->stage.view;
    return !frame->interactive && !view->decor.add_boxes &&
           frame->level < (float)projection_level(&view->camera, frame->size);
}

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    const View *view = frame->stage.view;
    Grid *grid = &resources_of(renderer)->grid;
    const uint64_t key = scene_key(frame);
    if (is_poster(frame))
        return (ScenePlan){.key = key};
    const bool changed = !key || key != grid->key;
    if (changed)
        grid_fill(grid, view, frame->size, size_beside_panel(frame->size, frame->inset), frame->level);
    grid->key = key;
    const uint64_t life = (uint64_t)(frame->life.seconds * 1e6) + (uint64_t)(frame->life.pace * 64);
    return (ScenePlan){.key = key,
                       .life_key = view_life_strength(view) > 0 ? hash_mix(life) : 0,
                       .is_costly = !changed && grid->boxes.count > COSTLY_SCENE_BOXES,
                       .is_flat = view->camera.look == LOOK_CLASSIC,
                       .can_gray = view->camera.look == LOOK_DIORAMA,
                       .can_shrink = true};
}

/* How the boxes that the grid now lists are to be drawn. */
typedef Diorama Dressing(LandResources *land, const Frame *frame, const ScenePass *pass);

static bool draw_diorama(LandResources *land, const Frame *frame, const ScenePass *pass, Dressing *dress,
                         Error *error)
{
    Grid *grid = &land->grid;
    if (!is_poster(frame)) {
        Diorama diorama = dress(land, frame, pass);
        diorama.is_whole_slab = true;
        diorama.divisor = pass->divisor;
        return boxes_draw_diorama(&land->boxes, grid, &diorama, pass->target, pass->to_clip, error);
    }
    const uint64_t key = ~scene_key(frame); /* never that of a grid which lists every box */
    if (key != grid->key &&
        !grid_begin_poster(grid, frame->stage.view, frame->size, (int)frame->level, error))
        return false;
    grid->key = key;
    for (int patch = 0; patch < grid_patch_count(grid); patch++) {
        grid_fill_patch(grid, frame->stage.view, patch, scene_pass_pixels(pass));
        Diorama diorama = dress(land, frame, pass);
        diorama.is_later_patch = patch > 0;
        if (!boxes_draw_diorama(&land->boxes, grid, &diorama, pass->target, pass->to_clip, error))
            return false;
    }
    return true;
}

static Diorama in_daylight(LandResources *land, const Frame *frame, const ScenePass *pass)
{
    static const Rgba clear = {0};
    return (Diorama){.boxes = life_animate(&land->grid, frame->stage.view, &frame->life),
                     .walls = &land->grid.walls,
                     .earth = land->grid.earth,
                     .daylight = view_daylight(frame->stage.view),
                     .plain_sky = frame->no_sky ? &clear : NULL,
                     .gray = pass->gray};
}

static bool draw(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    const View *view = frame->stage.view;
    LandResources *land = resources_of(renderer);
    if (view->camera.look == LOOK_CLASSIC)
        return boxes_draw_classic(&land->boxes, &land->grid, pass, frame->no_sky, error);
    return draw_diorama(land, frame, pass, in_daylight, error);
}

static void copy_in_mask_colours(BoxList *copies, const BoxList *boxes, bool shows_water)
{
    copies->count = 0;
    for (const Box *box = boxes->items; box < boxes->items + boxes->count; box++) {
        const bool is_water = shows_water && box->flags & (BOX_WATER | BOX_RIVER) && !(box->flags & BOX_PROP);
        Box *copy = box_list_add(copies, 0, 0);
        *copy = *box;
        copy->colour = (Rgb){is_water ? 255 : 0, 0, 0};
        copy->openness = 128;
        for (int edge = 0; edge < 4 && !(box->flags & BOX_PROP); edge++)
            copy->rims[edge] = 0;
    }
}

static Diorama as_mask(LandResources *land, const Frame *frame, const ScenePass *pass)
{
    (void)frame, (void)pass;
    land->mask_sky = MASK_SKY;
    copy_in_mask_colours(&land->mask_boxes, &land->grid.boxes, true);
    copy_in_mask_colours(&land->mask_walls, &land->grid.walls, false);
    return (Diorama){.boxes = &land->mask_boxes,
                     .walls = &land->mask_walls,
                     .daylight.shade = {{1, 1, 1}},
                     .plain_sky = &land->mask_sky};
}

static bool draw_mask(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    return draw_diorama(resources_of(renderer), frame, pass, as_mask, error);
}

static bool pick(Renderer *renderer, const void *view, vec2s pixel, bool in_stroke, Cell *cell)
{
    (void)view;
    const LandResources *land = resources_of(renderer);
    return grid_pick(in_stroke ? &land->stroke_grid : &land->grid, pixel, cell);
}

static void begin_stroke(Renderer *renderer)
{
    LandResources *land = resources_of(renderer);
    land->stroke_grid.lattice = land->grid.lattice;
    land->stroke_grid.projection = land->grid.projection;
    land->stroke_grid.boxes.count = 0;
    for (size_t i = 0; i < land->grid.boxes.count; i++)
        *box_list_add(&land->stroke_grid.boxes, 0, 0) = land->grid.boxes.items[i];
}

static vec2s project(Renderer *renderer, const void *view, Cell cell)
{
    return grid_cell_point(land_grid(renderer), view, cell);
}

static bool unproject(Renderer *renderer, vec2s movement, vec2s *cells)
{
    const Grid *grid = land_grid(renderer);
    if (grid->lattice.columns == 0)
        return false;
    *cells = lattice_to_map(&grid->lattice, projection_unproject(&grid->projection, movement));
    return true;
}

static void listen(Renderer *renderer, const void *view, float levels[AMBIENT_COUNT])
{
    const BoxList *boxes = &land_grid(renderer)->boxes;
    float all = 1, water = 0, river = 0;
    for (size_t i = 0; i < boxes->count; i += 1 + boxes->count / MAX_SOUND_SAMPLES, all++) {
        water += boxes->items[i].flags & BOX_WATER ? 1.0F : 0.0F;
        river += boxes->items[i].flags & BOX_RIVER ? 1.0F : 0.0F;
    }
    levels[AMBIENT_WIND] = 1 - 0.5F * water / all;
    levels[AMBIENT_SURF] = min_float(3 * water / all, 1);
    levels[AMBIENT_STREAM] = min_float(14 * river / all, 1);
    levels[AMBIENT_BIRDS] = view_life_strength(view) * (1 - view_daylight(view).stars);
}

const StageType land_stage = {
    .camera = camera,
    .hour = hour,
    .set_hour = set_hour,
    .has_life = has_life,
    .plan = plan,
    .draw = draw,
    .draw_mask = draw_mask,
    .pick = pick,
    .begin_stroke = begin_stroke,
    .project = project,
    .unproject = unproject,
    .listen = listen,
};
