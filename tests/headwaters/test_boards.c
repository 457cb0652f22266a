/* Each key and button on a board with all that it does, and the way from one board to the next. */
#include "headwaters/headwaters.h"
#include "headwaters/level_file.h"
#include "support/script.h"

/* Fork's solution builds at 6,7 and digs at 6,4. */
static Harness *open_fork(void)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --level fork");
    harness_wait(harness, 1);
    return harness;
}

static void move_cursor_to(Harness *harness, Cell cell)
{
    const Headwaters *state = headwaters_of(harness->game);
    while (!state->has_cursor || !cell_equal(state->cursor, cell)) {
        if (state->cursor.x != cell.x)
            harness_press(harness, state->cursor.x < cell.x ? SDLK_RIGHT : SDLK_LEFT, 0);
        else
            harness_press(harness, state->cursor.y < cell.y ? SDLK_DOWN : SDLK_UP, 0);
    }
}

static void win(Harness *harness)
{
    const Play *play = &headwaters_of(harness->game)->play;
    for (const Move *move = play->level.solution; move < play->level.solution + play->level.par; move++) {
        move_cursor_to(harness, move->cell);
        harness_press(harness, move->change < 0 ? 'd' : 'b', 0);
    }
    for (int tick = 0; play->won_ticks < 30 && tick < 6 * TICKS_PER_SECOND; tick++)
        harness_wait(harness, 1);
    assert_true(play->won);
}

TEST(the_cursor_first_appears_then_follows_the_screen_and_stops_at_the_edge)
{
    Harness *harness = open_fork();
    PLAY(harness, {"D", "cursor"});
    move_cursor_to(harness, (Cell){5, 5});
    PLAY(harness, {"Up", "cursor=5,4"}, {"Right", "cursor=6,4"}, {"E", "board-turn=1"}, {"Up", "cursor=5,4"},
         {"Left", "cursor=5,5"}, {"@turn-right Q Q", "board-turn=0; cursor=*"},
         {"Up hold:Up wait:150 lift:Up hold:Left wait:150 lift:Left", "cursor=0,0"});
    harness_close(harness);
}

TEST(a_hint_lasts_until_the_next_move_and_undo_and_redo_say_when_they_cannot)
{
    Harness *harness = open_fork();
    move_cursor_to(harness, (Cell){6, 7});
    PLAY(harness, {"Ctrl+Z", "says=Nothing to undo; hint=none; -@undo-move"},
         {"Space", "hint=build 6,7; tool=build"}, {"B", "moved=1; hint=none; +@undo-move"},
         {"Ctrl+Y", "says=Nothing to redo"}, {"pad:y", "hint=dig 6,4; tool=dig"},
         {"pad:b", "moved=0; hint=none"}, {"pad:lefttrigger", "moved=1"}, {"Space pad:leftstick", "moved=0"},
         {"Ctrl+Shift+Z", "moved=1"}, {"D", "moved=0"}, {"B B B B", "moved=4"}, {"B", "says=?*"},
         {"Backspace B Up Up Up D Space", "moved=2; cursor=6,4; says=Every block is in place*"});
    harness_close(harness);
}

TEST(hints_come_in_steps_the_words_first_and_then_a_block)
{
    assert_int_equal(run("(cat \"$SOURCE\"/assets/classic/03-fork.txt && echo 'hint Look uphill.' && echo "
                         "'hint Share the stream.') > hinted.txt")
                         .status,
                     0);
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --level hinted.txt");
    harness_wait(harness, 1);
    move_cursor_to(harness, (Cell){6, 7});
    PLAY(harness, {"", "hint=none; -Look uphill"}, {"Space", "hint=none; +Hint 1: Look uphill.; -Share the"},
         {"pad:y", "hint=none; +Hint 2: Share the stream."},
         {"Space", "hint=build 6,7; tool=build; +Build here"},
         {"B", "moved=1; hint=none; +Share the stream."}, {"Space", "hint=dig 6,4; tool=dig"});
    harness_close(harness);
}

TEST(a_new_move_leaves_nothing_to_redo)
{
    Harness *harness = open_fork();
    move_cursor_to(harness, (Cell){6, 7});
    PLAY(harness, {"B B", "moved=2"}, {"Ctrl+Z Ctrl+Z", "moved=0"}, {"D", "moved=1"},
         {"Ctrl+Y", "says=Nothing to redo"});
    harness_close(harness);
}

TEST(a_level_has_two_tools_and_none_of_free_plays)
{
    Harness *harness = open_fork();
    move_cursor_to(harness, (Cell){6, 7});
    PLAY(harness, {"X", "tool=build"}, {"X", "tool=dig; -@tool:2; -@rain"}, {"S R ] Enter", ""},
         {"I", "numerals=on"}, {"pad:righttrigger", "fast=on"}, {"P", "says=That changes the land*"},
         {"@heights", "numerals=off; cursor=*"}, {"@tool:1", "tool=build"}, {"@show-move", "hint=build 6,7"});
    harness_close(harness);
}

TEST(free_play_has_springs_rain_and_a_wider_spade_but_no_hint)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --turn 2");
    PLAY(harness, {"Ctrl+J", "mode=headwaters; board=Free play; board-turn=2; spade=1; -@show-move"},
         {"X X", "tool=spring"}, {"X", "tool=dig"}, {"] ] ]", "spade=3; -@larger-spade"},
         {"[ [ [ [", "spade=0; -@smaller-spade"}, {"Space", "says=This board has no known solution*"},
         {"Up S", "cursor=20,20; pieces"}, {"S", "pieces"}, {"D", "moved=1"},
         {"] Down Down Down Down B", "spade=1; cursor=20,16; moved"}, {"R", "rain=on"},
         {"Backspace", "moved=0; rain=off"}, {"@tool:2 click:12,12", "tool=spring; cursor=12,12; pieces"},
         {"@board-menu", "screens=board_menu; cursor=none; -@level-map"});
    harness_close(harness);
}

static Picture free_play_after(const char *input)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --still --no-hud");
    script_input(harness, "Ctrl+J");
    PLAY(harness, {"Up", "cursor=20,20"});
    script_input(harness, input);
    const Picture picture = harness_picture(harness);
    harness_close(harness);
    return picture;
}

/* Each input takes as many ticks, so the water is the same and only the mark differs. */
TEST(the_mark_on_the_ground_grows_with_the_spade)
{
    Picture one_cell = free_play_after("[ [");
    Picture wider = free_play_after("[ ]");
    const double grown = picture_difference(&one_cell, &wider, 8).beyond;
    picture_free(&wider);
    assert_true(grown > 0);
    assert_true(compare_and_free(one_cell, free_play_after("] ]"), 8).beyond > 2 * grown);
}

TEST(the_menu_redoes_opens_other_screens_and_leaves)
{
    Harness *harness = open_fork();
    PLAY(harness, {"@board-menu", "screens=board_menu; -@redo-move; -@copy-view"},
         {"Esc click:6,4 @undo-move @board-menu @redo-move", "screens=; moved=1; cursor=*"},
         {"@board-menu @settings", "screens=settings; cursor=*"}, {"Esc @board-menu @help", "screens=help"},
         {"Esc @board-menu @level-map", "screens=level_map"}, {"Esc Esc", "screens=; mode=explore"});
    harness_close(harness);
}

TEST(each_way_on_from_a_win_opens_the_next_level_afresh)
{
    static const char *const ways[] = {"Enter", "pad:a", "pad:rightstick", "@next-board"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Harness *harness = harness_open_afresh("blank --map-size 64x64 --level notch");
        win(harness);
        script_input(harness, "E F X");
        PLAY(harness, {ways[i], "board=Plug; stars=0; moved=0; board-turn=0; fast=off; cursor=*; "
                                "hint=build 3,6; tool=build"});
        harness_close(harness);
    }
}

TEST(a_win_says_what_it_cost_and_a_worse_one_takes_no_star_away)
{
    Harness *harness = open_fork();
    win(harness);
    PLAY(harness, {"", "stars=3; +2 blocks moved\n"}, {"@restart", "stars=0; moved=0; cursor=*; + / 2"});
    move_cursor_to(harness, (Cell){6, 7});
    script_input(harness, "B");
    win(harness);
    PLAY(harness, {"", "stars=2; +3 blocks moved. It can be done with 2"}, {"L", "screens=level_map"});
    assert_int_equal(headwaters_total_stars(headwaters_of(harness->game)), 3);
    harness_close(harness);
    assert_contains(run("tr -d ' \t\n' < isoterra/headwaters.json").out,
                    "\"fork\":{\"spent\":2,\"stars\":3}");
}

/* 2.0's par for Serpent was 4, and gave two stars for up to 8. */
TEST(stars_won_under_a_higher_par_outlast_a_win_in_fewer_blocks)
{
    assert_int_equal(run("rm -rf isoterra && mkdir isoterra").status, 0);
    write_text("isoterra/headwaters.json",
               "{\"version\": 1, \"levels\": {\"serpent\": {\"spent\": 8, \"stars\": 2}}}");
    Harness *harness = harness_open("blank --map-size 64x64 --level serpent");
    script_input(harness, "Up");
    move_cursor_to(harness, (Cell){1, 1});
    script_input(harness, "B B B B");
    win(harness);
    PLAY(harness, {"", "stars=1; +7 blocks moved"});
    assert_int_equal(headwaters_total_stars(headwaters_of(harness->game)), 2);
    harness_close(harness);
    assert_contains(run("tr -d ' \t\n' < isoterra/headwaters.json").out,
                    "\"serpent\":{\"spent\":7,\"stars\":2}");
}

/* In the bottom left corner, once the last star has landed. */
static int gold_pixels(Harness *harness)
{
    harness_wait(harness, TICKS_PER_SECOND);
    Picture picture = harness_picture(harness);
    int count = 0;
    for (int y = picture.height * 2 / 3; y < picture.height; y++) {
        for (int x = 0; x < picture.width / 3; x++) {
            const Rgba pixel = picture_at(&picture, x, y);
            count += pixel.r == UI_GOLD.r && pixel.g == UI_GOLD.g && pixel.b == UI_GOLD.b;
        }
    }
    picture_free(&picture);
    return count;
}

TEST(a_win_lights_only_the_stars_that_it_earned)
{
    Harness *harness = open_fork();
    win(harness);
    const double of_three = gold_pixels(harness);
    script_input(harness, "@restart");
    move_cursor_to(harness, (Cell){6, 7});
    script_input(harness, "B");
    win(harness);
    PLAY(harness, {"", "stars=2"});
    /* The middle star is the largest, so two are a little over two thirds. */
    assert_near(gold_pixels(harness) / of_three, 0.72, 0.08);
    harness_close(harness);
}

static void expect_open_levels(const Headwaters *state, const char *marks)
{
    for (int place = 0; marks[place]; place++)
        expect(headwaters_level_is_open(state, level_at_place(place)) == (marks[place] == '+'),
               "level %d is not as in %s", place + 1, marks);
}

TEST(two_levels_are_open_past_the_first_unwon_and_any_that_is_won_and_a_classic_star_opens_the_classics)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64");
    const Headwaters *game = headwaters_of(harness->game);
    expect_open_levels(game, "+++------");
    Error notice, error;
    assert_ok(level_progress_submit(game->levels[FIRST_LEVEL].name, 1, 3, &notice, &error));
    assert_ok(level_progress_submit(game->levels[FIRST_LEVEL + 2].name, 9, 1, &notice, &error));
    assert_ok(level_progress_submit(game->levels[FIRST_LEVEL + 7].name, 9, 2, &notice, &error));
    PLAY(harness, {"J", "mode=headwaters; screens=level_map"});
    assert_int_equal(game->number, FIRST_LEVEL + 1);
    expect_open_levels(game, "+++++--+-");
    assert_false(headwaters_level_is_open(game, 0));

    assert_ok(level_progress_submit("notch", 1, 3, &notice, &error));
    script_input(harness, "Esc Esc J");
    assert_true(headwaters_level_is_open(game, 0) && headwaters_level_is_open(game, CLASSIC_COUNT - 1));
    harness_close(harness);
}

TEST(the_last_level_and_a_level_of_ones_own_lead_to_the_level_map)
{
    assert_int_equal(run("cp \"$SOURCE\"/tests/headwaters/pairs/01-notch.* .").status, 0);
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --level 01-notch.txt");
    win(harness);
    PLAY(harness, {"", "+1 block moved; +Levels"}, {"Enter", "screens=level_map"});
    harness_close(harness);

    harness = harness_open_afresh("blank --map-size 64x64 --level headwaters");
    win(harness);
    PLAY(harness, {"", "+The last garden blooms"}, {"Enter", "screens=level_map"});
    harness_close(harness);
}

TEST(a_chapter_s_last_level_leads_to_the_level_map)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64");
    const BuiltInLevel *levels = headwaters_of(harness->game)->levels;
    int last = FIRST_LEVEL;
    while (levels[last + 1].level.board.biome == levels[last].level.board.biome)
        last++;
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], last + 1));
    harness_wait(harness, 1);
    win(harness);
    PLAY(harness, {"Enter", "screens=level_map"});
    harness_close(harness);
}

TEST(a_won_puzzle_leads_to_the_next_and_another_map_ends_it)
{
    Harness *harness = harness_open_afresh("alps --puzzle 7");
    const Headwaters *board = headwaters_of(harness->game);
    win(harness);
    PLAY(harness, {"", "stars=3"});
    harness_press(harness, SDLK_RETURN, 0);
    while (app_is_busy(harness->app) && board->play.won) {
        SDL_Delay(1);
        app_update(harness->app, 0);
    }
    assert_true(board->kind == BOARD_PUZZLE && board->number == 8);
    assert_int_equal(headwaters_total_stars(board), 0);
    script_input(harness, "PageDown");
    assert_int_equal(harness->game->mode, MODE_EXPLORE);
    harness_close(harness);
}

/* A channel along row 1 with its bed at 2, between banks at 6, and a low shelf at 3,2 and 4,2. */
static float shape_channel(int x, int y)
{
    if (y == 2 && (x == 3 || x == 4))
        return 3;
    return y == 1 && x > 0 ? 2 : 6;
}

TEST(each_piece_and_kind_of_ground_is_put_in_words_and_the_verdict_counts_what_is_wrong)
{
    static const struct {
        Cell cell;
        const char *outcome;
    } readings[] = {
        {{3, 2}, "+In bloom; +Garden 3 high\n"},
        {{4, 2}, "+Needs yellow"},
        {{2, 2}, "+Water too low: it must reach height 5"},
        {{1, 4}, "+Needs water"},
        {{6, 1}, "+Flooded"},
        {{5, 4}, "+\nDry\n; +Cottage 6 high"},
        {{5, 1}, "+Earth 2 high: can be dug. Water up to 2."},
        {{3, 4}, "+Earth 6 high: can be dug\n"},
    };
    land_save("channel.tif", land_of(8, 5, shape_channel));
    write_text("channel.txt", "isoterra-level 1\nmap channel.tif\nspring 1 1\ngarden 3 2\ngarden 4 2 yellow\n"
                              "garden 2 2\ngarden 1 4\ncottage 6 1\ncottage 5 4\n");
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --level channel.txt");
    harness_wait(harness, 1);
    for (int i = 0; i < COUNT_OF(readings); i++) {
        move_cursor_to(harness, readings[i].cell);
        PLAY(harness, {"", readings[i].outcome});
    }
    PLAY(harness, {"B wait:150", "moved=1; +3 gardens not in bloom; +1 cottage not dry; +Earth 7 high"});
    harness_close(harness);
}

TEST(a_level_starts_as_the_options_say_and_the_next_keeps_only_the_hour)
{
    Harness *harness =
        harness_open_afresh("blank --map-size 64x64 --level delta --turn 3 --zoom 2 --hour 20");
    const Camera *camera = game_camera(harness->game);
    assert_near(camera->goal.width, camera->grid / 2.0, 0);
    PLAY(harness, {"T", "board=Delta; board-turn=3; says=21:00; +Delta"});
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], 1));
    PLAY(harness, {"T", "board=Notch; board-turn=0; says=22:00; +Dig here"});
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], 2));
    PLAY(harness, {"wait:1", "board=Plug; tool=build; +Build here"});
    harness_close(harness);
}

RUN_TESTS(
    T(a_chapter_s_last_level_leads_to_the_level_map),
    T(the_cursor_first_appears_then_follows_the_screen_and_stops_at_the_edge),
    T(a_hint_lasts_until_the_next_move_and_undo_and_redo_say_when_they_cannot),
    T(a_new_move_leaves_nothing_to_redo), T(a_level_has_two_tools_and_none_of_free_plays),
    T(free_play_has_springs_rain_and_a_wider_spade_but_no_hint),
    T(the_mark_on_the_ground_grows_with_the_spade), T(the_menu_redoes_opens_other_screens_and_leaves),
    T(each_way_on_from_a_win_opens_the_next_level_afresh),
    T(a_win_says_what_it_cost_and_a_worse_one_takes_no_star_away),
    T(a_win_lights_only_the_stars_that_it_earned),
    T(two_levels_are_open_past_the_first_unwon_and_any_that_is_won_and_a_classic_star_opens_the_classics),
    T(hints_come_in_steps_the_words_first_and_then_a_block),
    T(stars_won_under_a_higher_par_outlast_a_win_in_fewer_blocks),
    T(the_last_level_and_a_level_of_ones_own_lead_to_the_level_map),
    T(a_won_puzzle_leads_to_the_next_and_another_map_ends_it),
    T(each_piece_and_kind_of_ground_is_put_in_words_and_the_verdict_counts_what_is_wrong),
    T(a_level_starts_as_the_options_say_and_the_next_keeps_only_the_hour))
