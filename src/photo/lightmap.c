#include "photo/lightmap.h"

#include "base/memory.h"

/* Levels are a texel apart, unless there would be more than this many for each texel of the map. */
enum { MOST_LEVELS_PER_TEXEL = 6 };

bool lightmap_init(Lightmap *map, Size size, vec2s extent, bool stepped, Error *error)
{
    *map = (Lightmap){.width = size.width,
                      .height = size.height,
                      .texel = {{extent.x / (float)size.width, extent.y / (float)size.height}},
                      .stepped = stepped};
    map->z = try_allocate(lightmap_texels(map), sizeof *map->z, error);
    map->paint = try_allocate(lightmap_texels(map), sizeof *map->paint, error);
    return map->z && map->paint;
}

void lightmap_free(Lightmap *map)
{
    void *const arrays[] = {map->z,    map->paint,       map->sun,       map->sky,      map->sides,
                            map->tops, map->first_level, map->level_sun, map->level_sky};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        free(arrays[i]);
    *map = (Lightmap){0};
}

static void find_walls_of(Lightmap *map, int x, int y)
{
    const size_t i = lightmap_index(map, x, y);
    float top = map->z[i];
    unsigned sides = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Cell behind = {x - side_normal(side).x, y - side_normal(side).y};
        const float z =
            lightmap_holds(map, behind.x, behind.y) ? map->z[lightmap_index(map, behind.x, behind.y)] : 0;
        sides |= (unsigned)(z > map->z[i]) << side;
        top = max_float(top, z);
    }
    map->sides[i] = (uint8_t)sides;
    map->tops[i] = top;
}

bool lightmap_find_walls(Lightmap *map, Error *error)
{
    map->sides = try_allocate(lightmap_texels(map), sizeof *map->sides, error);
    map->tops = try_allocate(lightmap_texels(map), sizeof *map->tops, error);
    if (!map->sides || !map->tops)
        return false;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            find_walls_of(map, x, y);
    return true;
}

bool lightmap_stack_levels(Lightmap *map, Error *error)
{
    const size_t texels = lightmap_texels(map);
    map->first_level = try_allocate(texels + 1, sizeof *map->first_level, error);
    if (!map->first_level)
        return false;
    double total_height = 0;
    for (size_t i = 0; i < texels; i++)
        if (map->sides[i])
            total_height += map->tops[i] - map->z[i];
    const float spacing = max_float(max_float(map->texel.x, map->texel.y),
                                    (float)(total_height / (double)texels / MOST_LEVELS_PER_TEXEL));
    uint32_t count = 0;
    for (size_t i = 0; i < texels; i++) {
        if (map->sides[i])
            count += 2 + (uint32_t)((map->tops[i] - map->z[i]) / spacing * 0.999F);
        map->first_level[i + 1] = count;
    }
    return true;
}

Taps lightmap_level_taps(const Lightmap *map, size_t first, size_t second, float amount, float z)
{
    Taps taps = {0};
    for (int i = 0; i < 4; i += 2) {
        const size_t texel = i ? second : first;
        const int last = lightmap_levels(map, texel) - 1;
        if (last < 1)
            continue;
        const float level =
            clamp_float((z - map->z[texel]) / (map->tops[texel] - map->z[texel]), 0, 1) * (float)last;
        const int below = min_int((int)level, last - 1);
        const float weight = i ? amount : 1 - amount;
        taps.at[i] = map->first_level[texel] + (size_t)below;
        taps.at[i + 1] = taps.at[i] + 1;
        taps.weights[i + 1] = weight * (level - (float)below);
        taps.weights[i] = weight - taps.weights[i + 1];
    }
    return taps;
}

Taps lightmap_wall_taps(const Lightmap *map, vec3s point, Side side)
{
    const Cell normal = side_normal(side);
    const vec2s on_wall = lightmap_locate(map, point.x, point.y);
    const vec2s foot = {{on_wall.x + 0.5F * (float)normal.x, on_wall.y + 0.5F * (float)normal.y}};
    const float along = side_crosses_x(side) ? foot.y : foot.x, off_middle = along - (float)(int)along - 0.5F;
    vec2s next = foot;
    next.raw[side_crosses_x(side)] += off_middle < 0 ? -1.0F : 1.0F;

    const size_t own = lightmap_nearest(map, foot), other = lightmap_nearest(map, next);
    const bool wall_goes_on =
        map->sides[other] >> side & 1 && map->z[other] <= point.z && map->tops[other] >= point.z;
    return lightmap_level_taps(map, own, other, wall_goes_on ? fabsf(off_middle) : 0, point.z);
}
