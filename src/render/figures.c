#include "render/figures.h"

#include "base/maths.h"
#include "base/memory.h"

#include <cglm/struct.h>

enum { FLAG_PIXELS = 96, DISSOLVE_TICKS = 50 };

static const Rgba WHITE = {255, 255, 255, 255};
static const float FOOT = 180.0F / 192 - 0.5F; /* from a sprite's centre down to where it stands */

void figures_free(Figures *figures)
{
    effect_runner_free(&figures->runner);
    for (int i = 0; i < COUNT_OF(figures->flags); i++)
        target_free(&figures->flags[i]);
}

static EffectEntry *add_effect(EffectStack *stack, const Game *game, const char *name)
{
    const int index = effect_stack_find(&game->effects, name);
    EffectEntry *entry = index < 0 ? NULL : effect_stack_add(stack, game->effects.entries[index].effect);
    effect_stack_switch(stack, stack->count - 1, true);
    return entry;
}

static bool wave_flag(Figures *figures, const Sprites *sprites, const Game *game,
                      const EffectLibrary *library, bool dissolving, Error *error)
{
    EffectStack *stack = &figures->stack;
    stack->count = stack->showings = 0;
    stack->time = game->effects.time;
    add_effect(stack, game, "cloth");
    add_effect(stack, game, "shine");
    if (dissolving)
        effect_entry_set_number(add_effect(stack, game, "dissolve"), "threshold",
                                (float)game->round.leg_ticks / DISSOLVE_TICKS);
    effect_stack_finish_fades(stack);

    const EffectSprite flag = sprite_in_atlas(sprites, SPRITE_FLAG);
    Target *target = &figures->flags[dissolving];
    return target_ensure(target, FLAG_PIXELS, FLAG_PIXELS, GL_RGBA8, error) &&
           effect_runner_run_sprite(&figures->runner, library, stack, &flag, target, error);
}

static bool is_dissolving(const Round *round)
{
    return round->leg > 0 && round->leg_ticks < DISSOLVE_TICKS;
}

bool figures_prepare(Figures *figures, const Sprites *sprites, const Game *game, const EffectLibrary *library,
                     Error *error)
{
    return wave_flag(figures, sprites, game, library, false, error) &&
           (!is_dissolving(&game->round) || wave_flag(figures, sprites, game, library, true, error));
}

float figures_size(const Grid *grid)
{
    const float cell_width = 2 * grid->projection.diamond.x / lattice_box_cells(&grid->lattice);
    return max_float(1.45F * cell_width, (float)grid->projection.size.height / 22);
}

vec2s figures_explorer_point(const Game *game, const Grid *grid)
{
    const Round *round = &game->round;
    return glms_vec2_lerp(grid_cell_point(grid, game, round->hopped_from),
                          grid_cell_point(grid, game, round->at), round_hop_progress(round));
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

static void draw_beacon(const Figures *figures, Canvas *canvas, const Sprites *sprites, const Game *game,
                        const Grid *grid, int number)
{
    const Round *round = &game->round;
    const Cell cell = round->course.beacons[number];
    if (!grid_holds(grid, cell))
        return;
    const bool is_next = number > round->leg;
    const vec2s foot = grid_cell_point(grid, game, cell);
    const float size = 1.7F * figures_size(grid);
    const Rgba tint = tint_at(grid, cell, foot);
    if (is_next) {
        const float pulse = fmodf((float)game->ticks / 70, 1);
        sprite_draw_upright(canvas, sprites, SPRITE_SHADOW, foot, size * (0.35F + 0.8F * pulse),
                            with_alpha((Rgba){255, 236, 150, 220}, 1 - pulse));
    }
    if (is_next || (number == round->leg && is_dissolving(round))) {
        const float side = 0.6F * size;
        const vec2s corner = {{foot.x - 0.06F * side, foot.y - 0.93F * size}};
        canvas_image(canvas, figures->flags[!is_next].texture, (Rect){0, 1, 1, -1}, corner,
                     (vec2s){{side, 0}}, (vec2s){{0, side}}, tint);
    }
    sprite_draw_upright(canvas, sprites, SPRITE_POLE, (vec2s){{foot.x, foot.y - FOOT * size}}, size, tint);
}

static void draw_explorer(Canvas *canvas, const Sprites *sprites, const Game *game, const Grid *grid)
{
    const Round *round = &game->round;
    if (!grid_holds(grid, round->at))
        return;
    const vec2s foot = figures_explorer_point(game, grid);
    const vec2s way =
        glms_vec2_sub(lattice_place(&grid->lattice, round->at.x, round->at.y),
                      lattice_place(&grid->lattice, round->hopped_from.x, round->hopped_from.y));
    const float size = figures_size(grid), arc = sinf(GLM_PIf * (float)round->hop_ticks / HOP_TICKS);
    const float slump =
        round->phase == ROUND_EXHAUSTED ? smooth_step(HOP_TICKS, 24, (float)round->phase_ticks) : 0;
    const float stretch = 1 + 0.1F * arc - 0.3F * slump;

    sprite_draw_upright(canvas, sprites, SPRITE_SHADOW, foot, size * (0.5F - 0.1F * arc),
                        (Rgba){20, 24, 44, 110});
    sprite_draw(canvas, sprites, way.x + way.y < 0 ? SPRITE_EXPLORER_BACK : SPRITE_EXPLORER_FRONT,
                (vec2s){{foot.x, foot.y - size * (FOOT * stretch + 0.25F * arc)}},
                (vec2s){{(way.x < way.y ? -size : size) / stretch, 0}}, (vec2s){{0, size * stretch}},
                tint_at(grid, round->at, foot));
}

void figures_draw(const Figures *figures, Canvas *canvas, const Sprites *sprites, const Game *game,
                  const Grid *grid)
{
    for (int number = 1; number <= min_int(game->round.leg + 1, LEGS); number++)
        draw_beacon(figures, canvas, sprites, game, grid, number);
    draw_explorer(canvas, sprites, game, grid);
}
