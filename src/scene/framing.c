#include "scene/framing.h"

#include "base/maths.h"
#include "scene/lattice.h"

enum { SAMPLES_A_SIDE = 64 };

Framing framing_of(const Terrain *terrain, const Camera *camera, float sea, float relief)
{
    int level = 0;
    while (fmax(camera->shown.width, camera->shown.height) > SAMPLES_A_SIDE << level)
        level++;
    const Lattice lattice = lattice_of(camera, level);
    /* The height that makes up, on screen, for being one column or row nearer. */
    const float a_step = lattice_box_cells(&lattice) / (2 * DIORAMA_RISE * relief);
    const Survey *survey = &terrain->survey;
    const float deepest = survey->statistics.min < survey->low ? survey->low : -INFINITY; /* not into pits */

    Framing framing = {INFINITY, -INFINITY};
    for (int row = 0; row < lattice.rows; row++) {
        for (int column = 0; column < lattice.columns; column++) {
            const float height =
                terrain_surface_at(terrain, sea, level, lattice_cell(&lattice, column, row)).height;
            const float steps =
                max_float((float)column - lattice.low.x, 0) + max_float((float)row - lattice.low.y, 0);
            framing.floor = min_float(framing.floor, max_float(height, deepest));
            framing.crest = max_float(framing.crest, height - steps * a_step);
        }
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
