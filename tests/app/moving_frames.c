/* moving_frames OPTIONS: scrolls a hidden window one cell a frame, as `bench` does, but lets it merge boxes
 * and drop pixels as a real one would. Prints JSON. Not a test: scripts/benchmark runs it. */
#include "base/maths.h"
#include "platform/clock.h"
#include "support/harness.h"

enum { ADAPTING_FRAMES = 30, TIMED_FRAMES = 41 };

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    Harness *harness = harness_open(argv[1]);
    App *app = harness->app;
    const Size size = app_size(app);
    Error error;
    assert_ok(target_ensure_as_window(&app->screen, &app->context, size.width, size.height, &error));

    Pace pace = {0};
    double seconds = 0;
    float times[ADAPTING_FRAMES + TIMED_FRAMES];
    for (int frame = 0; frame < COUNT_OF(times); frame++) {
        const double start = clock_seconds();
        camera_pan(&harness->game->view.camera, 1, 1);
        app_update(app, max_int(pace_ticks(&pace, seconds), 1));
        app_draw_paced(app);
        glFinish();
        seconds = clock_seconds() - start;
        times[frame] = (float)(1000 * seconds);
    }

    qsort(times + ADAPTING_FRAMES, TIMED_FRAMES, sizeof *times, compare_floats);
    const Size scene = size_divided(size, max_int(app->resolution.divisor, 1));
    const Lattice *lattice = &land_grid(&app->renderer)->lattice;
    printf("{\"frame_ms\": %.3f, \"scene\": \"%dx%d\", \"boxes\": %d}\n",
           times[ADAPTING_FRAMES + TIMED_FRAMES / 2], scene.width, scene.height,
           lattice->columns * lattice->rows);
    harness_close(harness);
    return EXIT_SUCCESS;
}
