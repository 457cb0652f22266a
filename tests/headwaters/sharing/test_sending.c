/* A level on its way from one player to another: copied, pasted, dropped, linked, recorded and filmed. */
#include "app/view_command.h"
#include "film/service.h"
#include "headwaters/level_file.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/level_writer.h"
#include "headwaters/sharing/service.h"
#include "headwaters/sharing/win_clip.h"
#include "platform/json.h"
#include "support/reference.h"
#include "support/script.h"

#include <SDL.h>
#include <stdio.h>

#define ADDRESS "https://host/game/"
#define FIXTURES "\"$SOURCE\"/tests/headwaters/sharing/"
#define TITLE "Twin <b>\"Wells\"</b> %s 水"
#define SMALL " --size 800x480 --still"
#define TO_FIRST_DAM "Left Left Left "
#define BUILD_DAMS "B B Right Right Right Down B wait:300"
#define WINNING_KEYS TO_FIRST_DAM BUILD_DAMS

/* Leaves its file as mine.txt. */
static Level twin_wells(void)
{
    assert_int_equal(run("cp " FIXTURES "well-and-paddy.txt mine.txt").status, 0);
    Level level;
    char map_path[PATH_SIZE];
    Error error;
    assert_ok(level_read(&level, map_path, "mine.txt", NOT_AN_INPUT, &error));
    return level;
}

static LevelCode its_code(void)
{
    const Level level = twin_wells();
    return level_code(&level);
}

static Harness *open_code(const char *options)
{
    char arguments[512];
    snprintf(arguments, sizeof arguments, "--level %s%s", its_code().text, options);
    return harness_open_afresh(arguments);
}

static void assert_clipboard(const char *before, const char *last)
{
    char wanted[1024], *copied = SDL_GetClipboardText();
    snprintf(wanted, sizeof wanted, "%s%s", before, last);
    assert_string_equal(copied, wanted);
    SDL_free(copied);
}

static void assert_sent_level_is_open(Harness *harness)
{
    assert_true(headwaters_plays_guest(harness->game, &sent_origin) && harness->game->open_screen_count == 0);
    assert_string_equal(headwaters_of(harness->game)->play.level.title, TITLE);
    assert_true(harness_shows(harness, TITLE) && harness_shows(harness, "blocks, par 3"));
}

TEST(a_level_is_won_copied_and_won_again_from_the_clipboard_in_a_fresh_profile)
{
    Harness *harness = harness_open_afresh("blank" SMALL);
    const LevelCode code = its_code();
    harness_drop(harness, "mine.txt");
    assert_null(harness_control(harness, command_for(&headwaters_actions[HEADWATERS_COPY_LINK])));
    script_input(harness, WINNING_KEYS);
    PLAY(harness,
         {"@copy-level", "says=Copied the level's code, without the answer*; +Copy code; +Save clip"});
    assert_clipboard(TITLE
                     "\nA level for isoterra. To play it, copy this message, and choose More, then Paste.\n",
                     code.text);
    char *message = SDL_GetClipboardText();
    harness_close(harness);

    harness = harness_open_afresh("blank" SMALL);
    SDL_SetClipboardText(message);
    SDL_free(message);
    script_input(harness, "@play-menu @paste-level");
    assert_sent_level_is_open(harness);
    PLAY(harness, {"Space", "says=This level came without its answer, so it has no hints; -@show-move"});
    script_input(harness, TO_FIRST_DAM "Left B Right " BUILD_DAMS);
    assert_int_equal(headwaters_stars(headwaters_of(harness->game)), 2);
    assert_true(harness_shows(harness, "It can be done with 3") && harness_shows(harness, "My levels"));
    harness_close(harness);
}

TEST(a_page_copies_a_link_that_opens_the_level_and_keeps_it_in_the_address)
{
    const LevelCode code = its_code();
    Harness *harness =
        harness_open_page("--level mine.txt --size 390x844 --still", (PageVisit){.address = ADDRESS});
    script_input(harness, WINNING_KEYS);
    PLAY(harness, {"@copy-level", "says=Copied the level's link*; +Copy link"});
    assert_clipboard(ADDRESS "?level=", code.text);
    Text query = {0}, lines = {0};
    view_query_append(&query, harness->app->session);
    Error error;
    assert_ok(link_append_arguments(&lines, query.chars, &error));
    assert_contains(lines.chars, code.text);
    text_free(&query);
    text_free(&lines);

    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], 1));
    script_input(harness, "click:4,6 wait:300 @copy-level");
    assert_clipboard(ADDRESS "?level=", "notch");
    harness_close(harness);
}

TEST(a_link_passes_only_a_whole_code_which_is_never_taken_for_a_file)
{
    const LevelCode code = its_code();
    char query[512], wanted[512];
    snprintf(query, sizeof query, "?level=%s/../../a.txt", code.text);
    snprintf(wanted, sizeof wanted, "--level=%s\n", code.text);
    Text lines = {0};
    Error error;
    assert_ok(link_append_arguments(&lines, query, &error));
    assert_string_equal(lines.chars, wanted);
    query[40] = '\0';
    assert_false(link_append_arguments(&lines, query, &error));
    assert_contains(error.message, "cut short");
    text_free(&lines);

    write_text(code.text, "not a level");
    assert_contains(run("isoterra solve --prove --level %s", code.text).out, "\"par\":\t3");
    /* A file that merely starts like a code is still a file. */
    assert_contains(run("cp mine.txt HW1-homework && isoterra solve --prove --level HW1-homework").out,
                    "\"par\":\t3");
    assert_contains(run("isoterra solve --level HW1-absent.txt").err, "HW1-absent.txt: ");
}

static void drop_text(Harness *harness, const char *text)
{
    char *copy = copy_string(text);
    app_handle_input(harness->app, &(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = copy}});
    free(copy);
    harness_wait(harness, 1);
}

TEST(paste_is_a_button_on_the_level_map_and_in_the_menu_and_text_can_be_dropped)
{
    Harness *harness = harness_open_afresh("--level notch" SMALL);
    char link[512];
    snprintf(link, sizeof link, "Look: " ADDRESS "?level=%s.", its_code().text);
    static const char *const ways[] = {"L @paste-level", "@board-menu @paste-level", "L Ctrl+V"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        SDL_SetClipboardText(link);
        script_input(harness, ways[i]);
        assert_sent_level_is_open(harness);
        drop_text(harness, ADDRESS "?map=alps&level=fork.");
        assert_int_equal(headwaters_of(harness->game)->kind, BOARD_LEVEL);
        assert_string_equal(headwaters_of(harness->game)->play.level.title, "Fork");
    }
    drop_text(harness, link);
    assert_sent_level_is_open(harness);

    /* A level's own text opens too. */
    Text text = {0};
    Level level = twin_wells();
    snprintf(level.title, sizeof level.title, "As text");
    level_text_append(&text, &level);
    drop_text(harness, text.chars);
    assert_true(harness_shows(harness, "As text"));
    text_free(&text);
    harness_close(harness);
}

TEST(a_title_cannot_pass_for_a_link_a_level_or_another_code)
{
    static const char *const titles[] = {"Why?level=notch", "isoterra-level 2", "HW1AAA", "%0Arow 1", "#"};
    Harness *harness = harness_open_afresh("blank" SMALL);
    for (int i = 0; i < COUNT_OF(titles); i++) {
        Level level = twin_wells();
        snprintf(level.title, sizeof level.title, "%s", titles[i]);
        sharing_copy_level(harness->app, &level);
        harness_press(harness, 'v', KMOD_LCTRL);
        assert_string_equal(headwaters_of(harness->game)->play.level.title, titles[i]);
    }
    Level draft = twin_wells();
    draft.board.piece_count = 2;
    sharing_copy_level(harness->app, &draft);
    assert_string_equal(harness->game->notice.text, "This level cannot be sent yet: has no garden or paddy");
    harness_close(harness);
}

TEST(a_bad_paste_says_why_and_loses_nothing_and_a_dialog_keeps_its_question)
{
    Harness *harness = open_code(SMALL);
    script_input(harness, TO_FIRST_DAM "B");
    LevelCode code = its_code();
    code.text[30] = '\0';
    SDL_SetClipboardText(code.text);
    PLAY(harness, {"Ctrl+V", "says=This code is cut short: it has 30 of its*"});
    assert_true(harness->game->notice.is_error);
    SDL_SetClipboardText("");
    PLAY(harness, {"Ctrl+V", "says=There is no level in this*"});
    SDL_SetClipboardText("isoterra-level 2\nrow 1 2\n");
    PLAY(harness, {"Ctrl+V", "says=This level: has no spring"});

    game_open_screen(harness->game, SCREEN_LEAVE_DIALOG);
    SDL_SetClipboardText(its_code().text);
    harness_press(harness, 'v', KMOD_LCTRL);
    assert_true(game_shows_screen(harness->game, SCREEN_LEAVE_DIALOG));
    assert_int_equal(play_spent(&headwaters_of(harness->game)->play), 1);
    harness_close(harness);
}

TEST(every_command_takes_a_code_or_a_link_and_its_recording_replays)
{
    const LevelCode code = its_code();
    Outcome outcome =
        run("isoterra solve --level 'See " ADDRESS "?level=%s.' -o win.txt && isoterra replay win.txt && "
            "grep -qx 'option \"--level=%s\"' win.txt",
            code.text, code.text);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\"won\":true,\"spent\":3,\"par\":3,\"stars\":3");
    assert_int_equal(run("isoterra render --level %s --size 160x100 -o a.png && "
                         "isoterra render --level mine.txt --size 160x100 -o b.png && cmp a.png b.png",
                         code.text)
                         .status,
                     0);
    outcome = run("isoterra render --level %.30s -o c.png", code.text);
    assert_true(outcome.status == 1 && !path_exists("c.png"));
    assert_contains(outcome.err, "cut short");
    assert_contains(run("isoterra replay " FIXTURES "recorded-code.txt").out,
                    "\"won\":true,\"spent\":3,\"par\":3,\"stars\":3,\"state\":\"9600d79ea96b07ce\"");

    Harness *harness = open_code(SMALL " --record played.txt");
    script_input(harness, WINNING_KEYS);
    harness_close(harness);
    assert_contains(run("isoterra replay played.txt").out, "\"won\":true,\"spent\":3,\"par\":3,\"stars\":3");
}

TEST(the_list_of_levels_has_a_code_for_each)
{
    cJSON *list = cJSON_Parse(run("isoterra levels --json").out);
    assert_int_equal(cJSON_GetArraySize(list), LEVEL_COUNT);
    assert_string_equal(json_string(list->child, "chapter"), "The Meadow");
    for (const cJSON *item = list->child; item; item = item->next) {
        Level level;
        Error error;
        assert_ok(level_from_code(&level, json_string(item, "code"), &error));
        assert_string_equal(level.title, json_string(item, "title"));
        assert_int_equal(level.stated_par, json_member(item, "par")->valueint);
    }
    cJSON_Delete(list);
}

TEST(a_solution_that_does_not_win_is_reported_on_loading)
{
    Harness *harness = harness_open_afresh("blank" SMALL);
    twin_wells();
    assert_int_equal(run("sed '$d' mine.txt > losing.txt").status, 0);
    harness_drop(harness, "mine.txt");
    assert_false(harness_shows(harness, "do not win it"));
    harness_drop(harness, "losing.txt");
    assert_true(harness_shows(harness, "do not win it") && harness_shows(harness, "blocks, par 2"));
    harness_close(harness);
    assert_string_equal(run("isoterra solve --prove --level mine.txt").err, "");
    const Outcome outcome = run("isoterra solve --prove --level losing.txt");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "do not win it");
}

static void win_by_solution(Harness *harness)
{
    const Level *level = &headwaters_of(harness->game)->play.level;
    for (const Move *move = level->solution; move < level->solution + level->par; move++)
        app_send(harness->app,
                 (Command){&headwaters_actions[move->change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD],
                           .x = move->cell.x, .y = move->cell.y});
    harness_wait(harness, 4 * TICKS_PER_SECOND);
    assert_true(headwaters_of(harness->game)->play.won);
}

TEST(a_clip_starts_untouched_and_ends_in_full_colour)
{
    static const char *const names[] = {"first-cut", "spice-market", "turn-of-the-tide", "terraces"};
    Harness *harness = harness_open_afresh("blank" SMALL);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Headwaters *game = headwaters_of(harness->game);
        open_level(harness->game, built_in_level_named(game, names[i]));
        win_by_solution(harness);
        script_input(harness, "E");
        WinClip *clip = win_clip_create(harness->game, NULL, FILM_FRAME_TICKS);
        const BoardView *view = win_clip_frame(clip, 0).stage.view;
        assert_memory_equal(view->blocks, &game->play.level.board.blocks, sizeof(Blocks));
        assert_true(view->wave == 0 && view->camera.turn == game->shown.camera.turn &&
                    view->camera.turn != 0);
        assert_in_range(win_clip_frame_count(clip), 5 * 20, 8 * 20);
        win_clip_frame(clip, win_clip_frame_count(clip) - 1);
        assert_memory_equal(view->blocks, &game->play.blocks, sizeof(Blocks));
        expect(view->wave == 1, "the wave of %s has come %g of its way", names[i], view->wave);
        win_clip_destroy(clip);
    }
    harness_close(harness);
}

TEST(a_button_saves_the_clip_while_play_goes_on)
{
    Harness *harness = open_code(" --size 390x844 --still");
    script_input(harness, WINNING_KEYS);
    check_reference("sent-level-won", harness_picture(harness));
    script_input(harness, "@save-win-clip wait:1");
    assert_true(filming_is_running(harness->app) && harness_shows(harness, "Filming"));
    script_input(harness, "@restart");
    assert_int_equal(play_spent(&headwaters_of(harness->game)->play), 0);
    while (filming_is_running(harness->app)) {
        SDL_Delay(1);
        app_update(harness->app, 0);
    }
    assert_contains(harness->game->notice.text, "/twin-b-wells-b-s-水.gif");
    harness_close(harness);
    assert_string_equal(
        run("ffprobe -v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0 "
            "twin-*.gif")
            .out,
        "640,400,120\n");
    assert_references_matched();
}

static int number_in_play(const Harness *harness)
{
    return level_number(headwaters_of(harness->game)->number);
}

TEST(next_skips_the_levels_that_are_won_and_a_replay_goes_the_same_way)
{
    Harness *harness = harness_open_afresh("--level first-cut --record played.txt" SMALL);
    int *stars = &headwaters_of(harness->game)->stars[FIRST_LEVEL];
    stars[1] = stars[2] = stars[4] = stars[5] = 1;
    win_by_solution(harness);
    script_input(harness, "Enter");
    assert_int_equal(number_in_play(harness), 4);
    win_by_solution(harness);
    script_input(harness, "Enter");
    assert_true(game_shows_screen(harness->game, SCREEN_LEVEL_MAP));

    /* Someone who plays on for more stars takes them in turn. */
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], FIRST_LEVEL + 2));
    win_by_solution(harness);
    script_input(harness, "Enter");
    assert_int_equal(number_in_play(harness), 3);
    harness_close(harness);
    assert_int_equal(
        run("sed '0,/next-board/b; /next-board/,/ end$/{/ end$/!d}' played.txt > first.txt").status, 0);
    assert_contains(run("isoterra replay first.txt").out, "\"won\":true");
}

TEST(a_dry_cottage_has_a_mark_and_a_tools_tip_stands_clear_of_its_label)
{
    Harness *harness = open_code(SMALL);
    const Cell build =
        harness_place_of(harness, command_with(&headwaters_actions[HEADWATERS_TOOL], TOOL_BUILD));
    harness_move(harness, build.x, build.y);
    check_reference("sent-level", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

RUN_TESTS(T(a_level_is_won_copied_and_won_again_from_the_clipboard_in_a_fresh_profile),
          T(a_page_copies_a_link_that_opens_the_level_and_keeps_it_in_the_address),
          T(a_link_passes_only_a_whole_code_which_is_never_taken_for_a_file),
          T(paste_is_a_button_on_the_level_map_and_in_the_menu_and_text_can_be_dropped),
          T(a_title_cannot_pass_for_a_link_a_level_or_another_code),
          T(a_bad_paste_says_why_and_loses_nothing_and_a_dialog_keeps_its_question),
          T(every_command_takes_a_code_or_a_link_and_its_recording_replays),
          T(the_list_of_levels_has_a_code_for_each), T(a_solution_that_does_not_win_is_reported_on_loading),
          T(a_clip_starts_untouched_and_ends_in_full_colour), T(a_button_saves_the_clip_while_play_goes_on),
          T(next_skips_the_levels_that_are_won_and_a_replay_goes_the_same_way),
          T(a_dry_cottage_has_a_mark_and_a_tools_tip_stands_clear_of_its_label))
