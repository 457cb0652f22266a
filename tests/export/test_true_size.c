/* How large a map is on the ground, whatever its coordinate system. PROJ, through GDAL, gives the right
 * values. */
#include "export/models.h"

enum { SIDE = 33, MIDDLE = SIDE / 2 };

static const double FOOT = 0.3048;

static float shape_southward(int x, int y)
{
    (void)x;
    return 100 + 3 * (float)y;
}

/* `system` may be "", and `more` are further options of gdal_translate. */
static void place(const char *path, const char *system, double west, double north, double cell,
                  const char *more)
{
    if (!file_holds_data("plane.tif"))
        land_save("plane.tif", land_of(SIDE, SIDE, shape_southward));
    must_run(
        "rm -f *.prj *.aux.xml && gdal_translate -q %s%s%s -a_ullr %.17g %.17g %.17g %.17g %s plane.tif %s",
        *system ? "-a_srs '" : "", system, *system ? "'" : "", west, north, west + SIDE * cell,
        north - SIDE * cell, more, path);
}

typedef struct {
    double width, length, unit;
    bool cell_is_guess, unit_is_guess;
} Told;

static Told told_by_info(const char *arguments)
{
    const Outcome outcome = must_run("isoterra info %s --json", arguments);
    cJSON *info = cJSON_Parse(outcome.out);
    const cJSON *ground = cJSON_GetObjectItem(info, "ground");
    const Told told = {number_in(ground, "cell_width"), number_in(ground, "cell_length"),
                       number_in(ground, "metres_per_unit"), has_note(info, "--cell-size"),
                       has_note(info, "--height-unit")};
    cJSON_Delete(info);
    return told;
}

/* The straight lines across the middle cell, between points in the globe's own three dimensions. */
static Told measured_by_gdal(const char *path, const char *globe)
{
    const Outcome outcome =
        must_run("printf '16 16.5\\n17 16.5\\n16.5 16\\n16.5 17\\n' | PROJ_IGNORE_CELESTIAL_BODY=YES "
                 "gdaltransform -t_srs '+proj=geocent %s' %s",
                 globe, path);
    double p[12];
    const char *text = outcome.out;
    for (int i = 0; i < COUNT_OF(p); i++)
        p[i] = strtod(text, (char **)&text);
    return (Told){.width = hypot(hypot(p[0] - p[3], p[1] - p[4]), p[2] - p[5]),
                  .length = hypot(hypot(p[6] - p[9], p[7] - p[10]), p[8] - p[11])};
}

#define EARTH "+ellps=WGS84"
#define MARS "+R=3396190"
#define MOON "+R=1737400"

TEST(cells_have_their_size_on_the_ground_in_every_kind_of_system)
{
    static const struct {
        const char *system, *globe;
        double west, north, cell;
    } maps[] = {
        {"EPSG:4326", EARTH, 10, 61, 0.001},
        {"EPSG:4807", EARTH, 1, 52, 0.001}, /* in grads */
        {"EPSG:32632", EARTH, 500000, 5000000, 30},
        {"EPSG:32632", EARTH, 2500000, 5000000, 30}, /* far outside its zone */
        {"EPSG:2227", EARTH, 6000000, 2100000, 3},   /* in feet */
        {"EPSG:2222", EARTH, 700000, 900000, 3},
        {"EPSG:3857", EARTH, 1000000, 8400000, 20},
        {"EPSG:3395", EARTH, 1000000, -8400000, 20},
        {"EPSG:3994", EARTH, 6000000, -1000000, 20}, /* Mercator, true at 41 degrees */
        {"EPSG:4087", EARTH, 1000000, 6000000, 20},
        {"EPSG:6933", EARTH, 1000000, 6000000, 20},
        {"EPSG:3031", EARTH, 100000, 100000, 20},
        {"EPSG:3413", EARTH, 100000, -3500000, 20},
        {"EPSG:3978", EARTH, 100000, 3800000, 20}, /* conics, far from their parallels */
        {"EPSG:5070", EARTH, -2000000, 5000000, 20},
        {"EPSG:3035", EARTH, 1000000, 5500000, 20},
        {"+proj=merc +lat_ts=30 +datum=WGS84 +units=ft", EARTH, 0, 20000000, 60},
        {"+proj=lcc +lat_1=-20 +lat_2=-30 +lat_0=-25 +lon_0=130 +datum=WGS84", EARTH, 0, -2500000, 20},
        {"+proj=longlat " MARS, MARS, 10, 45, 0.01},
        {"+proj=eqc +lat_ts=20 +lon_0=180 " MARS, MARS, 10000, 3000000, 200},
        {"+proj=stere +lat_0=-90 " MOON, MOON, 600000, 600000, 100},
    };
    static const char *const paths[] = {"a.tif", "a.asc"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Told right = {0};
        for (int k = 0; k < COUNT_OF(paths); k++) {
            place(paths[k], maps[i].system, maps[i].west, maps[i].north, maps[i].cell, "");
            right = k == 0 ? measured_by_gdal(paths[k], maps[i].globe) : right;
            const Told told = told_by_info(paths[k]);
            expect(fabs(told.width / right.width - 1) < 0.006 &&
                       fabs(told.length / right.length - 1) < 0.006 && !told.cell_is_guess,
                   "%s as %s: cells of %g x %g m, not %g x %g", maps[i].system, paths[k], told.width,
                   told.length, right.width, right.length);
        }
    }
}

static double slope_of(const char *arguments)
{
    convert("%s --layer slope -o slope.tif", arguments);
    Heightmap slopes = land_read("slope.tif");
    const double slope = heightmap_at(&slopes, MIDDLE, MIDDLE);
    heightmap_free(&slopes);
    return slope;
}

TEST(heights_beside_feet_are_feet_unless_the_file_or_the_user_says_otherwise)
{
    place("a.tif", "EPSG:2227+6360", 6000000, 2100000, 3, "");
    assert_near(slope_of("a.tif"), 45, 0.01);
    assert_false(told_by_info("a.tif").unit_is_guess);
    place("a.tif", "EPSG:2227+5703", 6000000, 2100000, 3, "");
    assert_near(slope_of("a.tif"), atan(1 / FOOT) * 180 / M_PI, 0.01);

    place("a.tif", "EPSG:2227", 6000000, 2100000, 3, "");
    assert_near(slope_of("a.tif"), 45, 0.01);
    assert_true(told_by_info("a.tif").unit_is_guess);
    assert_false(has_note(convert("a.tif --exaggeration 1 -o a.stl"), "true scale"));
    assert_true(has_note(convert("a.tif --exaggeration 1 --height-unit ft -o a.stl"), "true scale"));
    convert("a.tif --height-unit m -o kept.tif");
    assert_near(slope_of("kept.tif"), atan(1 / FOOT) * 180 / M_PI, 0.01);
    assert_false(told_by_info("kept.tif").unit_is_guess);
}

TEST(degrees_are_recognised_with_no_prj_and_with_arcinfos)
{
    place("a.asc", "EPSG:4326", 10, 45, 0.001, "");
    const Told right = told_by_info("a.asc");
    must_run("rm a.prj");
    Told told = told_by_info("a.asc");
    assert_true(fabs(told.width - right.width) < 1e-6 && fabs(told.length - right.length) < 1e-6 &&
                told.cell_is_guess);
    assert_near(told_by_info("a.asc --cell-size 5x7").length, 7, 0);

    write_text(
        "a.prj",
        "Projection    GEOGRAPHIC\r\nDatum         WGS84\r\nSpheroid      WGS84\r\nUnits         DD\r\n"
        "Zunits        FEET\r\nParameters\r\n");
    told = told_by_info("a.asc");
    assert_true(fabs(told.width - right.width) < 1e-6 && !told.cell_is_guess);
    assert_near(told.unit, FOOT, 1e-5);

    place("a.asc", "", 6000000, 2100000, 3, "");
    write_text("a.prj",
               "Projection STATEPLANE\nFipszone 403\nDatum NAD83\nUnits FEET\nZunits NO\nParameters\n");
    assert_near(told_by_info("a.asc").width, 3 * FOOT, 1e-4);

    /* Small grids near 0, 0 that are not in degrees. */
    place("a.asc", "", 0, SIDE, 1, "-scale 0 1 0 9");
    assert_near(told_by_info("a.asc").width, 1, 0);
    place("a.asc", "", 2, 3, 0.005, "-scale 0 1 0 0.001");
    assert_near(told_by_info("a.asc").width, 0.005, 1e-9);
}

TEST(wkt_of_version_2_is_read_too)
{
    place("a.asc", "EPSG:3395", 1000000, 8400000, 20, "");
    const Told right = told_by_info("a.asc");
    must_run("gdalsrsinfo -o wkt2 EPSG:3395 >a.prj");
    assert_near(told_by_info("a.asc").width, right.width, 1e-6);
    place("a.asc", "", 6000000, 2100000, 20, "");
    must_run("gdalsrsinfo -o wkt2 EPSG:2227+6360 >a.prj");
    assert_near(told_by_info("a.asc").width, 20 * FOOT, 0.01);
    assert_near(told_by_info("a.asc").unit, FOOT, 1e-5);
}

TEST(nothing_is_called_true_scale_that_is_not)
{
    place("a.tif", "ESRI:54009", 1000000, 6000000, 20, "");
    assert_true(told_by_info("a.tif").cell_is_guess);
    assert_false(has_note(convert("a.tif --for unreal -o a.png"), "true scale"));
    place("a.tif", "EPSG:4326", 0, 60, 1, "");
    const cJSON *summary = convert("a.tif --for unreal -o a.png");
    assert_true(!has_note(summary, "true scale") && has_note(summary, "off to the north and south"));
    place("a.tif", "EPSG:32632", 500000, 5000000, 30, "");
    assert_true(has_note(convert("a.tif --for unreal -o a.png"), "true scale"));
}

TEST(slopes_follow_the_scale_of_each_row)
{
    place("a.tif", "EPSG:3857", 0, 13000000, 400000, "-scale 0 3 0 400000");
    convert("a.tif --layer slope -o slope.tif");
    Heightmap slopes = land_read("slope.tif");
    for (int y = 1; y < SIDE; y += 10) {
        const double stretch = cosh((13000000 - (y + 0.5) * 400000) / 6378137);
        assert_near(heightmap_at(&slopes, MIDDLE, y), atan(stretch) * 180 / M_PI, 0.01);
    }
    heightmap_free(&slopes);
}

TEST(a_map_of_no_known_size_has_the_slopes_of_its_normals)
{
    land_save("a.png", land_of(SIDE, SIDE, shape_southward));
    convert("a.png --layer normal -o normal.png");
    Heightmap up = gdal_read("normal.png", 3);
    assert_near(slope_of("a.png"), acos((heightmap_at(&up, MIDDLE, MIDDLE) - 127.5) / 127.5) * 180 / M_PI,
                2.5);
    heightmap_free(&up);
}

/* Its steepest neighbour is south-east if cells are square, and east if they are half as wide as long. */
static float shape_tilted(int x, int y)
{
    return 1000 - 4 * (float)x - 2 * (float)y;
}

TEST(water_takes_the_steepest_way_on_the_ground)
{
    save_placed("a.tif", land_of(SIDE, SIDE, shape_tilted), (Placing){4326, 10, 60.01, 0.0005});
    static const struct {
        const char *options;
        float drained;
    } maps[] = {{"", 20}, {"--cell-size 30", 5}};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        convert("a.tif %s --layer flow -o flow.tif", maps[i].options);
        Heightmap flow = land_read("flow.tif");
        assert_near(heightmap_at(&flow, 20, 5), maps[i].drained, 0);
        heightmap_free(&flow);
    }
}

static float shape_eastward(int x, int y)
{
    return (float)(x + 10 * y);
}

static float shape_past_180(int x, int y)
{
    return shape_eastward(x + 10, y);
}

static float shape_wide_cells(int x, int y)
{
    return shape_eastward(2 * x, y + 10);
}

static void write_hgt(const char *name, Shape *shape)
{
    uint8_t bytes[11][11][2];
    for (int i = 0; i < 11 * 11; i++) {
        const int height = (int)shape(i % 11, i / 11);
        memcpy(bytes[i / 11][i % 11], (uint8_t[]){(uint8_t)(height >> 8), (uint8_t)height}, 2);
    }
    write_bytes(name, bytes, sizeof bytes);
}

TEST(tiles_join_across_180_degrees_in_either_order)
{
    write_hgt("S17E179.hgt", shape_eastward);
    write_hgt("S17W180.hgt", shape_past_180);
    static const char *const orders[] = {"S17E179.hgt S17W180.hgt", "S17W180.hgt S17E179.hgt"};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        assert_near(number_in(convert("%s -o both.tif", orders[i]), "width"), 21, 0);
        assert_shape(land_read("both.tif"), shape_eastward, 0);
        assert_bounds("both.tif", 178.95, -15.95, 181.05, -17.05);
    }
}

TEST(tiles_with_wider_columns_are_put_on_the_finer_grid)
{
    land_save("fine.tif", land_of(21, 11, shape_eastward));
    land_save("wide.tif", land_of(11, 11, shape_wide_cells));
    must_run(
        "t='gdal_translate -q -a_srs EPSG:4326 -mo AREA_OR_POINT=Point -a_ullr' && "
        "$t 9.975 51.05 11.025 49.95 fine.tif north.tif && $t 9.95 50.05 11.05 48.95 wide.tif south.tif");
    const cJSON *summary = convert("south.tif north.tif -o both.tif");
    assert_true(number_in(summary, "width") == 21 && number_in(summary, "height") == 21);
    assert_shape(land_read("both.tif"), shape_eastward, 0.3);
    assert_bounds("both.tif", 9.975, 51.05, 11.025, 48.95);
}

TEST(tiles_join_only_within_one_system_however_it_is_spelt)
{
    place("west.tif", "EPSG:32632", 500000, 5000000, 1, "");
    place("east.asc", "EPSG:32632", 500000 + SIDE, 5000000, 1, "");
    assert_near(number_in(convert("west.tif east.asc -o both.tif"), "width"), 2 * SIDE, 0);
    place("east.asc", "EPSG:32633", 500000 + SIDE, 5000000, 1, "");
    must_run("gdal_translate -q west.tif west.asc");
    assert_contains(run("isoterra convert west.tif east.asc -o both.tif").err, "another coordinate system");
    assert_contains(run("isoterra convert west.asc east.asc -o both.tif").err, "another coordinate system");
}

/* Their headers alone are there to read. */
TEST(too_large_a_join_is_refused_before_any_tile_is_read)
{
    for (int i = 0; i < 2; i++)
        must_run(
            "printf 'ncols 16000\\nnrows 16000\\nxllcorner %d\\nyllcorner 0\\ncellsize 1\\n1\\n' >%d.asc",
            16000 * i, i);
    assert_contains(run("isoterra convert 0.asc 1.asc -o both.tif").err, "32000x16000 is too large");
}

RUN_TESTS(T(too_large_a_join_is_refused_before_any_tile_is_read),
          T(cells_have_their_size_on_the_ground_in_every_kind_of_system),
          T(heights_beside_feet_are_feet_unless_the_file_or_the_user_says_otherwise),
          T(degrees_are_recognised_with_no_prj_and_with_arcinfos), T(wkt_of_version_2_is_read_too),
          T(nothing_is_called_true_scale_that_is_not), T(slopes_follow_the_scale_of_each_row),
          T(a_map_of_no_known_size_has_the_slopes_of_its_normals),
          T(water_takes_the_steepest_way_on_the_ground), T(tiles_join_across_180_degrees_in_either_order),
          T(tiles_with_wider_columns_are_put_on_the_finer_grid),
          T(tiles_join_only_within_one_system_however_it_is_spelt))
