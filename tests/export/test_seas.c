/* Missing cells that are a sea or the outside, and the seas and limits of games and engines. */
#include "base/maths.h"
#include "export/models.h"
#include "support/pictures.h"

enum { SIDE = 128, MIDDLE = SIDE / 2 };

static bool is_hole(int x, int y)
{
    return abs(x - 70) < 3 && abs(y - 60) < 3;
}

static float from_middle(int x, int y)
{
    return hypotf((float)(x - MIDDLE), (float)(y - MIDDLE));
}

static float shape_cone(int x, int y)
{
    return 12 * (35.2F - from_middle(x, y));
}

static float shape_island(int x, int y)
{
    return from_middle(x, y) < 35 && !is_hole(x, y) ? shape_cone(x, y) : NAN;
}

/* A country cut out of high ground. */
static float shape_highland(int x, int y)
{
    return 2000 + shape_island(x, y);
}

static float shape_ridges(int x, int y)
{
    return 1500 + 4 * shape_hills(x, y);
}

/* As reprojecting leaves it: a thin rim, on two sides. There is a void at the third. */
static float shape_rimmed(int x, int y)
{
    return x == 0 || y == 0 || (x > SIDE - 4 && abs(y - 40) < 3) || is_hole(x, y) ? NAN : shape_ridges(x, y);
}

static void save(const char *path, Shape *shape)
{
    save_placed(path, land_of(SIDE, SIDE, shape), UTM(30));
}

TEST(holes_are_filled_and_a_sea_of_missing_cells_stays_sea)
{
    save("island.tif", shape_island);
    static const char *const ways[] = {"--fill-voids -o out.tif", "--for terrain3d -o out.exr"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        convert("island.tif %s", ways[i]);
        Heightmap out = land_read(strrchr(ways[i], ' ') + 1);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            const int x = cell % SIDE, y = cell / SIDE;
            assert_near(out.samples[cell], from_middle(x, y) < 35 ? shape_cone(x, y) : 0,
                        is_hole(x, y) ? 8 : 0.001);
        }
        heightmap_free(&out);
    }
}

TEST(games_get_that_sea_and_the_outside_of_a_cut_out_as_water)
{
    Shape *const shapes[] = {shape_island, shape_highland};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        save("map.tif", shapes[i]);
        convert("map.tif --for openttd -o ttd.png");
        Heightmap grays = gdal_read("ttd.png", 1);
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            assert_int_equal(grays.samples[cell] == 0, from_middle(cell % SIDE, cell / SIDE) >= 35);
        heightmap_free(&grays);

        convert("map.tif --for cities -o cities.png");
        Heightmap city = gdal_read("cities.png", 1);
        assert_near(city.samples[0] / 64, 10, 0.1);
        assert_true(heightmap_at(&city, 540, 540) / 64 > 400);
        heightmap_free(&city);
    }
}

TEST(models_have_it_level_and_painted_as_water)
{
    save("island.tif", shape_island);
    convert("island.tif --fill-voids -o island.stl");
    Heightmap print = seen_from_above(stl_read("island.stl"), SIDE, SIDE);
    assert_near(heightmap_at(&print, 5, 5), 3, 0.01);
    assert_near(heightmap_at(&print, 120, 100), 3, 0.01);
    assert_true(heightmap_at(&print, 70, 60) > 10);
    heightmap_free(&print);
    assert_true(admesh_check("island.stl") > 0);

    convert("island.tif -o island.glb");
    convert("island.tif --layer colour -o colour.png");
    Heightmap model = seen_from_above(glb_read("island.glb", 0), SIDE, SIDE);
    Heightmap reds = seen_from_above(glb_read_red("island.glb"), SIDE, SIDE);
    Picture colours = picture_of("colour.png");
    const Rgba sea = picture_at(&colours, 0, 0);
    assert_true(sea.b > sea.r + 40);
    assert_near(heightmap_at(&model, 0, 0), 0, 0.01);
    assert_near(heightmap_at(&reds, 0, 0), sea.r, 2);
    picture_free(&colours);
    heightmap_free(&model);
    heightmap_free(&reds);
}

TEST(a_rim_is_drawn_at_the_foot_of_the_land_and_holes_level_with_their_banks)
{
    Heightmap map = land_of(SIDE, SIDE, shape_rimmed);
    heightmap_set_metres(&map);
    World *world = world_create(map);
    const Terrain *terrain = &world->terrain;
    assert_int_equal(terrain->surroundings.count, 2 * SIDE - 1);
    for (int i = 0; i < SIDE; i++) {
        assert_near(terrain_surface(terrain, 0, 0, 0, i).height, terrain->survey.low, 0);
        assert_near(terrain_surface(terrain, 0, 0, i, 0).height, terrain->survey.low, 0);
    }
    assert_near(terrain_surface(terrain, 0, 0, 70, 60).height, shape_ridges(70, 60), 80);
    assert_near(terrain_surface(terrain, 0, 0, SIDE - 2, 40).height, shape_ridges(SIDE - 2, 40), 80);
    world_destroy(world);
}

TEST(a_spike_beside_a_hole_raises_no_tower_of_water)
{
    Heightmap map = land_of(SIDE, SIDE, shape_rimmed);
    map.samples[heightmap_index(&map, 67, 60)] = 30000;
    World *world = world_create(map);
    assert_near(terrain_surface(&world->terrain, 0, 0, 68, 60).height, shape_ridges(68, 60), 80);
    world_destroy(world);
}

static float shape_coast(int x, int y)
{
    (void)y;
    return max_float((float)(x - 40), 0);
}

static float shape_plain(int x, int y)
{
    return 100 + shape_coast(x, y);
}

TEST(in_cities_a_level_sea_gets_depth_and_a_dry_plain_stays_dry)
{
    save("coast.tif", shape_coast);
    convert("coast.tif --for cities -o cities.png");
    Heightmap city = gdal_read("cities.png", 1);
    const int shore = 40 * 1080 / (SIDE - 1);
    for (int x = 0; x < city.width; x++) {
        const float metres = heightmap_at(&city, x, 500) / 64;
        assert_true(x <= shore ? metres <= 38 && metres >= 9.9 : metres >= 40);
        assert_true(x == 0 || metres >= heightmap_at(&city, x - 1, 500) / 64);
    }
    heightmap_free(&city);

    save("plain.tif", shape_plain);
    convert("plain.tif --for cities -o cities.png");
    city = gdal_read("cities.png", 1);
    assert_near(statistics_of(&city).min / 64, 41, 0.02);
    heightmap_free(&city);
}

/* The highest level that is left once no tile is more than one above any other for each step between them. */
static int summit_in_openttd(const Heightmap *grays, int peak)
{
    const int cells = (int)heightmap_cells(grays), width = grays->width;
    int summit = 0;
    for (int top = 0; top < cells; top++) {
        int level = 1 + ((int)grays->samples[top] - 1) * peak / UINT8_MAX == peak ? INT32_MAX : 0;
        for (int i = 0; level > 0 && i < cells; i++) {
            const int gray = (int)grays->samples[i],
                      steps = abs(i % width - top % width) + abs(i / width - top / width);
            level = min_int(level, (gray ? 1 + (gray - 1) * peak / UINT8_MAX : 0) + steps);
        }
        summit = max_int(summit, level);
    }
    return summit;
}

TEST(openttd_gives_the_peak_that_is_asked_of_it)
{
    static const char *const maps[] = {"haven", "sierra", "ember", "alps"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        const int peak =
            (int)setting_in(convert("%s --for openttd -o ttd.png", maps[i]), "Height of highest peak");
        Heightmap grays = gdal_read("ttd.png", 1);
        expect(peak >= 5 && summit_in_openttd(&grays, peak) == peak, "%s: asked for %d, and got %d", maps[i],
               peak, summit_in_openttd(&grays, peak));
        heightmap_free(&grays);
    }
}

TEST(land_past_an_engines_limits_becomes_a_scale_model)
{
    save_placed("vast.tif", land_of(129, 129, shape_hills), UTM(1000));
    const double life_size =
        setting_in(convert("vast.tif --cell-size 30 --for unity -o a.raw"), "Terrain Size Y");
    const cJSON *summary = convert("vast.tif --for unity -o a.raw");
    assert_near(setting_in(summary, "Terrain Size X"), 64000, 0.01);
    assert_near(setting_in(summary, "Terrain Size Y"), life_size / 2, 0.001);
    assert_true(has_note(summary, "1:2") && !has_note(summary, "true scale"));
    assert_true(setting_in(convert("vast.tif --cell-size 30 --exaggeration 90 --for unity -o a.raw"),
                           "Terrain Size Y") <= 10000);

    summary = convert("vast.tif --for terrain3d -o a.exr");
    assert_near(setting_in(summary, "Vertex Spacing"), 100, 1e-6);
    assert_near(setting_in(summary, "Import Scale"), 0.1, 1e-9);
    assert_near(setting_in(convert("vast.tif --cell-size 0.1 --for terrain3d -o a.r16"), "Vertex Spacing"),
                0.5, 1e-9);
    assert_near(setting_in(convert("blank --map-size 4100x8 --for terrain3d -o a.r16"), "Region Size"), 512,
                0);
}

TEST(an_engine_is_told_what_it_needs_for_land_that_is_too_tall_too_long_or_off_its_datum)
{
    save_placed("tall.tif", land_of(61, 61, shape_ramp), UTM(288));
    const cJSON *summary = convert("tall.tif --exaggeration 10 --for cities -o a.png");
    assert_true(has_note(summary, "lowered: to 55% of that height") && !has_note(summary, "model:"));
    assert_near(number_in(summary, "exaggeration"), (1024 - 40) / 180.0, 0.01);
    Heightmap city = gdal_read("a.png", 1);
    assert_near(statistics_of(&city).max, 65535, 1);
    heightmap_free(&city);

    summary = convert("blank --map-size 40000x2 --for terrain3d -o a.r16");
    assert_near(setting_in(summary, "Region Size"), 2048, 0);
    assert_near(setting_in(summary, "Import Position"), -16 * 2048, 0);

    /* Its black is 100 m under the sea. */
    convert("tall.tif --range -100,65435 -o levels.png");
    summary = convert("levels.png --cell-size 10 --for terrain3d -o a.exr");
    assert_near(setting_in(summary, "Height Offset"), -100, 1e-3);
}

RUN_TESTS(T(a_spike_beside_a_hole_raises_no_tower_of_water),
          T(holes_are_filled_and_a_sea_of_missing_cells_stays_sea),
          T(games_get_that_sea_and_the_outside_of_a_cut_out_as_water),
          T(models_have_it_level_and_painted_as_water),
          T(a_rim_is_drawn_at_the_foot_of_the_land_and_holes_level_with_their_banks),
          T(in_cities_a_level_sea_gets_depth_and_a_dry_plain_stays_dry),
          T(openttd_gives_the_peak_that_is_asked_of_it), T(land_past_an_engines_limits_becomes_a_scale_model),
          T(an_engine_is_told_what_it_needs_for_land_that_is_too_tall_too_long_or_off_its_datum))
