#include "base/memory.h"
#include "headwaters/headwaters.h"
#include "headwaters/level_file.h"
#include "support/script.h"
#include "support/test.h"

#include <stdio.h>

#define HEAD "isoterra-level 1\nspring 2 2\ngarden 8 8\n"

static void write_level(const char *text)
{
    assert_int_equal(run("cp \"$SOURCE\"/tests/headwaters/pairs/01-*.png mine.png").status, 0);
    write_text("mine.txt", text);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "is empty"},
        {"spring 2 2\n", "line 1: a level starts with"},
        {"isoterra-level 3\n", "line 1: this level needs a newer"},
        {HEAD "gardn 1 1\n", "line 4: \"gardn\" is not"},
        {HEAD "garden 3\n", "line 4: expected a column and a row"},
        {HEAD "\ngarden 40 40\n", "line 5: 40, 40 is outside"},
        {HEAD "cottage 2 2\n", "line 4: something stands on 2, 2"},
        {HEAD "spring 4 4 green\n", "line 4: a spring is blue or yellow"},
        {HEAD "dig 8 8\n", "line 4: Gardens stay"},
        {HEAD "dig 4 6\nbuild 4 6\n", "line 5: this takes back"},
        {HEAD "biome moon\n", "line 4: the biome is"},
        {HEAD "step 0.5\n", "blocks high"},
        {HEAD "map absent.png\n", "absent.png"},
        {"isoterra-level 1\nspring 2 2\n", "has no garden"},
        {"isoterra-level 2\nwell 2 2\nwell 3 3\npaddy 4 4\n", "has no spring"},
        {HEAD "well 4 4\n", "wells come in pairs"},
        {HEAD "wheel 4 4\n", "has a wheel, but no gate"},
        {HEAD "open-gate 4 4\n", "has a gate, but no wheel"},
        {HEAD "wheel 4 4\nwheel 4 5\nshut-gate 5 5\n", "has 2 wheels"},
        {HEAD "hint a\nhint b\nhint c\n", "line 6: too many hints"},
        {HEAD "limit 0\n", "line 4: the limit is a number"},
        {HEAD "limit 1\ndig 4 6\ndig 4 6\n", "line 6: No more blocks"},
        {HEAD "carry\ndig 4 6\n", "must build as many blocks as it digs"},
        {HEAD "carry\nbuild 4 5\ndig 4 6\n", "line 5: Your barrow is empty"},
        {HEAD "row 1 2 3\nrow 1 2\n", "line 5: this row has 2 cells, and the first has 3"},
        {HEAD "row\n", "line 4: this row has no cells"},
        {HEAD "row 1 32\n", "line 4: \"32\" is not a height"},
        {HEAD "row 1 4294967297\n", "is not a height"},
        {HEAD "row 1 -1\n", "is not a height"},
        {HEAD "row 1 r\n", "is not a height"},
        {HEAD "row 1 2~\n", "is not a height"},
        {HEAD "row 1 2\nmap mine.png\n", "both rows and a map line"},
        {HEAD "row 1 2\n", "line 2: 2, 2 is outside"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        Error error;
        char map_path[PATH_SIZE];
        write_level(cases[i][0]);
        expect(!level_read(&level, map_path, "mine.txt", NOT_AN_INPUT, &error), "case %d was read", i);
        assert_contains(error.message, "mine.txt");
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_level_as_notepad_saves_it_is_the_same_level)
{
    write_level("\xef\xbb\xbf# mine\r\nIsoterra-Level 1\r\n\tSpring 2, 2 \r\ngarden 8 8 # here\r\ndig 4 6");
    assert_contains(run("isoterra solve --level mine.txt -o win.txt && isoterra replay win.txt").out,
                    "\"won\":true");
}

TEST(a_dropped_level_opens_and_reloads_and_outlives_a_mistake)
{
    write_level(HEAD "title First\n");
    Harness *harness = harness_open("islands");
    const Level *level = &headwaters_of(harness->game)->play.level;
    harness_drop(harness, "mine.txt");
    assert_int_equal(harness->game->mode, MODE_HEADWATERS);
    assert_string_equal(level->title, "First");

    write_text("mine.txt", HEAD "nonsense\n");
    harness_wait(harness, 20);
    assert_contains(harness->game->notice.text, "line 4");
    assert_string_equal(level->title, "First");

    write_text("mine.txt", HEAD "title The second\n");
    harness_wait(harness, 20);
    assert_string_equal(level->title, "The second");
    harness_close(harness);
}

TEST(a_level_with_rows_needs_no_picture_and_follows_its_one_file)
{
    write_text("rows.txt",
               "isoterra-level 2\r\nRow 4\t3R 2s # back\r\nrow 1b, ~, .\r\nspring 0 0\r\npaddy 2 0\r\n");
    Harness *harness = harness_open("islands");
    const Board *board = &headwaters_of(harness->game)->play.level.board;
    harness_drop(harness, "rows.txt");
    assert_true(board->width == 3 && board->height == 2);
    static const int cells[][2] = {{4, MATERIAL_EARTH},  {3, MATERIAL_ROCK}, {2, MATERIAL_SAND},
                                   {1, MATERIAL_GRAVEL}, {0, MATERIAL_SEA},  {0, MATERIAL_NONE}};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        assert_int_equal(board->blocks.at[board_index(board, (Cell){i % 3, i / 3})], cells[i][0]);
        assert_int_equal(board->materials[board_index(board, (Cell){i % 3, i / 3})], cells[i][1]);
    }
    write_text("rows.txt", "isoterra-level 2\nrow 4 3 2 1\nspring 0 0\npaddy 2 0\n");
    harness_wait(harness, 20);
    assert_true(board->width == 4 && board->height == 1);
    harness_close(harness);
}

static void win_level(Harness *harness, int number)
{
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], number));
    const Play *play = &headwaters_of(harness->game)->play;
    for (const Move *move = play->level.solution; move < play->level.solution + play->level.par; move++)
        app_send(
            harness->app,
            (Command){.action = &headwaters_actions[move->change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD],
                      .x = move->cell.x,
                      .y = move->cell.y});
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND && !play->won; tick++)
        harness_wait(harness, 1);
    harness_wait(harness, 2);
}

TEST(two_games_keep_each_others_stars_and_the_best_stays)
{
    Error notice, error;
    Harness *harness = harness_open("islands");
    const BuiltInLevel *levels = headwaters_of(harness->game)->levels;
    assert_ok(level_progress_submit(levels[1].name, 3, 2, &notice, &error)); /* another window's */
    win_level(harness, 1);
    assert_ok(level_progress_submit(levels[0].name, 9, 1, &notice, &error));
    int stars[LEVEL_COUNT];
    level_progress_read(stars, levels);
    assert_true(stars[0] == 3 && stars[1] == 2 && stars[2] == 0);
    assert_contains(run("isoterra levels").out, "**.");
    assert_contains(run("cat isoterra/headwaters.json").out, "\"version\":\t1");
    harness_close(harness);
}

TEST(options_that_have_no_say_in_a_board_are_refused)
{
    assert_int_equal(run("isoterra render --level notch --puzzle 1 -o a.png").status, 2);
    assert_int_equal(run("isoterra render --level notch --palette gray -o a.png").status, 2);
    assert_int_equal(run("isoterra render --level absent -o a.png").status, 2);
}

TEST(too_many_or_too_few_built_in_levels_are_an_error)
{
    static BuiltInLevel levels[LEVEL_COUNT];
    for (int count = CLASSIC_COUNT - 1; count <= CLASSIC_COUNT + 1; count += 2) {
        EmbeddedFile files[CLASSIC_COUNT + 2] = {0};
        for (int i = 0; i < count; i++)
            files[i] = *embedded_find("assets/classic", "01-notch", ".txt");
        Error error;
        assert_false(levels_read_from(levels, files, &error));
        char wanted[64];
        snprintf(wanted, sizeof wanted, "holds %d levels, but campaign.h counts %d", count, CLASSIC_COUNT);
        assert_contains(error.message, wanted);
    }
}

TEST(a_map_line_names_a_picture_beside_the_level_wherever_the_game_is_started)
{
    assert_int_equal(
        run("mkdir pack && cp \"$SOURCE\"/tests/headwaters/pairs/01-*.png pack/ground.png").status, 0);
    write_text("pack/level.txt", HEAD "map ground.png\ndig 4 6\n");
    assert_contains(run("isoterra solve --level pack/level.txt -o pack.txt && isoterra replay pack.txt").out,
                    "\"won\":true");
}

static Level read_level(const char *lines)
{
    char text[256], map_path[PATH_SIZE];
    snprintf(text, sizeof text, "isoterra-level 1\n%s", lines);
    write_text("row.txt", text);
    Level level;
    Error error;
    assert_ok(level_read(&level, map_path, "row.txt", NOT_AN_INPUT, &error));
    return level;
}

/* Earth, earth, rock, sand, a dry bed, sea, nothing and earth. */
static void paint_row(void)
{
    Rgba row[] = {{15, 15, 15, 255}, {255, 255, 255, 255}, {40, 0, 0, 255}, {32, 32, 0, 255},
                  {24, 0, 24, 255},  {0, 0, 16, 255},      {80, 80, 80, 0}, {72, 72, 72, 255}};
    write_bytes("row.rgba", row, sizeof row);
    write_text("row.hdr", "ENVI\nsamples = 8\nlines = 1\nbands = 4\ndata type = 1\ninterleave = bip\n");
    assert_int_equal(
        run("gdal_translate -q -of PNG row.rgba row.png && rm -f row.hdr row.png.aux.xml").status, 0);
}

TEST(a_pixels_brightness_is_its_height_and_its_hue_is_its_ground)
{
    static const Material materials[] = {MATERIAL_EARTH,  MATERIAL_EARTH, MATERIAL_ROCK, MATERIAL_SAND,
                                         MATERIAL_GRAVEL, MATERIAL_SEA,   MATERIAL_NONE, MATERIAL_EARTH};
    static const int heights[] = {1, 31, 5, 4, 3, 2, 0, 9};
    paint_row();
    const Level level = read_level("spring 0 0\ngarden 7 0\n");
    const Board *board = &level.board;
    for (int x = 0; x < COUNT_OF(heights); x++) {
        assert_int_equal(board->materials[board_index(board, (Cell){x, 0})], materials[x]);
        assert_int_equal(board->blocks.at[board_index(board, (Cell){x, 0})], heights[x]);
    }
    assert_string_equal(level.title, "row");
    assert_true(board->pieces[0].ink == INK_BLUE && board->pieces[1].ink == INK_ANY);
    assert_int_equal(stars_for(50, level.par), 3);
}

TEST(the_ground_refuses_a_move_past_its_limits_and_says_why)
{
    static const struct {
        int x, change, allowed;
        const char *refusal;
    } cases[] = {{0, -1, 1, "as deep"},   {0, 1, 4, "as high"},   {1, 1, 0, "as high"},
                 {1, -1, 4, "as deep"},   {2, 1, 0, "Rock"},      {3, -1, 0, "spring"},
                 {4, 1, 0, "Gardens"},    {5, 1, 0, "no ground"}, {6, 1, 0, "no ground"},
                 {7, -1, 0, "lives here"}};
    paint_row();
    const Level level = read_level("spring 3 0\ngarden 4 0\ncottage 7 0\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Move move = {{cases[i].x, 0}, cases[i].change};
        Blocks blocks = level.board.blocks;
        for (int done = 0; done < cases[i].allowed; done++)
            assert_true(move_apply(&level.board, &blocks, move));
        assert_contains(move_refusal(&level.board, &blocks, move), cases[i].refusal);
    }
}

static float shape_two_steps(int x, int y)
{
    return y == 0 ? 2056 * (float)(1 + x) : 2055;
}

TEST(each_line_of_a_level_reaches_its_board)
{
    land_save("row.png", land_of(4, 2, shape_two_steps));
    land_save("row.tif", land_of(4, 2, shape_ramp));
    const Level level = read_level("title Two words \ntip Go east\nbiome tropics\nspring 0 1 yellow\n"
                                   "garden 1 1 green\ngarden 2 1 blue\nbuild 3 0\ndig 2 0\n");
    const Board *board = &level.board;
    assert_string_equal(level.title, "Two words");
    assert_string_equal(level.tip, "Go east");
    assert_true(board->biome == BIOME_TROPICS && board->width == 4 && board->height == 2);
    assert_true(board->pieces[0].ink == INK_YELLOW && board->pieces[1].ink == INK_GREEN &&
                board->pieces[2].ink == INK_BLUE);
    assert_true(level.par == 2 && level.solution[0].change == 1 && level.solution[1].change == -1);

    const int last = board_index(board, (Cell){3, 0});
    assert_true(board->blocks.at[last] == 4 && board->blocks.at[board_index(board, (Cell){3, 1})] == 0);
    assert_int_equal(read_level("step 1028\nspring 0 0\ngarden 1 0\n").board.blocks.at[last], 8);
    assert_int_equal(read_level("map row.tif\nspring 0 0\ngarden 1 0\n").board.blocks.at[last], 3);
}

TEST(a_level_dropped_with_its_picture_shows_its_tip_and_follows_that_picture_in_the_same_view)
{
    write_level(HEAD "tip Mind the gap\n");
    Harness *harness = harness_open("islands");
    const Headwaters *game = headwaters_of(harness->game);
    harness_drop_together(harness, (const char *[]){"mine.png", "mine.txt", NULL});
    PLAY(harness, {"E", "map=islands; board=mine; board-turn=1; +Mind the gap"}, {"+ wait:30", ""});
    const uint64_t before = level_hash(&game->play.level);
    const double span = game->shown.camera.goal.width;
    assert_int_equal(run("isoterra convert mine.png --fill-voids -o new.png && mv new.png mine.png").status,
                     0);
    PLAY(harness, {"wait:20", "board-turn=1"});
    assert_true(level_hash(&game->play.level) != before && game->shown.camera.goal.width == span);
    harness_close(harness);
}

TEST(a_solution_that_does_not_win_or_none_at_all_cannot_be_solved)
{
    write_level(HEAD);
    assert_contains(run("isoterra solve --level mine.txt").err, "lists no solution");
    write_level(HEAD "build 4 6\n");
    assert_contains(run("isoterra solve --level mine.txt").err, "do not win it");
}

RUN_TESTS(T(too_many_or_too_few_built_in_levels_are_an_error), T(a_mistake_is_named_with_its_line),
          T(a_level_as_notepad_saves_it_is_the_same_level),
          T(a_dropped_level_opens_and_reloads_and_outlives_a_mistake),
          T(two_games_keep_each_others_stars_and_the_best_stays),
          T(options_that_have_no_say_in_a_board_are_refused),
          T(a_map_line_names_a_picture_beside_the_level_wherever_the_game_is_started),
          T(a_pixels_brightness_is_its_height_and_its_hue_is_its_ground),
          T(the_ground_refuses_a_move_past_its_limits_and_says_why),
          T(a_level_with_rows_needs_no_picture_and_follows_its_one_file),
          T(each_line_of_a_level_reaches_its_board),
          T(a_level_dropped_with_its_picture_shows_its_tip_and_follows_that_picture_in_the_same_view),
          T(a_solution_that_does_not_win_or_none_at_all_cannot_be_solved))
