#include "terrain/pyramid.h"

#include "base/maths.h"
#include "base/memory.h"

static float present(float sample)
{
    return isnan(sample) ? 0.0F : 1.0F;
}

static float or_zero(float sample)
{
    return isnan(sample) ? 0.0F : sample;
}

/* Quartered first, so that large heights cannot overflow; 0 times infinity keeps a void missing. */
static float mean_of_present(float a, float b, float c, float d)
{
    const float sum = (or_zero(a) / 4 + or_zero(b) / 4) + (or_zero(c) / 4 + or_zero(d) / 4);
    const float mean = sum * (4 / (present(a) + present(b) + present(c) + present(d)));
    /* Rounding must not lift a flat sea bed above the sea. */
    const float lowest = min_float(a, min_float(b, min_float(c, min_float(d, INFINITY))));
    const float highest = max_float(a, max_float(b, max_float(c, max_float(d, -INFINITY))));
    return lowest == highest ? lowest : mean;
}

static void halve_heights(Heightmap *coarse, const Heightmap *fine, CellRect area)
{
    const size_t whole_pairs = (size_t)min_int(area.x1, fine->width / 2), last = (size_t)fine->width - 1;
    for (int y = area.y0; y < area.y1; y++) {
        const float *upper = fine->samples + heightmap_index(fine, 0, 2 * y);
        const float *lower = fine->samples + heightmap_index(fine, 0, min_int(2 * y + 1, fine->height - 1));
        float *restrict row = coarse->samples + heightmap_index(coarse, 0, y);
        for (size_t x = (size_t)area.x0; x < whole_pairs; x++)
            row[x] = mean_of_present(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        if (whole_pairs < (size_t)area.x1)
            row[whole_pairs] = mean_of_present(upper[last], upper[last], lower[last], lower[last]);
    }
}

static void halve_colours(Heightmap *coarse, const Heightmap *fine)
{
    for (int y = 0; y < coarse->height; y++) {
        const Rgb *upper = fine->colours + heightmap_index(fine, 0, 2 * y);
        const Rgb *lower = fine->colours + heightmap_index(fine, 0, min_int(2 * y + 1, fine->height - 1));
        for (int x = 0; x < coarse->width; x++) {
            const int left = 2 * x, right = min_int(left + 1, fine->width - 1);
            const Rgb a = upper[left], b = upper[right], c = lower[left], d = lower[right];
            coarse->colours[heightmap_index(coarse, x, y)] =
                (Rgb){(uint8_t)((a.r + b.r + c.r + d.r + 2) / 4), (uint8_t)((a.g + b.g + c.g + d.g + 2) / 4),
                      (uint8_t)((a.b + b.b + c.b + d.b + 2) / 4)};
        }
    }
}

static bool add_level(Pyramid *pyramid, Error *error)
{
    const Heightmap *fine = &pyramid->levels[pyramid->count - 1];
    Heightmap *coarse = &pyramid->levels[pyramid->count++];
    if (!heightmap_init(coarse, (fine->width + 1) / 2, (fine->height + 1) / 2, error))
        return false;
    if (!fine->colours)
        return true;
    coarse->colours = try_allocate(heightmap_cells(coarse), sizeof *coarse->colours, error);
    if (coarse->colours)
        halve_colours(coarse, fine);
    return coarse->colours != NULL;
}

bool pyramid_init(Pyramid *pyramid, const Heightmap *map, Error *error)
{
    *pyramid = (Pyramid){.levels = {*map}, .count = 1};
    while (heightmap_cells(&pyramid->levels[pyramid->count - 1]) > 1) {
        if (!add_level(pyramid, error)) {
            pyramid_free(pyramid);
            return false;
        }
    }
    pyramid_refresh(pyramid, (CellRect){0, 0, map->width, map->height});
    return true;
}

void pyramid_free(Pyramid *pyramid)
{
    for (int level = 1; level < pyramid->count; level++)
        heightmap_free(&pyramid->levels[level]);
    *pyramid = (Pyramid){0};
}

void pyramid_refresh(Pyramid *pyramid, CellRect changed)
{
    for (int level = 1; level < pyramid->count; level++) {
        changed = (CellRect){changed.x0 / 2, changed.y0 / 2, (changed.x1 + 1) / 2, (changed.y1 + 1) / 2};
        halve_heights(&pyramid->levels[level], &pyramid->levels[level - 1], changed);
    }
}

float pyramid_fill(const Pyramid *pyramid, int level, int x, int y)
{
    for (; level < pyramid->count; level++) {
        const Heightmap *map = &pyramid->levels[level];
        float sum = 0, count = 0;
        for (int i = 0; i < 9; i++) {
            const int near_x = clamp_int((x >> level) + i % 3 - 1, 0, map->width - 1);
            const int near_y = clamp_int((y >> level) + i / 3 - 1, 0, map->height - 1);
            const float sample = map->samples[heightmap_index(map, near_x, near_y)];
            sum += or_zero(sample);
            count += present(sample);
        }
        if (count > 0)
            return sum / count;
    }
    return NAN;
}
