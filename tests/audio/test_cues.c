/* Which sound each event makes, and what the land in view sounds like. */
#include "beacons/beacons.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "support/script.h"

#define HEARD(cue) (1U << (cue))

/* The ticks are the game's alone, so the app takes none of its events. */
static unsigned cues_within(Game *game, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        game_tick(game);
    unsigned heard = 0;
    for (Event event; event_queue_take(&game->events, &event);)
        heard |= event.kind == EVENT_CUE ? HEARD(event.cue) : 0;
    return heard;
}

static unsigned cues_of(Game *game, const char *action, Cell cell, int ticks)
{
    game_apply(game, &(Command){.action = action_named(action), .x = cell.x, .y = cell.y});
    return cues_within(game, ticks);
}

TEST(a_board_sounds_each_move_refusal_bloom_and_win)
{
    Harness *harness = harness_open("blank --map-size 8x8 --level notch");
    Game *game = harness->game;
    const Cell notch = {4, 6}, garden = {8, 8}, nowhere = {0, 0};
    assert_int_equal(cues_within(game, 10), 0);
    assert_int_equal(cues_of(game, "dig", garden, 0), HEARD(CUE_REFUSED));
    assert_int_equal(cues_of(game, "restart", nowhere, 0), 0);
    assert_int_equal(cues_of(game, "build", notch, 0), HEARD(CUE_BUILD));
    assert_int_equal(cues_of(game, "undo-move", nowhere, 0), HEARD(CUE_HOP));
    assert_int_equal(cues_of(game, "dig", notch, 240), HEARD(CUE_DIG) | HEARD(CUE_BLOOM) | HEARD(CUE_WON));
    assert_int_equal(cues_within(game, 60), 0);
    assert_int_equal(cues_of(game, "restart", nowhere, 60), HEARD(CUE_HOP) | HEARD(CUE_WILT));
    harness_close(harness);
}

static Cue cue_for_hop(const Round *round, Cell next)
{
    if (cell_equal(next, round->field.goal))
        return round->leg == LEGS - 1 ? CUE_WON : CUE_BEACON;
    if (!walk_ground_is_land(&round->ground, next))
        return CUE_SPLASH;
    return route_step_cost(&round->ground, round->at, next) > 3 ? CUE_CLIMB : CUE_HOP;
}

TEST(a_round_sounds_each_kind_of_hop)
{
    Harness *harness = harness_open("islands");
    Game *game = harness->game;
    const Round *round = &beacons_of(game)->round;
    const Cell nowhere = {0, 0};
    unsigned heard = 0;
    for (int rounds = 0; rounds < 5; rounds++) {
        assert_int_equal(cues_of(game, "play", nowhere, 0), 0);
        while (round->phase == ROUND_WALKING) {
            const Cell next = cost_field_next(&round->field, &round->ground, round->at);
            const unsigned wanted = HEARD(cue_for_hop(round, next));
            assert_int_equal(cues_of(game, "walk", next, HOP_TICKS), wanted);
            heard |= wanted;
        }
    }
    assert_true(heard & HEARD(CUE_SPLASH) && heard & HEARD(CUE_CLIMB));

    cues_of(game, "play", nowhere, 0);
    const Cell away = {round->at.x + (round->field.goal.x > round->at.x ? -40 : 40), round->at.y};
    assert_true(cues_of(game, "walk-safely", away, 40 * HOP_TICKS) & HEARD(CUE_REFUSED));
    assert_true(cues_of(game, "walk", away, 40 * HOP_TICKS) & HEARD(CUE_LOST));
    harness_close(harness);
}

TEST(a_button_clicks)
{
    Harness *harness = harness_open("blank --map-size 8x8");
    script_input(harness, "F9");
    harness_press_quickly(harness, SDLK_DOWN);
    assert_int_equal(cues_within(harness->game, 0), 0);
    harness_press_quickly(harness, SDLK_RETURN);
    assert_int_equal(cues_within(harness->game, 0), HEARD(CUE_BUTTON));
    harness_close(harness);
}

static float loudness(const char *arguments, Ambient sound)
{
    Harness *harness = harness_open(arguments);
    const Stage stage = harness->game->stage;
    float levels[AMBIENT_COUNT] = {0};
    app_draw(harness->app);
    stage.type->listen(&harness->app->renderer, stage.view, levels);
    harness_close(harness);
    return levels[sound];
}

TEST(surf_needs_a_sea_a_stream_needs_rivers_and_birds_need_daylight_and_a_close_view)
{
    assert_true(loudness("valley --sea 60000", AMBIENT_SURF) > 0.9F);
    assert_near(loudness("valley --sea -1 --no-rivers", AMBIENT_SURF), 0, 0);
    assert_true(loudness("valley --sea -1 --no-rivers", AMBIENT_WIND) > 0.9F);
    assert_true(loudness("haven --rivers", AMBIENT_STREAM) > 0.05F);
    assert_near(loudness("valley --no-rivers", AMBIENT_STREAM), 0, 0);
    assert_true(loudness("valley --hour 12", AMBIENT_BIRDS) > 0.9F);
    assert_near(loudness("valley --hour 0", AMBIENT_BIRDS), 0, 0);
    assert_near(loudness("valley --hour 12 --fit", AMBIENT_BIRDS), 0, 0);
}

RUN_TESTS(T(a_board_sounds_each_move_refusal_bloom_and_win), T(a_round_sounds_each_kind_of_hop),
          T(a_button_clicks),
          T(surf_needs_a_sea_a_stream_needs_rivers_and_birds_need_daylight_and_a_close_view))
