#include "export/grids.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Outcome check_success(Outcome outcome)
{
    expect(outcome.status == 0, "exit %d: %s%s", outcome.status, outcome.err, outcome.out);
    return outcome;
}

const cJSON *convert(const char *format, ...)
{
    static cJSON *summary;
    char words[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    const Outcome outcome = must_run("isoterra convert %s --json", words);
    cJSON_Delete(summary);
    summary = cJSON_Parse(outcome.out);
    expect(summary, "not JSON: %s", outcome.out);
    return summary;
}

double number_in(const cJSON *object, const char *name)
{
    const cJSON *item = cJSON_GetObjectItem(object, name);
    expect(cJSON_IsNumber(item), "there is no number called %s", name);
    return cJSON_GetNumberValue(item);
}

double setting_in(const cJSON *summary, const char *name)
{
    return number_in(cJSON_GetObjectItem(summary, "settings"), name);
}

bool has_note(const cJSON *summary, const char *words)
{
    const cJSON *notes = cJSON_GetObjectItem(summary, "notes");
    for (int i = 0; i < cJSON_GetArraySize(notes); i++)
        if (strstr(cJSON_GetStringValue(cJSON_GetArrayItem(notes, i)), words))
            return true;
    return false;
}

void save_placed(const char *path, Heightmap map, Placing placing)
{
    const double east = placing.west + map.width * placing.cell,
                 south = placing.north - map.height * placing.cell;
    land_save("unplaced.tif", map);
    must_run("gdal_translate -q -a_srs EPSG:%d -a_ullr %.17g %.17g %.17g %.17g unplaced.tif %s", placing.epsg,
             placing.west, placing.north, east, south, path);
}

static int header_number(const char *header, const char *name)
{
    const char *line = strstr(header, name);
    const char *equals = line ? strchr(line, '=') : NULL;
    expect(equals, "GDAL gave no %s", name);
    return (int)strtol(equals + 1, NULL, 10);
}

Heightmap gdal_read(const char *path, int band)
{
    const Outcome header =
        must_run("gdal_translate -q -b %d -ot Float32 -of ENVI %s band.bin && cat band.hdr", band, path);
    const Heightmap map =
        land_of(header_number(header.out, "\nsamples"), header_number(header.out, "\nlines"), shape_flat);
    FILE *stream = fopen("band.bin", "rb");
    expect(stream, "GDAL wrote nothing");
    assert_int_equal(fread(map.samples, sizeof(float), heightmap_cells(&map), stream), heightmap_cells(&map));
    fclose(stream);
    return map;
}

Heightmap gdal_read_raw(const char *path, int width, int height)
{
    must_run("test $(wc -c <%s) = %d && cp %s bare.bin", path, 2 * width * height, path);
    must_run("printf 'ENVI\\nsamples = %d\\nlines = %d\\nbands = 1\\ndata type = 12\\nbyte order = 0\\n' "
             ">bare.hdr",
             width, height);
    return gdal_read("bare.bin", 1);
}

void assert_bounds(const char *path, double west, double north, double east, double south)
{
    const Outcome outcome = must_run("gdalinfo -json %s", path);
    cJSON *info = cJSON_Parse(outcome.out);
    const cJSON *corners = cJSON_GetObjectItem(info, "cornerCoordinates");
    const double wanted[] = {west, north, east, south};
    for (int i = 0; i < 4; i++) {
        const cJSON *corner = cJSON_GetObjectItem(corners, i < 2 ? "upperLeft" : "lowerRight");
        assert_near(cJSON_GetNumberValue(cJSON_GetArrayItem(corner, i % 2)), wanted[i], 1e-6);
    }
    cJSON_Delete(info);
}

void assert_close_lands(Heightmap map, Heightmap wanted, int margin, double slack)
{
    expect(map.width == wanted.width && map.height == wanted.height, "%dx%d is not %dx%d", map.width,
           map.height, wanted.width, wanted.height);
    for (int y = margin; y < map.height - margin; y++) {
        for (int x = margin; x < map.width - margin; x++) {
            const double got = heightmap_at(&map, x, y), right = heightmap_at(&wanted, x, y);
            expect(fabs(got - right) <= slack, "cell %d,%d is %.9g, not %.9g within %g", x, y, got, right,
                   slack);
        }
    }
    heightmap_free(&map);
    heightmap_free(&wanted);
}

void assert_shape(Heightmap map, Shape *shape, double slack)
{
    assert_close_lands(map, land_of(map.width, map.height, shape), 0, slack);
}

void flip_rows(Heightmap *map)
{
    Heightmap old = land_copy(map);
    for (int y = 0; y < map->height; y++)
        memcpy(map->samples + heightmap_index(map, 0, y),
               old.samples + heightmap_index(map, 0, map->height - 1 - y),
               (size_t)map->width * sizeof(float));
    heightmap_free(&old);
}

void unzip_to(const char *zip, const char *folder)
{
    must_run("rm -rf '%s' && python3 -m zipfile -e '%s' '%s'", folder, zip, folder);
}
