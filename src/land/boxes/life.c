/* Animates the diorama: smoke and birds above it, and cloud shadows and moving water on it. */
#include "land/boxes/fill.h"

#include "base/maths.h"
#include "base/random.h"
#include "land/boxes/patterns.h"
#include "land/boxes/props.h"

/* Smoke and birds. */

enum { FLOCK_CELLS = 44, MAX_BIRDS = 5, VENT_CELLS = 12, PUFFS = 11 };
static const float FLIGHT_HEIGHT = 6, FLIGHT_SPEED = 2.2F; /* in cells, and cells a second */
static const float SMOKING_SHARE = 0.88F;                  /* of the map's range of heights */
static const float PLUME_HEIGHT = 7, PUFF_SECONDS = 7;

/* Adds parts at an unwrapped map position. They shrink near the slab's edge, which would otherwise clip
 * them. */
static void add_at(Grid *grid, const Part *parts, double x, double y, Placing placing)
{
    const Lattice *lattice = &grid->lattice;
    const vec2s place = lattice_from_map(lattice, x, y);
    const vec2s room =
        glms_vec2_minv(glms_vec2_sub(place, lattice->low), glms_vec2_sub(lattice->high, place));
    placing.size *= smooth_step(1, 4, min_float(room.x, room.y));
    if (placing.size < 0.05F)
        return;
    placing.column = (int)place.x;
    placing.row = (int)place.y;
    placing.shift = (vec2s){{place.x - floorf(place.x) - 0.5F, place.y - floorf(place.y) - 0.5F}};
    placing.sun = 255;
    parts_add(&grid->animated, parts, &placing);
}

/* The wings spread across the screen whichever way the bird flies, which is easier to recognise at this
 * size. */
static void add_bird(Grid *grid, double x, double y, float z, float flap, float size)
{
    Part parts[6] = {0};
    for (int i = 0; i < 5; i++) {
        const float out = (float)i - 2;
        parts[i] = (Part){.x = 0.13F * out,
                          .y = -0.13F * out,
                          .width = 0.19F,
                          .depth = 0.19F,
                          .bottom = fabsf(out) * (0.05F + 0.09F * flap),
                          .height = i == 2 ? 0.13F : 0.05F};
    }
    add_at(grid, parts, x, y, (Placing){.z = z, .size = size, .colour = {255, 255, 255}});
}

/* Each square of FLOCK_CELLS has one flock, which circles a random point in it. */
static void add_flock(Grid *grid, const View *view, double seconds, Cell square, float size)
{
    Random random = {hash_cell(square.x, square.y)};
    Cell centre = {square.x * FLOCK_CELLS + random_below(&random, FLOCK_CELLS), square.y * FLOCK_CELLS};
    centre.y += random_below(&random, FLOCK_CELLS);
    const float ground = terrain_surface_at(view->terrain, view_sea(view), 3, centre).height;
    const float z = projection_z(&grid->projection, ground) + FLIGHT_HEIGHT,
                radius = 7 + 6 * random_unit(&random);
    const double way = random_below(&random, 2) ? 1 : -1, start = 7 * random_unit(&random);
    for (int bird = 2 + random_below(&random, MAX_BIRDS - 1); bird > 0; bird--) {
        const double angle = start + way * (seconds * FLIGHT_SPEED - 1.3 * bird) / radius;
        const double own_radius = radius + 3 * random_unit(&random), beat = 7 * seconds + 2 * bird;
        add_bird(grid, centre.x + own_radius * cos(angle), centre.y + own_radius * sin(angle),
                 z + random_unit(&random) + 0.4F * (float)sin(beat / 9), (float)sin(beat), size);
    }
}

/* A square's highest cell smokes if it is near the map's greatest height and no cell nearby is higher. */
static void add_plume(Grid *grid, const View *view, double seconds, Cell square, float size)
{
    const Heightmap *map = &view->terrain->map;
    const Survey *survey = &view->terrain->survey;
    Cell vent = {0, 0};
    float highest = lerp(survey->low, survey->high, SMOKING_SHARE);
    bool found = false;
    for (int y = -2; y < VENT_CELLS + 2; y++) {
        for (int x = -2; x < VENT_CELLS + 2; x++) {
            const Cell cell = {square.x * VENT_CELLS + x, square.y * VENT_CELLS + y};
            if (!(heightmap_at(map, cell.x, cell.y) > highest))
                continue;
            highest = heightmap_at(map, cell.x, cell.y);
            vent = cell;
            found = min_int(x, y) >= 0 && max_int(x, y) < VENT_CELLS;
        }
    }
    static const Part puff[] = {{.width = 1, .depth = 1, .height = 0.8F}, {.width = 0}};
    for (int i = 0; found && i < PUFFS; i++) {
        const double clock = seconds / PUFF_SECONDS * PUFFS;
        const float age = (float)(clock - floor(clock) + i) / PUFFS;
        Random random = {hash_cell((int)floor(clock) - i, vent.x)};
        const float drift = age * age * 2.5F, east = drift + age * 2 * (random_unit(&random) - 0.5F);
        const Placing placing = {.z = projection_z(&grid->projection, highest) + age * PLUME_HEIGHT,
                                 .size = size * sqrtf(age) * (1 - age * age) * (1.7F + random_unit(&random)),
                                 .colour = rgb_scaled((Rgb){236, 228, 232}, 0.55F + 0.5F * age)};
        add_at(grid, puff, vent.x + 0.5 + east, vent.y + 0.5 - drift, placing);
    }
}

static void for_each_square(Grid *grid, const View *view, double seconds, int side, int margin, float size,
                            void (*add)(Grid *, const View *, double, Cell, float))
{
    const Area area = view->camera.shown;
    for (int y = (int)floor(area.y / side) - margin; y <= (int)floor((area.y + area.height) / side) + margin;
         y++)
        for (int x = (int)floor(area.x / side) - margin;
             x <= (int)floor((area.x + area.width) / side) + margin; x++)
            add(grid, view, seconds, (Cell){x, y}, size);
}

/* Adds smoke and birds on top of the animated boxes. `strength` is from 0 to 1. */
static void add_smoke_and_birds(Grid *grid, const View *view, const LifeClock *clock, float strength)
{
    if (view_palette(view)->props & PROP_SMOKE)
        for_each_square(grid, view, clock->seconds, VENT_CELLS, 0, strength, add_plume);
    /* Birds fade out as the clock stops, rather than hang in the air, and at night. */
    const float birds = strength * clock->pace * (1 - view_daylight(view).stars);
    if (birds > 0 && !view->decor.add_boxes)
        for_each_square(grid, view, clock->seconds, FLOCK_CELLS, 1, birds, add_flock);
}

/* Clouds and water. */

static const float CLOUD_CELLS = 13, CLOUD_SHADE = 0.5F;
static const double WIND_EAST = 0.55, WIND_SOUTH = -0.3; /* cells a second */
static const float SURF_REACH = 4.2F, WAVE_BOXES = 3.6F;
static const double WAVE_SECONDS = 4.5, SWELL_SECONDS = 3.7, RIPPLE_SECONDS = 1.5, GLINT_SECONDS = 5.3;
static const float GLINT_SHARE = 0.22F, GLINT_LIFE = 0.16F; /* of water boxes; of a glint's cycle */

typedef struct {
    double seconds;
    const LitGround *lit;
    BoxList *boxes;
    float strength;
    float wave, swell, ripple, glint; /* each clock's phase, from 0 to 1 */
} Life;

static float cloud_over(const Life *life, Cell cell)
{
    const double seconds = life->seconds;
    const double x = (cell.x - WIND_EAST * seconds) / CLOUD_CELLS,
                 y = (cell.y - WIND_SOUTH * seconds) / CLOUD_CELLS;
    return life->strength *
           smooth_step(0.58F, 0.76F, 0.75F * value_noise(x, y) + 0.25F * value_noise(2.7 * y, 2.7 * x));
}

static void whiten(Box *box, float amount)
{
    const Rgb own = box->colour;
    box->colour = (Rgb){(uint8_t)lerp(own.r, 250, amount), (uint8_t)lerp(own.g, 253, amount),
                        (uint8_t)lerp(own.b, 255, amount)};
}

static void add_glint(const Life *life, const Box *water, Cell cell, float cloud)
{
    const float age = fraction(life->glint + cell_random(cell, 1)) / GLINT_LIFE;
    if (age >= 1 || cell_random(cell, 2) > GLINT_SHARE)
        return;
    static const Part glint[] = {{.width = 0.44F, .depth = 0.13F, .height = 0.01F, .colour = {255, 255, 255}},
                                 {.width = 0}};
    Placing placing = placing_on(water);
    placing.size = bump(age) * life->strength * (1 - cloud);
    placing.shift = (vec2s){{0.3F * (cell_random(cell, 3) - 0.5F), 0.4F * (age - 0.5F)}};
    if (placing.size > 0.2F)
        parts_add(life->boxes, glint, &placing);
}

/* Lines of foam run in over the shallows, and break on the shore. */
static void animate_water(const Life *life, Box *box, Cell cell, float offshore)
{
    const float stagger = 0.5F * bump((float)(cell.x - cell.y) / 37) + 0.08F * cell_random(cell, 0);
    const float crest = bump(offshore / WAVE_BOXES + life->wave + stagger);
    const float surf = crest * crest * smooth_step(SURF_REACH, 0.5F, offshore);
    whiten(box, life->strength * (0.46F * surf + 0.035F * bump(life->swell + cell_random(cell, 0))));
    for (int edge = 0; edge < 4; edge++)
        if (box->rims[edge] > 0)
            box->rims[edge] = (int8_t)((float)box->rims[edge] * (1 - 0.55F * life->strength * (1 - crest)));
}

static void animate_river(const Life *life, Box *box, Cell cell, const RiverSpot *spot)
{
    const float crest = bump(spot->phase - life->ripple + 0.25F * cell_random(cell, 0));
    const float churn = bump(2 * (spot->phase - life->ripple) + cell_random(cell, 1));
    whiten(box, life->strength * spot->cover * (0.2F * crest * crest + 0.55F * spot->foam * churn));
}

static float phase_of(const LifeClock *clock, double period)
{
    return (float)(fmod(clock->seconds, period) / period);
}

const BoxList *life_animate(Grid *grid, const View *view, const LifeClock *clock)
{
    if (view_life_strength(view) == 0 || grid->lattice.level > 0)
        return &grid->boxes;
    const Life life = {clock->seconds,
                       &grid->ground,
                       &grid->animated,
                       view_life_strength(view),
                       phase_of(clock, WAVE_SECONDS),
                       phase_of(clock, SWELL_SECONDS),
                       phase_of(clock, RIPPLE_SECONDS),
                       phase_of(clock, GLINT_SECONDS)};
    const Palette *palette = view_palette(view);
    const bool shows_data =
        view->drape || !palette || palette->axis != AXIS_SHORE; /* which cloud shadows would distort */
    life.boxes->count = 0;
    float cloud = 0;
    for (const Box *still = grid->boxes.items; still < grid->boxes.items + grid->boxes.count; still++) {
        const ptrdiff_t i = lit_ground_index(life.lit, still->column, still->row);
        const Cell cell = lit_ground_cell(life.lit, still->column, still->row);
        Box *box = box_list_add(life.boxes, 0, 0);
        *box = *still;
        /* A prop comes straight after its ground in the list, and reuses its cloud. */
        if (!(box->flags & BOX_PROP) && !shows_data)
            cloud = cloud_over(&life, lattice_cell(&grid->lattice, box->column, box->row));
        box->facing = (uint8_t)((float)box->facing * (1 - CLOUD_SHADE * cloud));

        if (box->flags & BOX_PROP) {
            box->top += box->flags & BOX_WATER ? 0.08F * bump(life.swell + cell_random(cell, 0)) : 0;
        } else if (box->flags & BOX_WATER && !(shows_data && life.lit->surfaces[i].missing)) {
            animate_water(&life, box, cell, life.lit->offshore[i]);
            add_glint(&life, still, cell, cloud);
        } else if (life.lit->rivers && life.lit->rivers[i].cover > 0) {
            animate_river(&life, box, cell, &life.lit->rivers[i]);
        }
    }
    if (!shows_data)
        add_smoke_and_birds(grid, view, clock, life.strength);
    return life.boxes;
}
