/* What the dialogs about a map say, and what each answer does. */
#include "document/dialogs.h"
#include "support/edits.h"
#include "support/script.h"

#define RELOADED "screens=; says=*; at=*; "

static Harness *edit_hills(void)
{
    Harness *harness = edits_open_hills("hills.png", "--still");
    land_save("other.png", land_of(64, 64, shape_hills));
    edits_raise(harness, (Cell){50, 50});
    script_input(harness, "Esc");
    return harness;
}

TEST(the_question_before_another_map_names_this_one_and_has_three_answers)
{
    Harness *harness = edit_hills();
    PLAY(harness,
         {"drop:other.png",
          "screens=save_dialog; +Save your edits first?; +You have changed hills.png; -@save-as"},
         {"@back", "screens="},
         {"drop:other.png wait:3 @discard", RELOADED "map=other.png; heights; unsaved=no"},
         {"Ctrl+Z", "says=Nothing to undo"});
    assert_false(path_exists("hills-edited.png"));
    harness_close(harness);

    harness = edit_hills();
    PLAY(harness, {"drop:other.png wait:3 @save-first",
                   "map=other.png; heights; unsaved=no; at=*; says=Saved as */hills-edited.png"});
    assert_true(edits_file_has("hills-edited.png", (Cell){50, 50}));
    harness_close(harness);
}

TEST(a_window_that_saves_on_its_way_out_stays_long_enough_to_say_where)
{
    Harness *harness = edit_hills();
    PLAY(harness, {"Esc", "screens=save_dialog"},
         {"Enter wait:30", "screens=; map=hills-edited.png; unsaved=no; says=Saved as *"},
         {"wait:90", "window=closed"});
    harness_close(harness);
}

TEST(a_file_that_changes_under_edits_is_asked_about_in_its_own_words)
{
    Harness *harness = edit_hills();
    land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_ramp));
    PLAY(harness, {"wait:30", "screens=save_dialog; +The file has changed; +Load the new one; +@save-as"},
         {"Esc wait:60", "screens="});
    land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_flat));
    PLAY(harness, {"wait:30 D", "screens=; heights; unsaved=no"});
    assert_near(heightmap_at(&harness->game->terrain->map, 50, 50), 100, 0);
    harness_close(harness);
}

TEST(the_offer_to_restore_names_the_map_and_the_answer_counts_its_tiles)
{
    Harness *harness = edit_hills();
    edits_raise(harness, (Cell){80, 16});
    harness_wait(harness, 90);
    edits_crash(harness);
    harness = harness_open("other.png");
    PLAY(harness, {"", "screens=recovery_dialog; +your edits to hills.png, begun 2; -no longer where"},
         {"@restore-later", "screens="});
    harness_close(harness);
    harness = harness_open("other.png");
    PLAY(harness,
         {"@restore-edits", "screens=; map=hills.png; heights; unsaved=yes; at=*; "
                            "says=Restored your edits to hills.png: 2 tiles. They are not saved yet"});
    harness_close(harness);
}

static void answer(Harness *harness, ReadingChoice choice, int index)
{
    harness_choose_with(harness, &reading_actions[READING_CHOOSE], (int)choice * ANSWERS_A_CHOICE + index);
}

static void assert_read_as(Harness *harness, const char *path, const char *options)
{
    script_input(harness, "Enter");
    Heightmap wanted = edits_read(path, options);
    assert_same_land(&harness->game->terrain->map, &wanted);
    heightmap_free(&wanted);
}

TEST(each_answer_about_a_raw_file_reads_it_as_its_option_does)
{
    static const struct {
        int samples, byte_order;
        const char *options;
    } cases[] = {
        {1, 0, "--raw-size=16x32\n--raw-type=u8"},
        {2, 2, "--raw-size=16x16\n--raw-type=u16\n--byte-order=big"},
        {3, 1, "--raw-size=16x16\n--raw-type=i16\n--byte-order=little"},
        {4, 2, "--raw-size=16x8\n--raw-type=f32\n--byte-order=big"},
    };
    uint8_t bytes[512];
    for (int i = 0; i < COUNT_OF(bytes); i++)
        bytes[i] = (uint8_t)(i % 4 == 0 ? 0x42 : 100 + i / 8);
    write_bytes("grid.raw", bytes, sizeof bytes);
    Harness *harness = harness_open_afresh("grid.raw --raw-size 16x16 --size 800x480");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        script_input(harness, "Shift+O");
        answer(harness, CHOICE_SAMPLES, cases[i].samples);
        answer(harness, CHOICE_BYTE_ORDER, cases[i].byte_order);
        assert_read_as(harness, "grid.raw", cases[i].options);
    }
    PLAY(harness, {"Shift+O 7 - .", "screens=reading_dialog; -@reading-accept"}, {"Enter", ""},
         {"Backspace 3 2", "+\n32\n4\n; +@reading-accept"}, {"Tab Tab -", "-@reading-accept"},
         {"5", "+\n-5\n; +@reading-accept"});
    harness_close(harness);
}

TEST(each_answer_about_a_picture_reads_it_as_its_option_does_and_the_crop_stays)
{
    static const char *const encodings[] = {"--encoding=value", "--encoding=terrarium",
                                            "--encoding=terrain-rgb"};
    assert_int_equal(run("isoterra convert noise:1 --map-size 32x32 --layer colour -o paint.png").status, 0);
    Harness *harness = harness_open_afresh("paint.png --crop 2,3,20x10 --size 800x480");
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        char options[96];
        snprintf(options, sizeof options, "--crop=2,3,20x10\n--no-data=none\n%s%s", encodings[i],
                 i > 0 ? "\n--invert" : "");
        script_input(harness, "Shift+O");
        answer(harness, CHOICE_ENCODING, i + 1);
        answer(harness, CHOICE_NO_DATA, NO_DATA_NONE);
        if (i == 1)
            answer(harness, CHOICE_INVERT, true);
        assert_read_as(harness, "paint.png", options);
    }
    harness_close(harness);

    harness = harness_open("blank --map-size 8x8");
    PLAY(harness, {"Shift+O", "says=This map did not come from a file"});
    harness_close(harness);
}

TEST(a_folder_leaves_out_hidden_files_and_folders_and_maps_dropped_together_are_the_list)
{
    assert_int_equal(run("rm -rf ./* && mkdir -p maps/b.png").status, 0);
    land_save("maps/a.png", land_of(8, 8, shape_hills));
    land_save("maps/c.png", land_of(8, 8, shape_ramp));
    assert_int_equal(run("cp maps/a.png maps/.hidden.png && cp maps/a.png z.png").status, 0);
    Harness *harness = harness_open("maps");
    PLAY(harness, {"PageDown", "map=c.png; heights"}, {"PageDown", "map=a.png; heights"});
    harness_drop_together(harness, (const char *[]){"z.png", "maps/c.png", NULL});
    PLAY(harness, {"", "map=z.png"}, {"PageDown", "map=c.png; heights"}, {"PageDown", "map=z.png; heights"});
    harness_close(harness);
}

TEST(a_folder_is_in_order_of_name_whatever_order_its_files_were_made_in)
{
    land_save("one.png", land_of(8, 8, shape_hills));
    assert_int_equal(run("mkdir made && for n in 3 0 5 1 6 4 2; do cp one.png made/$n.png; done").status, 0);
    Harness *harness = harness_open_afresh("made");
    for (int i = 0; i < 7; i++) {
        assert_int_equal(harness_map_name(harness)[0], '0' + i);
        script_input(harness, "PageDown");
    }
    harness_close(harness);
}

TEST(a_file_that_is_dropped_on_a_linked_page_can_be_read_another_way)
{
    land_save("dropped.png", land_of(8, 8, shape_hills));
    Harness *harness = harness_open_page("valley", (PageVisit){.address = "https://host/", .by_link = true});
    script_input(harness, "wait:1 drop:dropped.png");
    PLAY(harness, {"Shift+O", "screens=reading_dialog"});
    harness_close(harness);
}

RUN_TESTS(T(the_question_before_another_map_names_this_one_and_has_three_answers),
          T(a_window_that_saves_on_its_way_out_stays_long_enough_to_say_where),
          T(a_file_that_changes_under_edits_is_asked_about_in_its_own_words),
          T(the_offer_to_restore_names_the_map_and_the_answer_counts_its_tiles),
          T(each_answer_about_a_raw_file_reads_it_as_its_option_does),
          T(each_answer_about_a_picture_reads_it_as_its_option_does_and_the_crop_stays),
          T(a_folder_leaves_out_hidden_files_and_folders_and_maps_dropped_together_are_the_list),
          T(a_folder_is_in_order_of_name_whatever_order_its_files_were_made_in),
          T(a_file_that_is_dropped_on_a_linked_page_can_be_read_another_way))
