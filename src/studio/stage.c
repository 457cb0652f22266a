/* Shows the latest picture where the land would be, so that the effects apply to it. */
#include "studio/studio.h"

#include "gl/gl.h"
#include "land/land_stage.h"

typedef struct {
    GLuint texture;
    uint32_t shown_count; /* the studio's, when that was made */
} Easel;

static void free_easel(void *resources)
{
    glDeleteTextures(1, &((Easel *)resources)->texture);
}

static const Studio *studio_in(const Frame *frame)
{
    return ((const View *)frame->stage.view)->decor.context;
}

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    return studio_in(frame)->shown.pixels ? (ScenePlan){0} : land_stage.plan(renderer, frame);
}

static bool draw(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    static const StageResources kind = {sizeof(Easel), free_easel};
    const Studio *studio = studio_in(frame);
    const Picture *shown = &studio->shown;
    if (!shown->pixels)
        return land_stage.draw(renderer, frame, pass, error);
    Easel *easel = renderer_resources(renderer, &kind);
    if (easel->shown_count != studio->shown_count) {
        free_easel(easel);
        *easel = (Easel){texture_create(shown->width, shown->height, GL_RGBA8, shown->pixels),
                         studio->shown_count};
    }
    target_clear(pass->target, (Rgba){30, 24, 38, 255});
    if (!canvas_begin(&renderer->canvas, pass->to_clip, 1, error))
        return false;
    const Rect place = studio->place;
    canvas_image(&renderer->canvas, easel->texture, (Rect){0, 0, 1, 1}, (vec2s){{place.x, place.y}},
                 (vec2s){{place.width, 0}}, (vec2s){{0, place.height}}, UI_WHITE);
    canvas_flush(&renderer->canvas);
    return true;
}

/* A photograph does not say where its water and sky are. */
static bool draw_mask(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    (void)renderer, (void)frame, (void)error;
    target_clear(pass->target, (Rgba){0, 0, 0, 255});
    return true;
}

static bool has_life(const void *view)
{
    (void)view;
    return false;
}

static bool pick(Renderer *renderer, const void *view, vec2s pixel, bool in_stroke, Cell *cell)
{
    (void)renderer, (void)view, (void)pixel, (void)in_stroke, (void)cell;
    return false;
}

StageType studio_stage(void)
{
    StageType type = land_stage;
    type.plan = plan;
    type.draw = draw;
    type.draw_mask = draw_mask;
    type.has_life = has_life;
    type.pick = pick;
    return type;
}
