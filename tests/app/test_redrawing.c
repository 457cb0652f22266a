/* The window draws only when it is told to, so whatever ends by itself must tell it. */
#include "support/edits.h"

/* As the main loop does, until all work and movement have ended. */
static void run_until_idle(App *app, int least_ticks)
{
    for (int tick = 0; tick < least_ticks || !app_is_idle(app); tick++) {
        if (app->dirty)
            app_draw(app);
        if (app_is_busy(app))
            SDL_Delay(1);
        app_update(app, 1);
    }
}

static void assert_nothing_stale(Harness *harness, int least_ticks, const char *after)
{
    run_until_idle(harness->app, least_ticks);
    const Size size = app_size(harness->app);
    const Picture shown = {size.width, size.height,
                           allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba))};
    target_read(&harness->app->screen, shown.pixels);
    expect(compare_and_free(shown, harness_picture(harness), 0).largest == 0, "the picture is stale after %s",
           after);
}

static Harness *open_hills(const char *options)
{
    char arguments[96];
    snprintf(arguments, sizeof arguments, "--still --size 320x200 --grid 12 %s", options);
    return edits_open_hills("hills.png", arguments);
}

TEST(the_end_of_each_movement_fade_and_notice_is_drawn)
{
    static const SDL_Keycode keys[] = {SDLK_e,    SDLK_g,  SDLK_F4,     SDLK_ESCAPE,
                                       SDLK_DOWN, SDLK_F2, SDLK_ESCAPE, SDLK_F12};
    Harness *harness = open_hills("--round 3");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        harness_press_quickly(harness, keys[i]);
        assert_nothing_stale(harness, 2, SDL_GetKeyName(keys[i]));
    }
    assert_nothing_stale(harness, harness->game->notice.ticks_left, "a notice");
    harness_close(harness);
}

TEST(what_changes_on_disk_or_ends_in_the_background_is_drawn)
{
    enum { WATCH_TICKS = TICKS_PER_SECOND / 2 };
    Harness *harness = open_hills("");
    run_until_idle(harness->app, 0);
    land_save("hills.png", land_of(64, 64, shape_ramp));
    assert_nothing_stale(harness, WATCH_TICKS, "a new version of the map");
    write_text("hills.png", "no longer a picture");
    assert_nothing_stale(harness, WATCH_TICKS, "a broken one");

    edits_raise(harness, (Cell){36, 36});
    app_send(harness->app, command_for(action_named("save")));
    assert_nothing_stale(harness, 2, "a save");
    app_send(harness->app, command_for(action_named("export-panel")));
    run_until_idle(harness->app, 2);
    app_send(harness->app, command_for(action_named("export")));
    assert_nothing_stale(harness, 2, "an export");

    write_text("mine.fs", "/*{}*/ void main() { gl_FragColor = vec4(0.25, 0.5, 0.5, 1.0); }");
    harness_drop(harness, "mine.fs");
    run_until_idle(harness->app, WATCH_TICKS);
    write_text("mine.fs", "/*{}*/ void main() { gl_FragColor = vec4(1.0); }");
    assert_nothing_stale(harness, WATCH_TICKS, "a new version of an effect");
    harness_close(harness);
}

RUN_TESTS(T(the_end_of_each_movement_fade_and_notice_is_drawn),
          T(what_changes_on_disk_or_ends_in_the_background_is_drawn))
