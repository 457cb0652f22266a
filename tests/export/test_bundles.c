/* `--for ENGINE -o NAME.zip`, and the layers that it holds. */
#include "export/grids.h"
#include "support/pictures.h"

#include <stdlib.h>

enum { SIDE = 129, MIDDLE = 64 };

static const char *const textures[] = {"colour", "normal", "splat", "water", "flow", "occlusion"};

/* Above the sea within 50 cells of the middle, with gullies down its sides. */
static float shape_island(int x, int y)
{
    const float east = (float)(x - MIDDLE), south = (float)(y - MIDDLE), radius = hypotf(east, south);
    return 10 * (50 - radius) +
           (radius < 45 ? radius * (45 - radius) / 25 * sinf(7 * atan2f(south, east)) : 0);
}

static const cJSON *bundle_of_island(const char *options)
{
    if (!path_exists("island.tif"))
        save_placed("island.tif", land_of(SIDE, SIDE, shape_island), UTM(30));
    const cJSON *summary = convert("island.tif %s -o island.zip", options);
    unzip_to("island.zip", "in");
    return summary;
}

static Picture texture_of(const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "in/%s.png", name);
    return picture_of(path);
}

TEST(a_bundle_has_every_layer_on_the_grid_of_the_heights_that_would_be_written_alone)
{
    static const struct {
        const char *engine, *extension;
        int side;
    } cases[] = {
        {"unity", "raw", 129}, {"unreal", "png", 127}, {"godot", "r16", 129}, {"openttd", "png", 128}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char options[32];
        snprintf(options, sizeof options, "--for %s", cases[i].engine);
        bundle_of_island(options);
        convert("island.tif %s -o alone.%s", options, cases[i].extension);
        must_run("cmp alone.%s in/height.%s", cases[i].extension, cases[i].extension);
        for (int k = 0; k < COUNT_OF(textures); k++) {
            Picture picture = texture_of(textures[k]);
            assert_int_equal(picture.width, cases[i].side);
            assert_int_equal(picture.height, cases[i].side);
            picture_free(&picture);
        }
    }
}

TEST(each_texture_is_what_its_layer_gives_and_the_same_job_gives_the_same_bytes)
{
    bundle_of_island("--for unreal");
    for (int i = 0; i < COUNT_OF(textures); i++)
        must_run(
            "isoterra convert island.tif --for unreal --layer %s -o alone.png && cmp alone.png in/%s.png",
            textures[i], textures[i]);
    must_run("ISOTERRA_THREADS=1 isoterra convert island.tif --for unreal -o again.zip && cmp island.zip "
             "again.zip");
}

TEST(the_settings_are_in_text_and_in_json)
{
    const cJSON *summary = bundle_of_island("--for unity --exaggeration 2");
    assert_near(setting_in(summary, "Terrain Size X"), 128 * 30, 1e-6);
    assert_near(setting_in(summary, "Sea level"), 0, 0);
    const Outcome text = must_run("cat in/settings.txt");
    assert_contains(text.out, "Terrain Size X = 3840\n");
    assert_contains(text.out, "an exaggeration of 2 times\n");
    assert_contains(text.out, "red is sand, green grass, blue rock and alpha snow");

    cJSON *stored = cJSON_Parse(must_run("cat in/settings.json").out);
    assert_near(number_in(stored, "version"), 1, 0);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(stored, "engine")), "unity");
    cJSON_DeleteItemFromObject(stored, "version");
    cJSON_DeleteItemFromObject(stored, "engine");
    assert_true(cJSON_Compare(stored, summary, true));
    cJSON_Delete(stored);
    assert_string_equal(must_run("ls in | xargs").out,
                        "colour.png flow.png height.raw normal.png occlusion.png settings.json settings.txt "
                        "splat.png water.png\n");
    assert_near(setting_in(bundle_of_island("--for unreal --sea 25"), "Sea level"), 2500, 1e-6);
}

TEST(the_sea_is_in_the_mask_and_its_bed_is_dry_sand_with_no_flow)
{
    bundle_of_island("--for godot --no-rivers");
    Picture colour = texture_of("colour"), splat = texture_of("splat"), water = texture_of("water"),
            flow = texture_of("flow");
    for (int i = 0; i < SIDE * SIDE; i++) {
        const bool is_sea = shape_island(i % SIDE, i / SIDE) <= 0;
        assert_int_equal(water.pixels[i].r, is_sea ? 255 : 0);
        assert_true(!is_sea || (colour.pixels[i].r > colour.pixels[i].b + 20 && splat.pixels[i].r == 255 &&
                                flow.pixels[i].r == 0));
    }
    assert_true(picture_at(&colour, 0, 0).r < picture_at(&colour, MIDDLE, 12).r - 40);
    picture_free(&colour);
    picture_free(&splat);
    picture_free(&water);
    picture_free(&flow);
}

TEST(flow_shows_on_most_of_the_land)
{
    bundle_of_island("--for godot");
    Picture flow = texture_of("flow");
    int land = 0, visible = 0, brightest = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        land += shape_island(i % SIDE, i / SIDE) > 0;
        visible += flow.pixels[i].r > 25;
        brightest = flow.pixels[i].r > brightest ? flow.pixels[i].r : brightest;
    }
    assert_int_equal(brightest, 255);
    assert_true(visible > land / 2);
    picture_free(&flow);
}

static float shape_valley(int x, int y)
{
    (void)y;
    return 30 * fminf(fabsf((float)(x - MIDDLE)), 50);
}

/* From the floor of a long valley, that share of the sky is the cosine of its sides' slope. */
TEST(occlusion_is_of_the_land_as_tall_as_it_is_exported)
{
    save_placed("valley.tif", land_of(SIDE, SIDE, shape_valley), UTM(30));
    for (int times = 1; times <= 2; times++) {
        convert("valley.tif --for godot --exaggeration %d -o valley.zip", times);
        unzip_to("valley.zip", "in");
        Picture sky = texture_of("occlusion");
        assert_near(picture_at(&sky, MIDDLE, MIDDLE).r / 255.0, cos(atan(times)), 0.04);
        assert_near(picture_at(&sky, 2, MIDDLE).r, 255, 1);
        picture_free(&sky);
    }
}

TEST(unreal_has_green_to_the_south_and_a_file_for_each_weight)
{
    /* The island's north side faces north. */
    bundle_of_island("--for unity");
    Picture normal = texture_of("normal");
    assert_true(picture_at(&normal, MIDDLE, 16).g > 160);
    picture_free(&normal);
    bundle_of_island("--for unreal");
    normal = texture_of("normal");
    assert_true(picture_at(&normal, MIDDLE, 16).g < 96);
    picture_free(&normal);

    static const char *const weights[] = {"weight-sand", "weight-grass", "weight-rock", "weight-snow"};
    Picture splat = texture_of("splat");
    for (int channel = 0; channel < COUNT_OF(weights); channel++) {
        Picture weight = texture_of(weights[channel]);
        for (int i = 0; i < splat.width * splat.height; i++)
            assert_int_equal(weight.pixels[i].r, ((uint8_t *)&splat.pixels[i])[channel]);
        picture_free(&weight);
    }
    picture_free(&splat);
}

static Picture layer_of(const char *map, const char *layer)
{
    convert("%s --layer %s -o layer.png", map, layer);
    return picture_of("layer.png");
}

TEST(weights_sum_to_255_and_are_what_the_colours_show)
{
    static const char *const maps[] = {
        "land:7 --style alps --map-size 160x160 --palette temperate --no-rivers",
        "land:7 --style alps --map-size 160x160 --palette temperate --no-rivers --for unity"};
    for (int map = 0; map < COUNT_OF(maps); map++) {
        Picture splat = layer_of(maps[map], "splat"), colour = layer_of(maps[map], "colour"),
                water = layer_of(maps[map], "water");
        int pure[4] = {0};
        for (int i = 0; i < splat.width * splat.height; i++) {
            const Rgba weights = splat.pixels[i], seen = colour.pixels[i];
            assert_int_equal(weights.r + weights.g + weights.b + weights.a, 255);
            const bool looks[] = {seen.r > seen.b + 30, seen.g > seen.r + 5,
                                  abs(seen.r - seen.b) < 25 && seen.r<200, seen.b> 215};
            for (int channel = 0; channel < 4 && !water.pixels[i].r; channel++) {
                if (((const uint8_t *)&weights)[channel] < 235)
                    continue;
                expect(looks[channel], "weight %d is coloured %d %d %d", channel, seen.r, seen.g, seen.b);
                pure[channel]++;
            }
        }
        for (int channel = 0; channel < 4; channel++)
            expect(pure[channel] > 20, "there is too little of weight %d", channel);
        picture_free(&splat);
        picture_free(&colour);
        picture_free(&water);
    }
}

/* Hills a few cells wide, which a view of the whole map would average away, and a cliff. */
static float shape_rough(int x, int y)
{
    return 2000 + shape_hills(x, y) + 12 * sinf((float)x) * sinf((float)y) + (x > 300 ? 150.0F : 0);
}

TEST(a_wide_map_has_rock_on_its_cliffs_and_not_on_every_slope)
{
    save_placed("rough.tif", land_of(600, 600, shape_rough), UTM(30));
    Picture splat = layer_of("rough.tif --no-rivers --palette meadow", "splat");
    double rock = 0;
    for (int i = 0; i < 600 * 600; i++)
        rock += splat.pixels[i].b / 255.0 / 600 / 600;
    assert_true(picture_at(&splat, 300, 300).b > 150);
    expect(rock < 0.1, "%.2f of it is rock", rock);
    picture_free(&splat);
}

static double wet_share(const char *map)
{
    Picture water = layer_of(map, "water");
    double wet = 0;
    for (int i = 0; i < water.width * water.height; i++)
        wet += water.pixels[i].r / 255.0 / water.width / water.height;
    picture_free(&water);
    return wet;
}

TEST(the_mask_has_the_rivers_whatever_the_palette)
{
    const double wet = wet_share("riverlands");
    assert_true(wet > wet_share("riverlands --no-rivers") + 0.01);
    assert_near(wet_share("riverlands --palette gray"), wet, 0);
}

TEST(relief_water_and_occlusion_keep_their_place_in_a_tiff)
{
    bundle_of_island("--for godot");
    static const char *const layers[] = {"water", "occlusion", "relief"};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        convert("island.tif --crop 4,0,100x129 --layer %s -o layer.tif", layers[i]);
        assert_bounds("layer.tif", 500120, 4000000, 503120, 4000000 - 30 * SIDE);
    }
    assert_contains(must_run("gdalinfo layer.tif").out, "Type=Byte, ColorInterp=Blue");
    convert("island.tif --crop 4,0,100x129 --layer relief -o layer.png");
    for (int band = 1; band <= 3; band++)
        assert_close_lands(gdal_read("layer.tif", band), gdal_read("layer.png", band), 0, 0);
}

/* In a view of all of a wide map, the window draws fewer and wider rivers, so that they show. */
TEST(the_rivers_of_a_wide_map_are_those_of_a_close_view)
{
    Picture water = layer_of("riverlands --resize 900x900 --sea -1000", "water");
    int banks = 0, wet = 0;
    for (int i = 1; i < 900 * 900; i++) {
        wet += water.pixels[i].r > 0;
        banks += water.pixels[i].r != water.pixels[i - 1].r;
    }
    expect(2.0 * wet / banks < 8, "they are %.1f cells wide", 2.0 * wet / banks);
    picture_free(&water);
}

TEST(relief_is_as_tall_as_is_asked)
{
    bundle_of_island("--for godot");
    const cJSON *summary = convert("island.tif --layer relief --exaggeration 0.2 -o low.png");
    assert_near(number_in(summary, "exaggeration"), 0.2, 1e-9);
    convert("island.tif --layer relief --exaggeration 3 -o tall.png");
    assert_true(compare_and_free(picture_of("low.png"), picture_of("tall.png"), 0).mean > 3);
}

TEST(open_level_ground_sees_all_the_sky)
{
    land_save("flat.tif", land_of(16, 16, shape_flat));
    static const char *const names[] = {"sky.tif", "sky.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        convert("flat.tif --layer occlusion -o %s", names[i]);
        Heightmap sky = gdal_read(names[i], 1);
        assert_near(heightmap_at(&sky, 8, 8) / (i == 0 ? 1 : UINT16_MAX), 1, 1e-3);
        heightmap_free(&sky);
    }
}

TEST(what_cannot_be_bundled_is_refused)
{
    static const char *const cases[][2] = {{"-o no.zip", "give --for ENGINE"},
                                           {"-o no.glb.zip", ".stl.zip"},
                                           {"--for unity --layer flow -o no.zip", "leave out --layer"},
                                           {"--for unity -o no.stl.zip", "end the name with .raw"},
                                           {"--layer splat -o no.tif", "end the name with .png"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra convert blank %s", cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, cases[i][1]);
    }
    must_run("! ls no.*");
}

RUN_TESTS(T(a_bundle_has_every_layer_on_the_grid_of_the_heights_that_would_be_written_alone),
          T(each_texture_is_what_its_layer_gives_and_the_same_job_gives_the_same_bytes),
          T(the_settings_are_in_text_and_in_json),
          T(the_sea_is_in_the_mask_and_its_bed_is_dry_sand_with_no_flow), T(flow_shows_on_most_of_the_land),
          T(occlusion_is_of_the_land_as_tall_as_it_is_exported),
          T(unreal_has_green_to_the_south_and_a_file_for_each_weight),
          T(weights_sum_to_255_and_are_what_the_colours_show),
          T(a_wide_map_has_rock_on_its_cliffs_and_not_on_every_slope),
          T(the_mask_has_the_rivers_whatever_the_palette),
          T(relief_water_and_occlusion_keep_their_place_in_a_tiff),
          T(the_rivers_of_a_wide_map_are_those_of_a_close_view), T(relief_is_as_tall_as_is_asked),
          T(open_level_ground_sees_all_the_sky), T(what_cannot_be_bundled_is_refused))
