#include "scene/skylife.h"

#include "base/maths.h"
#include "base/random.h"
#include "scene/parts.h"

enum { FLOCK_CELLS = 44, MOST_BIRDS = 5, VENT_CELLS = 12, PUFFS = 11 };
static const float FLIGHT_HEIGHT = 6, FLIGHT_SPEED = 2.2F; /* in cells, and cells a second */
static const float SMOKING_SHARE = 0.88F;                  /* of the map's range of heights */
static const float PLUME_HEIGHT = 7, PUFF_SECONDS = 7;

/* At any point of the unwrapped plane. Things shrink away towards the slab's edge, which would cut them. */
static void add_at(Grid *grid, const Part *parts, double x, double y, Placing placing)
{
    const Lattice *lattice = &grid->lattice;
    const vec2s place = lattice_place(lattice, x, y);
    const vec2s room =
        glms_vec2_minv(glms_vec2_sub(place, lattice->low), glms_vec2_sub(lattice->high, place));
    placing.size *= smooth_step(1, 4, min_float(room.x, room.y));
    if (placing.size < 0.05F)
        return;
    placing.column = (int)place.x;
    placing.row = (int)place.y;
    placing.shift = (vec2s){{place.x - floorf(place.x) - 0.5F, place.y - floorf(place.y) - 0.5F}};
    placing.sun = 255;
    parts_add(&grid->lively, parts, &placing);
}

/* Its wings spread across the screen, whichever way it flies: from this far, that is what reads as a bird. */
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

/* Each square of the plane has a flock, which circles a spot of its own. */
static void add_flock(Grid *grid, const View *view, Cell square, float size)
{
    Random random = {hash_cell(square.x, square.y)};
    Cell centre = {square.x * FLOCK_CELLS + random_below(&random, FLOCK_CELLS), square.y * FLOCK_CELLS};
    centre.y += random_below(&random, FLOCK_CELLS);
    const float ground = terrain_surface_at(view->terrain, view_sea(view), 3, centre).height;
    const float z = projection_z(&grid->projection, ground) + FLIGHT_HEIGHT,
                radius = 7 + 6 * random_unit(&random);
    const double way = random_below(&random, 2) ? 1 : -1, start = 7 * random_unit(&random);
    for (int bird = 2 + random_below(&random, MOST_BIRDS - 1); bird > 0; bird--) {
        const double angle = start + way * (view->life_seconds * FLIGHT_SPEED - 1.3 * bird) / radius;
        const double own_radius = radius + 3 * random_unit(&random), beat = 7 * view->life_seconds + 2 * bird;
        add_bird(grid, centre.x + own_radius * cos(angle), centre.y + own_radius * sin(angle),
                 z + random_unit(&random) + 0.4F * (float)sin(beat / 9), (float)sin(beat), size);
    }
}

/* The highest cell of each square smokes, if it is near the top of the map and no cell beside it is higher.
 */
static void add_plume(Grid *grid, const View *view, Cell square, float size)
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
        const double clock = view->life_seconds / PUFF_SECONDS * PUFFS;
        const float age = (float)(clock - floor(clock) + i) / PUFFS;
        Random random = {hash_cell((int)floor(clock) - i, vent.x)};
        const float drift = age * age * 2.5F, east = drift + age * 2 * (random_unit(&random) - 0.5F);
        const Placing placing = {.z = projection_z(&grid->projection, highest) + age * PLUME_HEIGHT,
                                 .size = size * sqrtf(age) * (1 - age * age) * (1.7F + random_unit(&random)),
                                 .colour = rgb_scaled((Rgb){236, 228, 232}, 0.55F + 0.5F * age)};
        add_at(grid, puff, vent.x + 0.5 + east, vent.y + 0.5 - drift, placing);
    }
}

static void add_by_squares(Grid *grid, const View *view, int side, int margin, float size,
                           void (*add)(Grid *, const View *, Cell, float))
{
    const Area area = view->camera.shown;
    for (int y = (int)floor(area.y / side) - margin; y <= (int)floor((area.y + area.height) / side) + margin;
         y++)
        for (int x = (int)floor(area.x / side) - margin;
             x <= (int)floor((area.x + area.width) / side) + margin; x++)
            add(grid, view, (Cell){x, y}, size);
}

void skylife_add(Grid *grid, const View *view, float strength)
{
    if (view_palette(view)->props & PROP_SMOKE)
        add_by_squares(grid, view, VENT_CELLS, 0, strength, add_plume);
    /* Birds leave as the scene comes to rest, rather than hang in the air; and they sleep at night. */
    const float birds = strength * view->liveliness * (1 - view_daylight(view).stars);
    if (birds > 0 && view->decor.figure_count == 0)
        add_by_squares(grid, view, FLOCK_CELLS, 1, birds, add_flock);
}
