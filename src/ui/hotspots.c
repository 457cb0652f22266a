/* Finds the hotspot under the pointer, and moves the focus between hotspots. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "ui/ui.h"

/* Penalties for being off the arrow's line. Left and right stay in their row; up and down never skip a
 * row. */
static const float OFF_ROW_WEIGHT = 8, OFF_COLUMN_WEIGHT = 0.1F;

HotspotId hotspots_add(Hotspots *hotspots, Hotspot hotspot)
{
    const Rect rect = hotspot.rect;
    const uint64_t corner = hash_cell((int)rect.x, (int)rect.y);
    hotspot.id = hash_mix(corner + hash_cell((int)rect.width, (int)hotspot.kind)) | 1;
    if (hotspots->count < COUNT_OF(hotspots->items))
        hotspots->items[hotspots->count++] = hotspot;
    return hotspot.id;
}

const Hotspot *hotspot_at(const Hotspots *hotspots, vec2s pixel)
{
    for (int i = hotspots->count - 1; i >= 0; i--)
        if (rect_holds(hotspots->items[i].rect, pixel))
            return &hotspots->items[i];
    return NULL;
}

const Hotspot *hotspot_with_id(const Hotspots *hotspots, HotspotId id)
{
    for (int i = hotspots->count - 1; i >= 0; i--)
        if (hotspots->items[i].id == id)
            return &hotspots->items[i];
    return NULL;
}

static bool is_focusable(const Hotspot *hotspot)
{
    return !hotspot->pointer_only && (hotspot->kind == HOTSPOT_BUTTON || hotspot->kind == HOTSPOT_SLIDER);
}

const Hotspot *hotspot_in_focus(const Hotspots *hotspots)
{
    const Hotspot *start = NULL;
    for (int i = hotspots->first_focusable; i < hotspots->count; i++) {
        const Hotspot *hotspot = &hotspots->items[i];
        if (!is_focusable(hotspot))
            continue;
        if (hotspot->id == hotspots->focused)
            return hotspot;
        if (!start || (hotspot->is_default && !start->is_default))
            start = hotspot;
    }
    return start;
}

/* The cost of moving the focus from `from` to `to`; infinity if `to` is not in that direction. */
static float focus_cost(Rect from, Rect to, int way)
{
    const vec2s a = rect_centre(from), b = rect_centre(to);
    const float dx = fabsf(b.x - a.x), dy = fabsf(b.y - a.y);
    const float gap_x = dx - (from.width + to.width) / 2, gap_y = dy - (from.height + to.height) / 2;
    const float ahead[] = {[UP] = a.y - b.y, [RIGHT] = b.x - a.x, [DOWN] = b.y - a.y, [LEFT] = a.x - b.x};
    const bool vertical = way == UP || way == DOWN;
    const float along = vertical ? gap_y : gap_x, across = vertical ? gap_x : gap_y;
    if (ahead[way] <= 0 || along < -2)
        return INFINITY;
    const float stray = max_float(across + 2, 0) * (vertical ? OFF_COLUMN_WEIGHT : OFF_ROW_WEIGHT);
    return along + stray + (dx + dy) / 1000; /* the nearest centre breaks a tie */
}

/* The same where there are no rows: the distance, counted for more the farther it is off the arrow's line. */
static float scattered_focus_cost(Rect from, Rect to, int way)
{
    const vec2s a = rect_centre(from), b = rect_centre(to);
    const float ahead[] = {[UP] = a.y - b.y, [RIGHT] = b.x - a.x, [DOWN] = b.y - a.y, [LEFT] = a.x - b.x};
    const float aside = ahead[(way + 1) % 4];
    return ahead[way] > 0 ? ahead[way] + 2 * aside * aside / ahead[way] : INFINITY;
}

const Hotspot *hotspot_beside(const Hotspots *hotspots, const Hotspot *from, int way)
{
    const Hotspot *nearest = from;
    float least = INFINITY;
    for (int i = hotspots->first_focusable; i < hotspots->count; i++) {
        const float distance = (from->is_scattered ? scattered_focus_cost
                                                   : focus_cost)(from->rect, hotspots->items[i].rect, way);
        if (is_focusable(&hotspots->items[i]) && distance < least) {
            nearest = &hotspots->items[i];
            least = distance;
        }
    }
    return nearest;
}
