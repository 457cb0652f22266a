/* Shaping a level with the mouse, a finger and keys. */
#include "steps.h"

#include "game/dispatch.h"
#include "headwaters/editor/shelf.h"
#include "headwaters/level_file.h"
#include "headwaters/sharing/level_code.h"
#include "support/reference.h"

#define STARTER "placed=blue spring 3 1,garden 6 5"

static void assert_ground(const Harness *harness, Cell cell, int height, Material material)
{
    const Board *board = &edited_level(harness)->board;
    assert_int_equal(board->blocks.at[board_index(board, cell)], height);
    assert_int_equal(board->materials[board_index(board, cell)], material);
}

static bool is_wet(const Harness *harness, Cell cell)
{
    const Play *play = &headwaters_of(harness->game)->play;
    return play->water.depth[board_index(&play->level.board, cell)] >= WET_DEPTH;
}

static void right_click(Harness *harness, Cell cell)
{
    const Cell point = harness_point_of(harness, cell);
    harness_move(harness, point.x, point.y);
    harness_button(harness, SDL_BUTTON_RIGHT, point.x, point.y, true);
    harness_button(harness, SDL_BUTTON_RIGHT, point.x, point.y, false);
}

TEST(the_ground_is_raised_lowered_and_painted_a_stroke_at_a_time)
{
    Harness *harness = open_new_level();
    PLAY(harness, {"Ctrl+Z", "says=Nothing to undo; -@edit-undo; -@edit-redo"},
         {"press:0,6 point:2,6 point:1,6 release:1,6", "ground; +@edit-undo"});
    for (int x = 0; x < 3; x++)
        assert_ground(harness, (Cell){x, 6}, 4, MATERIAL_EARTH);
    PLAY(harness, {"@edit-undo", "ground; -@edit-undo"});
    assert_ground(harness, (Cell){2, 6}, 3, MATERIAL_EARTH);
    PLAY(harness, {"@edit-redo", "ground; -@edit-redo"}, {"Ctrl+Y", "says=Nothing to redo"},
         {"Ctrl+Z click:6,7", "ground; -@edit-redo"});
    assert_ground(harness, (Cell){6, 7}, 2, MATERIAL_EARTH); /* out of the sea, as high as the shore */
    right_click(harness, (Cell){5, 4});
    assert_ground(harness, (Cell){5, 4}, 3, MATERIAL_EARTH);

    PLAY(harness, {"@edit-tool:2", "+Rock cannot be dug"}, {"click:1,4", "ground"},
         {"@edit-material:4 click:0,4", "ground; +Sand drinks"}, {"[ click:0,5", "ground; +A river bed"},
         {"@edit-material:1 click:6,5", "ground; placed=blue spring 3 1; +It needs a garden"});
    assert_ground(harness, (Cell){1, 4}, 5, MATERIAL_ROCK);
    assert_ground(harness, (Cell){0, 4}, 4, MATERIAL_SAND);
    assert_ground(harness, (Cell){0, 5}, 4, MATERIAL_GRAVEL);
    assert_ground(harness, (Cell){6, 5}, 0, MATERIAL_SEA);

    /* The water finds a new channel while it is being edited, and the scenery then follows. */
    assert_false(is_wet(harness, (Cell){4, 3}));
    PLAY(harness, {"Ctrl+Z", "ground; " STARTER}, {"@edit-tool:1 click:4,3", "ground"},
         {"wait:150", "+won before the first move; -@try-level"}, {"Enter", "says=It is won before*"});
    assert_true(is_wet(harness, (Cell){4, 3}));
    assert_memory_equal(&headwaters_of(harness->game)->shown.board->blocks,
                        &edited_level(harness)->board.blocks, sizeof(Blocks));
    harness_close(harness);
}

TEST(pieces_are_placed_inked_moved_and_erased)
{
    Harness *harness = open_new_level();
    PLAY(harness, {"@edit-tool:3 @edit-ink:3 click:1,4", STARTER ",green garden 1 4"},
         {"K click:1,4", STARTER ",garden 1 4"},
         {"@edit-piece:2 click:1,4", STARTER ",cottage 1 4; -@edit-ink:1; +A cottage must stay dry"},
         {"press:1,4 point:1,5 release:1,6", STARTER ",cottage 1 6"}, {"Ctrl+Z", STARTER ",cottage 1 4"},
         {"click:6,7", "says=A piece needs ground*"},
         {"@edit-tool:4 click:0,5", "says=Choose a piece first*"}, {"click:1,4", "+Where to?"},
         {"click:0,5", STARTER ",cottage 0 5; -Where to?"}, {"@edit-tool:5 click:0,5", STARTER},
         {"4 ] ] ] click:1,4", STARTER ",wheel 1 4; +The wheel needs a gate"},
         {"click:1,5", "says=A level has only one wheel*"},
         {"] click:1,5", STARTER ",wheel 1 4,shut-gate 1 5; +@try-level"},
         {"@edit-piece:4 click:1,4", STARTER ",shut-gate 1 5,well 1 4; +One well is alone"},
         {"Ctrl+S", "says=One well is alone*"},
         {"@edit-ink:2 click:0,4", STARTER ",shut-gate 1 5,well 1 4,yellow well 0 4; +A gate needs a wheel"},
         {"6 click:1,5 click:0,4 click:1,4 click:3,1", "placed=garden 6 5; +It needs a spring"},
         {"@send-level", "says=It needs a spring*"});
    right_click(harness, (Cell){6, 5});
    assert_int_equal(edited_level(harness)->board.piece_count, 0);
    harness_close(harness);
}

TEST(a_board_keeps_its_pairs_of_wells_some_land_and_its_limits)
{
    Level level;
    level_init_starter(&level);
    Board *board = &level.board;
    for (int x = 0; x < 4; x++)
        assert_null(board_place_piece(board, (Piece){PIECE_WELL, {x, 4}, INK_ANY}));
    board_remove_piece(board, (Cell){1, 4});
    assert_int_equal(well_partner(board, board_piece_at(board, (Cell){2, 4}))->cell.x, 3);
    assert_null(well_partner(board, board_piece_at(board, (Cell){0, 4})));
    assert_contains(board_move_piece(board, (Cell){2, 4}, (Cell){3, 4}), "already");

    for (int i = 0; i < 64; i++)
        board_place_piece(board, (Piece){PIECE_GARDEN, {i % 8, i / 8}, INK_ANY});
    assert_int_equal(board->piece_count, BOARD_MAX_PIECES);
    while (!board_shift_ground(board, (Cell){2, 0}, 1))
        continue;
    assert_int_equal(board->blocks.at[board_index(board, (Cell){2, 0})], BOARD_MAX_BLOCKS);
    for (int i = 0; i < 64 * 32; i++)
        board_shift_ground(board, (Cell){i % 8, i / 8 % 8}, -1);
    assert_int_equal(board_land_count(board), 1);
    assert_contains(board_resize(board, 1, 3), "needs some land");
}

TEST(keys_alone_make_a_level)
{
    Harness *harness = open_new_level();
    PLAY(harness, {"Down Space", "ground"}, {"Left Left Backspace", "ground"},
         {"4 Down ] ] Space", STARTER ",paddy 2 5"}, {"5 Space Left Space", STARTER ",paddy 1 5"},
         {"Backspace", STARTER}, {"I", ""});
    assert_ground(harness, (Cell){4, 4}, 6, MATERIAL_EARTH);
    assert_ground(harness, (Cell){2, 4}, 4, MATERIAL_EARTH);
    assert_true(headwaters_of(harness->game)->numbers_every_cell);
    PLAY(harness, {"@editor-menu", "screens=editor_menu; +Save as a file"},
         {"Esc Esc", "screens=; mode=explore"});
    harness_close(harness);
}

TEST(the_panel_sets_the_size_the_setting_and_the_rules)
{
    Harness *harness = open_new_level();
    PLAY(harness, {"@level-panel", "screens=level_panel; -@level-limit:-1"},
         {"@level-setting:3", "setting=tropics"}, {"@level-width:1", "ground=9x8 *"},
         {"@level-depth:-1", "ground=9x7 *"});
    assert_ground(harness, (Cell){8, 5}, 3, MATERIAL_EARTH);
    PLAY(harness, {"@level-depth:-1 @level-depth:-1", "ground=9x5 *; placed=blue spring 3 1"},
         {"@level-depth:-1 @level-depth:-1", "ground=9x3 *; -@level-depth:-1"},
         {"Ctrl+Z Ctrl+Z Ctrl+Z", "ground=9x6 *; " STARTER},
         {"@level-limit:1 @level-limit:1", "rules=limit 2"},
         {"@level-carry", "rules=carry, limit 4; +Limit of digs"},
         {"@level-limit:-1", "rules=carry, limit 2"}, {"@level-carry", "rules=limit 1"},
         {"@level-panel-tab:1", "-@level-words:3"}, {"@level-words:1", "screens=level_panel,words_dialog"});
    type_text(harness, "Mind the step");
    PLAY(harness, {"@words-done @level-words:2", "words=Mind the step||"});
    type_text(harness, "Look left");
    PLAY(harness,
         {"Esc", "screens=level_panel; words=Mind the step|Look left|; +Look left; +@level-words:3"});
    harness_close(harness);
}

TEST(the_widest_and_the_barest_boards_can_be_worked_on)
{
    Harness *harness = open_new_level();
    for (int i = 0; i < BOARD_MAX_SIDE; i++) {
        app_send(harness->app, editor_command(EDITOR_HEIGHT, -1));
        app_send(harness->app, editor_command(EDITOR_WIDTH, 1));
    }
    PLAY(harness, {"O", "screens=level_panel; ground=48x3 *; -@level-width:1; +@level-width:-1"});

    Level islet = {.board = {.width = 3, .height = 3}};
    board_paint(&islet.board, (Cell){1, 1}, MATERIAL_ROCK);
    editor_open(harness->game, &islet);
    PLAY(harness, {"Down Space", "says=That is as high*"}, {"3 ] ] Space", "says=A level needs some land"},
         {"1 Right Space", "ground"});
    assert_ground(harness, (Cell){2, 1}, BOARD_MAX_BLOCKS, MATERIAL_EARTH);
    app_draw(harness->app);
    harness_close(harness);
}

TEST(a_long_line_scrolls_to_keep_the_caret_in_view)
{
    Harness *harness = open_new_level();
    script_input(harness, "O @level-panel-tab:1 @level-words:1 wait:60");
    type_text(harness,
              "First the water runs down past the old mill, and then it turns by the rock, and at last");
    check_reference("editor-long-line", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

TEST(a_title_takes_any_text_and_is_one_step_of_undo)
{
    Harness *harness = open_new_level();
    PLAY(harness, {"@level-words", "screens=words_dialog"}, {"N G S 1 Space", ""});
    assert_true(SDL_IsTextInputActive());
    type_text(harness, "Héron 日本🌊\n<b>");
    assert_string_equal(edited_level(harness)->title, "Héron 日本🌊<b>");
    PLAY(harness, {"Left Left Left Backspace", "title=Héron 日本<b>"},
         {"Home Right Delete", "title=Hron 日本<b>"});
    SDL_SetClipboardText("ä\t");
    PLAY(harness, {"Ctrl+V", "title=Häron 日本<b>"}, {"End Backspace", "title=Häron 日本<b"},
         {"Ctrl+A Delete", "title=Untitled"});
    for (int i = 0; i < 22; i++)
        type_text(harness, "川");
    assert_int_equal(strlen(edited_level(harness)->title), 63);
    PLAY(harness, {"wait:1", "+There is no room for more"}, {"Enter", "screens="},
         {"Ctrl+Z", "title=My level"}, {"Ctrl+Z", "says=Nothing to undo"});
    assert_false(SDL_IsTextInputActive());
    harness_close(harness);
}

static void tap(Harness *harness, int action, int x)
{
    harness_tap(harness, harness_place_of(harness, editor_command(action, x)));
    harness_wait(harness, 1);
}

static void tap_cell(Harness *harness, Cell cell)
{
    harness_tap(harness, harness_point_of(harness, cell));
    harness_wait(harness, 1);
}

TEST(a_finger_makes_proves_and_sends_a_level_that_is_won_from_its_link)
{
    assert_int_equal(run("rm -rf isoterra").status, 0);
    Harness *harness =
        harness_open_page("--size 390x700", (PageVisit){"https://example.org/", .by_touch = true});
    script_input(harness, "Shift+L @new-level");
    tap(harness, EDITOR_TOOL, EDIT_LOWER);
    tap_cell(harness, (Cell){1, 5});
    tap_cell(harness, (Cell){1, 5});
    tap(harness, EDITOR_TOOL, EDIT_PLACE);
    tap(harness, EDITOR_PIECE, PIECE_PADDY);
    tap_cell(harness, (Cell){1, 5});
    tap(harness, EDITOR_PIECE, PIECE_WELL);
    tap_cell(harness, (Cell){2, 4});
    tap_cell(harness, (Cell){6, 4});
    tap(harness, EDITOR_PROVE, 0);
    wait_for_prover(harness);
    PLAY(harness,
         {"wait:130", STARTER
          ",paddy 1 5,well 2 4,well 6 4; par=1; +There is a way in 1 block. This has three answers."});
    check_reference("editor-phone", harness_picture(harness));
    tap(harness, EDITOR_SEND, 0);
    char *link = SDL_GetClipboardText();
    assert_contains(link, "https://example.org/?level=HW");
    harness_close(harness);

    harness = harness_open_afresh("");
    SDL_SetClipboardText(link);
    SDL_free(link);
    PLAY(harness, {"Ctrl+V", "mode=headwaters; board=My level; pieces=5"},
         {"X click:3,5 wait:200", "tool=build; cursor; moved=1; stars=3"});
    harness_close(harness);
    assert_references_matched();
}

static void assert_same_level(const Level *got, const Level *wanted)
{
    expect(level_equal(got, wanted), "%s has changed", wanted->title);
    assert_string_equal(level_code(got).text, level_code(wanted).text);
    assert_int_equal(got->par, wanted->par);
}

static void edit_at_random(Game *game, Random *random)
{
    static const int choices[] = {EDITOR_TOOL,  EDITOR_TOOL,  EDITOR_MATERIAL, EDITOR_PIECE, EDITOR_INK,
                                  EDITOR_BIOME, EDITOR_WIDTH, EDITOR_HEIGHT,   EDITOR_CARRY, EDITOR_LIMIT};
    const Command choice =
        editor_command(choices[random_below(random, COUNT_OF(choices))], random_below(random, 12) - 4);
    game_apply(game, &choice);
    const Board *board = &editor_of(game)->level.board;
    stroke_begin(game, random_below(random, 4) == 0);
    for (int i = 0; i < 2; i++)
        stroke_continue(game,
                        (Cell){random_below(random, board->width), random_below(random, board->height)});
    stroke_end(game);
}

/* Each built-in level is opened, changed at random, kept, brought back by undo, and saved. */
TEST(any_level_survives_the_editor_unchanged)
{
    Harness *harness = harness_open_afresh("");
    Game *game = harness->game;
    Random random = {(uint64_t)test_setting("EDITOR_SEED", 28)};
    Shelf shelf = {0};
    for (int index = 0; index < LEVEL_COUNT; index++) {
        const Level *original = &headwaters_of(game)->levels[index].level;
        assert_int_equal(run("rm -f isoterra/my-levels.json *.txt").status, 0);
        open_level(game, index);
        harness_press(harness, 'e', KMOD_LCTRL);
        assert_int_equal(game->mode, MODE_EDITOR);
        assert_same_level(edited_level(harness), original);

        for (int i = 0; i < 12; i++)
            edit_at_random(game, &random);
        harness_wait(harness, 1);
        shelf_read(&shelf);
        assert_int_equal(shelf.count, 1);
        expect(level_equal(&shelf.items->level, edited_level(harness)), "the draft of %s differs",
               original->title);

        while (editor_step_history(game, -1))
            continue;
        assert_same_level(edited_level(harness), original);
        harness_press(harness, 's', KMOD_LCTRL);
        const char *path = game->notice.text + strlen("Saved as ");
        Level saved;
        char map_path[PATH_SIZE];
        Error error;
        assert_ok(level_read(&saved, map_path, path, NOT_AN_INPUT, &error));
        assert_same_level(&saved, original);
    }
    shelf_free(&shelf);
    harness_close(harness);
}

TEST(the_editor_looks_as_approved)
{
    Harness *harness = open_new_level();
    check_reference("editor-new", harness_picture(harness));
    script_input(harness, "4 F2");
    check_reference("editor-title", harness_picture(harness));
    script_input(harness, "Esc 3 Shift+Enter");
    wait_for_prover(harness);
    script_input(harness, "A wait:200");
    check_reference("editor-answer", harness_picture(harness));
    script_input(harness, "4 O wait:60");
    check_reference("editor-panel", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

TEST(a_drag_that_ends_between_two_ticks_reaches_its_last_cell)
{
    Harness *harness = open_new_level();
    script_input(harness, "4 @edit-piece:3 press:1,4");
    const Cell end = harness_point_of(harness, (Cell){0, 4});
    harness_move(harness, end.x, end.y);
    harness_button(harness, SDL_BUTTON_LEFT, end.x, end.y, false);
    PLAY(harness, {"wait:1", STARTER ",paddy 0 4; +A paddy on the shore"});
    harness_close(harness);

    harness = harness_open_afresh("--level mangrove-flats");
    script_input(harness, "press:6,5");
    const Cell next = harness_point_of(harness, (Cell){7, 5});
    harness_move(harness, next.x, next.y);
    harness_button(harness, SDL_BUTTON_LEFT, next.x, next.y, false);
    assert_int_equal(play_spent(&headwaters_of(harness->game)->play), 2);
    harness_close(harness);
}

RUN_TESTS(T(a_drag_that_ends_between_two_ticks_reaches_its_last_cell),
          T(the_ground_is_raised_lowered_and_painted_a_stroke_at_a_time),
          T(pieces_are_placed_inked_moved_and_erased),
          T(a_board_keeps_its_pairs_of_wells_some_land_and_its_limits), T(keys_alone_make_a_level),
          T(the_panel_sets_the_size_the_setting_and_the_rules),
          T(the_widest_and_the_barest_boards_can_be_worked_on),
          T(a_long_line_scrolls_to_keep_the_caret_in_view), T(a_title_takes_any_text_and_is_one_step_of_undo),
          T(a_finger_makes_proves_and_sends_a_level_that_is_won_from_its_link),
          T(any_level_survives_the_editor_unchanged), T(the_editor_looks_as_approved))
