#include "land/boxes/fill.h"
#include "support/lands.h"
#include "support/pictures.h"

#define SMALL "--size 480x270"

static void save_scaled_hills(const char *path, float factor, float offset)
{
    Heightmap map = land_of(128, 128, shape_hills);
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        map.samples[i] = map.samples[i] * factor + offset;
    land_save(path, map);
}

TEST(scaled_and_shifted_heights_give_the_same_picture)
{
    save_scaled_hills("plain.png", 1, 60);
    save_scaled_hills("tiny.tif", 0.00075F, 0);
    save_scaled_hills("deep.tif", 41.5F, -9000);
    for (int i = 0; i < 4; i++) {
        const char *view = i < 2 ? SMALL : SMALL " --fit";
        const Difference difference = compare_and_free(render("plain.png %s", view),
                                                       render("%s.tif %s", i % 2 ? "tiny" : "deep", view), 6);
        expect(difference.beyond < 0.002 && difference.mean < 0.1, "%g beyond, mean %g", difference.beyond,
               difference.mean);
    }
}

TEST(whole_repeats_of_the_map_give_the_same_picture)
{
    assert_int_equal(compare_and_free(render("alps " SMALL " --origin 300,-10"),
                                      render("alps " SMALL " --origin -20,9600000310"), 0)
                         .largest,
                     0);
}

TEST(every_setting_changes_the_picture)
{
    land_save("numbers.png", land_of(40, 40, shape_ramp));
    write_text("reds.txt", "0% 60 0 0\n100% red\n");
    static const char *const settings[] = {"--hour 9",
                                           "--hour 0",
                                           "--sea 20000",
                                           "--relief 0.5",
                                           "--palette arctic",
                                           "--palette slope",
                                           "--palette reds.txt",
                                           "--contours",
                                           "--drape numbers.png",
                                           "--drape \"$SOURCE/tests/land/classic/colour.png\"",
                                           "--turn 1",
                                           "--zoom 2",
                                           "--grid 30",
                                           "--fit",
                                           "--invert"};
    Picture plain = render("alps " SMALL);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Picture changed = render("alps " SMALL " %s", settings[i]);
        expect(picture_difference(&plain, &changed, 10).beyond > 0.02, "%s changes too little", settings[i]);
        picture_free(&changed);
    }
    picture_free(&plain);
}

/* Sky is blue and pale or bright; the palette here is red, and the earth brown. */
static bool is_sky(Rgba pixel)
{
    return pixel.b > pixel.r;
}

static float shape_steep(int x, int y)
{
    return (float)((x - 40) * (x - 40) + y * y) * 9 + shape_hills(3 * x, 3 * y);
}

TEST(the_slab_fits_the_picture_and_has_no_holes)
{
    land_save("steep.tif", land_of(150, 90, shape_steep));
    write_text("reds.txt", "0 220 40 0\n");
    static const char *const views[] = {SMALL, SMALL " --zoom 9", SMALL " --zoom 0.37 --turn 1",
                                        SMALL " --fit --turn 3", "--size 200x500 --origin 130,70 --turn 2"};
    for (int i = 0; i < COUNT_OF(views); i++) {
        Picture picture = render("steep.tif --palette reds.txt %s", views[i]);
        for (int x = 0; x < picture.width; x++) {
            int crossings = 0;
            for (int y = 1; y < picture.height; y++)
                crossings += is_sky(picture_at(&picture, x, y)) != is_sky(picture_at(&picture, x, y - 1));
            const bool at_side = x == 0 || x == picture.width - 1;
            expect(is_sky(picture_at(&picture, x, 0)) && crossings % 2 == 0 && crossings <= (at_side ? 0 : 2),
                   "%s: column %d crosses the outline %d times", views[i], x, crossings);
        }
        picture_free(&picture);
    }
}

TEST(a_poster_wider_than_any_texture_is_one_picture)
{
    /* Two parts meet at x = 16384, in the middle of the slab, and two bands at y = 512. */
    const Outcome outcome =
        run("isoterra render alps --look classic --size 32768x600 --effect invert -o poster.png");
    expect(outcome.status == 0, "%s", outcome.err);
    Picture poster = picture_of("poster.png"), middle = {800, 600, allocate(800UL * 600, sizeof(Rgba))};
    for (int i = 0; i < 800 * 600; i++)
        middle.pixels[i] = picture_at(&poster, 16384 - 400 + i % 800, i / 800);
    picture_free(&poster);
    assert_true(compare_and_free(middle, render("alps --look classic --effect invert"), 1).beyond < 0.001);
}

TEST(flat_tiny_and_thin_maps_draw_flat)
{
    static const int sizes[][2] = {{1, 1}, {30, 30}, {16385, 2}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        World *world = world_create(land_of(sizes[i / 2][0], sizes[i / 2][1], shape_flat));
        camera_set_fitted(&world->game.view.camera, &world->map, i % 2);
        game_settle(&world->game);
        Grid grid = {0};
        grid_fill(&grid, &world->game.view, (Size){640, 360}, (Size){640, 360},
                  (float)projection_level(&world->game.view.camera, (Size){640, 360}));
        assert_true(grid.boxes.count > 0 && grid.boxes.count < 10000);
        for (const Box *box = grid.boxes.items; box < grid.boxes.items + grid.boxes.count; box++)
            assert_true(box->flags & BOX_PROP ||
                        (box->top == grid.boxes.items->top && !(box->flags & BOX_WATER)));
        grid_free(&grid);
        world_destroy(world);
    }
}

TEST(boxes_that_have_merged_are_the_next_level)
{
    World *world = world_create(land_of(256, 256, shape_hills));
    camera_init(&world->game.view.camera, LOOK_DIORAMA, DEFAULT_GRID, 0.3);
    world->game.view.camera.goal.x = 37;
    for (int turn = 0; turn < 4; turn++) {
        world->game.view.camera.turn = turn;
        game_settle(&world->game);
        Grid fine = {0}, coarse = {0};
        grid_fill(&fine, &world->game.view, (Size){1280, 720}, (Size){1280, 720}, 0.99999F);
        grid_fill(&coarse, &world->game.view, (Size){1280, 720}, (Size){1280, 720}, 1);
        for (const Box *box = fine.boxes.items; box < fine.boxes.items + fine.boxes.count; box++) {
            const Cell cell = lattice_cell(&fine.lattice, box->column, box->row);
            const vec2s place = lattice_from_map(&coarse.lattice, cell.x + 0.5, cell.y + 0.5);
            const Box *parent = &coarse.boxes.items[(int)place.y * coarse.lattice.columns + (int)place.x];
            assert_near(box->top * fine.projection.rise, parent->top * coarse.projection.rise, 0.01);
            assert_near(box->colour.g, parent->colour.g, 1);
        }
        grid_free(&fine);
        grid_free(&coarse);
    }
    world_destroy(world);
}

static int props_in_view(World *world)
{
    const Size size = {1280, 720};
    Grid grid = {0};
    game_settle(&world->game);
    grid_fill(&grid, &world->game.view, size, size, 0);
    int props = 0;
    for (const Box *box = grid.boxes.items; box < grid.boxes.items + grid.boxes.count; box++)
        props += (box->flags & BOX_PROP) != 0;
    grid_free(&grid);
    return props;
}

TEST(trees_stand_only_in_a_close_view_of_a_biome_with_no_contours)
{
    static const char *const clearings[] = {"contours", "previous-palette", "fit"};
    for (int i = 0; i < COUNT_OF(clearings); i++) {
        World *world = world_create(land_of(128, 128, shape_hills));
        assert_true(props_in_view(world) > 20);
        world_do(world, clearings[i]);
        assert_int_equal(props_in_view(world), 0);
        world_destroy(world);
    }
}

RUN_TESTS(T(scaled_and_shifted_heights_give_the_same_picture),
          T(whole_repeats_of_the_map_give_the_same_picture), T(every_setting_changes_the_picture),
          T(the_slab_fits_the_picture_and_has_no_holes), T(a_poster_wider_than_any_texture_is_one_picture),
          T(flat_tiny_and_thin_maps_draw_flat), T(boxes_that_have_merged_are_the_next_level),
          T(trees_stand_only_in_a_close_view_of_a_biome_with_no_contours))
