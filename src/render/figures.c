#include "render/figures.h"

#include "base/maths.h"
#include "base/memory.h"
#include "scene/figure_boxes.h"

#include <cglm/struct.h>

enum { FLAG_PIXELS = 96 };

static const Rgba WHITE = {255, 255, 255, 255};

void figures_free(Figures *figures)
{
    effect_runner_free(&figures->runner);
    for (int i = 0; i < COUNT_OF(figures->flags); i++)
        target_free(&figures->flags[i]);
}

static EffectEntry *add_effect(EffectStack *stack, const View *view, const char *name)
{
    const int index = effect_stack_find(&view->effects, name);
    EffectEntry *entry = index < 0 ? NULL : effect_stack_add(stack, view->effects.entries[index].effect);
    effect_stack_switch(stack, stack->count - 1, true);
    return entry;
}

static bool wave_flag(Figures *figures, const Sprites *sprites, const View *view,
                      const EffectLibrary *library, const Figure *figure, Error *error)
{
    const bool fading = figure->kind == FIGURE_FADING_FLAG;
    EffectStack *stack = &figures->stack;
    stack->count = stack->showings = 0;
    stack->time = view->life_seconds;
    add_effect(stack, view, "cloth");
    add_effect(stack, view, "shine");
    if (fading)
        effect_entry_set_number(add_effect(stack, view, "dissolve"), "threshold", figure->progress);
    effect_stack_finish_fades(stack);

    const EffectSprite flag = sprite_in_atlas(sprites, SPRITE_FLAG);
    Target *target = &figures->flags[fading];
    return target_ensure(target, FLAG_PIXELS, FLAG_PIXELS, GL_RGBA8, error) &&
           effect_runner_run_sprite(&figures->runner, library, stack, &flag, target, error);
}

static bool has_cloth(const Figure *figure)
{
    return figure->kind == FIGURE_FLAG || figure->kind == FIGURE_FADING_FLAG;
}

bool figures_prepare(Figures *figures, const Sprites *sprites, const View *view, const EffectLibrary *library,
                     Error *error)
{
    for (int i = 0; i < view->decor.figure_count; i++) {
        const Figure *figure = &view->decor.figures[i];
        if (has_cloth(figure) && !wave_flag(figures, sprites, view, library, figure, error))
            return false;
    }
    return true;
}

Rect figures_cloth(const Figure *figure, const View *view, const Grid *grid)
{
    const vec2s foot = grid_cell_point(grid, view, figure->cell);
    const float height = POLE_HEIGHT * grid->projection.rise;
    const float side = max_float(0.62F * height, (float)grid->projection.size.height / 24);
    return (Rect){foot.x - 0.04F * side, foot.y - height - 0.1F * side, side, side};
}

void figures_draw(const Figures *figures, Canvas *canvas, const View *view, const Grid *grid)
{
    for (int i = 0; i < view->decor.figure_count; i++) {
        const Figure *figure = &view->decor.figures[i];
        if (!has_cloth(figure) || !grid_holds(grid, figure->cell))
            continue;
        const Rect cloth = figures_cloth(figure, view, grid);
        canvas_image(canvas, figures->flags[figure->kind == FIGURE_FADING_FLAG].texture, (Rect){0, 1, 1, -1},
                     (vec2s){{cloth.x, cloth.y}}, (vec2s){{cloth.width, 0}}, (vec2s){{0, cloth.height}},
                     WHITE);
    }
}
