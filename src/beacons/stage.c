/* A round's stage: the land, with the flags' cloth drawn over it so that no hill hides one. */
#include "base/maths.h"
#include "beacons/beacons.h"
#include "gl/gl.h"
#include "platform/embedded.h"

#include <SDL_image.h>

/* The atlas is a row of square cells, in the order of Sprite. */
enum { SPRITE_PIXELS = 192, SPRITE_COUNT = 2, FLAG_PIXELS = 96, FLAG_FADE_TICKS = 50 };

typedef struct {
    GLuint atlas;
    EffectRunner runner;
    EffectStack stack; /* the flag's own effects */
    Target cloths[2];  /* the next beacon's, and the one that is fading */
} Flags;

static void free_flags(void *resources)
{
    Flags *flags = resources;
    glDeleteTextures(1, &flags->atlas);
    effect_runner_free(&flags->runner);
    target_free(&flags->cloths[0]);
    target_free(&flags->cloths[1]);
}

static Flags *flags_of(Renderer *renderer)
{
    static const StageResources kind = {sizeof(Flags), free_flags};
    return renderer_resources(renderer, &kind);
}

static bool load_atlas(Flags *flags, Error *error)
{
    const EmbeddedFile *file = embedded_find("assets", "sprites", ".svg");
    SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), true, "SVG");
    if (!surface)
        return fail(error, "cannot read the sprites: %s", IMG_GetError());
    flags->atlas = texture_create(surface->w, surface->h, GL_RGBA8, surface->pixels);
    SDL_FreeSurface(surface);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D);
    return true;
}

void sprite_draw(const Ui *ui, Sprite sprite, vec2s centre, vec2s right, Rgba tint)
{
    const Rect source = {(float)sprite / SPRITE_COUNT, 0, 1.0F / SPRITE_COUNT, 1};
    const vec2s down = {{-right.y, right.x}};
    canvas_image(ui->canvas, flags_of(ui->renderer)->atlas, source,
                 glms_vec2_muladds(glms_vec2_add(right, down), -0.5F, centre), right, down, tint);
}

static const Beacons *beacons_in(const Frame *frame)
{
    return ((const View *)frame->stage.view)->decor.context;
}

/* The index of the beacon whose cloth is fading, or else of the next; 0 if there is none. */
static int beacon_with_cloth(const Round *round, bool fading)
{
    if (fading)
        return round->leg_ticks < FLAG_FADE_TICKS ? round->leg : 0;
    return round->leg < LEGS ? round->leg + 1 : 0;
}

static EffectEntry *add_effect(EffectStack *stack, const EffectStack *source, const char *name)
{
    const int index = effect_stack_find(source, name);
    EffectEntry *entry = index < 0 ? NULL : effect_stack_add(stack, source->entries[index].effect);
    effect_stack_switch(stack, stack->count - 1, true);
    return entry;
}

/* Changes the bound target. */
static bool wave_cloth(Flags *flags, const Frame *frame, bool fading, Error *error)
{
    EffectStack *stack = &flags->stack;
    stack->count = stack->showings = 0;
    stack->time = frame->life.seconds;
    add_effect(stack, frame->effects, "cloth");
    add_effect(stack, frame->effects, "shine");
    if (fading)
        effect_entry_set_number(add_effect(stack, frame->effects, "dissolve"), "threshold",
                                (float)beacons_in(frame)->round.leg_ticks / FLAG_FADE_TICKS);
    effect_stack_finish_fades(stack);
    const EffectSprite flag = {.atlas = flags->atlas,
                               .x = SPRITE_FLAG * SPRITE_PIXELS,
                               .width = SPRITE_PIXELS,
                               .height = SPRITE_PIXELS};
    Target *cloth = &flags->cloths[fading];
    return target_ensure(cloth, FLAG_PIXELS, FLAG_PIXELS, GL_RGBA8, error) &&
           effect_runner_run_sprite(&flags->runner, frame->library, stack, &flag, cloth, error);
}

Rect flag_cloth(Cell cell, const View *view, const Grid *grid)
{
    const vec2s foot = grid_cell_point(grid, view, cell);
    const float height = POLE_HEIGHT * grid->projection.rise;
    const float side = max_float(0.62F * height, (float)grid->projection.size.height / 24);
    return (Rect){foot.x - 0.04F * side, foot.y - height - 0.1F * side, side, side};
}

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    const Beacons *beacons = beacons_in(frame);
    ScenePlan land = land_stage.plan(renderer, frame);
    land.gray = beacons->keep_colour ? 0 : beacons->round.gray;
    land.flash = beacons->round.flash;
    /* A cloth is drawn after the land is grayed. It may keep its colour in the round's own fade, but not in
     * the player's effects. */
    land.can_gray &= !effect_stack_active(frame->effects, 0);
    return land;
}

static bool draw(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    const Round *round = &beacons_in(frame)->round;
    Flags *flags = flags_of(renderer);
    if (!flags->atlas && !load_atlas(flags, error))
        return false;
    for (int fading = 1; fading >= 0; fading--)
        if (beacon_with_cloth(round, fading) && !wave_cloth(flags, frame, fading, error))
            return false;
    if (!land_stage.draw(renderer, frame, pass, error) ||
        !canvas_begin(&renderer->canvas, pass->to_clip, 1, error))
        return false;

    const Grid *grid = land_grid(renderer);
    for (int fading = 1; fading >= 0; fading--) {
        const int beacon = beacon_with_cloth(round, fading);
        if (!beacon || !grid_holds(grid, round->course.beacons[beacon]))
            continue;
        const Rect cloth = flag_cloth(round->course.beacons[beacon], frame->stage.view, grid);
        canvas_image(&renderer->canvas, flags->cloths[fading].texture, (Rect){0, 1, 1, -1},
                     (vec2s){{cloth.x, cloth.y}}, (vec2s){{cloth.width, 0}}, (vec2s){{0, cloth.height}},
                     (Rgba){255, 255, 255, 255});
    }
    canvas_flush(&renderer->canvas);
    return true;
}

StageType beacons_stage(void)
{
    StageType type = land_stage;
    type.plan = plan;
    type.draw = draw;
    return type;
}
