/* What a round adds to the land. The explorer, the poles and the kerbs are boxes among the land's own. The
 * flags' cloth is drawn over it afterwards, so that no hill hides one. */
#include "base/maths.h"
#include "base/memory.h"
#include "beacons/beacons.h"
#include "gl/gl.h"
#include "land/boxes/props.h"
#include "platform/embedded.h"

#include <SDL_image.h>

/* In box widths. */
#define POLE_HEIGHT 3.4F

// clang-format off
#define COAT  {255, 84, 52}
#define SKIN  {255, 216, 176}
#define DARK  {52, 48, 78}
#define HAT   {255, 220, 84}
#define PACK  {40, 150, 214}
#define STONE {196, 196, 204}
#define END   {.width = 0}

/*    x       y      width  depth  bottom height colour           lightness pointed */
/* Facing along the columns, towards the viewer and away. */
static const Part explorer_front[] = {
    {-0.26F,  0,     0.2F,  0.4F,  0.34F, 0.42F, PACK,            1,        false},
    { 0,     -0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0,     0.36F, 0.5F,  0.24F, 0.46F, COAT,            1,        false},
    { 0,      0,     0.42F, 0.44F, 0.7F,  0.36F, SKIN,            1,        false},
    { 0.21F, -0.1F,  0.02F, 0.07F, 0.8F,  0.1F,  DARK,            1,        false},
    { 0.21F,  0.1F,  0.02F, 0.07F, 0.8F,  0.1F,  DARK,            1,        false},
    { 0,      0,     0.54F, 0.56F, 1.08F, 0.06F, HAT,             0.95F,    false},
    { 0,      0,     0.36F, 0.36F, 1.14F, 0.16F, HAT,             1,        false},
    END,
};
static const Part explorer_back[] = {
    { 0,     -0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0,     0.36F, 0.5F,  0.24F, 0.46F, COAT,            1,        false},
    { 0,      0,     0.42F, 0.44F, 0.7F,  0.36F, {150, 96, 60},   1,        false},
    { 0.27F,  0,     0.2F,  0.4F,  0.34F, 0.38F, PACK,            1,        false},
    { 0,      0,     0.54F, 0.56F, 1.08F, 0.06F, HAT,             0.95F,    false},
    { 0,      0,     0.36F, 0.36F, 1.14F, 0.16F, HAT,             1,        false},
    END,
};
static const Part pole[] = {
    { 0,      0,     0.7F,  0.7F,  0,     0.18F, STONE,           0.9F,     false},
    { 0,      0,     0.42F, 0.42F, 0.18F, 0.18F, STONE,           1.05F,    false},
    { 0,      0,     0.12F, 0.12F, 0.36F, POLE_HEIGHT - 0.36F, {255, 252, 244}, 1, false},
    { 0,      0,     0.22F, 0.22F, POLE_HEIGHT, 0.18F, HAT,       1,        false},
    END,
};
// clang-format on

static const float EXPLORER_SIZE = 1.35F, HOP_HEIGHT = 0.45F;
enum { KERB_RADIUS = 11, STEEP_COST = 5, SHEER_COST = 10 };
enum { SLUMPED_TICKS = 24, RING_TICKS = 55, RING_RADIUS = 22 };
enum { MOST_PARTS = 12, FULL_SUN = 255 };

static Cell box_of(const Lattice *lattice, Cell cell)
{
    const vec2s place = lattice_from_map(lattice, cell.x + 0.5, cell.y + 0.5);
    return (Cell){(int)floorf(place.x), (int)floorf(place.y)};
}

static float z_of(const Grid *grid, const View *view, Cell cell)
{
    return projection_z(&grid->projection,
                        terrain_surface_at(view->terrain, view_sea(view), grid->lattice.level, cell).height);
}

/* During a hop it is drawn with the nearer of its two boxes, so that neither hides it. */
static void add_explorer(Grid *grid, const View *view, const Round *round, Cell here)
{
    const float progress = (float)round->hop_ticks / HOP_TICKS;
    const float slump = round->phase == ROUND_EXHAUSTED
                            ? smooth_step(HOP_TICKS, SLUMPED_TICKS, (float)round->phase_ticks)
                            : 0;
    const Cell to = box_of(&grid->lattice, round->at), from = box_of(&grid->lattice, round->hopped_from);
    const bool leaving = from.x + from.y > to.x + to.y;
    if (!cell_equal(here, leaving && progress < 1 ? from : to))
        return;

    const float along = smooth_step(0, 1, progress), squash = 1 - 0.4F * slump;
    Part parts[MOST_PARTS] = {0};
    const Part *shape = leaving ? explorer_back : explorer_front;
    for (int i = 0; shape[i].width > 0; i++) {
        const Part part = shape[i];
        parts[i] = part;
        if (from.y != to.y)
            parts[i] = (Part){
                part.y, part.x, part.depth, part.width, .colour = part.colour, .lightness = part.lightness};
        parts[i].bottom = part.bottom * squash;
        parts[i].height = part.height * squash;
    }
    const Placing placing = {
        .column = here.x,
        .row = here.y,
        .shift = {{lerp((float)from.x, (float)to.x, along) - (float)here.x,
                   lerp((float)from.y, (float)to.y, along) - (float)here.y}},
        .z = lerp(z_of(grid, view, round->hopped_from), z_of(grid, view, round->at), along) +
             HOP_HEIGHT * sinf(GLM_PIf * progress),
        .size = EXPLORER_SIZE,
        .sun = FULL_SUN,
    };
    parts_add(&grid->boxes, parts, &placing);
}

/* A kerb marks the top edge of a costly climb. Transparent where there is none. */
static Rgba kerb_colour(const WalkGround *ground, Cell cell, Cell beside)
{
    const int cost = walk_ground_is_land(ground, cell) ? route_step_cost(ground, beside, cell) : 0;
    if (cost < STEEP_COST)
        return (Rgba){0};
    return cost < SHEER_COST ? (Rgba){255, 170, 50, 255} : (Rgba){244, 48, 56, 255};
}

static void add_kerbs(Grid *grid, const Round *round, const Box *ground)
{
    static const float WIDTH = 0.13F;
    const Cell cell = lattice_cell(&grid->lattice, ground->column, ground->row);
    const float distance = hypotf((float)(cell.x - round->at.x), (float)(cell.y - round->at.y));
    if (distance >= KERB_RADIUS)
        return;
    const float length = 0.96F * smooth_step(KERB_RADIUS, KERB_RADIUS - 3, distance);
    for (int edge = 0; edge < 4; edge++) {
        const Cell step = {edge % 2 ? 0 : edge - 1, edge % 2 ? edge - 2 : 0};
        const Cell beside = lattice_cell(&grid->lattice, ground->column + step.x, ground->row + step.y);
        const Rgba colour = kerb_colour(&round->ground, cell, beside);
        if (colour.a == 0)
            continue;
        const Part parts[] = {{.x = (float)step.x * (1 - WIDTH) / 2,
                               .y = (float)step.y * (1 - WIDTH) / 2,
                               .width = step.x ? WIDTH : length,
                               .depth = step.x ? length : WIDTH,
                               .height = 0.03F,
                               .colour = {colour.r, colour.g, colour.b}},
                              END};
        Placing placing = placing_on(ground);
        placing.sun = FULL_SUN;
        parts_add(&grid->boxes, parts, &placing);
    }
}

static void add_boxes(Grid *grid, const View *view, Box ground)
{
    const Round *round = &((const Beacons *)view->decor.context)->round;
    const Cell here = {ground.column, ground.row};
    if (round->phase != ROUND_WON && grid->lattice.level == 0)
        add_kerbs(grid, round, &ground);
    for (int number = 1; number <= min_int(round->leg + 1, LEGS); number++) {
        if (!cell_equal(box_of(&grid->lattice, round->course.beacons[number]), here))
            continue;
        Placing placing = placing_on(&ground);
        placing.sun = FULL_SUN;
        parts_add(&grid->boxes, pole, &placing);
    }
    add_explorer(grid, view, round, here);
}

/* A rainbow that runs outwards from the flag that was just reached. */
static Tint rainbow_ring(const void *context, const HighlightedBox *box)
{
    static const vec3s colours[] = {
        {{255, 70, 140}}, {{255, 160, 50}}, {{255, 240, 90}}, {{80, 240, 190}}, {{110, 150, 255}}};
    const float age = (float)((const Round *)context)->leg_ticks / RING_TICKS;
    const int band = (int)floorf(age * (2 - age) * box->radius - box->distance);
    if (band < 0 || band >= COUNT_OF(colours))
        return (Tint){0};
    return (Tint){colours[band], 0.85F * smooth_step(1, 0.5F, age)};
}

void beacons_decorate(const Beacons *beacons, Decor *decor)
{
    enum { POLE_CLEARING = 3, EXPLORER_CLEARING = 7 };
    const Round *round = &beacons->round;
    decor->fixed_relief = round->ground.relief;
    decor->add_boxes = add_boxes;
    decor->context = beacons;
    if (round->leg > 0 && round->leg_ticks < RING_TICKS)
        decor->highlight = (Highlight){rainbow_ring, round, round->course.beacons[round->leg], RING_RADIUS,
                                       round->leg_ticks};
    for (int number = 1; number <= min_int(round->leg + 1, LEGS); number++)
        decor->markers[decor->marker_count++] = (Marker){round->course.beacons[number], POLE_CLEARING,
                                                         number > round->leg ? BEACON_COLOUR : (Rgba){0}};
    decor->markers[decor->marker_count++] = (Marker){round->at, EXPLORER_CLEARING, UI_WHITE};
}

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

/* Runs the flag's sprite through its effects. Changes the bound target. */
static bool render_cloth(Flags *flags, const Frame *frame, bool fading, Error *error)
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
        if (beacon_with_cloth(round, fading) && !render_cloth(flags, frame, fading, error))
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
