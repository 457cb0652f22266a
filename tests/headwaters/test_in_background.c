/* What is shown while a puzzle is made or proved, and the boards that are drawn out of sight. */
#include "headwaters/editor/editor.h"
#include "headwaters/editor/my_levels.h"
#include "headwaters/sharing/win_clip.h"
#include "platform/jobs.h"
#include "support/script.h"
#include "support/transcript.h"
#include "ui/widgets.h"

#define SMALL_MAP "blank --map-size 8x8 --still"

static bool tasks_are_held; /* so that no work is seen to end */

SPY(task_poll);
bool spy_task_poll(Task *task)
{
    return !tasks_are_held && real_task_poll(task);
}

TEST(a_puzzle_says_that_it_is_being_made_until_it_opens)
{
    Harness *harness = harness_open_afresh("valley --still");
    tasks_are_held = true;
    PLAY(harness, {"Shift+J", "says=Making a puzzle from this land…"});
    tasks_are_held = false;
    PLAY(harness, {"settle", "mode=headwaters; -Making a puzzle"});
    harness_close(harness);
}

TEST(a_daily_puzzle_that_is_not_ready_says_so_and_then_opens_by_itself)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    SDL_SetClipboardText("isoterra --daily 2026-06-01");
    tasks_are_held = true;
    PLAY(harness, {"Ctrl+V", "screens=daily; -Proving"}, {"@play-daily", "+Proving…"});
    tasks_are_held = false;
    PLAY(harness, {"settle", "screens=; mode=headwaters"});
    harness_close(harness);
}

TEST(a_search_says_how_far_it_has_come_and_what_it_had_ruled_out_when_stopped)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    script_input(harness, "Shift+L N");
    Editor *editor = editor_of(harness->game);
    Search *search = &editor->search;
    *search = (Search){SEARCH_RUNNING, board_hash(&editor->level.board), .max_cost = 6, .progress = 0.5F};
    assert_draws(harness, "\"Looking for a way in 3, up to 6…\"");
    assert_draws(harness, "box 88x6 accent");
    assert_draws(harness, "<close>, \"Stop\"] prove-level");

    search->stage = SEARCH_ENDED;
    search->proof.cost = 4;
    assert_draws(harness, "\"Stopped. Nothing wins within 3. Put the pieces");
    editor->level.stated_par = 5;
    assert_draws(harness, "\"Stopped. Nothing wins within 3. Par is 5.\"");
    harness_close(harness);
}

static Picture first_thumbnail(const Harness *harness)
{
    const Picture picture = {THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT,
                             allocate((size_t)THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT, sizeof(Rgba))};
    glBindTexture(GL_TEXTURE_2D, my_levels_of(harness->game)->rows[0].picture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels);
    return picture;
}

TEST(a_listed_levels_picture_follows_its_setting_and_its_ground)
{
    static const char *const changes[] = {"Esc O @level-setting:1 Esc L", "Esc to:0,6 Space Space Space L"};
    Harness *harness = harness_open_afresh(SMALL_MAP);
    script_input(harness, "Shift+L N to:0,4 Space L");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const Picture before = first_thumbnail(harness);
        script_input(harness, changes[i]);
        expect(compare_and_free(before, first_thumbnail(harness), 8).beyond > 0.001, "\"%s\" does not show",
               changes[i]);
    }
    harness_close(harness);
}

TEST(a_wins_clip_has_the_hour_that_the_player_chose)
{
    Harness *harness = harness_open_afresh(SMALL_MAP " --level notch --hour 20");
    WinClip *clip = win_clip_create(harness->game, NULL, 3);
    assert_near(((const BoardView *)win_clip_frame(clip, 0).stage.view)->chosen_hour, 20, 0);
    win_clip_destroy(clip);
    harness_close(harness);
}

TEST(free_play_starts_dry_so_that_the_water_is_seen_to_set_out)
{
    Harness *harness = harness_open_afresh("valley --still");
    const FlowingWater *water = &headwaters_of(harness->game)->play.water;
    harness_press(harness, 'j', KMOD_LCTRL);
    assert_true(water->poured == 0);
    harness_wait(harness, 5);
    assert_true(water->poured > 0);
    harness_close(harness);
}

RUN_TESTS(T(a_puzzle_says_that_it_is_being_made_until_it_opens),
          T(a_daily_puzzle_that_is_not_ready_says_so_and_then_opens_by_itself),
          T(a_search_says_how_far_it_has_come_and_what_it_had_ruled_out_when_stopped),
          T(a_listed_levels_picture_follows_its_setting_and_its_ground),
          T(a_wins_clip_has_the_hour_that_the_player_chose),
          T(free_play_starts_dry_so_that_the_water_is_seen_to_set_out))
