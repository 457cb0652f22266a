/* Applies a dab, which may wrap round the map's edges, and records it for undo. */
#include "sculpt/rules/brush.h"

#include "base/maths.h"
#include "base/memory.h"

/* The cells of a dab along one axis: each at most once, even where the brush is wider than the map. */
typedef struct {
    int first, count; /* offsets from the centre */
} Span;

const char *brush_name(BrushKind kind)
{
    return (const char *const[BRUSH_COUNT]){"Raise", "Lower", "Smooth", "Flatten"}[kind];
}

float brush_weight(float radius, float dx, float dy)
{
    const float inside = max_float(1 - (dx * dx + dy * dy) / (radius * radius), 0);
    return inside * inside;
}

static Span wrapping_span(float radius, int size)
{
    const int count = min_int(2 * (int)radius + 1, size);
    return (Span){-(count / 2), count};
}

static Span clipped_span(float radius, int size, int centre, int home)
{
    const int edge = home - wrap(home, size) - centre;
    const int first = max_int(-(int)radius, edge), last = min_int((int)radius, edge + size - 1);
    return (Span){first, max_int(last - first + 1, 0)};
}

/* The dab's square as up to four rectangles inside the map; unused ones are empty. */
static void split_at_edges(CellRect parts[4], const Heightmap *map, Cell centre, Span across, Span down)
{
    const int x = wrap(centre.x + across.first, map->width), y = wrap(centre.y + down.first, map->height);
    for (int i = 0; i < 4; i++) {
        const int x0 = x - i % 2 * map->width, y0 = y - i / 2 * map->height;
        parts[i] = (CellRect){max_int(x0, 0), max_int(y0, 0), clamp_int(x0 + across.count, 0, map->width),
                              clamp_int(y0 + down.count, 0, map->height)};
    }
}

/* The mean of a cell and four neighbours. Pairs are summed so that a transposed map gives exactly the
 * transposed result. */
static float local_mean(const Terrain *terrain, const Dab *dab, int x, int y, int spacing)
{
    const Heightmap *map = &terrain->map;
    const float own = map->samples[heightmap_index(map, x, y)];
    const bool seam_x = terrain->survey.seam_x || dab->stops_x,
               seam_y = terrain->survey.seam_y || dab->stops_y;
    float near[4];
    for (int i = 0; i < 4; i++) {
        const int offset = i % 2 ? spacing : -spacing;
        const int near_x = x + (i < 2 ? offset : 0), near_y = y + (i < 2 ? 0 : offset);
        const bool across_seam = (seam_x && (near_x < 0 || near_x >= map->width)) ||
                                 (seam_y && (near_y < 0 || near_y >= map->height));
        const float height = across_seam ? own : heightmap_at(map, near_x, near_y);
        near[i] = isnan(height) ? 0 : height - own;
    }
    return own + ((near[0] + near[1]) + (near[2] + near[3])) / 5;
}

static float dabbed_height(const Terrain *terrain, const Dab *dab, int x, int y, float amount)
{
    const float height = terrain->map.samples[heightmap_index(&terrain->map, x, y)];
    if (dab->kind == BRUSH_RAISE || dab->kind == BRUSH_LOWER)
        return height + amount * (dab->kind == BRUSH_RAISE ? dab->lift : -dab->lift);
    if (dab->kind == BRUSH_FLATTEN)
        return lerp(height, dab->level, amount * 0.3F);

    /* Near neighbours take out spikes; far ones let a wide brush round off whole hills. */
    const float near = local_mean(terrain, dab, x, y, 1);
    const int spacing = (int)dab->radius / 6;
    return lerp(height, spacing > 1 ? (near + local_mean(terrain, dab, x, y, spacing)) / 2 : near, amount);
}

/* An integer map stays within its type's range, so that it saves as it looks. */
static float clamp_to_type(const Heightmap *map, float height)
{
    if (map->type != SAMPLES_U8 && map->type != SAMPLES_U16)
        return height;
    return clamp_float(height, 0, map->type == SAMPLES_U8 ? 255 : 65535);
}

/* The first pass computes the new heights and the second stores them, so that the order of cells does not
 * matter. */
static void apply(Terrain *terrain, const Dab *dab, Span across, Span down)
{
    Heightmap *map = &terrain->map;
    float *heights = allocate((size_t)across.count * (size_t)down.count, sizeof *heights);
    const int left = wrap(dab->centre.x + across.first, map->width);
    for (int pass = 0; pass < 2; pass++) {
        float *next = heights;
        for (int dy = down.first; dy < down.first + down.count; dy++) {
            const int y = wrap(dab->centre.y + dy, map->height);
            for (int i = 0, x = left; i < across.count; i++, next++, x = x + 1 < map->width ? x + 1 : 0) {
                const float amount =
                    dab->strength * brush_weight(dab->radius, (float)(across.first + i), (float)dy);
                float *sample = &map->samples[heightmap_index(map, x, y)];
                if (amount <= 0 || isnan(*sample))
                    continue;
                if (pass == 0)
                    *next = clamp_to_type(
                        map, dab->reshape ? dab->reshape(dab->context, (Cell){across.first + i, dy}, *sample)
                                          : dabbed_height(terrain, dab, x, y, amount));
                else
                    *sample = *next;
            }
        }
    }
    free(heights);
}

bool brush_dab(Terrain *terrain, UndoHistory *history, const Dab *dab, Error *error)
{
    const int width = terrain->map.width, height = terrain->map.height;
    const Span across = dab->stops_x ? clipped_span(dab->radius, width, dab->centre.x, dab->home.x)
                                     : wrapping_span(dab->radius, width);
    const Span down = dab->stops_y ? clipped_span(dab->radius, height, dab->centre.y, dab->home.y)
                                   : wrapping_span(dab->radius, height);
    if (across.count == 0 || down.count == 0)
        return true;
    CellRect parts[4];
    split_at_edges(parts, &terrain->map, dab->centre, across, down);
    for (int i = 0; i < 4; i++)
        if (!undo_keep(history, &terrain->map, parts[i], error))
            return false;

    apply(terrain, dab, across, down);
    for (int i = 0; i < 4; i++)
        terrain_refresh(terrain, parts[i]);
    return true;
}
