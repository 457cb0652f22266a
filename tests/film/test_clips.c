#include "app/clip.h"
#include "base/maths.h"
#include "base/memory.h"
#include "film/decoded.h"
#include "game/actions.h"
#include "support/pictures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 160, HEIGHT = 120 };

/* Frees the picture. */
static double distance_from(const Decoded *clip, int frame, Picture picture)
{
    const Picture shown = decoded_frame(clip, frame);
    const double mean = picture_difference(&shown, &picture, 0).mean;
    picture_free(&picture);
    return mean;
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
    const double from_first = distance_from(&clip, 0, picture_of("last.png"));
    const double from_last = distance_from(&clip, -1, picture_of("last.png"));
    expect(from_last < from_first / 1.5, "the last frame is off by %g, and the first by %g", from_last,
           from_first);
    free(clip.pixels);
}

TEST(a_clip_of_a_level_runs_from_the_parched_island_to_the_green_one)
{
    must_run("isoterra solve --level notch -o notch.txt");
    must_run("isoterra replay notch.txt --size %dx%d -o notch.gif", WIDTH, HEIGHT);
    must_run("isoterra replay notch.txt --size %dx%d -o won.png", WIDTH, HEIGHT);
    Picture parched = render("--level notch --size %dx%d", WIDTH, HEIGHT), won = picture_of("won.png");
    Decoded clip = decode("notch.gif");
    const double whole_change = picture_difference(&parched, &won, 0).mean;
    const double start_error = distance_from(&clip, 0, parched), end_error = distance_from(&clip, -1, won);
    expect(start_error < whole_change / 3 && end_error < whole_change / 3,
           "its ends are off by %g and %g, where winning changes %g", start_error, end_error, whole_change);
    free(clip.pixels);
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
        assert_near(clip.frames[i].framing.floor, clip.frames[0].framing.floor, 0);
        assert_near(clip.frames[i].framing.crest, clip.frames[0].framing.crest, 0);
    }
    assert_true(clip.frames[0].framing.floor <= at_first.floor &&
                clip.frames[0].framing.crest >= at_last.crest);
    clip_free(&clip);
    recording_free(&recording);
    world_destroy(rehearsal);
    world_destroy(live);
}

TEST(a_clip_leaves_out_the_time_in_which_only_the_pointer_moves)
{
    write_recording("0 hud\\n1200 point 3 3\\n2400 point 9 9\\n3600 grayscale\\n7200 end\\n");
    const Outcome outcome = must_run("isoterra replay play.txt --size 64x48 -o idle.mp4");
    assert_contains(outcome.out, "\"ticks\":7200");
    const Decoded clip = decode("idle.mp4");
    assert_int_equal(clip.frames, 31 + 31 + 1);
    assert_true(decoded_change(&clip, 29, 30) < 1 && decoded_change(&clip, 30, 60) > 5);
    free(clip.pixels);
}

TEST(another_kind_of_clip_is_refused)
{
    write_recording("1 end\\n");
    const Outcome outcome = run("isoterra replay play.txt -o clip.avi");
    assert_contains(outcome.err, ".gif, .mp4 or .webp for a clip");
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

RUN_TESTS(T(a_clip_leaves_out_the_time_in_which_only_the_pointer_moves),
          T(a_terminal_is_shown_how_far_the_clip_has_come), T(a_clip_plays_the_whole_recording_at_its_pace),
          T(a_clip_of_a_level_runs_from_the_parched_island_to_the_green_one),
          T(the_framing_holds_still_while_a_mountain_scrolls_in), T(another_kind_of_clip_is_refused))
