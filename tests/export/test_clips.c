#include "app/clip.h"
#include "base/maths.h"
#include "base/memory.h"
#include "export/grids.h"
#include "game/actions.h"
#include "support/pictures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <webp/demux.h>

enum { WIDTH = 160, HEIGHT = 120 };

typedef struct {
    int frames, milliseconds;
    Picture first, last;
} Decoded;

static Picture copy_frame(const uint8_t *pixels)
{
    const Picture picture = {WIDTH, HEIGHT, allocate((size_t)WIDTH * HEIGHT, sizeof(Rgba))};
    memcpy(picture.pixels, pixels, sizeof(Rgba[HEIGHT][WIDTH]));
    return picture;
}

/* With libwebp's own player. */
static Decoded decode(const char *path)
{
    static uint8_t bytes[1 << 20];
    FILE *stream = fopen(path, "rb");
    expect(stream, "there is no %s", path);
    const WebPData data = {bytes, fread(bytes, 1, sizeof bytes, stream)};
    fclose(stream);
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&data, NULL);
    WebPAnimInfo info;
    expect(decoder && WebPAnimDecoderGetInfo(decoder, &info), "%s is no animation", path);
    assert_int_equal(info.canvas_width, WIDTH);
    assert_int_equal(info.canvas_height, HEIGHT);
    assert_int_equal(info.loop_count, 0);

    Decoded clip = {.frames = (int)info.frame_count};
    uint8_t *pixels;
    assert_true(WebPAnimDecoderGetNext(decoder, &pixels, &clip.milliseconds));
    clip.first = copy_frame(pixels);
    while (WebPAnimDecoderHasMoreFrames(decoder))
        assert_true(WebPAnimDecoderGetNext(decoder, &pixels, &clip.milliseconds));
    clip.last = copy_frame(pixels);
    WebPAnimDecoderDelete(decoder);
    return clip;
}

static void write_recording(const char *commands)
{
    Heightmap hills = land_of(64, 64, shape_hills);
    must_run("printf 'isoterra-recording 2\\nmap \"hills.tif\"\\nhash %016" PRIx64 "\\n%s' >play.txt",
             heightmap_hash(&hills), commands);
    land_save("hills.tif", hills);
}

TEST(a_clip_plays_the_whole_recording_at_its_pace)
{
    write_recording("0 hud\\n0 scroll-right\\n60 end\\n");
    const Outcome plain = must_run("isoterra replay play.txt");
    const Outcome filmed = must_run("isoterra replay play.txt --size %dx%d -o clip.webp", WIDTH, HEIGHT);
    assert_string_equal(filmed.out, plain.out);
    must_run("isoterra replay play.txt --size %dx%d -o last.png", WIDTH, HEIGHT);

    Decoded clip = decode("clip.webp");
    assert_int_equal(clip.frames, 21);
    assert_int_equal(clip.milliseconds, 1050);
    const double from_first = compare_and_free(clip.first, picture_of("last.png"), 0).mean;
    const double from_last = compare_and_free(clip.last, picture_of("last.png"), 0).mean;
    expect(from_last < from_first / 1.5, "the last frame is off by %g, and the first by %g", from_last,
           from_first);
}

TEST(a_clip_of_a_level_runs_from_the_parched_island_to_the_green_one)
{
    must_run("isoterra solve --level notch -o notch.txt");
    must_run("isoterra replay notch.txt --size %dx%d -o notch.webp", WIDTH, HEIGHT);
    must_run("isoterra replay notch.txt --size %dx%d -o won.png", WIDTH, HEIGHT);
    Picture parched = render("--level notch --size %dx%d", WIDTH, HEIGHT), won = picture_of("won.png");
    Decoded clip = decode("notch.webp");
    const double whole_change = picture_difference(&parched, &won, 0).mean;
    const double start_error = compare_and_free(clip.first, parched, 0).mean,
                 end_error = compare_and_free(clip.last, won, 0).mean;
    expect(start_error < whole_change / 3 && end_error < whole_change / 3,
           "its ends are off by %g and %g, where winning changes %g", start_error, end_error, whole_change);
}

static float shape_plain_then_mountain(int x, int y)
{
    return shape_hills(x, y) / 20 + 600 * smooth_step(40, 0, hypotf((float)x - 110, (float)y - 27));
}

TEST(the_framing_holds_still_while_a_mountain_scrolls_in)
{
    World *live = world_create(land_of(256, 256, shape_plain_then_mountain));
    const Framing at_first = live->game.view.framing;
    Recording recording = {0};
    recording_perform(&recording, &live->game,
                      (Command){.action = &camera_actions[CAMERA_GO_TO], .x = 110, .y = 27}, 120);
    const Framing at_last = live->game.view.framing;
    assert_true(at_last.crest > at_first.crest);

    World *rehearsal = world_create(land_of(256, 256, shape_plain_then_mountain));
    Clip clip;
    clip_rehearse(&clip, &recording, &rehearsal->game);
    for (int i = 0; i < clip.frame_count; i++) {
        assert_near(clip.framings[i].floor, clip.framings[0].floor, 0);
        assert_near(clip.framings[i].crest, clip.framings[0].crest, 0);
    }
    assert_true(clip.framings[0].floor <= at_first.floor && clip.framings[0].crest >= at_last.crest);
    clip_free(&clip);
    recording_free(&recording);
    world_destroy(rehearsal);
    world_destroy(live);
}

TEST(another_kind_of_clip_is_refused)
{
    write_recording("1 end\\n");
    const Outcome outcome = run("isoterra replay play.txt -o clip.gif");
    assert_contains(outcome.err, ".webp for a clip");
    assert_int_equal(outcome.status, 2);
}

/* The clip goes into a pipe that nobody reads until the bar is up, so the command lasts long enough. */
TEST(a_terminal_is_shown_how_far_the_clip_has_come)
{
    write_recording("0 scroll-right\\n60 end\\n");
    must_run("mkfifo slow.webp && : >shown && "
             "{ script -qfec 'isoterra replay play.txt --size 160x120 -o slow.webp' shown </dev/null & } && "
             "timeout 60 sh -c 'until grep -q \"Filming .* [1-9][0-9]%%\" shown; do sleep 0.1; done'; "
             "seen=$?; cat slow.webp >/dev/null; wait; exit $seen");
}

RUN_TESTS(T(a_terminal_is_shown_how_far_the_clip_has_come), T(a_clip_plays_the_whole_recording_at_its_pace),
          T(a_clip_of_a_level_runs_from_the_parched_island_to_the_green_one),
          T(the_framing_holds_still_while_a_mountain_scrolls_in), T(another_kind_of_clip_is_refused))
