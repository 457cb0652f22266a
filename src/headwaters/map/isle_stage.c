/* Implements StageType for the isle. */
#include "headwaters/map/isle_stage.h"

#include "base/random.h"
#include "land/box_renderer.h"

#include <stdlib.h>
#include <string.h>

/* The water moves in steps, so that at rest most frames are a copy of the last. */
static const double LIFE_STEP = 1.0 / 12;

typedef struct {
    Isle isle;
    Grid grid;
    BoxRenderer boxes;
    uint64_t key; /* of the last frame's scene */
} IsleResources;

static void free_resources(void *resources)
{
    IsleResources *own = resources;
    isle_free(&own->isle);
    grid_free(&own->grid);
    box_renderer_free(&own->boxes);
}

static IsleResources *resources_of(Renderer *renderer)
{
    static const StageResources kind = {sizeof(IsleResources), free_resources};
    return renderer_resources(renderer, &kind);
}

const Course *isle_course(Renderer *renderer)
{
    return &resources_of(renderer)->isle.course;
}

static double life_seconds(const Frame *frame)
{
    return LIFE_STEP * floor(frame->life.seconds / LIFE_STEP);
}

static uint64_t scene_key(const IsleView *view, Size size)
{
    uint64_t key = hash_doubles((const double[]){size.width, size.height, view->flow, view->sea}, 4);
    for (int i = 0; i < view->stop_count; i++)
        key = hash_mix(key + hash_doubles((const double[]){view->biomes[i], view->valleys[i]}, 2));
    return key | 1;
}

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    const IsleView *view = frame->stage.view;
    IslePlan wanted = {.size = frame->size, .stop_count = view->stop_count};
    memcpy(wanted.biomes, view->biomes, sizeof wanted.biomes);
    IsleResources *own = resources_of(renderer);
    isle_raise(&own->isle, &wanted);
    const uint64_t last_key = own->key;
    own->key = scene_key(view, frame->size);
    return (ScenePlan){.key = own->key,
                       .life_key = hash_doubles((const double[]){life_seconds(frame)}, 1),
                       .is_costly = own->key == last_key};
}

/* Level ground in the sun keeps its own colour exactly, so the last boxes of sea match the open sea. */
static Daylight daylight(void)
{
    const vec3s shade = {{0.66F, 0.68F, 0.79F}};
    return (Daylight){.towards_sun = {{0.6F, 0.1F, 0.8F}},
                      .shade = shade,
                      .sun = glms_vec3_scale(glms_vec3_sub(GLMS_VEC3_ONE, shade), 128.0F / ISLE_FACING)};
}

static bool draw(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    IsleResources *own = resources_of(renderer);
    Grid *grid = &own->grid;
    const float side = (float)own->isle.side;
    grid->projection = own->isle.projection;
    grid->lattice = (Lattice){.columns = own->isle.side, .rows = own->isle.side, .high = {{side, side}}};
    const Rgba sea = isle_list_boxes(&grid->boxes, &own->isle, frame->stage.view, life_seconds(frame));
    const Diorama diorama = {
        .boxes = &grid->boxes, .walls = &grid->walls, .daylight = daylight(), .plain_sky = &sea};
    return boxes_draw_diorama(&own->boxes, grid, &diorama, pass->target, pass->to_clip, error);
}

/* Effects find neither water nor sky here. */
static bool draw_mask(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    (void)renderer, (void)frame, (void)error;
    target_clear(pass->target, (Rgba){0, 0, 0, 255});
    return true;
}

const StageType isle_stage = {.plan = plan, .draw = draw, .draw_mask = draw_mask};
