#include "render/renderer.h"

#include "base/random.h"
#include "scene/daylight.h"

enum { DEAR_SCENE_BOXES = 12000 };

void renderer_free(Renderer *renderer)
{
    grid_free(&renderer->grid);
    box_renderer_free(&renderer->boxes);
    canvas_free(&renderer->canvas);
    sprites_free(&renderer->sprites);
    figures_free(&renderer->figures);
    hud_free(&renderer->hud);
    effect_runner_free(&renderer->effects);
    target_free(&renderer->scene);
}

static vec4s clip_transform(const Target *target, int left, int top)
{
    const float x = 2 / (float)target->width, y = -2 / (float)target->height;
    return (vec4s){{x, y, -1 - (float)left * x, 1 - (float)top * y}};
}

/* A round's fade and flash come after the player's own effects. */
static const EffectStack *effects_of(Renderer *renderer, const Game *game)
{
    const Round *round = &game->round;
    const bool fading = round->gray > 0 && !game->keep_colour;
    if (game->mode != MODE_ROUND || (!fading && round->flash == 0))
        return &game->effects;
    renderer->stack = game->effects;
    if (fading)
        effect_entry_set_number(effect_stack_push(&renderer->stack, "grayscale"), "intensity", round->gray);
    if (round->flash > 0)
        effect_entry_set_number(effect_stack_push(&renderer->stack, "flash"), "intensity", round->flash);
    return &renderer->stack;
}

static bool draw_scene(Renderer *renderer, const Frame *frame, const FusedEffects *fused,
                       const Target *target, vec4s to_clip, Error *error)
{
    const Game *game = frame->game;
    const bool in_round = game->mode == MODE_ROUND;
    if (in_round && !(sprites_load(&renderer->sprites, error) &&
                      figures_prepare(&renderer->figures, &renderer->sprites, game, frame->library, error)))
        return false;

    if (game->camera.look == LOOK_CLASSIC)
        return boxes_draw_classic(&renderer->boxes, &renderer->grid, fused, target, to_clip, error);
    if (!boxes_draw_diorama(&renderer->boxes, &renderer->grid, game->scenery.hour, target, to_clip, error))
        return false;
    if (!in_round)
        return true;
    if (!canvas_begin(&renderer->canvas, to_clip, 1, error))
        return false;
    figures_draw(&renderer->figures, &renderer->canvas, &renderer->sprites, game, &renderer->grid);
    canvas_flush(&renderer->canvas);
    return true;
}

/* What shows where an effect makes the picture transparent. */
static Rgb backdrop_of(const Game *game)
{
    return game->camera.look == LOOK_CLASSIC ? (Rgb){0, 0, 0} : (Rgb){18, 24, 38};
}

/* Never 0, but for a view that cannot be kept: the classic look may have effects drawn into it, and a
 * round's figures never rest. */
static uint64_t view_key(const Frame *frame)
{
    if (frame->game->camera.look == LOOK_CLASSIC || frame->game->mode == MODE_ROUND)
        return 0;
    const uint64_t size = hash_cell(frame->size.width, frame->size.height);
    return hash_mix(game_scene_key(frame->game) + size + (uint64_t)(frame->level * 1024)) | 1;
}

static void copy_scene(const Target *scene, const Target *destination)
{
    target_bind(destination);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, scene->framebuffer);
    glBlitFramebuffer(0, 0, scene->width, scene->height, 0, 0, scene->width, scene->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error)
{
    const uint64_t key = view_key(frame);
    if (!key || key != renderer->grid_key)
        grid_fill(&renderer->grid, frame->game, frame->size, frame->level);
    renderer->grid_key = key;

    const vec4s to_clip = clip_transform(destination, left, top);
    FusedEffects fused = {.stack = effects_of(renderer, frame->game)};
    /* Only flat, unblended colours give the same result before they are drawn as after. */
    if (frame->game->camera.look == LOOK_CLASSIC)
        fused.fusion = effect_runner_fuse_leading(&renderer->effects, fused.stack, &fused.end);
    const bool has_passes = effect_stack_active(fused.stack, fused.end);
    /* A dear scene is drawn aside, so that moving the pointer over it costs only a copy. */
    const bool worth_keeping = key && frame->hud && renderer->grid.boxes.count > DEAR_SCENE_BOXES;
    if (!has_passes && !worth_keeping)
        return draw_scene(renderer, frame, &fused, destination, to_clip, error);

    const uint64_t part_key = key ? (key + hash_cell(left, top)) | 1 : 0;
    if (!part_key || part_key != renderer->scene_key) {
        renderer->scene_key = 0;
        if (!target_ensure(&renderer->scene, destination->width, destination->height, GL_RGBA8, error) ||
            !draw_scene(renderer, frame, &fused, &renderer->scene, to_clip, error))
            return false;
        renderer->scene_key = part_key;
    }
    if (has_passes)
        return effect_runner_run(&renderer->effects, frame->library, fused.stack, fused.end, &renderer->scene,
                                 destination, backdrop_of(frame->game), error);
    copy_scene(&renderer->scene, destination);
    return true;
}

static bool begin_hud(Renderer *renderer, const Target *destination, Ui *ui, Error *error)
{
    target_bind(destination);
    const float scale = ui_scale_for((Size){destination->width, destination->height});
    *ui = (Ui){.canvas = &renderer->canvas,
               .sprites = &renderer->sprites,
               .grid = &renderer->grid,
               .hotspots = &renderer->hud.hotspots,
               .width = (float)destination->width / scale,
               .height = (float)destination->height / scale};
    return canvas_begin(&renderer->canvas, clip_transform(destination, 0, 0), scale, error);
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *destination, Error *error)
{
    const bool ok = renderer_draw_part(renderer, frame, destination, 0, 0, error);
    Ui ui;
    if (!frame->hud)
        return ok;
    if (!begin_hud(renderer, destination, &ui, error))
        return false;
    ui.game = frame->game;
    hud_draw(&renderer->hud, &ui, frame->hud);
    canvas_flush(&renderer->canvas);
    return ok;
}

bool renderer_draw_loading(Renderer *renderer, const HudStatus *status, const Target *destination,
                           Error *error)
{
    Ui ui;
    if (!begin_hud(renderer, destination, &ui, error))
        return false;
    const vec3s sky = daylight_at(DEFAULT_HOUR).zenith;
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){sky.x, sky.y, sky.z, 1});
    hud_draw_progress(&ui, status, ui.height / 2 - 28);
    canvas_flush(&renderer->canvas);
    return true;
}
