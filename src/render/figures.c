#include "render/figures.h"

#include "base/maths.h"
#include "base/memory.h"

#include <cglm/struct.h>

enum { FLAG_PIXELS = 96, PULSE_TICKS = 70 };

static const Rgba WHITE = {255, 255, 255, 255};
static const float FOOT = 180.0F / 192 - 0.5F; /* from a sprite's centre down to where it stands */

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
    stack->time = view->effects.time;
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

float figures_size(const Grid *grid)
{
    const float cell_width = 2 * grid->projection.diamond.x / lattice_box_cells(&grid->lattice);
    return max_float(1.45F * cell_width, (float)grid->projection.size.height / 22);
}

vec2s figure_point(const Figure *figure, const View *view, const Grid *grid)
{
    const vec2s point = grid_cell_point(grid, view, figure->cell);
    if (figure->kind != FIGURE_EXPLORER)
        return point;
    return glms_vec2_lerp(grid_cell_point(grid, view, figure->from), point,
                          smooth_step(0, 1, figure->progress));
}

/* A figure behind a hill shows through it, paler. */
static Rgba tint_at(const Grid *grid, Cell cell, vec2s foot)
{
    const vec2s waist = {{foot.x, foot.y - 0.3F * figures_size(grid)}};
    const Cell column = grid->lattice.column_step, row = grid->lattice.row_step;
    Cell seen;
    const bool hidden = grid_pick(grid, waist, &seen) &&
                        (seen.x - cell.x) * (column.x + row.x) + (seen.y - cell.y) * (column.y + row.y) > 0;
    return hidden ? (Rgba){225, 235, 255, 205} : WHITE;
}

static void draw_beacon(const Figures *figures, Canvas *canvas, const Sprites *sprites, const View *view,
                        const Grid *grid, const Figure *figure)
{
    const bool is_next = figure->kind == FIGURE_FLAG;
    const vec2s foot = figure_point(figure, view, grid);
    const float size = 1.7F * figures_size(grid);
    const Rgba tint = tint_at(grid, figure->cell, foot);
    if (is_next) {
        const float pulse = fmodf((float)view->ticks / PULSE_TICKS, 1);
        sprite_draw_upright(canvas, sprites, SPRITE_SHADOW, foot, size * (0.35F + 0.8F * pulse),
                            with_alpha((Rgba){255, 236, 150, 220}, 1 - pulse));
    }
    if (has_cloth(figure)) {
        const float side = 0.6F * size;
        const vec2s corner = {{foot.x - 0.06F * side, foot.y - 0.93F * size}};
        canvas_image(canvas, figures->flags[!is_next].texture, (Rect){0, 1, 1, -1}, corner,
                     (vec2s){{side, 0}}, (vec2s){{0, side}}, tint);
    }
    sprite_draw_upright(canvas, sprites, SPRITE_POLE, (vec2s){{foot.x, foot.y - FOOT * size}}, size, tint);
}

static void draw_explorer(Canvas *canvas, const Sprites *sprites, const View *view, const Grid *grid,
                          const Figure *figure)
{
    const vec2s foot = figure_point(figure, view, grid);
    const vec2s way = glms_vec2_sub(lattice_place(&grid->lattice, figure->cell.x, figure->cell.y),
                                    lattice_place(&grid->lattice, figure->from.x, figure->from.y));
    const float size = figures_size(grid), arc = sinf(GLM_PIf * figure->progress);
    const float stretch = 1 + 0.1F * arc - 0.3F * figure->slump;

    sprite_draw_upright(canvas, sprites, SPRITE_SHADOW, foot, size * (0.5F - 0.1F * arc),
                        (Rgba){20, 24, 44, 110});
    sprite_draw(canvas, sprites, way.x + way.y < 0 ? SPRITE_EXPLORER_BACK : SPRITE_EXPLORER_FRONT,
                (vec2s){{foot.x, foot.y - size * (FOOT * stretch + 0.25F * arc)}},
                (vec2s){{(way.x < way.y ? -size : size) / stretch, 0}}, (vec2s){{0, size * stretch}},
                tint_at(grid, figure->cell, foot));
}

void figures_draw(const Figures *figures, Canvas *canvas, const Sprites *sprites, const View *view,
                  const Grid *grid)
{
    for (int i = 0; i < view->decor.figure_count; i++) {
        const Figure *figure = &view->decor.figures[i];
        if (!grid_holds(grid, figure->cell))
            continue;
        if (figure->kind == FIGURE_EXPLORER)
            draw_explorer(canvas, sprites, view, grid, figure);
        else
            draw_beacon(figures, canvas, sprites, view, grid, figure);
    }
}
