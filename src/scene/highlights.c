#include "scene/highlights.h"

#include "base/maths.h"

#include <cglm/struct.h>

void highlights_paint(LitGround *lit, const View *view)
{
    const Highlight *highlight = &view->decor.highlight;
    if (!highlight->tint)
        return;
    const Lattice *lattice = &lit->lattice;
    const vec2s centre = lattice_place(lattice, highlight->centre.x + 0.5, highlight->centre.y + 0.5);
    const float radius = max_float(highlight->radius / lattice_box_cells(lattice), 1);
    const vec2s last_box = {{(float)(lattice->columns - 1), (float)(lattice->rows - 1)}};
    const vec2s first =
        glms_vec2_maxv(glms_vec2_minv(glms_vec2_subs(centre, radius), last_box), GLMS_VEC2_ZERO);
    const vec2s last =
        glms_vec2_maxv(glms_vec2_minv(glms_vec2_adds(centre, radius), last_box), GLMS_VEC2_ZERO);

    for (int row = (int)first.y; row <= (int)last.y; row++) {
        for (int column = (int)first.x; column <= (int)last.x; column++) {
            const float distance = hypotf((float)column + 0.5F - centre.x, (float)row + 0.5F - centre.y);
            if (distance >= radius)
                continue;
            const HighlightedBox box = {lattice_cell(lattice, column, row), lattice->level, distance, radius};
            const Tint tint = highlight->tint(highlight->context, &box);
            vec3s *colour = &lit->shading[lit_ground_index(lit, column, row)].colour;
            *colour = glms_vec3_lerp(*colour, tint.colour, tint.amount);
        }
    }
}
