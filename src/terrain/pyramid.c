#include "terrain/pyramid.h"

#include "base/maths.h"
#include "base/memory.h"

/* Sums the samples that are there, and counts them. */
typedef struct {
    double sum;
    int count;
} Tally;

static void tally(Tally *total, float sample)
{
    total->sum += isnan(sample) ? 0 : sample;
    total->count += !isnan(sample);
}

/* Exact for equal samples, so that rounding never lifts a flat sea bed above the sea. */
static float mean_of(Tally total)
{
    return total.count > 0 ? (float)(total.sum / total.count) : NAN;
}

/* First every whole block at once, in a loop that vectorises; then those with a void or an edge in them. */
static void halve_row(float *restrict row, const float *upper, const float *lower, size_t width, size_t first,
                      size_t end)
{
    const size_t whole = end < width / 2 ? end : width / 2;
    int voids = 0;
    for (size_t x = first; x < whole; x++) {
        row[x] = ((upper[2 * x] + upper[2 * x + 1]) + (lower[2 * x] + lower[2 * x + 1])) / 4;
        voids += isnan(row[x]) ? 1 : 0;
    }
    for (size_t x = voids ? first : whole; x < end; x++) {
        if (x < whole && !isnan(row[x]))
            continue;
        Tally total = {0};
        for (size_t i = 2 * x; i < 2 * x + 2 && i < width; i++) {
            tally(&total, upper[i]);
            tally(&total, lower[i]);
        }
        row[x] = mean_of(total);
    }
}

static void halve_heights(Heightmap *coarse, const Heightmap *fine, CellRect area)
{
    for (int y = area.y0; y < area.y1; y++)
        halve_row(coarse->samples + heightmap_index(coarse, 0, y),
                  fine->samples + heightmap_index(fine, 0, 2 * y),
                  fine->samples + heightmap_index(fine, 0, min_int(2 * y + 1, fine->height - 1)),
                  (size_t)fine->width, (size_t)area.x0, (size_t)area.x1);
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

/* `changed` is in the cells of the level before `first`. */
static void refresh_from(Pyramid *pyramid, int first, CellRect changed)
{
    for (int level = first; level < pyramid->count; level++) {
        changed = (CellRect){changed.x0 / 2, changed.y0 / 2, (changed.x1 + 1) / 2, (changed.y1 + 1) / 2};
        halve_heights(&pyramid->levels[level], &pyramid->levels[level - 1], changed);
    }
}

void pyramid_refresh(Pyramid *pyramid, CellRect changed)
{
    refresh_from(pyramid, 1, changed);
}

void pyramid_replace_block(Pyramid *pyramid, Cell cell, const float heights[4])
{
    if (pyramid->count == 1)
        return;
    Heightmap *halved = &pyramid->levels[1];
    const int x = cell.x / 2, y = cell.y / 2;
    halve_row(halved->samples + heightmap_index(halved, x, y), heights, heights + 2, 2, 0, 1);
    refresh_from(pyramid, 2, (CellRect){x, y, x + 1, y + 1});
}

float pyramid_fill(const Pyramid *pyramid, int level, int x, int y)
{
    for (; level < pyramid->count; level++) {
        const Heightmap *map = &pyramid->levels[level];
        Tally total = {0};
        for (int i = 0; i < 9; i++) {
            const int near_x = clamp_int((x >> level) + i % 3 - 1, 0, map->width - 1);
            const int near_y = clamp_int((y >> level) + i / 3 - 1, 0, map->height - 1);
            tally(&total, map->samples[heightmap_index(map, near_x, near_y)]);
        }
        if (total.count > 0)
            return mean_of(total);
    }
    return NAN;
}
