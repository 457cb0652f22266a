/* The list of levels, and the file that keeps them. */
#include "steps.h"

#include "headwaters/editor/my_levels.h"
#include "headwaters/sharing/level_code.h"
#include "support/reference.h"

#define STORE "isoterra/my-levels.json"

static int kept_count(void)
{
    Shelf shelf = {0};
    shelf_read(&shelf);
    const int count = (int)shelf.count;
    shelf_free(&shelf);
    return count;
}

static int stars_in_row(const Harness *harness, int row)
{
    return kept_level_stars(&my_levels_of(harness->game)->rows[row].kept);
}

static void store(KeptLevel *kept)
{
    Error notice, error;
    assert_ok(shelf_store(kept, &notice, &error));
}

TEST(a_draft_is_kept_at_once_and_carries_on_in_the_next_game)
{
    Harness *harness = open_new_level();
    assert_int_equal(kept_count(), 0);
    script_input(harness, "click:0,4 4 @edit-piece:4 click:1,4");
    const Level draft = *edited_level(harness);
    assert_int_equal(run("cp " STORE " as-if-crashed.json").status, 0);
    harness_close(harness);

    assert_int_equal(run("cp as-if-crashed.json " STORE).status, 0);
    harness = harness_open(WINDOW);
    PLAY(harness, {"Shift+L", "screens=my_levels; +My level; +Your draft; -@play-my-level"},
         {"@edit-my-level", "screens=; mode=editor; +One well is alone"});
    assert_true(level_equal(edited_level(harness), &draft));
    PLAY(harness, {"6 click:1,4", "placed"},
         {"L @play-my-level click:4,5 wait:150", "mode=headwaters; says=*par at 1"},
         {"Esc L", "mode=editor; screens=my_levels; +Yours, par 1"});
    assert_int_equal(kept_count(), 1);
    assert_int_equal(stars_in_row(harness, 0), 3);
    script_input(harness, "Esc 1 click:0,6 L");
    assert_int_equal(stars_in_row(harness, 0), 0); /* that board has not been won */
    harness_close(harness);
}

TEST(a_level_that_is_sent_is_kept_once_with_its_best_stars)
{
    Level level;
    level_init_starter(&level);
    level.stated_par = 1;
    snprintf(level.title, sizeof level.title, "From \"Ann\"");
    char arguments[512];
    snprintf(arguments, sizeof arguments, WINDOW " --level %.400s", level_code(&level).text);
    Harness *harness = harness_open_afresh(arguments);
    script_input(harness, "click:0,4 click:4,5 wait:240");
    PLAY(harness, {"Enter", "screens=my_levels; +From \"Ann\"; +Sent to you, par 1"});
    assert_int_equal(stars_in_row(harness, 0), 2);
    script_input(harness, "@play-my-level click:4,5 wait:240");
    harness_close(harness);

    harness = harness_open(arguments);
    script_input(harness, "click:0,4 click:4,5 wait:240 Enter");
    assert_int_equal(kept_count(), 1);
    assert_int_equal(stars_in_row(harness, 0), 3);
    PLAY(harness, {"@edit-my-level", "screens=; mode=editor; par=1"}, {"click:0,4", "ground; par=0"});
    assert_int_equal(kept_count(), 2); /* a copy was edited */
    harness_close(harness);
}

TEST(a_file_that_is_worked_on_keeps_one_place)
{
    const char *text = "isoterra-level 2\nrow 3 %d 3\nspring 0 0\ngarden 2 0\n";
    Harness *harness = harness_open_afresh("");
    for (int height = 5; height < 8; height++) {
        assert_int_equal(run("printf '%s' %d > worked.txt", text, height).status, 0);
        script_input(harness, "drop:worked.txt");
    }
    PLAY(harness, {"Esc Shift+L", "mode=explore; screens=my_levels; +worked"});
    assert_int_equal(kept_count(), 1);
    assert_int_equal(my_levels_of(harness->game)->rows[0].kept.level.board.blocks.at[7], 7);
    harness_close(harness);
}

TEST(the_list_has_pages_and_a_deleted_level_can_come_back)
{
    Harness *harness = harness_open_afresh("--size 800x480");
    for (int i = 0; i < 7; i++) {
        store(&(KeptLevel){.is_sent = i % 2,
                           .best = i,
                           .level = headwaters_of(harness->game)->levels[FIRST_LEVEL + 34 * i / 6].level});
    }
    PLAY(harness, {"Shift+L wait:6", "screens=my_levels; +Two Valleys; -First Cut; +1 of 2"},
         {"@delete-my-level:3", "+Deleted; -@edit-my-level:3"});
    check_reference("my-levels", harness_picture(harness));
    assert_int_equal(kept_count(), 6);
    PLAY(harness, {"@delete-my-level:3", "-Deleted"}, {"@my-levels-next", "+First Cut; -Two Valleys"},
         {"@delete-my-level:0 Esc Shift+L", "-1 of 2; -First Cut; +Watersmeet"});
    assert_int_equal(kept_count(), 6);
    harness_close(harness);
    assert_references_matched();
}

TEST(a_level_starts_from_the_land_in_view_or_from_free_play)
{
    Harness *harness = harness_open_afresh("alps");
    PLAY(harness, {"Shift+L", "screens=my_levels; +is kept here"},
         {"@level-from-land",
          "screens=; mode=editor; ground=12x12 *; placed=blue spring *; +It needs a garden"});
    script_input(harness, "Esc Ctrl+J Down D");
    const Blocks dug = headwaters_of(harness->game)->play.blocks;
    assert_true(play_spent(&headwaters_of(harness->game)->play) > 0);
    script_input(harness, "Ctrl+E");
    assert_memory_equal(&edited_level(harness)->board.blocks, &dug, sizeof dug);
    harness_close(harness);
}

TEST(two_windows_lose_nothing_of_each_other)
{
    assert_int_equal(run("rm -rf isoterra").status, 0);
    KeptLevel first = {0};
    level_init_starter(&first.level);
    store(&first);
    KeptLevel second = first;
    first.level.board.limit = 1;
    second.level.board.limit = 2;
    for (int i = 0; i < 2; i++) {
        store(&first);
        store(&second);
    }
    Shelf shelf = {0};
    shelf_read(&shelf);
    assert_int_equal(shelf.count, 2);
    assert_int_equal(shelf.items[0].level.board.limit, 2);
    assert_int_equal(shelf.items[1].level.board.limit, 1);
    shelf_free(&shelf);
    assert_int_equal(run("grep -q '\"version\":.*1' " STORE).status, 0);
}

TEST(a_damaged_or_newer_file_is_never_written_over)
{
    Harness *harness = open_new_level();
    assert_int_equal(run("mkdir -p isoterra").status, 0);
    write_text(STORE, "{\"version\": 2, \"levels\": {}}");
    PLAY(harness, {"click:0,4", "ground; says=*newer isoterra*"}, {"click:0,5", "ground"});
    write_text(STORE, "{\"version\": 1, \"lev");
    PLAY(harness, {"click:0,6", "ground; says=*was damaged*"});
    assert_int_equal(kept_count(), 1);

    write_text(STORE, "{\"version\": 1, \"levels\": {\"a\": 3, \"b\": {\"text\": \"isoterra-level 2\"},"
                      "\"c\": {\"text\": \"isoterra-level 2\\nrow 1\\nspring 9 9\"},"
                      "\"d\": {\"text\": \"isoterra-level 2\\nrow 1\\ndig 40 40\"}}}");
    PLAY(harness, {"click:1,6 L", "ground; screens=my_levels"});
    assert_int_equal(my_levels_of(harness->game)->row_count, 1);
    assert_int_equal(run("grep -q 'spring 9 9' " STORE).status, 0);
    harness_close(harness);
}

RUN_TESTS(T(a_draft_is_kept_at_once_and_carries_on_in_the_next_game),
          T(a_level_that_is_sent_is_kept_once_with_its_best_stars),
          T(a_file_that_is_worked_on_keeps_one_place),
          T(the_list_has_pages_and_a_deleted_level_can_come_back),
          T(a_level_starts_from_the_land_in_view_or_from_free_play),
          T(two_windows_lose_nothing_of_each_other), T(a_damaged_or_newer_file_is_never_written_over))
