/* The commands that draw a map: the window, `render` and `bench`. */
#include "cli/commands.h"

#include "app/app.h"
#include "app/offscreen.h"
#include "base/memory.h"
#include "film/film.h"
#include "game/dispatch.h"
#include "game/hud.h"
#include "platform/clock.h"

enum { BENCH_FRAMES = 200, WARM_UP_FRAMES = 5 };

bool run_window(const Options *options, Error *error)
{
    Settings settings = options->settings;
    settings.page = host_page_visit();
    settings.page.by_link = settings.page.address && options->given_count + options->operand_count > 0;
    return main_loop_run(&settings, error);
}

bool run_render(const Options *options, Error *error)
{
    if (options->settings.photo.motion == MOTION_NONE && film_format_of(options->output))
        return fail_usage(error, "%s: end the name with .png, or add --film orbit or --film sunrise",
                          options->output);
    if (options->settings.is_photo)
        return run_photo(options, error);
    Offscreen offscreen = {0};
    const bool ok = offscreen_check_picture_name(options->output, error) &&
                    offscreen_open(&offscreen, &options->settings, error) &&
                    offscreen_write_picture(&offscreen, settings_size(&options->settings), options->frames,
                                            options->output, error);
    offscreen_close(&offscreen);
    return ok;
}

static int compare_doubles(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static bool time_frame(Offscreen *offscreen, Hud *hud, Size size, double *milliseconds, Error *error)
{
    Game *game = &offscreen->session->game;
    const HudStatus status = {.map_name = map_spec_name(offscreen->session->document->spec),
                              .is_own_map = map_spec_is_file(offscreen->session->document->spec)};
    const double start = clock_seconds();
    if (game_shows_land(game))
        camera_pan(&game->view.camera, 1, 1);
    game_tick(game);
    Frame frame = offscreen_frame(offscreen, size);
    frame.interactive = true;
    frame.work_limit = 1;
    const bool ok = renderer_draw(offscreen->renderer, &frame, &offscreen->target, error) &&
                    hud_draw(hud, offscreen->renderer, game, &status, &offscreen->target, error);
    glFinish();
    *milliseconds = (clock_seconds() - start) * 1000;
    return ok;
}

static void print_timings(const Offscreen *offscreen, double *times, int count, bool as_json)
{
    qsort(times, (size_t)count, sizeof *times, compare_doubles);
    const char *driver = (const char *)glGetString(GL_RENDERER);
    const double median = times[count / 2], p99 = times[(int64_t)count * 99 / 100];
    const Grid *grid = land_grid(offscreen->renderer);
    const int boxes = grid->lattice.columns * grid->lattice.rows;
    if (!as_json) {
        printf("%.2f ms a frame (median; 99th percentile %.2f), %d boxes, on %s\n", median, p99, boxes,
               driver);
        return;
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "renderer", driver);
    cJSON_AddNumberToObject(json, "frame_ms", round(median * 1000) / 1000);
    cJSON_AddNumberToObject(json, "p99_ms", round(p99 * 1000) / 1000);
    cJSON_AddNumberToObject(json, "boxes", boxes);
    char *text = cJSON_PrintUnformatted(json);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
}

bool run_bench(const Options *options, Error *error)
{
    const Size size = settings_size(&options->settings);
    const int frames = options->frames ? options->frames : BENCH_FRAMES;
    double *times = allocate((size_t)frames + WARM_UP_FRAMES, sizeof *times);
    Offscreen offscreen = {0};
    Hud *hud = allocate(1, sizeof *hud);
    bool ok = offscreen_open(&offscreen, &options->settings, error) &&
              target_ensure_as_window(&offscreen.target, &offscreen.context, size.width, size.height, error);
    for (int frame = 0; ok && frame < frames + WARM_UP_FRAMES; frame++)
        ok = time_frame(&offscreen, hud, size, &times[frame], error);
    if (ok)
        print_timings(&offscreen, times + WARM_UP_FRAMES, frames, options->json);
    if (offscreen.renderer)
        hud_free(hud);
    free(hud);
    offscreen_close(&offscreen);
    free(times);
    return ok;
}
