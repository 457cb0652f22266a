#include "formats/writing.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

int writing_channels(const Writing *writing)
{
    return (writing->colour ? 3 : 1) + (writing->marking == MARK_BY_ALPHA);
}

static int rounded_level(const Writing *writing, float height, int white)
{
    const double level = height * writing->scale + writing->offset + 0.5;
    return level < 0 ? 0 : level > white ? white : (int)level;
}

static int stored_level(const Writing *writing, float height, int white)
{
    const int missing = (int)writing->missing;
    if (isnan(height))
        return missing;
    const int level = rounded_level(writing, height, white);
    /* An edit must not make a hole by landing on the no-data value. */
    if (writing->marking == MARK_BY_VALUE && level == missing)
        return level == white ? level - 1 : level + 1;
    return level;
}

static float stored_float(const Writing *writing, float height)
{
    if (isnan(height))
        return writing->missing;
    const float exact = (float)(height * writing->scale + writing->offset);
    const float value = writing->file->map.type == SAMPLES_FLOAT ? exact : rintf(exact);
    return writing->marking == MARK_BY_VALUE && value == writing->missing ? nextafterf(value, INFINITY)
                                                                          : value;
}

static inline uint8_t *put(uint8_t *out, uint32_t number, size_t size, bool big_endian)
{
    for (size_t i = 0; i < size; i++)
        out[big_endian ? size - 1 - i : i] = (uint8_t)(number >> 8 * i);
    return out + size;
}

static uint8_t *put_level(uint8_t *out, int level, int white, bool big_endian)
{
    return white == UINT8_MAX ? put(out, (uint32_t)level, 1, big_endian)
                              : put(out, (uint32_t)level, 2, big_endian);
}

/* The same hue and saturation, with `level` as the value. */
static uint8_t *put_colour(uint8_t *out, Rgb colour, int level, int white, bool big_endian)
{
    const int channels[] = {colour.r, colour.g, colour.b};
    const int value = max_int(max_int(colour.r, colour.g), colour.b);
    for (int i = 0; i < COUNT_OF(channels); i++)
        out = put_level(out, value ? (channels[i] * level + value / 2) / value : level, white, big_endian);
    return out;
}

static void encode_levels(const Writing *writing, size_t first, bool big_endian)
{
    const Heightmap *map = &writing->file->map;
    const int white = (int)number_white(writing->type);
    uint8_t *out = writing->row;
    for (size_t cell = first; cell < first + (size_t)map->width; cell++) {
        const int level = stored_level(writing, map->samples[cell], white);
        out = writing->colour ? put_colour(out, map->colours[cell], level, white, big_endian)
                              : put_level(out, level, white, big_endian);
        if (writing->marking == MARK_BY_ALPHA)
            out = put_level(out, isnan(map->samples[cell]) ? 0 : white, white, big_endian);
    }
}

static void encode_floats(const Writing *writing, size_t first, bool big_endian)
{
    const Heightmap *map = &writing->file->map;
    uint8_t *out = writing->row;
    for (size_t cell = first; cell < first + (size_t)map->width; cell++) {
        const float value = stored_float(writing, map->samples[cell]);
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        out = put(out, bits, sizeof bits, big_endian);
    }
}

uint8_t *writing_row(const Writing *writing, int y, bool big_endian)
{
    const Heightmap *map = &writing->file->map;
    const size_t first = heightmap_index(map, 0, writing->flip_y ? map->height - 1 - y : y);
    if (writing->type == NUMBER_F32)
        encode_floats(writing, first, big_endian);
    else
        encode_levels(writing, first, big_endian);
    return writing->row;
}

int writing_unused_level(const Writing *writing)
{
    const Heightmap *map = &writing->file->map;
    const int white = (int)number_white(writing->type);
    const size_t cells = heightmap_cells(map);
    bool used[UINT16_MAX + 1] = {false};
    for (size_t i = 0; i < cells; i++)
        if (!isnan(map->samples[i]))
            used[rounded_level(writing, map->samples[i], white)] = true;
    for (int level = 0; level <= white; level++)
        if (!used[level])
            return level;
    return -1;
}
