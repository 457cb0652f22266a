#include "fixtures.h"

#include "base/random.h"

double letter_f(int x, int y, int channel)
{
    const bool stem = x >= 4 && x < 8 && y >= 4 && y < 28;
    const bool arm = x >= 4 && ((y >= 4 && y < 8 && x < 20) || (y >= 12 && y < 16 && x < 14));
    return channel == 3 ? 255 : stem || arm ? 200 : 40;
}

double plane(int x, int y, int channel)
{
    (void)channel;
    return 1000 + 37 * x + 11 * y;
}

double hills(int x, int y, int channel)
{
    (void)channel;
    const double shape = sin(x * 0.043 + 2 * sin(y * 0.021)) + cos(y * 0.057 + sin(x * 0.017));
    return floor(32768 + 15000 * shape) + (double)(hash_cell(x, y) % 64);
}

double low_hills(int x, int y, int channel)
{
    return channel == 3 ? 255 : floor(hills(x, y, channel) / 256);
}

void prepare(const char *command)
{
    const Outcome outcome = run("%s", command);
    expect(outcome.status == 0, "%s: %s", command, outcome.err);
}

uint8_t *bytes_of(const char *path, size_t *size)
{
    Error error;
    int64_t length;
    FILE *stream = file_open(path, NOT_AN_INPUT, &length, &error);
    expect(stream, "%s: %s", path, error.message);
    uint8_t *bytes = allocate((size_t)length, 1);
    *size = fread(bytes, 1, (size_t)length, stream);
    fclose(stream);
    return bytes;
}

MapFile read_with(const char *path, ReadOptions options)
{
    Error error;
    MapFile file;
    assert_ok(map_file_read(&file, path, &options, NOT_AN_INPUT, NULL, &error));
    return file;
}

MapFile read_map(const char *path)
{
    return read_with(path, (ReadOptions){0});
}

static void expect_cell(const MapFile *file, int x, int y, double wanted, double slack)
{
    const float found = heightmap_at(&file->map, x, y);
    expect(isnan(wanted) ? isnan(found) : fabsf(found - (float)wanted) <= slack,
           "%s: cell %d,%d is %.9g, not %.9g", map_file_format_name(file), x, y, found, wanted);
}

void expect_pattern(MapFile file, int width, int height, Pattern *pattern, double slack)
{
    expect(file.map.width == width && file.map.height == height, "%s: %dx%d, not %dx%d",
           map_file_format_name(&file), file.map.width, file.map.height, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            expect_cell(&file, x, y, pattern(x, y, 0), slack);
    map_file_free(&file);
}

void expect_values(MapFile file, const double *values, int count)
{
    assert_int_equal(heightmap_cells(&file.map), count);
    for (int i = 0; i < count; i++)
        expect_cell(&file, i % file.map.width, i / file.map.width, values[i], 0);
    map_file_free(&file);
}

bool has_note(const MapFile *file, const char *part)
{
    for (int i = 0; i < file->note_count; i++)
        if (strstr(file->notes[i], part))
            return true;
    return false;
}

void expect_refusal_with(const char *path, ReadOptions options, const char *cause)
{
    Error error;
    MapFile file;
    expect(!map_file_read(&file, path, &options, NOT_AN_INPUT, NULL, &error), "%s was read", path);
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

void expect_refusal(const char *path, const char *cause)
{
    expect_refusal_with(path, (ReadOptions){0}, cause);
}
