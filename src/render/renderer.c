#include "render/renderer.h"

#include "terrain/daylight.h"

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

    target_bind(target);
    if (game->camera.look == LOOK_CLASSIC)
        return boxes_draw_classic(&renderer->boxes, &renderer->grid, fused, to_clip, error);
    if (!boxes_draw_diorama(&renderer->boxes, &renderer->grid, game->scenery.hour, to_clip, error))
        return false;
    if (!in_round)
        return true;
    if (!canvas_begin(&renderer->canvas, to_clip, 1, error))
        return false;
    figures_draw(&renderer->figures, &renderer->canvas, &renderer->sprites, game, &renderer->grid);
    canvas_end(&renderer->canvas);
    return true;
}

/* What shows where an effect makes the picture transparent. */
static Rgb backdrop_of(const Game *game)
{
    return game->camera.look == LOOK_CLASSIC ? (Rgb){0, 0, 0} : (Rgb){18, 24, 38};
}

void renderer_fill(Renderer *renderer, const Frame *frame)
{
    grid_fill(&renderer->grid, frame->game, frame->size, frame->level);
}

bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error)
{
    const vec4s to_clip = clip_transform(destination, left, top);
    FusedEffects fused = {.stack = effects_of(renderer, frame->game)};
    /* Only flat, unblended colours give the same result before they are drawn as after. */
    if (frame->game->camera.look == LOOK_CLASSIC)
        fused.fusion = effect_runner_fuse_leading(&renderer->effects, fused.stack, &fused.end);
    if (!effect_stack_active(fused.stack, fused.end))
        return draw_scene(renderer, frame, &fused, destination, to_clip, error);

    return target_ensure(&renderer->scene, destination->width, destination->height, GL_RGBA8, error) &&
           draw_scene(renderer, frame, &fused, &renderer->scene, to_clip, error) &&
           effect_runner_run(&renderer->effects, frame->library, fused.stack, fused.end, &renderer->scene,
                             destination, backdrop_of(frame->game), error);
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
    renderer_fill(renderer, frame);
    const bool ok = renderer_draw_part(renderer, frame, destination, 0, 0, error);
    Ui ui;
    if (!frame->hud)
        return ok;
    if (!begin_hud(renderer, destination, &ui, error))
        return false;
    ui.game = frame->game;
    hud_draw(&renderer->hud, &ui, frame->hud);
    canvas_end(&renderer->canvas);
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
    canvas_end(&renderer->canvas);
    return true;
}
