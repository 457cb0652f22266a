/* World files, .prj and .aux.xml beside a map. */
#include "fixtures.h"

#include <cJSON.h>

#define WGS_84                                                                                               \
    "GEOGCS[\"GCS_WGS_1984\",DATUM[\"D_WGS_1984\",SPHEROID[\"WGS_1984\",6378137,298.257223563]],"            \
    "PRIMEM[\"Greenwich\",0],UNIT[\"Degree\",0.0174532925199433]]"

static void write_grid(const char *path)
{
    write_fixture(path, (Fixture){3, 2, .values = (double[]){1, 2, 3, 4, 5, 6}});
}

TEST(a_world_file_of_any_name_places_a_picture_by_its_first_centre)
{
    static const char *const pairs[][2] = {
        {"a.tif", "a.tfw"}, {"b.tif", "b.tifw"}, {"c.png", "c.pgw"}, {"d.png", "d.wld"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        write_grid(pairs[i][0]);
        write_text(pairs[i][1], i % 2 ? "2,0\r\n0\r\n0\r\n-4,0\r\n101\r\n198\r\n" : "2\n0\n0\n-4\n101\n198");
        const MapFile file = read_map(pairs[i][0]);
        assert_true(file.place.origin[0] == 100 && file.place.origin[1] == 200 &&
                    ground_cell_aspect(&file.map.ground) == 2);
        EXPECT_VALUES(file, 1, 2, 3, 4, 5, 6);
    }
}

TEST(a_prj_tells_degrees_and_travels_into_a_geotiff)
{
    write_text("grid.asc", "ncols 2\nnrows 2\nxllcorner 10\nyllcorner 59\ncellsize 1\n1 2\n3 4\n");
    write_text("grid.prj", WGS_84);
    MapFile file = read_map("grid.asc");
    assert_near(ground_cell_aspect(&file.map.ground), ASPECT_AT_60, 1e-5);
    map_file_free(&file);
    assert_contains(run("isoterra convert grid.asc -o grid.tif && rm grid.prj && gdalinfo grid.tif").out,
                    "World Geodetic System 1984");
}

TEST(aux_xml_overrides_the_file_and_an_option_overrides_it)
{
    write_fixture("aux.tif",
                  (Fixture){3, 2, .values = (double[]){1, 2, 3, 4, 5, 6}, .no_data = "1", .cell_size = 1});
    write_text("aux.tif.aux.xml",
               "<PAMDataset><GeoTransform> 500, 10, 0, 900, 0, -10</GeoTransform>"
               "<PAMRasterBand band='1'><NoDataValue>2.0E+00</NoDataValue><UnitType>ft</UnitType>"
               "<Offset>100</Offset><Scale>10</Scale></PAMRasterBand>"
               "<PAMRasterBand band='2'><Scale>7</Scale></PAMRasterBand></PAMDataset>");
    const MapFile file = read_map("aux.tif");
    assert_true(file.place.origin[0] == 500 && file.map.ground.metres_per_unit == 0.3048);
    EXPECT_VALUES(file, 110, NAN, 130, 140, 150, 160);
    EXPECT_VALUES(read_with("aux.tif", (ReadOptions){.has_no_data = true, .no_data = 6}), 110, 120, 130, 140,
                  150, NAN);
}

TEST(a_damaged_sidecar_is_noted_and_the_map_still_opens)
{
    write_grid("bad.tif");
    write_text("bad.tif.aux.xml", "<PAMDataset><PAMRasterBand band='1'><Scale>2</Scale>");
    write_text("bad.tfw", "1\n0\n0\n");
    const MapFile file = read_map("bad.tif");
    assert_true(has_note(&file, "the .xml file beside it is ignored: line 1"));
    assert_true(has_note(&file, "the .tfw file beside it is ignored: is not six numbers"));
    assert_false(file.place.placed);
    EXPECT_VALUES(file, 1, 2, 3, 4, 5, 6);
}

static void assert_transform(const char *path, const double wanted[6])
{
    const Outcome info = run("gdalinfo -json %s", path);
    cJSON *root = cJSON_Parse(info.out);
    const cJSON *found = cJSON_GetObjectItem(root, "geoTransform");
    expect(cJSON_GetArraySize(found) == 6, "%s is not placed: %s", path, info.err);
    for (int i = 0; i < 6; i++) {
        const double term = cJSON_GetNumberValue(cJSON_GetArrayItem(found, i));
        expect(fabs(term - wanted[i]) < 1e-9, "term %d of %s is %g, not %g", i, path, term, wanted[i]);
    }
    cJSON_Delete(root);
}

/* No two terms are alike, so none can stand in for another. */
TEST(a_skewed_grid_keeps_its_place_between_formats_and_when_cropped_or_resized)
{
    static const struct {
        const char *arguments, *output;
        double transform[6];
    } steps[] = {{"skewed.png", "first.png", {100, 8, 2, 200, 1, -6}},
                 {"first.png", "second.tif", {100, 8, 2, 200, 1, -6}},
                 {"first.png --crop 1,1,2x1", "cropped.png", {110, 8, 2, 195, 1, -6}},
                 {"first.png --resize 6x8", "resized.png", {100, 4, 0.5, 200, 0.5, -1.5}}};
    write_grid("skewed.png");
    write_text("skewed.pgw", "8\n1\n2\n-6\n105\n197.5\n");
    assert_transform("skewed.png", steps[0].transform);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const Outcome outcome = run("isoterra convert %s -o %s", steps[i].arguments, steps[i].output);
        expect(outcome.status == 0, "%s: %s", steps[i].arguments, outcome.err);
        assert_transform(steps[i].output, steps[i].transform);
    }
}

RUN_TESTS(T(a_world_file_of_any_name_places_a_picture_by_its_first_centre),
          T(a_prj_tells_degrees_and_travels_into_a_geotiff),
          T(aux_xml_overrides_the_file_and_an_option_overrides_it),
          T(a_damaged_sidecar_is_noted_and_the_map_still_opens),
          T(a_skewed_grid_keeps_its_place_between_formats_and_when_cropped_or_resized))
