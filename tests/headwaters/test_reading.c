/* What a board tells its player: the preview, the signs, the heights and the corners of the HUD. */
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "support/reference.h"
#include "support/script.h"

enum { PREVIEW_TICKS = 20, VERDICT_TICKS = 3 * TICKS_PER_SECOND };

static Command board_command(int action)
{
    return command_for(&headwaters_actions[action]);
}

static void point_at(Harness *harness, Cell cell)
{
    const Cell point = harness_point_of(harness, cell);
    harness_move(harness, point.x, point.y);
    harness_wait(harness, PREVIEW_TICKS);
    assert_true(cell_equal(headwaters_of(harness->game)->cursor, cell));
}

/* By the arrow keys, which reach a cell that is hidden too. */
static void walk_to(Harness *harness, Cell cell)
{
    const Headwaters *game = headwaters_of(harness->game);
    harness_wait(harness, 1);
    while (!game->has_cursor || game->cursor.x != cell.x)
        harness_press(harness, game->cursor.x < cell.x ? SDLK_RIGHT : SDLK_LEFT, 0);
    while (game->cursor.y != cell.y)
        harness_press(harness, game->cursor.y < cell.y ? SDLK_DOWN : SDLK_UP, 0);
    harness_wait(harness, PREVIEW_TICKS);
}

TEST(pointing_previews_the_winning_move_and_changes_nothing)
{
    Harness *harness = harness_open_afresh("--level notch");
    const Headwaters *game = headwaters_of(harness->game);
    static Play untouched;
    play_begin(&untouched, &game->play.level);
    assert_int_equal(expected_trouble(game, 1), TROUBLE_DRY);

    point_at(harness, game->play.level.solution[0].cell);
    assert_non_null(game->shown.preview);
    assert_int_equal(expected_trouble(game, 1), TROUBLE_NONE);
    assert_int_equal(game->play.troubles[1], TROUBLE_DRY);
    assert_true(harness_shows(harness, "1 garden would bloom"));
    for (int64_t tick = 0; tick < harness->game->ticks; tick++)
        play_tick(&untouched, 1);
    assert_true(flowing_water_hash(&untouched.water) == flowing_water_hash(&game->play.water));

    harness_press(harness, 'x', 0);
    harness_wait(harness, PREVIEW_TICKS);
    assert_int_equal(expected_trouble(game, 1), TROUBLE_DRY);
    harness_move(harness, 2, 180);
    harness_wait(harness, 1);
    assert_null(game->shown.preview);
    play_free(&untouched);
    harness_close(harness);
}

TEST(each_preview_is_what_the_move_then_does)
{
    Harness *harness = harness_open_afresh("--level levee");
    const Headwaters *game = headwaters_of(harness->game);
    const Level *level = &game->play.level;
    harness_press(harness, 'x', 0);
    for (const Move *move = level->solution; move < level->solution + level->par; move++) {
        walk_to(harness, move->cell);
        assert_non_null(game->shown.preview);
        const uint64_t water = flowing_water_hash(game->shown.preview);
        Trouble foretold[BOARD_MAX_PIECES] = {TROUBLE_NONE};
        for (int i = 0; i < level->board.piece_count; i++)
            foretold[i] = expected_trouble(game, i);
        harness_press(harness, 'b', 0);
        assert_null(game->shown.preview);
        harness_wait(harness, VERDICT_TICKS);
        assert_true(water == flowing_water_hash(&game->play.trial.water));
        assert_memory_equal(foretold, game->play.troubles, sizeof foretold);
    }
    assert_true(game->play.won);
    harness_close(harness);
}

TEST(the_preview_warns_of_a_flood_before_it_comes)
{
    Harness *harness = harness_open_afresh("--level levee --size 800x480 --still");
    const Play *play = &headwaters_of(harness->game)->play;
    harness_press(harness, 'x', 0);
    walk_to(harness, (Cell){6, 7});
    for (int blocks = 0; !harness_shows(harness, "would flood"); blocks++) {
        assert_true(blocks < MAX_CHANGE && !harness_shows(harness, "not dry"));
        harness_press(harness, 'b', 0);
        harness_wait(harness, VERDICT_TICKS);
    }
    check_reference("headwaters-warning", harness_picture(harness));
    harness_press(harness, 'b', 0);
    harness_wait(harness, VERDICT_TICKS);
    assert_true(harness_shows(harness, "not dry") && !play->won);
    harness_close(harness);
    assert_references_matched();
}

TEST(inks_and_heights_and_the_menu_look_as_approved)
{
    Harness *harness = harness_open_afresh("--level turtle --size 800x480 --still");
    harness_press(harness, 'i', 0);
    walk_to(harness, headwaters_of(harness->game)->play.level.solution[0].cell);
    check_reference("headwaters-heights", harness_picture(harness));
    harness_choose(harness, &headwaters_actions[HEADWATERS_MENU]);
    check_reference("headwaters-menu", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

TEST(a_resting_finger_previews_and_digs_only_where_it_is_lifted)
{
    Harness *harness = harness_open_afresh("--level notch --size 390x844");
    const Headwaters *game = headwaters_of(harness->game);
    const Cell mark = harness_point_of(harness, game->shown.hint.cell), sky = {200, 120};
    harness_finger(harness, mark, true);
    harness_wait(harness, TICKS_PER_SECOND);
    assert_true(game->shown.preview && expected_trouble(game, 1) == TROUBLE_NONE);
    assert_true(harness_shows(harness, "Earth "));
    harness_finger(harness, sky, false);
    assert_int_equal(play_spent(&game->play), 0);

    harness_finger(harness, harness_point_of(harness, (Cell){6, 8}), true);
    harness_wait(harness, TICKS_PER_SECOND);
    harness_finger(harness, mark, false);
    harness_wait(harness, VERDICT_TICKS);
    assert_int_equal(play_spent(&game->play), 1);
    assert_true(game->play.won);
    harness_close(harness);
}

TEST(a_sign_has_words_only_while_its_piece_is_pointed_at)
{
    Harness *harness = harness_open_afresh("--level levee");
    const Play *play = &headwaters_of(harness->game)->play;
    const Piece *garden = &play->level.board.pieces[1];
    assert_int_equal(play->troubles[1], TROUBLE_TOO_LOW);
    assert_false(harness_shows(harness, "too low"));
    walk_to(harness, garden->cell);
    char words[64];
    snprintf(words, sizeof words, "Water too low: it must reach height %d",
             play->blocks.at[board_index(&play->level.board, garden->cell)] - 1);
    assert_true(harness_shows(harness, words));
    harness_close(harness);
}

TEST(a_click_on_the_hints_bubble_moves_the_marked_block)
{
    Harness *harness = harness_open_afresh("--level notch");
    const Headwaters *game = headwaters_of(harness->game);
    const Cell bubble = harness_place_of(harness, (Command){.x = game->shown.hint.cell.x});
    harness_click(harness, bubble.x, bubble.y);
    harness_wait(harness, VERDICT_TICKS);
    assert_true(game->play.won);
    harness_close(harness);
}

TEST(settled_water_that_has_not_won_says_what_is_wrong)
{
    Harness *harness = harness_open_afresh("--level levee");
    const Play *play = &headwaters_of(harness->game)->play;
    assert_false(harness_shows(harness, "settled"));
    walk_to(harness, play->level.solution[0].cell);
    harness_press(harness, 'b', 0);
    assert_false(harness_shows(harness, "settled"));
    harness_wait(harness, VERDICT_TICKS);
    assert_true(harness_shows(harness, "The water has settled") && harness_shows(harness, " not "));
    harness_close(harness);
}

static int heights_shown(Harness *harness)
{
    char *text = harness_text(harness), line[16];
    int count = 0;
    for (int height = 1; height <= BOARD_MAX_BLOCKS; height++) {
        snprintf(line, sizeof line, "\n%d\n", height);
        count += strstr(text, line) != NULL;
    }
    free(text);
    return count;
}

TEST(heights_are_numbered_round_the_cursor_or_everywhere_and_the_ground_is_named)
{
    Harness *harness = harness_open_afresh("--level thirst --size 800x480");
    const Board *board = &headwaters_of(harness->game)->play.level.board;
    const int at_rest = heights_shown(harness);
    harness_press(harness, 'i', 0);
    assert_true(heights_shown(harness) >= at_rest + 3);
    harness_choose(harness, &headwaters_actions[HEADWATERS_HEIGHTS]);
    assert_int_equal(heights_shown(harness), at_rest);

    int sand = 0;
    while (board->materials[sand] != MATERIAL_SAND)
        sand++;
    walk_to(harness, board_cell(board, sand));
    assert_true(heights_shown(harness) > at_rest && harness_shows(harness, "Sand "));
    harness_press(harness, 'b', 0);
    assert_true(harness_shows(harness, "Earth "));
    harness_close(harness);
}

static void assert_buttons_stand_apart(Harness *harness)
{
    app_draw(harness->app);
    const Hotspots *all = &harness->app->hud.hotspots;
    for (const Hotspot *a = all->items; a < all->items + all->count; a++) {
        if (a->kind != HOTSPOT_BUTTON)
            continue;
        const Rect r = a->rect;
        expect(r.width >= 42 && r.height >= 42, "%s is too small for a finger", a->command.action->name);
        for (const Hotspot *b = all->items; b < a; b++)
            expect(b->kind != HOTSPOT_BUTTON || r.x >= b->rect.x + b->rect.width ||
                       b->rect.x >= r.x + r.width || r.y >= b->rect.y + b->rect.height ||
                       b->rect.y >= r.y + r.height,
                   "%s overlaps %s", a->command.action->name, b->command.action->name);
    }
}

TEST(every_button_has_room_for_a_finger_on_a_phone_either_way_up)
{
    static const Size phones[] = {{375, 667}, {390, 844}, {844, 390}};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        Harness *harness =
            harness_open_page("--level notch", (PageVisit){.address = "https://host/", .by_touch = true});
        harness_resize(harness, phones[i].width, phones[i].height, 1);
        assert_buttons_stand_apart(harness);
        harness_tap(harness, harness_point_of(harness, headwaters_of(harness->game)->shown.hint.cell));
        harness_wait(harness, 2 * VERDICT_TICKS);
        assert_non_null(harness_control(harness, board_command(HEADWATERS_NEXT)));
        assert_buttons_stand_apart(harness);
        app_send(harness->app, command_for(&window_actions[WINDOW_BACK]));
        app_send(harness->app, board_command(HEADWATERS_FREE_PLAY));
        assert_buttons_stand_apart(harness);
        harness_close(harness);
    }
}

TEST(keys_and_a_gamepad_reach_the_menu_and_leave_by_it)
{
    for (int by_keys = 0; by_keys < 2; by_keys++) {
        Harness *harness = harness_open_afresh("--level fork");
        by_keys ? harness_press(harness, SDLK_F10, 0)
                : harness_gamepad(harness, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        for (int screen = 0; screen < 2; screen++) {
            by_keys ? harness_press(harness, SDLK_RETURN, 0)
                    : harness_gamepad(harness, SDL_CONTROLLER_BUTTON_A);
            assert_int_equal(game_shows_screen(harness->game, SCREEN_BOARD_MENU), screen == 0);
            for (int i = 0; i < 5 && screen == 0; i++)
                by_keys ? harness_press(harness, SDLK_DOWN, 0)
                        : harness_gamepad(harness, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        }
        assert_int_equal(harness->game->mode, MODE_EXPLORE);
        harness_close(harness);
    }
}

RUN_TESTS(T(the_preview_warns_of_a_flood_before_it_comes), T(inks_and_heights_and_the_menu_look_as_approved),
          T(pointing_previews_the_winning_move_and_changes_nothing),
          T(each_preview_is_what_the_move_then_does),
          T(a_resting_finger_previews_and_digs_only_where_it_is_lifted),
          T(a_sign_has_words_only_while_its_piece_is_pointed_at),
          T(a_click_on_the_hints_bubble_moves_the_marked_block),
          T(settled_water_that_has_not_won_says_what_is_wrong),
          T(heights_are_numbered_round_the_cursor_or_everywhere_and_the_ground_is_named),
          T(every_button_has_room_for_a_finger_on_a_phone_either_way_up),
          T(keys_and_a_gamepad_reach_the_menu_and_leave_by_it))
