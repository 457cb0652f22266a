#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "support/harness.h"

static void click_hint(Harness *harness, Uint32 device)
{
    const Cell point = harness_point_of(harness, headwaters_of(harness->game)->shown.hint.cell);
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; type <= SDL_MOUSEBUTTONUP; type++)
        app_handle_input(
            harness->app,
            &(SDL_Event){
                .button = {
                    .type = type, .which = device, .button = SDL_BUTTON_LEFT, .x = point.x, .y = point.y}});
}

static void choose_from_menu(Harness *harness, int action)
{
    harness_choose(harness, &headwaters_actions[HEADWATERS_MENU]);
    harness_choose(harness, &headwaters_actions[action]);
    assert_int_equal(harness->game->open_screen_count, 0);
}

static void await_three_stars(Harness *harness)
{
    harness_wait(harness, 4 * TICKS_PER_SECOND);
    assert_int_equal(headwaters_stars(headwaters_of(harness->game)), 3);
}

TEST(the_first_two_levels_are_won_by_a_click_and_a_tap_on_the_mark_and_the_stars_are_kept)
{
    Harness *harness = harness_open("--size 800x480");
    harness_choose(harness, &menu_actions[MENU_PLAY]);
    harness_choose(harness, &headwaters_actions[HEADWATERS_LEVELS]);
    const Headwaters *game = headwaters_of(harness->game);
    for (int level = FIRST_LEVEL; level < FIRST_LEVEL + 2; level++) {
        if (level > FIRST_LEVEL)
            harness_choose(harness, &headwaters_actions[HEADWATERS_NEXT]);
        assert_int_equal(game->number, level);
        for (int move = 0; move < game->play.level.par; move++) {
            const Cell marked = game->shown.hint.cell;
            click_hint(harness, level == FIRST_LEVEL ? 0 : SDL_TOUCH_MOUSEID);
            harness_wait(harness, 1);
            assert_int_equal(game->play.done, move + 1);
            const Cell moved = game->play.moves[move].move.cell;
            expect(cell_equal(moved, marked), "in %s, the mark at %d,%d is hidden by %d,%d",
                   game->play.level.title, marked.x, marked.y, moved.x, moved.y);
        }
        await_three_stars(harness);
    }
    harness_close(harness);

    harness = harness_open("");
    harness_press(harness, 'j', 0);
    assert_true(game_shows_screen(harness->game, SCREEN_LEVEL_MAP));
    assert_int_equal(headwaters_of(harness->game)->number, FIRST_LEVEL + 2);
    harness_close(harness);
}

/* UP, RIGHT, DOWN or LEFT, or -1 once the cursor is there. */
static int way_to(const Headwaters *state, Cell cell)
{
    if (state->cursor.x != cell.x)
        return state->cursor.x < cell.x ? RIGHT : LEFT;
    if (state->cursor.y != cell.y)
        return state->cursor.y < cell.y ? DOWN : UP;
    return state->has_cursor ? -1 : UP;
}

TEST(keys_alone_and_a_gamepad_alone_win_a_level)
{
    static const SDL_Keycode arrows[] = {SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
    static const SDL_GameControllerButton pad[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_DPAD_LEFT};
    for (int by_keys = 0; by_keys < 2; by_keys++) {
        Harness *harness = harness_open("--level fork");
        const Headwaters *game = headwaters_of(harness->game);
        const Level *level = &game->play.level;
        for (const Move *move = level->solution; move < level->solution + level->par; move++) {
            for (int way; (way = way_to(game, move->cell)) >= 0;)
                by_keys ? harness_press(harness, arrows[way], 0) : harness_gamepad(harness, pad[way]);
            if (by_keys)
                harness_press(harness, move->change < 0 ? 'd' : 'b', 0);
            else
                harness_gamepad(harness,
                                move->change < 0 ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_X);
        }
        await_three_stars(harness);
        harness_close(harness);
    }
}

TEST(free_play_changes_nothing_in_the_map)
{
    Harness *harness = harness_open("haven");
    const uint64_t heights = heightmap_hash(&harness->game->terrain->map);
    harness_press(harness, 'j', KMOD_LCTRL);
    harness_press(harness, 'r', 0);
    harness_click(harness, 320, 180);
    harness_wait(harness, 60);
    const Play *play = &headwaters_of(harness->game)->play;
    assert_true(play_spent(play) > 0 && play->water.poured > 0 && play->raining && !play->won);
    harness_press(harness, SDLK_ESCAPE, 0);
    assert_true(heightmap_hash(&harness->game->terrain->map) == heights &&
                !undo_has_unsaved(harness->game->history));
    harness_close(harness);
}

/* A board of level ground, where any cell can be dug or built on. */
static Harness *open_level_ground(void)
{
    Harness *harness = harness_open("blank --size 800x480");
    harness_press(harness, 'j', KMOD_LCTRL);
    harness_press(harness, '[', 0);
    harness_wait(harness, 1);
    return harness;
}

static int change_at(const Harness *harness, Cell cell)
{
    const Play *play = &headwaters_of(harness->game)->play;
    const int index = board_index(&play->level.board, cell);
    return play->blocks.at[index] - play->level.board.blocks.at[index];
}

static void drag(Harness *harness, int button, Cell from, Cell to)
{
    const Cell first = harness_point_of(harness, from), last = harness_point_of(harness, to);
    harness_move(harness, first.x, first.y);
    harness_button(harness, button, first.x, first.y, true);
    harness_wait(harness, 1);
    harness_move(harness, last.x, last.y);
    harness_wait(harness, 1);
    harness_button(harness, button, last.x, last.y, false);
}

static const Cell NEAR = {24, 22}, FAR = {18, 22}, ASIDE = {22, 16};

TEST(a_drag_digs_every_cell_on_its_way_and_is_one_move_to_undo)
{
    Harness *harness = open_level_ground();
    const Play *play = &headwaters_of(harness->game)->play;
    drag(harness, SDL_BUTTON_LEFT, ASIDE, ASIDE);
    drag(harness, SDL_BUTTON_LEFT, NEAR, FAR);
    for (int x = FAR.x; x <= NEAR.x; x++)
        assert_int_equal(change_at(harness, (Cell){x, NEAR.y}), -1);
    assert_int_equal(play_spent(play), 8);

    harness_press(harness, 'z', KMOD_LCTRL);
    assert_true(play_spent(play) == 1 && change_at(harness, ASIDE) == -1);
    harness_press(harness, 'y', KMOD_LCTRL);
    assert_int_equal(play_spent(play), 8);
    harness_close(harness);
}

TEST(the_right_button_uses_the_other_tool)
{
    Harness *harness = open_level_ground();
    drag(harness, SDL_BUTTON_RIGHT, NEAR, NEAR);
    assert_int_equal(change_at(harness, NEAR), 1);
    harness_press(harness, 'x', 0);
    drag(harness, SDL_BUTTON_RIGHT, ASIDE, ASIDE);
    assert_int_equal(change_at(harness, ASIDE), -1);
    harness_close(harness);
}

TEST(restart_puts_every_block_back_by_its_button_and_its_key)
{
    Harness *harness = open_level_ground();
    const Play *play = &headwaters_of(harness->game)->play;
    for (int by_key = 0; by_key < 2; by_key++) {
        drag(harness, SDL_BUTTON_LEFT, NEAR, FAR);
        drag(harness, SDL_BUTTON_RIGHT, ASIDE, ASIDE);
        assert_int_equal(play_spent(play), 8);
        if (by_key)
            harness_press(harness, SDLK_BACKSPACE, 0);
        else
            choose_from_menu(harness, HEADWATERS_RESTART);
        assert_int_equal(play_spent(play), 0);
    }
    harness_close(harness);
}

static int64_t water_poured_in_a_second(Harness *harness)
{
    const FlowingWater *water = &headwaters_of(harness->game)->play.water;
    const int64_t before = water->poured;
    harness_wait(harness, TICKS_PER_SECOND);
    return water->poured - before;
}

TEST(fast_forward_runs_the_water_six_times_as_fast_until_it_is_pressed_again)
{
    Harness *harness = harness_open("--level fork --size 800x480");
    const int64_t usual = water_poured_in_a_second(harness);
    assert_true(usual > 0);
    harness_press(harness, 'f', 0);
    assert_int_equal(water_poured_in_a_second(harness), 6 * usual);
    choose_from_menu(harness, HEADWATERS_FAST);
    assert_int_equal(water_poured_in_a_second(harness), usual);
    harness_close(harness);
}

TEST(rain_adds_to_the_springs_water_until_it_is_stopped)
{
    Harness *harness = open_level_ground();
    const int64_t from_spring = water_poured_in_a_second(harness);
    harness_press(harness, 'r', 0);
    assert_true(water_poured_in_a_second(harness) > from_spring);
    harness_choose(harness, &headwaters_actions[HEADWATERS_RAIN]);
    assert_int_equal(water_poured_in_a_second(harness), from_spring);
    harness_close(harness);
}

TEST(a_middle_button_drag_keeps_the_cell_under_the_pointer)
{
    Harness *harness = harness_open("--level fork --size 800x480");
    const Headwaters *game = headwaters_of(harness->game);
    const Cell cell = game->play.level.solution[0].cell;
    const Cell from = harness_point_of(harness, cell), to = {from.x + 60, from.y - 25};
    harness_move(harness, from.x, from.y);
    harness_button(harness, SDL_BUTTON_MIDDLE, from.x, from.y, true);
    harness_move(harness, to.x, to.y);
    /* Once the drag ends, the camera settles on whole cells. */
    const Cell now = harness_point_of(harness, cell);
    harness_button(harness, SDL_BUTTON_MIDDLE, to.x, to.y, false);

    assert_near(now.x, to.x, 2);
    assert_near(now.y, to.y, 2);
    assert_int_equal(play_spent(&game->play), 0);
    harness_close(harness);
}

static float stage_hour(const Game *game)
{
    return game->stage.type->hour(game->stage.view);
}

TEST(scenery_keys_in_a_level_change_only_the_boards_hour)
{
    Harness *harness = harness_open("--level fork");
    const Scenery *scenery = &harness->game->view.scenery, before = *scenery;
    const float hour = stage_hour(harness->game);
    for (const char *key = "pcvt"; *key; key++)
        harness_press(harness, *key, 0);
    assert_int_equal(scenery->palette, before.palette);
    assert_int_equal(scenery->contours, before.contours);
    assert_int_equal(scenery->rivers, before.rivers);
    assert_true(scenery->hour == before.hour);
    assert_near(stage_hour(harness->game), hour + 1, 0.1);
    harness_close(harness);
}

TEST(a_version_2_recording_still_changes_the_lands_palette_from_a_level)
{
    for (int version = 2; version <= RECORDING_VERSION; version++) {
        char text[128];
        snprintf(text, sizeof text,
                 "isoterra-recording %d\nmap \"islands\"\nhash 0000000000000001\n0 next-palette\n1 end\n",
                 version);
        Recording recording;
        Error error;
        assert_ok(recording_parse(&recording, text, &error));
        Harness *harness = harness_open("--level fork");
        const int palette = harness->game->view.scenery.palette;
        recording_set_rules(&recording, harness->game);
        recording_play(&recording, harness->game);
        assert_int_equal(harness->game->view.scenery.palette != palette, version == 2);
        recording_free(&recording);
        harness_close(harness);
    }
}

/* The level is set in the late afternoon: the meadows' own hour has the same light as 9. */
TEST(a_level_is_drawn_at_the_hour_asked_for_even_if_that_is_the_maps_own)
{
    Harness *harness = harness_open("islands --level two-inks --hour 9");
    assert_near(harness->game->view.own_hour, 9, 0);
    assert_near(stage_hour(harness->game), 9, 0);
    harness_close(harness);
    const Difference difference = compare_and_free(render("--level two-inks --size 320x200 --hour 9"),
                                                   render("--level two-inks --size 320x200"), 0);
    assert_true(difference.largest > 0);
}

/* The level's solution builds one block and digs another. */
TEST(a_hint_puts_its_tool_in_hand_so_clicks_on_the_marks_win)
{
    Harness *harness = harness_open("--level fork --size 800x480");
    for (int move = 0; move < headwaters_of(harness->game)->play.level.par; move++) {
        harness_press(harness, SDLK_SPACE, 0);
        harness_wait(harness, 1);
        click_hint(harness, 0);
    }
    await_three_stars(harness);
    assert_true(headwaters_of(harness->game)->play.won);
    harness_close(harness);
}

RUN_TESTS(T(a_middle_button_drag_keeps_the_cell_under_the_pointer),
          T(scenery_keys_in_a_level_change_only_the_boards_hour),
          T(a_version_2_recording_still_changes_the_lands_palette_from_a_level),
          T(a_level_is_drawn_at_the_hour_asked_for_even_if_that_is_the_maps_own),
          T(a_drag_digs_every_cell_on_its_way_and_is_one_move_to_undo),
          T(the_right_button_uses_the_other_tool), T(restart_puts_every_block_back_by_its_button_and_its_key),
          T(fast_forward_runs_the_water_six_times_as_fast_until_it_is_pressed_again),
          T(rain_adds_to_the_springs_water_until_it_is_stopped),
          T(the_first_two_levels_are_won_by_a_click_and_a_tap_on_the_mark_and_the_stars_are_kept),
          T(keys_alone_and_a_gamepad_alone_win_a_level), T(free_play_changes_nothing_in_the_map),
          T(a_hint_puts_its_tool_in_hand_so_clicks_on_the_marks_win))
