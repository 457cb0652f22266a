#include "render/renderer.h"

#include "base/random.h"
#include "render/graying.h"
#include "scene/grid_fill.h"
#include "scene/life.h"

/* A scene of more boxes than this takes longer to draw than to copy. */
enum { EXPENSIVE_SCENE_BOXES = 12000 };

void renderer_free(Renderer *renderer)
{
    grid_free(&renderer->grid);
    box_renderer_free(&renderer->boxes);
    board_renderer_free(&renderer->board);
    canvas_free(&renderer->canvas);
    sprites_free(&renderer->sprites);
    figures_free(&renderer->figures);

    effect_runner_free(&renderer->effects);
    scene_mask_free(&renderer->mask);
    target_free(&renderer->scene);
}

static vec4s clip_transform(const Target *target, int left, int top)
{
    const float x = 2 / (float)target->width, y = -2 / (float)target->height;
    return (vec4s){{x, y, -1 - (float)left * x, 1 - (float)top * y}};
}

/* The decor's fade and flash come after the player's own effects. */
static const EffectStack *effects_of(Renderer *renderer, const View *view)
{
    const Decor *decor = &view->decor;
    if (decor->gray == 0 && decor->flash == 0)
        return &view->effects;
    renderer->stack = view->effects;
    if (decor->gray > 0)
        effect_entry_set_number(effect_stack_push(&renderer->stack, "grayscale"), "intensity", decor->gray);
    if (decor->flash > 0)
        effect_entry_set_number(effect_stack_push(&renderer->stack, "flash"), "intensity", decor->flash);
    return &renderer->stack;
}

static bool draw_scene(Renderer *renderer, const Frame *frame, const FusedEffects *fused, float gray,
                       const Target *target, vec4s to_clip, Error *error)
{
    const View *view = frame->view;
    if (view->decor.board)
        return board_renderer_draw(&renderer->board, view, frame->size, target, to_clip, error);
    const bool has_figures = view->decor.figure_count > 0;
    if (has_figures &&
        !(sprites_load(&renderer->sprites, error) &&
          figures_prepare(&renderer->figures, &renderer->sprites, view, frame->library, error)))
        return false;

    if (view->camera.look == LOOK_CLASSIC)
        return boxes_draw_classic(&renderer->boxes, &renderer->grid, fused, view->no_sky, target, to_clip,
                                  error);
    Grid *grid = &renderer->grid;
    const Diorama diorama = {life_animate(grid, view),         &grid->walls, grid->earth, view_daylight(view),
                             view->no_sky ? &(Rgba){0} : NULL, gray};
    if (!boxes_draw_diorama(&renderer->boxes, grid, &diorama, target, to_clip, error))
        return false;
    if (!has_figures)
        return true;
    if (!canvas_begin(&renderer->canvas, to_clip, 1, error))
        return false;
    figures_draw(&renderer->figures, &renderer->canvas, view, &renderer->grid);
    canvas_flush(&renderer->canvas);
    return true;
}

/* What shows where an effect makes the picture transparent. */
static const Rgb *backdrop_of(const View *view)
{
    static const Rgb black = {0, 0, 0}, night = {18, 24, 38};
    if (view->no_sky)
        return NULL;
    return view->camera.look == LOOK_CLASSIC ? &black : &night;
}

/* 0 for a scene that cannot be cached: the classic look may have effects drawn into it, and figures and
 * boards never rest. */
static uint64_t cache_key(const Frame *frame)
{
    if (frame->view->camera.look == LOOK_CLASSIC || frame->view->decor.figure_count > 0 ||
        frame->view->decor.board)
        return 0;
    const uint64_t size = hash_cell(frame->size.width, frame->size.height);
    return hash_mix(view_scene_key(frame->view) + size + (uint64_t)(frame->level * 1024)) | 1;
}

static void copy_scene(const Target *scene, const Target *destination)
{
    target_bind(destination);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, scene->framebuffer);
    glBlitFramebuffer(0, 0, scene->width, scene->height, 0, 0, scene->width, scene->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

/* Blended edges round differently in a grayed scene, so a single picture gets the exact pass. A flag is
 * drawn after the graying: it may keep its colour in the round's own fade, but not in the player's effects.
 */
static bool may_gray(const Renderer *renderer, const Frame *frame)
{
    const View *view = frame->view;
    return frame->interactive && !renderer->effects.separate_passes && view->camera.look == LOOK_DIORAMA &&
           !view->decor.board && !view->no_sky &&
           (view->decor.figure_count == 0 || !effect_stack_active(&view->effects, 0));
}

static uint64_t life_key(const View *view)
{
    return view_life_strength(view) > 0
               ? hash_mix((uint64_t)(view->life_seconds * 1e6) + (uint64_t)(view->liveliness * 64))
               : 0;
}

static bool shows_classic_land(const View *view)
{
    return view->camera.look == LOOK_CLASSIC && !view->decor.board;
}

static bool draw_mask(Renderer *renderer, const View *view, uint64_t part_key, const Target *like,
                      vec4s to_clip, Error *error)
{
    if (view->decor.board)
        return scene_mask_draw_board(&renderer->mask, &renderer->board, like, to_clip, error);
    return scene_mask_draw_land(&renderer->mask, &renderer->boxes, &renderer->grid, part_key, like, to_clip,
                                error);
}

static bool run_effects(Renderer *renderer, const Frame *frame, const FusedEffects *fused, uint64_t part_key,
                        const Target *destination, vec4s to_clip, Error *error)
{
    const View *view = frame->view;
    const bool masked = !shows_classic_land(view) && effect_stack_reads_mask(fused->stack);
    if (masked && !draw_mask(renderer, view, part_key, destination, to_clip, error))
        return false;
    renderer->effects.mask = masked ? renderer->mask.target.texture : 0;
    return effect_runner_run(&renderer->effects, frame->library, fused->stack, fused->end, &renderer->scene,
                             destination, backdrop_of(view), error);
}

bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error)
{
    const View *view = frame->view;
    const uint64_t key = cache_key(frame);
    const bool moved = !key || key != renderer->grid_key;
    if (moved)
        grid_fill(&renderer->grid, view, frame->size, frame->level);
    renderer->grid_key = key;

    const vec4s to_clip = clip_transform(destination, left, top);
    FusedEffects fused = {.stack = effects_of(renderer, view)};
    /* Only flat, unblended colours give the same result before they are drawn as after. */
    if (shows_classic_land(view))
        fused.fusion = effect_runner_fuse_leading(&renderer->effects, fused.stack, &fused.end);
    const bool has_passes = effect_stack_active(fused.stack, fused.end);
    /* Cache an expensive scene in a texture once it holds still, so that pointing at it costs only a copy. */
    const bool worth_caching =
        !moved && frame->interactive && renderer->grid.boxes.count > EXPENSIVE_SCENE_BOXES;
    if (!worth_caching) {
        const float gray = may_gray(renderer, frame) ? graying_of(fused.stack) : 0;
        if (gray > 0 || !has_passes)
            return draw_scene(renderer, frame, &fused, gray, destination, to_clip, error);
    }

    const uint64_t part_key = key ? (key + hash_cell(left, top)) | 1 : 0;
    if (!part_key || part_key + life_key(view) != renderer->scene_key) {
        renderer->scene_key = 0;
        if (!target_ensure(&renderer->scene, destination->width, destination->height, GL_RGBA8, error) ||
            !draw_scene(renderer, frame, &fused, 0, &renderer->scene, to_clip, error))
            return false;
        renderer->scene_key = part_key + life_key(view);
    }
    if (has_passes)
        return run_effects(renderer, frame, &fused, part_key, destination, to_clip, error);
    copy_scene(&renderer->scene, destination);
    return true;
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *destination, Error *error)
{
    return renderer_draw_part(renderer, frame, destination, 0, 0, error);
}

bool renderer_begin_canvas(Renderer *renderer, const Target *destination, float scale, Error *error)
{
    target_bind(destination);
    return canvas_begin(&renderer->canvas, clip_transform(destination, 0, 0), scale, error);
}
