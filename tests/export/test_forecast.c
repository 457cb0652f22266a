/* What the forecast says is what the export then writes. */
#include "export/forecast.h"
#include "export/models.h"
#include "support/pictures.h"

#include <stdlib.h>

typedef struct {
    Forecast forecast;
    Summary summary;
} Trial;

/* Takes the map. Leaves the files in the folder `out`. */
static Trial foresee_and_write(Heightmap map, const char *path, ExportOptions options, float sea)
{
    heightmap_set_metres(&map);
    map.ground.cell = (CellSize){20, 30};
    map.ground.cell_source = FACT_STATED;
    World *world = world_create(map);
    View look = world->game.view;
    look.scenery.sea = sea;
    MapFile *file = allocate(1, sizeof *file);
    Error error;
    Heightmap copy;
    assert_ok(heightmap_crop(&copy, &world->map, heightmap_bounds(&world->map), &error));
    map_file_adopt(file, copy, &(ReadOptions){0});
    Trial trial;
    must_run("rm -rf out && mkdir out");
    assert_ok(export_forecast(&trial.forecast, file, &world->terrain, path, &options, &look, &error));
    assert_ok(export_write(file, path, &options, &look, &trial.summary, NULL, &error));
    map_file_free(file);
    free(file);
    world_destroy(world);

    if (path_has_extension(path, ".zip"))
        unzip_to(path, "out");
    must_run("test $(ls out | wc -l) = %d", trial.forecast.file_count);
    for (int i = 0; i < trial.forecast.file_count; i++) {
        char name[PATH_SIZE], found[PATH_SIZE];
        export_file_name(name, &trial.forecast, path, &options, i);
        path_beside(found, "out/", name);
        expect(path_exists(found), "%s was not written", name);
    }
    assert_int_equal(trial.forecast.tile_grid.width, trial.summary.size.width);
    assert_int_equal(trial.forecast.tile_grid.height, trial.summary.size.height);
    assert_near(trial.forecast.exaggeration, trial.summary.exaggeration, 1e-12);
    return trial;
}

static float shape_island(int x, int y)
{
    const bool is_hole = x == 50 && y == 40;
    return hypotf((float)(x - 50), (float)(y - 40)) < 30 && !is_hole ? 500 + shape_hills(x, y) : NAN;
}

TEST(a_print_has_the_millimetres_that_were_foreseen)
{
    Shape *const shapes[] = {shape_hills, shape_island};
    for (int i = 0; i < 4; i++) {
        const ExportOptions options = {.area = {5, 3, 95, 78}, .model_size = 450, .base = 7};
        const Forecast forecast =
            foresee_and_write(land_of(100, 80, shapes[i % 2]), "out/a.stl", options, i < 2 ? NAN : 90)
                .forecast;
        const Triangles print = stl_read("out/a.stl");
        assert_near(print.high.x - print.low.x, forecast.print.width, 1e-3);
        assert_near(print.high.y - print.low.y, forecast.print.length, 1e-3);
        assert_near(print.high.z, forecast.print.height, 0.15);
        assert_int_equal(forecast.has_outline, i == 1);
        assert_int_equal(forecast.covered.x0, i == 1 ? 21 : 5);
        assert_int_equal(forecast.suggested_tiles.width, 2);
        assert_int_equal(forecast.suggested_tiles.height, 3);
        free(print.points);
    }
}

TEST(so_have_its_tiles)
{
    const Forecast forecast =
        foresee_and_write(land_of(101, 81, shape_hills), "a.stl.zip", (ExportOptions){.tiles = {4, 2}}, NAN)
            .forecast;
    const Triangles tile = stl_read("out/a_x1_y1.stl");
    assert_near(tile.high.x - tile.low.x, forecast.tile.width, 1e-3);
    assert_near(tile.high.y - tile.low.y, forecast.tile.length, 1e-3);
    assert_near(forecast.column_cuts[1], 0.25, 0);
    assert_near(forecast.row_cuts[1], 0.5, 0);
    assert_near(forecast.ground.width, 2000, 0);
    assert_int_equal(forecast.suggested_tiles.width, 0);
    free(tile.points);
    assert_int_equal(
        foresee_and_write(land_of(100, 80, shape_island), "out/a.stl", (ExportOptions){.tiles = {8, 8}}, NAN)
            .forecast.file_count,
        60);
}

TEST(an_engine_covers_the_ground_that_was_foreseen)
{
    ExportOptions options = {.engine = &engines[ENGINE_UNITY], .area = {10, 0, 71, 81}};
    Forecast forecast = foresee_and_write(land_of(100, 90, shape_hills), "a.zip", options, NAN).forecast;
    assert_memory_equal(&forecast.covered, (&(CellRect){10, 20, 71, 61}), sizeof(CellRect));
    assert_near(forecast.kept_share, 0.5, 0.01);
    options.tiles = forecast.suggested_tiles;
    forecast = foresee_and_write(land_of(100, 90, shape_hills), "a.zip", options, NAN).forecast;
    assert_memory_equal(&forecast.covered, &options.area, sizeof(CellRect));
    assert_int_equal(forecast.file_count, 2 * 7 + 2);
    assert_int_equal(forecast.grid.height, 129);
}

static float shape_peak(int x, int y)
{
    return 3000 - 20 * hypotf((float)x, (float)y) + shape_hills(x, y) / 4;
}

/* The foot of a mountain, taken alone, would get a snowy summit of its own. */
TEST(a_frame_has_the_cover_of_the_whole_map)
{
    Heightmap map = land_of(97, 97, shape_peak);
    foresee_and_write(map, "out/a.png", (ExportOptions){.layer = LAYER_SPLAT}, NAN);
    Picture whole = picture_of("out/a.png");
    const ExportOptions options = {
        .engine = &engines[ENGINE_UNITY], .area = {60, 60, 93, 93}, .tiles = {1, 1}};
    foresee_and_write(land_of(97, 97, shape_peak), "a.zip", options, NAN);
    Picture part = picture_of("out/splat_0_0.png");
    assert_true(whole.pixels[0].a > 200);
    for (int i = 0; i < 33 * 33; i++) {
        const Rgba wanted = picture_at(&whole, 60 + i % 33, 60 + i / 33);
        assert_near(part.pixels[i].b, wanted.b, 2);
        assert_near(part.pixels[i].a, wanted.a, 2);
    }
    picture_free(&whole);
    picture_free(&part);
}

RUN_TESTS(T(a_print_has_the_millimetres_that_were_foreseen), T(so_have_its_tiles),
          T(an_engine_covers_the_ground_that_was_foreseen), T(a_frame_has_the_cover_of_the_whole_map))
