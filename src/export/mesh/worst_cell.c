#include "export/mesh/worst_cell.h"

#include "base/maths.h"

#include <string.h>

enum { LONG_RUN = 12 }; /* cells, from which vector instructions pay */

/* An edge crosses a row at a fraction whose denominator is a side at most, so this cannot move it to another
 * cell; but it makes sure of a cell that is exactly on the edge. */
static const double NUDGE = 0.25 / DELAUNAY_MAX_SIDE;

/* The bits of positive floats sort as they do, and compilers vectorise a maximum of integers. */
static float greatest_error(const float *heights, int count, float base, float start, float slope)
{
    int32_t greatest = 0;
    for (int i = 0; i < count; i++) {
        const float error = fabsf(heights[i] - base - (start + slope * (float)i));
        int32_t bits;
        memcpy(&bits, &error, sizeof bits);
        greatest = bits > greatest ? bits : greatest;
    }
    float error;
    memcpy(&error, &greatest, sizeof error);
    return error;
}

static void order_by_row(Site *upper, Site *lower)
{
    const Site a = *upper, b = *lower;
    *upper = a.y <= b.y ? a : b;
    *lower = a.y <= b.y ? b : a;
}

static double run_per_row(Site upper, Site lower)
{
    return (double)(lower.x - upper.x) / max_int(lower.y - upper.y, 1);
}

Miss worst_cell(const Patch *patch, const Triangle *triangle, float tolerance)
{
    Miss worst = {.error = tolerance};
    Site top = triangle->corners[0], middle = triangle->corners[1], bottom = triangle->corners[2];
    if (site_turn(top, middle, bottom) == 1)
        return worst; /* half a cell, so only its corners */
    order_by_row(&top, &middle);
    order_by_row(&middle, &bottom);
    order_by_row(&top, &middle);

    /* Heights are taken from the top corner's, so that a high plateau loses no precision. */
    const float area = (float)site_turn(top, middle, bottom), base = patch_row(patch, top.y)[top.x];
    const float to_middle = (patch_row(patch, middle.y)[middle.x] - base) / area;
    const float to_bottom = (patch_row(patch, bottom.y)[bottom.x] - base) / area;
    const float east = to_middle * (float)(bottom.y - top.y) - to_bottom * (float)(middle.y - top.y);
    const float south = to_bottom * (float)(middle.x - top.x) - to_middle * (float)(bottom.x - top.x);

    const double long_run = run_per_row(top, bottom);
    const double upper_run = run_per_row(top, middle), lower_run = run_per_row(middle, bottom);
    const bool level_bottom = middle.y == bottom.y;
    const int last_row = min_int(level_bottom ? bottom.y : bottom.y - 1, patch->far.y - 1);
    for (int y = top.y + 1; y <= last_row; y++) {
        /* Corners are left out: rounding could make one seem missed. */
        const double inward = area > 0 ? -0.5 : 0.5;
        const double bent =
            middle.x + (y - middle.y) * (y < middle.y ? upper_run : lower_run) + (y == middle.y ? inward : 0);
        const double straight = top.x + (y - top.y) * long_run - (y == bottom.y ? inward : 0);
        const int first = max_int((int)((area > 0 ? straight : bent) + (1 - NUDGE)), 1);
        const int last = min_int((int)((area > 0 ? bent : straight) + NUDGE), patch->far.x - 1);

        const float *heights = patch_row(patch, y) + first;
        const float start = east * (float)(first - top.x) + south * (float)(y - top.y);
        const int count = last - first + 1;
        if (count >= LONG_RUN && greatest_error(heights, count, base, start, east) <= worst.error)
            continue;
        for (int i = 0; i < count; i++) {
            const float error = fabsf(heights[i] - base - (start + east * (float)i));
            if (error > worst.error)
                worst = (Miss){{(int16_t)(first + i), (int16_t)y}, error};
        }
    }
    return worst;
}
