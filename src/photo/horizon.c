#include "photo/horizon.h"

#include "base/memory.h"

#include <cglm/util.h>

Hulls hulls_create(const Sweep *sweep)
{
    size_t capacity = 0;
    const Hulls hulls = {
        .corners = reserve(NULL, &capacity, (size_t)(sweep->steps + 1) * SWEEP_LINES, sizeof(Corner))};
    for (int line = 0; line < SWEEP_LINES; line++)
        hulls.corners[line] = (Corner){.distance = -sweep->run, .z = -1e15F};
    return hulls;
}

SkyTable *sky_table_create(const Lighting *lighting)
{
    SkyTable *table = allocate(1, sizeof *table);
    for (int slot = SLOT_COUNT - 2; slot >= 0; slot--) {
        const double rise = (double)slot / SLOT_LEVEL - 1, angle = atan2(rise, 1 - fabs(rise));
        const float ahead = (float)(GLM_PI_2 - angle - sin(2 * angle) / 2),
                    up = (float)(cos(angle) * cos(angle));
        const Linear radiance =
            slot < SLOT_LEVEL ? lighting->open_floor : lighting_sky(lighting, (float)sin(angle));
        const Linear ahead_above = table->ahead[slot + 1], up_above = table->up[slot + 1];
        table->ahead[slot] = linear_with(ahead_above + radiance * (ahead - ahead_above[3]), ahead);
        table->up[slot] = linear_with(up_above + radiance * (up - up_above[3]), up);
    }
    return table;
}

vec2s horizon_direction(int number, int count)
{
    /* In double, since sinf's last bit differs from one system to another. */
    const double angle = 2 * GLM_PI * (number + 0.5) / count;
    return (vec2s){{(float)cos(angle), (float)sin(angle)}};
}
