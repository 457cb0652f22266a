#include "film/decoded.h"
#include "film/service.h"
#include "support/harness.h"

enum { WIDTH = 128, HEIGHT = 96, FRAMES = 30 };

/* Thousands of colours, which fade by a level a frame, and a white square that moves. */
static void paint(Rgba pixels[HEIGHT][WIDTH], int frame)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            pixels[y][x] = x / 16 == frame % 8 && y < 16
                               ? (Rgba){255, 255, 255, 255}
                               : (Rgba){(uint8_t)(40 + x), (uint8_t)(200 - y), (uint8_t)(60 + frame), 255};
}

static bool write_film(const char *path, Size size, int frames, Error *error)
{
    Film film;
    bool ok = film_open(&film, film_format_of(path), (FilmShape){size, FILM_FRAME_TICKS, false}, error);
    for (int frame = 0; ok && frame < frames; frame++) {
        Rgba pixels[HEIGHT][WIDTH];
        paint(pixels, frame);
        ok = film_add(&film, pixels[0], error);
    }
    ok = ok && film_write(&film, path, FILE_REPLACE, error);
    film_free(&film);
    return ok;
}

TEST(every_format_keeps_the_frames_their_colours_and_their_pace)
{
    for (int i = 0; i < FILM_FORMAT_COUNT; i++) {
        char path[32];
        snprintf(path, sizeof path, "film%s", film_formats[i]->extension);
        assert_contains(FILM_EXTENSIONS, film_formats[i]->extension);
        Error error;
        assert_ok(write_film(path, (Size){WIDTH, HEIGHT}, FRAMES, &error));
        const Decoded film = decode(path);
        assert_int_equal(film.frames, FRAMES);
        assert_int_equal(film.milliseconds, 50 * FRAMES);
        for (int frame = 0; frame < FRAMES; frame++) {
            Rgba pixels[HEIGHT][WIDTH];
            paint(pixels, frame);
            const Picture got = decoded_frame(&film, frame);
            const Difference off = picture_difference(&got, &(Picture){WIDTH, HEIGHT, pixels[0]}, 24);
            expect(off.mean < 3 && off.beyond < 0.006, "frame %d of %s is off by %g, and %g of it by far",
                   frame, path, off.mean, off.beyond);
        }
        free(film.pixels);
    }
}

TEST(an_mp4_of_odd_sides_is_made_even_for_the_players_that_need_it)
{
    Error error;
    assert_ok(write_film("odd.mp4", (Size){33, 17}, 2, &error));
    assert_string_equal(
        must_run("ffprobe -v error -show_entries stream=width,height,pix_fmt -of csv=p=0 odd.mp4").out,
        "34,18,yuv420p\n");
}

TEST(a_missing_or_broken_ffmpeg_is_named_and_the_old_file_is_kept)
{
    must_run("isoterra solve --level notch -o notch.txt && echo old >kept.mp4 && mkdir bin");
    const char *const replay = "PATH=$PWD/bin \"$program\" replay notch.txt --size 320x240 -o kept.mp4";
    Outcome outcome = run("program=$(command -v isoterra); %s", replay);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "kept.mp4: MP4 films are made by ffmpeg, which is not installed; a .gif");

    write_text("bin/ffmpeg", "#!/bin/sh\necho no such encoder >&2\nexit 1\n");
    outcome = run("chmod +x bin/ffmpeg; program=$(command -v isoterra); %s", replay);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "ffmpeg: no such encoder");
    assert_string_equal(must_run("cat kept.mp4").out, "old\n");
}

TEST(a_size_past_the_format_is_refused)
{
    Error error;
    assert_false(write_film("wide.webp", (Size){16384, 2}, 1, &error));
    assert_contains(error.message, "at most 16383 pixels a side");
}

typedef struct {
    const App *app;
    View view;
    bool freed;
} Day;

static Frame frame_at_hour(void *data, int index)
{
    Day *day = data;
    day->view.scenery.hour = 12 + 2 * (float)index;
    Frame frame = game_frame(app_game(day->app), &day->app->session->library, (Size){WIDTH, HEIGHT});
    frame.stage.view = &day->view;
    return frame;
}

static void mark_freed(void *data)
{
    ((Day *)data)->freed = true;
}

TEST(the_window_films_a_little_at_a_time_and_never_writes_over_a_file)
{
    Harness *harness = harness_open("haven");
    App *app = harness->app;
    Day day = {app, harness->game->view, false};
    const Footage footage = {{WIDTH, HEIGHT}, 6, frame_at_hour, mark_freed, &day};
    filming_start(app, footage, "dropped", &gif_format);
    app_update(app, 1);
    assert_true(harness_shows(harness, "Filming dropped.gif") && app_delays_leaving(app));
    filming_cancel(app);
    assert_true(day.freed && !filming_is_running(app));

    for (int time = 0; time < 2; time++) {
        filming_start(app, footage, "day", &gif_format);
        while (filming_is_running(app))
            app_update(app, 0);
    }
    assert_contains(harness->game->notice.text, "Clip saved as ");
    assert_contains(harness->game->notice.text, "day-2.gif");
    const Decoded film = decode(strchr(harness->game->notice.text, '/'));
    assert_int_equal(film.frames, 6);
    assert_true(decoded_change(&film, 0, -1) > 20);
    assert_string_equal(must_run("find . -name 'dropped*'").out, "");
    free(film.pixels);
    harness_close(harness);
}

RUN_TESTS(T(every_format_keeps_the_frames_their_colours_and_their_pace),
          T(an_mp4_of_odd_sides_is_made_even_for_the_players_that_need_it),
          T(a_missing_or_broken_ffmpeg_is_named_and_the_old_file_is_kept),
          T(a_size_past_the_format_is_refused),
          T(the_window_films_a_little_at_a_time_and_never_writes_over_a_file))
