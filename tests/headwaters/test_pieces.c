/* Paddies, carrying, limits, wells, wheels and gates, played in the window from level files. */
#include "headwaters/headwaters.h"
#include "support/reference.h"
#include "support/script.h"

#include <stdio.h>

static Harness *open_text(const char *text)
{
    char level[1024];
    snprintf(level, sizeof level, "isoterra-level 2\n%s", text);
    write_text("mine.txt", level);
    Harness *harness = harness_open_afresh("--level mine.txt --size 800x480 --still");
    harness_wait(harness, 1);
    return harness;
}

static const Play *play_of(const Harness *harness)
{
    return &headwaters_of(harness->game)->play;
}

/* By the arrow keys, and then long enough for a preview. */
static void walk_to(Harness *harness, Cell cell)
{
    const Headwaters *game = headwaters_of(harness->game);
    while (!game->has_cursor || game->cursor.x != cell.x)
        harness_press(harness, game->cursor.x < cell.x ? SDLK_RIGHT : SDLK_LEFT, 0);
    while (game->cursor.y != cell.y)
        harness_press(harness, game->cursor.y < cell.y ? SDLK_DOWN : SDLK_UP, 0);
    harness_wait(harness, 20);
}

/* Presses `d` or `b` there, and waits for the verdict. */
static void work_at(Harness *harness, SDL_Keycode key, Cell cell)
{
    walk_to(harness, cell);
    harness_press(harness, key, 0);
    harness_wait(harness, 3 * TICKS_PER_SECOND);
}

static void assert_shows(Harness *harness, const char *words)
{
    char *text = harness_text(harness);
    assert_contains(text, words);
    free(text);
}

#define PADDY "row 4 4 4 4 4\nrow 4 2 2 2 2\nrow 4 4 4 4 4\nspring 1 1\npaddy 2 1\n"

TEST(a_paddy_needs_a_weir_and_says_how_high)
{
    Harness *harness = open_text(PADDY);
    walk_to(harness, (Cell){2, 1});
    assert_shows(harness, "Needs deeper water: it must reach height 3");
    harness_press(harness, 'x', 0);
    walk_to(harness, (Cell){3, 1});
    assert_shows(harness, "1 paddy would fill");
    work_at(harness, 'b', (Cell){3, 1});
    assert_true(play_of(harness)->won);
    harness_close(harness);
}

TEST(woods_cannot_be_worked_and_say_so)
{
    Harness *harness = open_text("row 4 4 4w 4 4\nrow 4 2 2 2 2\nrow 4 4 4 4 4\nspring 1 1\npaddy 2 1\n");
    work_at(harness, 'd', (Cell){2, 0});
    work_at(harness, 'b', (Cell){2, 0});
    assert_int_equal(play_spent(play_of(harness)), 0);
    assert_shows(harness, "Woods 4 high: cannot be dug or built on");
    assert_string_equal(
        move_refusal(&play_of(harness)->level.board, &play_of(harness)->blocks, (Move){{2, 0}, -1}),
        "Woods cannot be dug or built on");
    harness_close(harness);
}

TEST(water_is_green_when_each_ink_is_an_eighth_of_it_or_more)
{
    static FlowingWater water;
    Board board = {.width = 2, .height = 1};
    const Piece garden = {PIECE_GARDEN, {0, 0}, INK_GREEN};
    const int beside = board_index(&board, (Cell){1, 0}), eighth = WATER_FULL_DYE / 8;
    const int dyes[] = {eighth - 1, eighth, WATER_FULL_DYE - eighth, WATER_FULL_DYE - eighth + 1};
    water.depth[beside] = WATER_BLOCK;
    for (int i = 0; i < COUNT_OF(dyes); i++) {
        water.dye[beside] = dyes[i];
        assert_int_equal(piece_trouble(water_view(&water), &board, &garden),
                         i % 3 ? TROUBLE_NONE : TROUBLE_WRONG_INK);
    }
}

TEST(a_limit_refuses_the_next_block_until_one_is_put_back)
{
    Harness *harness = open_text(PADDY "limit 2\nbuild 3 1\n");
    assert_shows(harness, "2 left");
    assert_shows(harness, "blocks, par 1");
    work_at(harness, 'b', (Cell){0, 0});
    work_at(harness, 'b', (Cell){1, 0});
    assert_shows(harness, "0 left");
    walk_to(harness, (Cell){3, 1});
    PLAY(harness, {"B", "says=No more blocks can be moved*"});
    harness_press(harness, SDLK_SPACE, 0);
    const Move hint = headwaters_of(harness->game)->hint;
    assert_true(hint.change == -1 && hint.cell.y == 0);
    work_at(harness, 'd', hint.cell);
    work_at(harness, 'b', (Cell){3, 1});
    assert_int_equal(headwaters_stars(headwaters_of(harness->game)), 2);
    harness_close(harness);
}

TEST(a_carried_block_must_be_dug_first_and_none_may_be_left_in_hand)
{
    Harness *harness = open_text(PADDY "carry\nlimit 4\ndig 0 0\nbuild 3 1\n");
    assert_shows(harness, "digs, par 1");
    walk_to(harness, (Cell){3, 1});
    PLAY(harness, {"B", "says=Your barrow is empty*"});
    work_at(harness, 'd', (Cell){0, 0});
    work_at(harness, 'd', (Cell){0, 0});
    assert_shows(harness, "0 left");
    assert_shows(harness, "digs; 2 to build");
    PLAY(harness, {"D", "says=You can carry no more*"});
    work_at(harness, 'b', (Cell){3, 1});
    assert_shows(harness, "digs; 1 to build");
    assert_false(play_of(harness)->won);
    assert_int_equal(play_of(harness)->troubles[1], TROUBLE_NONE);
    assert_shows(harness, "Empty your barrow");
    check_reference("headwaters-barrow", harness_picture(harness));
    work_at(harness, 'b', (Cell){0, 0});
    assert_shows(harness, "1 block carried");
    harness_close(harness);
    assert_references_matched();
}

TEST(water_rises_in_the_far_well_with_its_ink_once_the_near_one_is_as_high)
{
    Harness *harness = open_text("row 5 5 5 5r 5 5\nrow 5 2 5 5r 3 4\nrow 5 2 5 5r 3 5\nrow 5 2 5 5r 3 5\n"
                                 "well 1 1 yellow\nwell 4 1\ngarden 5 1 yellow\n");
    assert_int_equal(play_of(harness)->troubles[2], TROUBLE_DRY);
    walk_to(harness, (Cell){4, 1});
    assert_shows(harness, "Fed underground by the spring in the other well");
    walk_to(harness, (Cell){1, 1});
    assert_shows(harness, "A spring and a well");
    work_at(harness, 'b', (Cell){1, 2});
    assert_true(play_of(harness)->won);
    harness_close(harness);
}

TEST(wells_are_joined_in_pairs_in_the_order_of_their_lines)
{
    Board board = {.piece_count = 6};
    for (int i = 0; i < board.piece_count; i++)
        board.pieces[i].kind = i == 1 ? PIECE_GARDEN : PIECE_WELL;
    static const int partners[][2] = {{0, 2}, {2, 0}, {3, 4}, {4, 3}};
    for (int i = 0; i < COUNT_OF(partners); i++)
        assert_ptr_equal(well_partner(&board, &board.pieces[partners[i][0]]), &board.pieces[partners[i][1]]);
    assert_null(well_partner(&board, &board.pieces[5]));
}

/* Two streams: the first runs level through the wheel, and the second waits behind the gate. */
#define MILL                                                                                                 \
    "row 6 6 6 6 6 6\nrow 6 3 6 3 3 3\nrow 6 3 6 3 6 6\nrow 6 3 6 3 4 6\nrow 6 3 6 3 6 6\n"                  \
    "spring 1 1\nwheel 1 2\nspring 3 1\ngarden 4 3\n"

TEST(a_wheel_turns_on_a_fall_and_opens_its_gate)
{
    Harness *harness = open_text(MILL "shut-gate 3 2\n");
    walk_to(harness, (Cell){1, 2});
    assert_shows(harness, "Still: its water has nowhere to fall");
    walk_to(harness, (Cell){3, 2});
    assert_shows(harness, "Shut. It opens while the wheel turns");
    assert_shows(harness, "Gate 5 high, and 2 lower when open");
    check_reference("headwaters-gate", harness_picture(harness));
    work_at(harness, 'd', (Cell){1, 4});
    assert_false(play_of(harness)->won);
    walk_to(harness, (Cell){1, 3});
    assert_shows(harness, "The wheel would turn");
    work_at(harness, 'd', (Cell){1, 3});
    assert_true(play_of(harness)->won);

    script_input(harness, "Ctrl+Z wait:180");
    assert_false(gates_have_moved(water_view(&play_of(harness)->water), &play_of(harness)->level.board));
    assert_int_equal(play_of(harness)->troubles[3], TROUBLE_DRY);
    harness_close(harness);
    assert_references_matched();
}

TEST(a_wheel_shuts_an_open_gate)
{
    Harness *harness = open_text(MILL "open-gate 3 2\n");
    assert_int_equal(play_of(harness)->troubles[3], TROUBLE_NONE);
    static Trial trial;
    const Board *board = &play_of(harness)->level.board;
    Blocks blocks = board->blocks;
    assert_true(move_apply(board, &blocks, (Move){{1, 3}, -1}) &&
                move_apply(board, &blocks, (Move){{1, 4}, -1}));
    assert_false(trial_run(&trial, board, &blocks));
    assert_true(gate_is_shut(water_view(&trial.water), board, &board->pieces[4]));
    assert_int_equal(trial.verdict.troubles[3], TROUBLE_DRY);
    harness_close(harness);
}

TEST(a_gate_that_robs_its_own_wheel_flaps_and_wins_nothing)
{
    Harness *harness = open_text("row 6 6 6 6 6\nrow 6 3 3 3 3\nrow 6 4 6 4 6\nrow 6 2 6 6 6\n"
                                 "spring 1 1\nwheel 1 2\nshut-gate 2 1\ngarden 3 2\n");
    walk_to(harness, (Cell){1, 2});
    harness_wait(harness, 3 * TICKS_PER_SECOND);
    assert_shows(harness, "Flapping");
    assert_int_equal(play_of(harness)->troubles[3], TROUBLE_NONE);
    assert_false(play_of(harness)->won);
    work_at(harness, 'b', (Cell){4, 1});
    assert_true(play_of(harness)->won);
    harness_close(harness);
}

RUN_TESTS(T(woods_cannot_be_worked_and_say_so), T(water_is_green_when_each_ink_is_an_eighth_of_it_or_more),
          T(a_paddy_needs_a_weir_and_says_how_high), T(a_limit_refuses_the_next_block_until_one_is_put_back),
          T(a_carried_block_must_be_dug_first_and_none_may_be_left_in_hand),
          T(water_rises_in_the_far_well_with_its_ink_once_the_near_one_is_as_high),
          T(wells_are_joined_in_pairs_in_the_order_of_their_lines),
          T(a_wheel_turns_on_a_fall_and_opens_its_gate), T(a_wheel_shuts_an_open_gate),
          T(a_gate_that_robs_its_own_wheel_flaps_and_wins_nothing))
