#include "terrain/heightmap.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <inttypes.h>
#include <string.h>

bool heightmap_check_size(int64_t width, int64_t height, Error *error)
{
    if (width < 1 || height < 1)
        return fail(error, "a map of %" PRId64 "x%" PRId64 " has no cells", width, height);
    if (width > HEIGHTMAP_MAX_SIDE || height > HEIGHTMAP_MAX_SIDE || width * height > HEIGHTMAP_MAX_CELLS)
        return fail(
            error, "%" PRId64 "x%" PRId64 " is too large: the limit is %d cells a side and %d million in all",
            width, height, HEIGHTMAP_MAX_SIDE, HEIGHTMAP_MAX_CELLS / 1000000);
    return true;
}

bool heightmap_init(Heightmap *map, int64_t width, int64_t height, Error *error)
{
    *map = (Heightmap){0};
    if (!heightmap_check_size(width, height, error))
        return false;

    *map = (Heightmap){.width = (int)width, .height = (int)height, .type = SAMPLES_FLOAT};
    map->samples = try_allocate(heightmap_cells(map), sizeof *map->samples, error);
    return map->samples != NULL;
}

void heightmap_free(Heightmap *map)
{
    free(map->samples);
    free(map->colours);
    *map = (Heightmap){0};
}

bool heightmap_init_like(Heightmap *map, const Heightmap *like, Size size, Error *error)
{
    Heightmap blank;
    *map = (Heightmap){0};
    if (!heightmap_init(&blank, size.width, size.height, error))
        return false;
    *map = *like;
    map->width = size.width;
    map->height = size.height;
    map->samples = blank.samples;
    map->colours = like->colours ? try_allocate(heightmap_cells(map), sizeof *map->colours, error) : NULL;
    if (map->colours || !like->colours)
        return true;
    heightmap_free(map);
    return false;
}

bool heightmap_crop(Heightmap *part, const Heightmap *map, CellRect area, Error *error)
{
    if (!heightmap_init_like(part, map, cell_rect_size(area), error))
        return false;
    const size_t width = (size_t)part->width;
    for (int y = 0; y < part->height; y++) {
        const size_t to = heightmap_index(part, 0, y), from = heightmap_index(map, area.x0, area.y0 + y);
        memcpy(part->samples + to, map->samples + from, width * sizeof *map->samples);
        if (map->colours)
            memcpy(part->colours + to, map->colours + from, width * sizeof *map->colours);
    }
    return true;
}

bool heightmap_copy_heights(Heightmap *copy, const Heightmap *map, Error *error)
{
    Heightmap colourless = *map;
    colourless.colours = NULL;
    return heightmap_crop(copy, &colourless, heightmap_bounds(map), error);
}

void heightmap_read_area(const Heightmap *map, CellRect area, float *heights)
{
    const size_t width = (size_t)(area.x1 - area.x0);
    for (int y = area.y0; y < area.y1; y++, heights += width)
        memcpy(heights, map->samples + heightmap_index(map, area.x0, y), width * sizeof *heights);
}

void heightmap_write_area(Heightmap *map, CellRect area, const float *heights)
{
    const size_t width = (size_t)(area.x1 - area.x0);
    for (int y = area.y0; y < area.y1; y++, heights += width)
        memcpy(map->samples + heightmap_index(map, area.x0, y), heights, width * sizeof *heights);
}

void heightmap_copy_area(Heightmap *to, const Heightmap *from, CellRect area)
{
    for (int y = area.y0; y < area.y1; y++)
        heightmap_write_area(to, (CellRect){area.x0, y, area.x1, y + 1},
                             from->samples + heightmap_index(from, area.x0, y));
}

void heightmap_set_metres(Heightmap *map)
{
    ground_set_elevations(&map->ground, 1, FACT_STATED);
    map->play = play_facts_from(&map->ground, 0);
}

CellShape cell_shape_of(float aspect)
{
    /* Near a pole, cells are slivers that would leave nothing of the slab to see. */
    const float most = 8;
    aspect = aspect > 0 ? clamp_float(aspect, 1 / most, most) : 1;
    return (CellShape){min_float(1 / aspect, 1), min_float(aspect, 1)};
}

CellShape heightmap_cell_shape(const Heightmap *map)
{
    return cell_shape_of(ground_cell_aspect(&map->ground));
}

float heightmap_at(const Heightmap *map, int64_t x, int64_t y)
{
    return map->samples[heightmap_index(map, wrap(x, map->width), wrap(y, map->height))];
}

static uint32_t canonical_bits(float sample)
{
    const float one_zero = sample + 0.0F; /* -0 becomes 0 */
    uint32_t bits;
    memcpy(&bits, &one_zero, sizeof bits);
    return isnan(sample) ? UINT32_MAX : bits;
}

uint64_t heightmap_hash(const Heightmap *map)
{
    /* A sum of independent terms, which the processor overlaps; a chain would be four times slower. */
    uint64_t hash = hash_cell(map->width, map->height);
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++)
        hash += hash_mix((uint64_t)(i + 1) << 32 | canonical_bits(map->samples[i]));
    return hash;
}
