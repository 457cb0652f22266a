/* Slopes, shadows, ambient occlusion and distance from the shore, each in time linear in the field's size. */
#include "base/maths.h"
#include "land/ground/lit_ground.h"

#include <stddef.h>

/* One axis of a field, so that the same loop can walk along rows or along columns. */
typedef struct {
    int count;
    ptrdiff_t stride;
    const bool *seams;
} Axis;

static Axis column_axis(const Field *field)
{
    return (Axis){field->columns, 1, field->column_seams};
}

static Axis row_axis(const Field *field)
{
    return (Axis){field->rows, field->columns, field->row_seams};
}

/* Whether the step from `i` to its neighbour `next` leaves the field or crosses a seam. */
static bool is_cut(Axis axis, int i, int next)
{
    return next < 0 || next >= axis.count || axis.seams[max_int(i, next)];
}

static float slope_along(Axis axis, const float *height, int i)
{
    const int before = !axis.seams[i], after = !axis.seams[i + 1];
    return (height[after * axis.stride] - height[-before * axis.stride]) * (before && after ? 0.5F : 1);
}

vec2s light_slope(const Field *field, int column, int row)
{
    const float *height = field->heights + (ptrdiff_t)row * field->columns + column;
    return (vec2s){
        {slope_along(column_axis(field), height, column), slope_along(row_axis(field), height, row)}};
}

/* Sweeps away from the sun. Each line inherits the shadow of the one before, so a cell costs one step. */
void light_cast_shadows(const Field *field, vec3s towards_sun, float *shadows)
{
    const bool by_columns = fabsf(towards_sun.x) > fabsf(towards_sun.y);
    const Axis along = by_columns ? column_axis(field) : row_axis(field);
    const Axis across = by_columns ? row_axis(field) : column_axis(field);
    const float ahead = by_columns ? towards_sun.x : towards_sun.y;
    const float aside = by_columns ? towards_sun.y : towards_sun.x;
    const int step = ahead > 0 ? 1 : -1, sidestep = aside > 0 ? 1 : -1;
    const float lean = fabsf(aside / ahead), drop = towards_sun.z / fabsf(ahead);

    for (int i = step > 0 ? along.count - 1 : 0; i >= 0 && i < along.count; i -= step) {
        const bool first = is_cut(along, i, i + step);
        for (int j = 0; j < across.count; j++) {
            const ptrdiff_t here = i * along.stride + j * across.stride;
            if (first) {
                shadows[here] = field->heights[here] - drop;
                continue;
            }
            const ptrdiff_t straight = here + step * along.stride;
            const ptrdiff_t slanted =
                straight + (is_cut(across, j, j + sidestep) ? 0 : sidestep * across.stride);
            shadows[here] = lerp(max_float(shadows[straight], field->heights[straight]),
                                 max_float(shadows[slanted], field->heights[slanted]), lean) -
                            drop;
        }
    }
}

/* A box blur along every line, whose window stops at seams. */
static void blur(Axis along, Axis across, int radius, const float *from, float *to)
{
    for (int j = 0; j < across.count; j++) {
        const float *line = from + j * across.stride;
        double sum = 0;
        for (int i = 0, first = 0, end = 0; i < along.count; i++) {
            for (; end <= i || (end <= i + radius && !is_cut(along, end - 1, end)); end++)
                sum += line[end * along.stride];
            for (const int wanted = along.seams[i] ? i : i - radius; first < wanted; first++)
                sum -= line[first * along.stride];
            to[j * across.stride + i * along.stride] = (float)sum / (float)(end - first);
        }
    }
}

void light_find_occlusion(const Field *field, int radius, float *occlusion, float *scratch)
{
    blur(column_axis(field), row_axis(field), radius, field->heights, scratch);
    blur(row_axis(field), column_axis(field), radius, scratch, occlusion);
    for (int i = 0; i < field->columns * field->rows; i++)
        occlusion[i] -= field->heights[i];
}

/* One pass of a chamfer distance transform: forwards when `way` is 1, backwards when it is -1. */
static void chamfer_pass(const Field *field, int way, float *distances)
{
    const Axis columns = column_axis(field), rows = row_axis(field);
    for (int row = way > 0 ? 1 : field->rows - 2; row >= 0 && row < field->rows; row += way) {
        /* In place of a neighbour across a seam, a cell reads one on its own side, or itself. */
        const ptrdiff_t above = is_cut(rows, row, row - way) ? 0 : -way * rows.stride;
        int column = way > 0 ? 1 : field->columns - 2;
        for (int left = field->columns - 2; left > 0; left--, column += way) {
            float *here = distances + row * rows.stride + column;
            const int behind = columns.seams[max_int(column, column - way)] ? 0 : -way;
            const int ahead = columns.seams[max_int(column, column + way)] ? 0 : way;
            const float straight = min_float(here[behind], here[above]) + 1;
            const float slanted = min_float(here[above + behind], here[above + ahead]) + 1.414F;
            *here = min_float(*here, min_float(straight, slanted));
        }
    }
}

void light_spread_from_shore(const Field *field, float *distances)
{
    chamfer_pass(field, 1, distances);
    chamfer_pass(field, -1, distances);
}
