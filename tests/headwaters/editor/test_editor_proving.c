/* Trying, proving and sending a level. */
#include "steps.h"

#include "headwaters/sharing/level_code.h"

static Level level_on_clipboard(void)
{
    char *text = SDL_GetClipboardText();
    Level level;
    Error error;
    assert_contains(text, LEVEL_CODE_MARK);
    char *code = strstr(text, LEVEL_CODE_MARK);
    code[strspn(code, LEVEL_CODE_DIGITS)] = '\0';
    assert_ok(level_from_code(&level, code, &error));
    SDL_free(text);
    return level;
}

TEST(a_win_sets_a_first_par_and_the_prover_shows_the_shortcut)
{
    Harness *harness = open_new_level();
    PLAY(harness, {"A", "says=There is no answer to show*"}, {"@try-level", "mode=headwaters; +Edit"},
         {"click:0,4 Esc", "mode=editor; par=0"},
         {"Enter click:0,4 click:4,5 wait:150", "mode=headwaters; stars=3; says=That sets its par at 2"},
         {"Enter", "mode=editor; par=2; +Par is 2"}, {"@prove-level", "par=[12]"});
    wait_for_prover(harness);
    PLAY(harness,
         {"wait:1", "par=1; +There is a way in 1 block, shorter than your 2. This has eight answers."},
         {"@show-answer", "answer=1; +Answer 1 of 8; +Dig; +Next"}, {"wait:200", "-won before"});
    assert_true(headwaters_of(harness->game)->play.won);
    PLAY(harness, {"A A A A A A A", "answer=8; +Build; +Hide"}, {"A", "answer=0; +There is a way in 1"},
         {"@show-answer", "answer=1"}, {"@edit-tool:0", "answer=0; -Hide"},
         {"@send-level", "says=Copied the level's*"});
    const Level sent = level_on_clipboard();
    assert_int_equal(sent.stated_par, 1);
    assert_true(board_hash(&sent.board) == board_hash(&edited_level(harness)->board));

    /* The par lasts while its answer wins, and the verdict while the board is the one that was proved. */
    PLAY(harness, {"A click:0,6", "ground; +Par is 1; +@prove-level"},
         {"Ctrl+Z", "ground; +This has eight answers"}, {"3 click:4,2", "ground; par=0; +Try it yourself"},
         {"Ctrl+Z", "ground; par=1"}, {"Enter click:0,4 click:4,5 wait:240 Enter", ""});
    harness_close(harness);
}

static Harness *edit_text(const char *text)
{
    write_text("level.txt", text);
    Harness *harness = harness_open_afresh("--level level.txt");
    script_input(harness, "Ctrl+E");
    return harness;
}

static void prove(Harness *harness)
{
    script_input(harness, "@prove-level");
    wait_for_prover(harness);
}

TEST(the_prover_says_when_there_is_one_answer_or_none)
{
    Harness *harness =
        edit_text("isoterra-level 2\nrow 9r 9r 9r 9r\nrow 9r 5r 9 9r\nrow 9r 5r 9r 9r\nrow 9r 4r 9r 9r\n"
                  "spring 1 1\ngarden 3 1\n");
    prove(harness);
    PLAY(harness, {"wait:1", "+Nothing wins within 6.; -@show-answer"},
         {"O @level-limit:1 @level-limit:1 Esc", "rules=limit 2; -Nothing wins"});
    prove(harness);
    PLAY(harness, {"wait:1", "+Nothing wins within 2."},
         {"@send-level", "screens=send_dialog; +Nobody has won this yet; -@prove-level"},
         {"@copy-edited-level", "screens=; says=Copied the level's*"});
    assert_int_equal(level_on_clipboard().board.limit, 2);
    harness_close(harness);

    harness =
        edit_text("isoterra-level 2\nrow 9r 9r 9r 9r\nrow 9r 5r 8 6r\nrow 9r 5r 9r 9r\nrow 9r 4r 9r 9r\n"
                  "spring 1 1\ngarden 3 1\n");
    PLAY(harness, {"S", "screens=send_dialog"});
    prove(harness);
    PLAY(harness, {"wait:1", "par=3; +There is a way in 3 blocks. It is the only answer."},
         {"A", "answer=1; +Dig 3"}, {"O @level-limit:1", "screens=level_panel; rules=limit 3; answer=0"});
    harness_close(harness);
}

TEST(a_long_search_stops_when_asked_or_when_the_board_changes)
{
    Harness *harness = open_new_level();
    PLAY(harness, {"4 @edit-ink:2 click:1,4", "placed"}, {"Shift+Enter", "+Looking for a way in; +Stop"});
    assert_true(app_is_busy(harness->app));
    PLAY(harness, {"@prove-level", "+Stopped.; +Prove"},
         {"Shift+Enter click:0,4", "placed; +Try it yourself"});
    assert_false(app_is_busy(harness->app));
    PLAY(harness, {"Shift+Enter Esc", "mode=explore"});
    assert_false(app_is_busy(harness->app));
    harness_close(harness);
}

TEST(a_saved_file_never_replaces_another_and_opens_by_a_drop)
{
    Harness *harness = open_new_level();
    prove(harness);
    PLAY(harness, {"Ctrl+S", "says=Saved as */my-level.txt"},
         {"@editor-menu @save-edited-level", "says=Saved as */my-level-2.txt"},
         {"drop:my-level.txt", "mode=headwaters; board=My level"});
    assert_int_equal(headwaters_of(harness->game)->play.level.par, 1);
    harness_close(harness);
}

RUN_TESTS(T(a_win_sets_a_first_par_and_the_prover_shows_the_shortcut),
          T(the_prover_says_when_there_is_one_answer_or_none),
          T(a_long_search_stops_when_asked_or_when_the_board_changes),
          T(a_saved_file_never_replaces_another_and_opens_by_a_drop))
