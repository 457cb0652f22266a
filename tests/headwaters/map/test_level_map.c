/* The level map, by mouse, keys, gamepad and touch, from a new game to the ending. */
#include "base/memory.h"
#include "game/actions.h"
#include "headwaters/map/level_map.h"
#include "support/reference.h"
#include "support/script.h"

static const char CLOSING_TITLE[] = "The river meets the sea";

static Command opening(int index)
{
    return command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], index + 1);
}

static Command locked(int index)
{
    return command_with(&level_map_actions[LEVEL_MAP_LOCKED], index);
}

static const char *title_of(const Harness *harness, int index)
{
    return headwaters_of(harness->game)->levels[index].level.title;
}

/* Starts the game for a player who has won the campaign's first levels, and opens the map. */
static Harness *open_map(int wins, const char *arguments)
{
    Harness *harness = harness_open_afresh("");
    Error notice = {0}, error;
    for (int i = FIRST_LEVEL; i < FIRST_LEVEL + wins; i++)
        assert_ok(level_progress_submit(headwaters_of(harness->game)->levels[i].name, 99, 1 + i % 3, &notice,
                                        &error));
    harness_close(harness);
    harness = harness_open(arguments);
    script_input(harness, wins > 0 ? "J" : "J L");
    assert_true(game_shows_screen(harness->game, SCREEN_LEVEL_MAP));
    return harness;
}

static void assert_playing(const Harness *harness, int index)
{
    assert_int_equal(harness->game->open_screen_count, 0);
    assert_int_equal(headwaters_of(harness->game)->number, index);
}

static void make_move(Harness *harness, int step)
{
    const Move move = headwaters_of(harness->game)->play.level.solution[step];
    const Action *action = &headwaters_actions[move.change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD];
    app_send(harness->app, (Command){.action = action, .x = move.cell.x, .y = move.cell.y});
    harness_wait(harness, 1);
}

static void win(Harness *harness)
{
    const Play *play = &headwaters_of(harness->game)->play;
    for (int step = 0; step < play->level.par; step++)
        make_move(harness, step);
    script_input(harness, "F");
    for (int seconds = 0; play->won_ticks < 2 && seconds < 60; seconds++)
        harness_wait(harness, TICKS_PER_SECOND);
    assert_true(play->won);
}

/* The share of the picture that is in strong colour. */
static float colour_share(Harness *harness)
{
    Picture picture = harness_picture(harness);
    const int count = picture.width * picture.height;
    int coloured = 0;
    for (const Rgba *pixel = picture.pixels; pixel < picture.pixels + count; pixel++)
        coloured += abs(pixel->r - pixel->g) + abs(pixel->g - pixel->b) > 50;
    picture_free(&picture);
    return (float)coloured / (float)count;
}

TEST(a_new_map_is_gray_and_only_its_first_levels_open)
{
    Harness *harness = open_map(0, "--still --size 960x540");
    assert_true(colour_share(harness) < 0.02F);
    check_reference("map-new", harness_picture(harness));

    const Cell shut = harness_place_of(harness, locked(FIRST_LEVEL + 3));
    assert_false(harness_shows(harness, title_of(harness, FIRST_LEVEL + 3)));
    harness_move(harness, shut.x, shut.y);
    assert_true(harness_shows(harness, title_of(harness, FIRST_LEVEL + 3)));
    PLAY(harness, {"@locked-level:27", "+Try an earlier level"},
         {"@classic-isle", "-Classic levels; -@show-ending"});
    harness_choose_with(harness, opening(0).action, opening(FIRST_LEVEL + 2).x);
    assert_playing(harness, FIRST_LEVEL + 2);
    harness_close(harness);
    assert_references_matched();
}

TEST(a_level_that_is_left_half_done_says_so_and_opens_one_more)
{
    Harness *harness = open_map(6, "--still");
    const int next = FIRST_LEVEL + 6;
    assert_null(harness_control(harness, opening(next + 3)));
    assert_false(harness_shows(harness, "Half done"));
    script_input(harness, "Enter");
    assert_playing(harness, next);
    make_move(harness, 0);
    PLAY(harness, {"L", "screens=level_map; +Half done"});
    assert_non_null(harness_control(harness, opening(next + 3)));
    harness_close(harness);
}

TEST(a_fresh_win_spreads_its_colour_while_the_player_watches)
{
    Harness *harness = open_map(0, "");
    script_input(harness, "Enter");
    win(harness);
    script_input(harness, "wait:200 L");
    const float before = colour_share(harness);
    harness_wait(harness, 50);
    const float during = colour_share(harness);
    harness_wait(harness, 100);
    const float after = colour_share(harness);
    expect(before + 0.002F < during && during + 0.002F < after, "%g, %g, %g", before, during, after);

    script_input(harness, "Esc L");
    assert_true(colour_share(harness) > after - 0.002F);
    script_input(harness, "Enter");
    assert_playing(harness, FIRST_LEVEL + 1);
    harness_close(harness);
}

TEST(an_arrow_leads_from_each_stop_to_the_one_before_and_the_gamepad_opens_one)
{
    static const char *const arrows[] = {
        [UP] = "Up", [RIGHT] = "Right", [DOWN] = "pad:dpdown", [LEFT] = "Left"};
    Harness *harness = open_map(CAMPAIGN_COUNT - 1, "--still");
    const Hotspots *hotspots = &harness->app->hud.hotspots;
    for (int index = LAST_LEVEL - 1; index >= FIRST_LEVEL; index--) {
        const Hotspot *from = harness_control(harness, opening(index + 1));
        int way = UP;
        while (way < LEFT && hotspot_beside(hotspots, from, way)->command.x != index + 1)
            way++;
        script_input(harness, arrows[way]);
        assert_int_equal(hotspot_in_focus(hotspots)->command.x, index + 1);
        assert_true(harness_shows(harness, title_of(harness, index)));
    }
    script_input(harness, "pad:a");
    assert_playing(harness, FIRST_LEVEL);
    PLAY(harness, {"pad:back", "screens=level_map"}, {"pad:b", "screens="});
    harness_close(harness);
}

TEST(a_finger_opens_a_level_on_a_phone_held_either_way)
{
    static const Size phones[] = {{844, 390}, {390, 844}};
    const int wins = 2 * CAMPAIGN_COUNT / 3;
    Harness *harness = open_map(wins, "--still");
    for (int i = 0; i < COUNT_OF(phones); i++) {
        harness_resize(harness, phones[i].width, phones[i].height, 1);
        harness_tap(harness, harness_place_of(harness, command_for(&level_map_actions[LEVEL_MAP_CLASSIC])));
        assert_true(harness_shows(harness, "Win this to open the classic levels"));
        const Cell stop = harness_place_of(harness, opening(FIRST_LEVEL + wins));
        harness_tap(harness, (Cell){stop.x + 16, stop.y - 16});
        assert_playing(harness, FIRST_LEVEL + wins);
        script_input(harness, "L");
    }
    check_reference("map-phone", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

TEST(the_map_leaves_the_open_land_and_the_board_as_they_were)
{
    Harness *harness = open_map(CAMPAIGN_COUNT / 2, "alps --still --size 960x540");
    check_reference("map-part-won", harness_picture(harness));
    harness_click(harness, 480, 20);
    PLAY(harness, {"wheel:3 D B E Ctrl+Z", "moved=0; map=alps"}, {"@back", "screens="});
    harness_close(harness);
    assert_references_matched();
}

TEST(the_finale_leads_to_an_ending_that_can_be_seen_again)
{
    Harness *harness = open_map(CAMPAIGN_COUNT - 2, "--size 960x540");
    harness_choose_with(harness, opening(0).action, opening(LAST_LEVEL).x);
    win(harness);
    PLAY(harness, {"Enter", "screens=level_map; +Skip"});
    assert_true(colour_share(harness) < 0.02F);
    harness_wait(harness, 6 * TICKS_PER_SECOND);
    const float island = colour_share(harness);
    assert_true(island > 0.2F && island < 0.6F);
    assert_false(harness_shows(harness, CLOSING_TITLE));
    harness_wait(harness, 6 * TICKS_PER_SECOND);
    assert_true(colour_share(harness) > island + 0.3F && harness_shows(harness, CLOSING_TITLE));
    harness->game->life.seconds = 0; /* the waves would depend on how long the finale takes */
    check_reference("map-ending", harness_picture(harness));

    PLAY(harness, {"", "+1 level left"}, {"Enter", "+@show-ending"}, {"@show-ending", "+Skip"},
         {"Enter", "+Thank you"}, {"@classic-isle", "+0 of 72; +@open-level:1"},
         {"@campaign-isle", "-@open-level:1"});
    script_input(harness, "Enter");
    assert_playing(harness, LAST_LEVEL - 1);
    PLAY(harness, {"L", "screens=level_map; -Skip; +@show-ending"});
    harness_close(harness);
    assert_references_matched();
}

TEST(the_closing_card_leads_to_the_classic_levels_and_to_a_puzzle)
{
    Harness *harness = open_map(CAMPAIGN_COUNT, "--still");
    PLAY(harness, {"", "+Classic levels"}, {"@campaign-isle @show-ending", "+Thank you"});
    script_input(harness, "Enter Enter");
    assert_playing(harness, 0);
    script_input(harness, "L @campaign-isle @show-ending @ending-puzzle wait:2");
    while (app_is_busy(harness->app))
        app_update(harness->app, 1);
    assert_int_equal(harness->game->mode, MODE_HEADWATERS);
    assert_int_equal(headwaters_of(harness->game)->kind, BOARD_PUZZLE);
    harness_close(harness);
}

RUN_TESTS(T(a_new_map_is_gray_and_only_its_first_levels_open),
          T(a_level_that_is_left_half_done_says_so_and_opens_one_more),
          T(a_fresh_win_spreads_its_colour_while_the_player_watches),
          T(an_arrow_leads_from_each_stop_to_the_one_before_and_the_gamepad_opens_one),
          T(a_finger_opens_a_level_on_a_phone_held_either_way),
          T(the_map_leaves_the_open_land_and_the_board_as_they_were),
          T(the_finale_leads_to_an_ending_that_can_be_seen_again),
          T(the_closing_card_leads_to_the_classic_levels_and_to_a_puzzle))
