/* Every screen, reached by touch on a phone that is held either way. */
#include "beacons/beacons.h"
#include "export/export.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "screens/export/panel.h"
#include "screens/new_land/new_land.h"
#include "screens/screens.h"
#include "sculpt/sculpt.h"
#include "support/harness.h"
#include "support/reference.h"

static const Size PHONES[] = {{390, 844}, {844, 390}};

static Harness *open_phone(Size size, const char *arguments)
{
    Harness *harness =
        harness_open_page(arguments, (PageVisit){.address = "https://host/", .by_touch = true});
    harness_resize(harness, size.width, size.height, 1);
    return harness;
}

static void tap_with(Harness *harness, const Action *action, int x)
{
    harness_tap(harness, harness_place_of(harness, command_with(action, x)));
    harness_wait(harness, 1);
}

static void tap(Harness *harness, const Action *action)
{
    tap_with(harness, action, 0);
}

static void tap_in_workshop(Harness *harness, const Action *action)
{
    tap(harness, &menu_actions[MENU_WORKSHOP]);
    tap(harness, action);
}

/* Text that is cut ends in an ellipsis, and the whole of it was set too, to be measured. */
static void assert_nothing_is_cut(const char *text, const char *screen)
{
    for (const char *end = text; (end = strstr(end, "…\n")); end++) {
        const char *start = end;
        while (*start != '\n')
            start--;
        const size_t length = (size_t)(end - start);
        for (const char *other = text; other; other = strchr(other + 1, '\n'))
            expect(other == start || strncmp(other, start, length) != 0 ||
                       strncmp(other + length, "…", 3) == 0 || other[length] == '\n',
                   "on %s, this is cut: %.*s", screen, (int)length, start);
    }
}

static void inspect(Harness *harness, const char *screen)
{
    static const char *const foreign[] = {"--",     "click", "Click", "mouse",    "Mouse", "button",
                                          "arrows", "Ctrl",  "Shift", "Point at", "Keys"};
    harness_wait(harness, 40);
    char *text = harness_text(harness);
    assert_nothing_is_cut(text, screen);
    for (int i = 0; i < COUNT_OF(foreign); i++)
        expect(!strstr(text, foreign[i]), "%s says \"%s\":%s", screen, foreign[i], text);
    /* On a board, a wheel is a water wheel. */
    expect(harness->game->mode == MODE_HEADWATERS || !strstr(text, "heel"), "%s speaks of a wheel:%s", screen,
           text);
    free(text);

    const Size size = app_size(harness->app);
    const Hotspots *hotspots = &harness->app->hud.hotspots;
    for (int i = 0; i < hotspots->count; i++) {
        const Rect rect = hotspots->items[i].rect;
        const bool is_inside = rect.x > -1 && rect.y > -1 && rect.x + rect.width < (float)size.width + 1 &&
                               rect.y + rect.height < (float)size.height + 1;
        expect(is_inside || hotspots->items[i].kind != HOTSPOT_BUTTON, "on %s, %s is off the screen", screen,
               hotspots->items[i].command.action->name);
    }
}

static void pin(Harness *harness, const char *name)
{
    inspect(harness, name);
    if (size_is_upright(app_size(harness->app)))
        check_reference(name, harness_picture(harness));
}

TEST(the_menus_fit_and_speak_of_touch)
{
    /* The buttons that lead to each. */
    const Action *const more = &menu_actions[MENU_PLAY], *const help = &window_actions[WINDOW_HELP];
    const struct {
        const Action *first, *second;
    } menus[] = {{more, NULL},
                 {&menu_actions[MENU_WORKSHOP], NULL},
                 {&menu_actions[MENU_GALLERY], NULL},
                 {&menu_actions[MENU_SCENERY], NULL},
                 {&effect_actions[EFFECTS_PANEL], NULL},
                 {&menu_actions[MENU_WORKSHOP], &new_land_actions[NEW_LAND_OPEN]},
                 {more, &menu_actions[MENU_SETTINGS]},
                 {more, help}};
    for (int phone = 0; phone < COUNT_OF(PHONES); phone++) {
        Harness *harness = open_phone(PHONES[phone], "alps --still");
        pin(harness, "phone-exploring");
        for (int i = 0; i < COUNT_OF(menus); i++) {
            tap(harness, menus[i].first);
            if (menus[i].second)
                tap(harness, menus[i].second);
            inspect(harness, (menus[i].second ? menus[i].second : menus[i].first)->name);
            tap(harness, &window_actions[WINDOW_BACK]);
        }
        tap(harness, more);
        tap(harness, help);
        pin(harness, "phone-help");
        harness_close(harness);
    }
    assert_references_matched();
}

TEST(sculpting_and_its_dialogs_fit)
{
    for (int phone = 0; phone < COUNT_OF(PHONES); phone++) {
        Harness *harness = open_phone(PHONES[phone], "alps --still");
        tap_in_workshop(harness, &sculpt_actions[SCULPT_TOGGLE]);
        for (int tool = SCULPT_TOOL_COUNT - 1; tool >= 0; tool--) {
            tap_with(harness, &sculpt_actions[SCULPT_CHOOSE_TOOL], tool);
            inspect(harness, sculptor_tool_name(tool));
        }
        harness_tap(harness, (Cell){PHONES[phone].width / 2, PHONES[phone].height / 2});
        tap_with(harness, &sculpt_actions[SCULPT_CHOOSE_TOOL], BRUSH_FLATTEN);
        tap(harness, &sculpt_actions[SCULPT_TYPE_HEIGHT]);
        inspect(harness, "the keypad");
        tap(harness, &window_actions[WINDOW_BACK]);
        tap(harness, &sculpt_actions[SCULPT_TOGGLE]);
        tap(harness, &menu_actions[MENU_GALLERY]);
        tap(harness, &gallery_actions[GALLERY_BLANK]);
        inspect(harness, "the question about edits");
        assert_true(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG));
        harness_close(harness);
    }
}

static void inspect_result(Harness *harness)
{
    const Command details = command_for(&export_actions[EXPORT_SHOW_RESULT]);
    inspect(harness, "the export panel");
    if (!harness_control(harness, details))
        return;
    tap(harness, details.action);
    inspect(harness, "the export's details");
    tap(harness, &window_actions[WINDOW_BACK]);
}

TEST(every_export_fits_and_names_no_option)
{
    Harness *harness = open_phone(PHONES[0], "land:4 --map-size 48x48 --still");
    tap_in_workshop(harness, &menu_actions[MENU_EXPORT]);
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        int tab = 0;
        while (export_preset(tab)->group != export_preset(preset)->group)
            tab++;
        tap_with(harness, &export_actions[EXPORT_CHOOSE], tab);
        tap_with(harness, &export_actions[EXPORT_CHOOSE], preset);
        inspect(harness, export_preset(preset)->label);
        if (strcmp(export_preset(preset)->label, "Cities II") == 0)
            continue; /* it has the words of Cities, and sixteen times the cells */
        tap(harness, &export_actions[EXPORT_START]);
        while (export_panel_of(harness->game)->running)
            app_update(harness->app, 0);
        assert_true(*export_panel_of(harness->game)->path);
        inspect_result(harness);
    }
    harness_close(harness);
}

TEST(a_result_that_is_too_long_for_the_panel_has_a_sheet)
{
    for (int phone = 0; phone < COUNT_OF(PHONES); phone++) {
        Harness *harness = open_phone(PHONES[phone], "alps --still");
        ExportPanel *status = export_panel_of(harness->game);
        tap_in_workshop(harness, &menu_actions[MENU_EXPORT]);
        pin(harness, "phone-export");
        snprintf(status->path, sizeof status->path, "alps-unity.raw, in your downloads");
        summary_set(&status->summary, "Terrain Height", 836.5);
        for (int i = 0; i < SUMMARY_MAX_LINES; i++)
            summary_add_hinted(&status->summary, "note", "see --help", "line %d of a long result", i + 1);
        inspect(harness, "the export's result");
        tap(harness, &export_actions[EXPORT_SHOW_RESULT]);
        pin(harness, "phone-export-details");
        const bool has_pages = harness_control(harness, command_with(&export_result_page_action, 1));
        assert_int_equal(has_pages, !size_is_upright(PHONES[phone]));
        harness_close(harness);
    }
    assert_references_matched();
}

TEST(the_games_fit_and_speak_of_touch)
{
    for (int phone = 0; phone < COUNT_OF(PHONES); phone++) {
        Harness *harness = open_phone(PHONES[phone], "valley --round 3 --still");
        const Round *round = &beacons_of(harness->game)->round;
        tap(harness, &menu_actions[MENU_PLAY]);
        tap(harness, &beacons_actions[BEACONS_PLAY]);
        inspect(harness, "a round");
        while (round->phase == ROUND_WALKING) {
            const Cell next = cost_field_next(&round->field, &round->ground, round->at);
            app_send(harness->app,
                     (Command){.action = &beacons_actions[BEACONS_WALK], .x = next.x, .y = next.y});
            harness_wait(harness, 2 * HOP_TICKS);
        }
        harness_wait(harness, 80);
        pin(harness, "phone-round-won");
        tap(harness, &beacons_actions[BEACONS_LEAVE]);

        tap(harness, &menu_actions[MENU_PLAY]);
        tap(harness, &headwaters_actions[HEADWATERS_FREE_PLAY]);
        inspect(harness, "free play");
        const Headwaters *board = headwaters_of(harness->game);
        for (int place = LEVEL_COUNT - 1; place >= 0; place--) {
            app_send(harness->app,
                     command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], level_at_place(place) + 1));
            inspect(harness, "a level");
        }
        tap(harness, &headwaters_actions[HEADWATERS_MENU]);
        inspect(harness, "the board's menu");
        tap(harness, &headwaters_actions[HEADWATERS_LEVEL_MAP]);
        inspect(harness, "the level map");
        tap(harness, &window_actions[WINDOW_BACK]);
        harness_tap(harness, harness_point_of(harness, board->shown.hint.cell));
        harness_wait(harness, 600);
        assert_true(board->play.won);
        inspect(harness, "a won level");
        harness_close(harness);
        assert_int_equal(run("rm -rf isoterra").status, 0);
    }
    assert_references_matched();
}

RUN_TESTS(T(the_menus_fit_and_speak_of_touch), T(sculpting_and_its_dialogs_fit),
          T(every_export_fits_and_names_no_option), T(a_result_that_is_too_long_for_the_panel_has_a_sheet),
          T(the_games_fit_and_speak_of_touch))
