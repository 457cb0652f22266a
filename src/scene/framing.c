#include "scene/framing.h"

#include "base/maths.h"
#include "scene/lattice.h"

enum { SAMPLES_A_SIDE = 64 };

/* How far a place is from the far corner on the ground, along the columns and then the rows. */
static float steps_nearer(const Lattice *lattice, vec2s shape, vec2s place)
{
    return max_float(place.x - lattice->low.x, 0) * shape.x +
           max_float(place.y - lattice->low.y, 0) * shape.y;
}

/* The repeat of a cell that is nearest the middle of the view, in columns and rows. */
static vec2s nearest_place(const Lattice *lattice, Area shown, const Heightmap *map, Cell cell)
{
    const double x = shown.x + shown.width / 2, y = shown.y + shown.height / 2;
    return lattice_place(lattice, x + remainder(cell.x + 0.5 - x, map->width),
                         y + remainder(cell.y + 0.5 - y, map->height));
}

Framing framing_of(const Terrain *terrain, const Camera *camera, float sea, float relief)
{
    int level = 0;
    while (fmax(camera->shown.width, camera->shown.height) > SAMPLES_A_SIDE << level)
        level++;
    const Lattice lattice = lattice_of(camera, level);
    const vec2s shape = lattice_box_shape(&lattice, &terrain->map);
    /* The height that makes up, on screen, for being one column or row nearer. */
    const float a_step = lattice_box_cells(&lattice) / (2 * DIORAMA_RISE * relief);
    const Survey *survey = &terrain->survey;
    const float deepest = survey->statistics.min < survey->low ? survey->low : -INFINITY; /* not into pits */

    Framing framing = {INFINITY, -INFINITY};
    for (int row = 0; row < lattice.rows; row++) {
        for (int column = 0; column < lattice.columns; column++) {
            const float height =
                terrain_surface_at(terrain, sea, level, lattice_cell(&lattice, column, row)).height;
            const float steps = steps_nearer(&lattice, shape, (vec2s){{(float)column, (float)row}});
            framing.floor = min_float(framing.floor, max_float(height, deepest));
            framing.crest = max_float(framing.crest, height - steps * a_step);
        }
    }

    /* The samples are means of many cells, in which a spire is lost. */
    const Summit summit = terrain_summit(terrain);
    const vec2s place = nearest_place(&lattice, camera->shown, &terrain->map, summit.cell);
    if (level > 0 && summit.height > survey->high && lattice_holds(&lattice, place)) {
        const float height = terrain_surface_at(terrain, sea, 0, summit.cell).height;
        framing.crest = max_float(framing.crest, height - steps_nearer(&lattice, shape, place) * a_step);
    }
    return framing;
}

static float ease(float value, float goal, float share, float least_step)
{
    const float next = approach(value, goal, max_float(fabsf(goal - value) * share, least_step));
    return next == value ? goal : next; /* a step too small for a float would never arrive */
}

Framing framing_ease(Framing framing, Framing goal, float least_step)
{
    /* The floor gets out of the way of lower ground quickly, and comes back at leisure. */
    return (Framing){ease(framing.floor, goal.floor, goal.floor < framing.floor ? 0.25F : 0.08F, least_step),
                     ease(framing.crest, goal.crest, 0.08F, least_step)};
}
