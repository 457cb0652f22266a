/* Leaving out the boxes and the sky that the ground hides must not change the picture. */
#include "base/maths.h"
#include "land/box_renderer.h"
#include "land/boxes/fill.h"
#include "support/harness.h"

typedef struct {
    double hidden_boxes, hidden_sky; /* shares */
} Savings;

static Picture draw_over_magenta(BoxRenderer *renderer, const Grid *grid, const Diorama *diorama)
{
    const Size size = size_divided(grid->projection.size, diorama->divisor);
    const Picture picture = {size.width, size.height,
                             allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba))};
    Target target = {0};
    Error error;
    assert_ok(target_ensure(&target, size.width, size.height, GL_RGBA8, &error));
    target_clear(&target, (Rgba){255, 0, 255, 255});
    const vec4s to_clip = {{2 / (float)size.width, -2 / (float)size.height, -1, 1}};
    assert_ok(boxes_draw_diorama(renderer, grid, diorama, &target, to_clip, &error));
    target_read(&target, picture.pixels);
    target_free(&target);
    return picture;
}

static double sky_share(const SkyParts *sky, Size size)
{
    double pixels = 0;
    for (const vec4s *rect = sky->rects; rect < sky->rects + sky->count; rect++)
        pixels += (min_float(rect->z, (float)size.width) - rect->x) *
                  (min_float(rect->w, (float)size.height) - max_float(rect->y, 0));
    return pixels / size.width / size.height;
}

static Savings assert_unchanged(Harness *harness, BoxRenderer *renderer, int divisor, const char *what)
{
    const View *view = &harness->game->view;
    const Size size = app_size(harness->app);
    Grid grid = {0};
    grid_fill(&grid, view, size, size, (float)projection_level(&view->camera, size));
    Diorama diorama = {.boxes = life_animate(&grid, view, &harness->game->life),
                       .walls = &grid.walls,
                       .earth = grid.earth,
                       .daylight = view_daylight(view),
                       .divisor = divisor};
    const Picture everything = draw_over_magenta(renderer, &grid, &diorama);
    diorama.is_whole_slab = true;
    /* The sky's gradient may round the other way. */
    const Difference difference =
        compare_and_free(everything, draw_over_magenta(renderer, &grid, &diorama), 0);
    expect(difference.largest <= 1 && difference.beyond < 0.001, "%s at tick %d: by %d, in %g of it", what,
           (int)harness->game->ticks, difference.largest, difference.beyond);
    const Savings savings = {1 - (double)renderer->skyline.shown.count / (double)diorama.boxes->count,
                             1 - sky_share(&renderer->skyline.sky, size_divided(size, divisor))};
    grid_free(&grid);
    return savings;
}

TEST(the_picture_is_the_same_while_scrolling_and_turning)
{
    land_save("hills.png", land_of(90, 70, shape_hills));
    static const char *const views[] = {"haven", "alps --relief 4 --size 333x411", "alps --fit --relief 3",
                                        "islands --grid 6 --relief 3",
                                        "hills.png --cell-size 10x27 --relief 3"};
    for (int i = 0; i < COUNT_OF(views); i++) {
        Harness *harness = harness_open(views[i]);
        BoxRenderer renderer = {0};
        harness_press_quickly(harness, SDLK_e);
        for (int step = 0; step < 8; step++) {
            assert_unchanged(harness, &renderer, 1 + step % 3, views[i]);
            camera_pan(&harness->game->view.camera, 2.3, 1.1);
            harness_wait(harness, 1 + step / 3);
        }
        box_renderer_free(&renderer);
        harness_close(harness);
    }
}

TEST(mountains_hide_many_boxes_and_much_of_the_sky)
{
    Harness *harness = harness_open("alps --relief 3");
    BoxRenderer renderer = {0};
    const Savings savings = assert_unchanged(harness, &renderer, 1, "alps");
    expect(savings.hidden_boxes > 0.2 && savings.hidden_sky > 0.15, "only %g of the boxes and %g of the sky",
           savings.hidden_boxes, savings.hidden_sky);
    box_renderer_free(&renderer);
    harness_close(harness);
}

RUN_TESTS(T(the_picture_is_the_same_while_scrolling_and_turning),
          T(mountains_hide_many_boxes_and_much_of_the_sky))
