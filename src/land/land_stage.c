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

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    const View *view = frame->stage.view;
    Grid *grid = &resources_of(renderer)->grid;
    const uint64_t key = scene_key(frame);
    const bool changed = !key || key != grid->key;
    if (changed)
        grid_fill(grid, view, frame->size, size_beside_panel(frame->size, frame->inset), frame->level);
    grid->key = key;
    const uint64_t life = (uint64_t)(frame->life.seconds * 1e6) + (uint64_t)(frame->life.pace * 64);
    return (ScenePlan){.key = key,
                       .life_key = view_life_strength(view) > 0 ? hash_mix(life) : 0,
                       .is_costly = !changed && grid->boxes.count > COSTLY_SCENE_BOXES,
                       .is_flat = view->camera.look == LOOK_CLASSIC,
                       .can_gray = view->camera.look == LOOK_DIORAMA};
}

static bool draw(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    const View *view = frame->stage.view;
    LandResources *land = resources_of(renderer);
    Grid *grid = &land->grid;
    if (view->camera.look == LOOK_CLASSIC)
        return boxes_draw_classic(&land->boxes, grid, &pass->fused, frame->no_sky, pass->target,
                                  pass->to_clip, error);
    const Diorama diorama = {.boxes = life_animate(grid, view, &frame->life),
                             .walls = &grid->walls,
                             .earth = grid->earth,
                             .daylight = view_daylight(view),
                             .plain_sky = frame->no_sky ? &(Rgba){0} : NULL,
                             .gray = pass->gray};
    return boxes_draw_diorama(&land->boxes, grid, &diorama, pass->target, pass->to_clip, error);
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

static bool draw_mask(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    (void)frame;
    LandResources *land = resources_of(renderer);
    copy_in_mask_colours(&land->mask_boxes, &land->grid.boxes, true);
    copy_in_mask_colours(&land->mask_walls, &land->grid.walls, false);
    const Diorama diorama = {.boxes = &land->mask_boxes,
                             .walls = &land->mask_walls,
                             .daylight.shade = {{1, 1, 1}},
                             .plain_sky = &MASK_SKY};
    return boxes_draw_diorama(&land->boxes, &land->grid, &diorama, pass->target, pass->to_clip, error);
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
