/* board_frames OPTIONS: plays that board in a 1280x720 window, and prints the longest frame after each thing
 * that a player does, then the median frame once it is won. Not a test: scripts/benchmark runs it. */
#include "base/maths.h"
#include "headwaters/headwaters.h"
#include "platform/clock.h"
#include "support/harness.h"

enum { WATCHED_FRAMES = 45, WIN_FRAMES = 300, MEDIAN_FRAMES = 101 };

/* When the last frame was finished, so that the handling of input counts too. */
static double last_frame;

static float time_frame(App *app)
{
    app_update(app, 1);
    app_draw(app);
    glFinish();
    const double before = last_frame;
    last_frame = clock_seconds();
    return (float)(1000 * (last_frame - before));
}

static float longest_of(App *app, int frames)
{
    float longest = 0;
    for (int i = 0; i < frames; i++)
        longest = max_float(longest, time_frame(app));
    return longest;
}

static float after(App *app, Command command)
{
    app_send(app, command);
    return longest_of(app, WATCHED_FRAMES);
}

static float after_key(Harness *harness, SDL_Keycode key)
{
    harness_press_quickly(harness, key);
    return longest_of(harness->app, WATCHED_FRAMES);
}

static Command command_at(int action, Cell cell)
{
    return (Command){.action = &headwaters_actions[action], .x = cell.x, .y = cell.y};
}

static void play(Harness *harness)
{
    App *app = harness->app;
    const Level *level = &headwaters_of(harness->game)->play.level;
    float turn = 0, click = 0;
    for (int i = 0; i < 4; i++)
        turn = max_float(turn, after_key(harness, 'e'));
    printf("a turn\t%.1f\n", (double)turn);
    printf("pointing\t%.1f\n", (double)after_key(harness, SDLK_LEFT));
    for (const Move *move = level->solution; move < level->solution + level->par; move++)
        click = max_float(
            click, after(app, command_at(move->change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD, move->cell)));
    printf("a click\t%.1f\n", (double)click);
    printf("the win\t%.1f\n", (double)longest_of(app, WIN_FRAMES));
    assert_true(headwaters_of(harness->game)->play.won);

    float times[MEDIAN_FRAMES];
    for (int i = 0; i < MEDIAN_FRAMES; i++)
        times[i] = time_frame(app);
    qsort(times, MEDIAN_FRAMES, sizeof *times, compare_floats);
    printf("a change of level\t%.1f\n",
           (double)after(app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], LEVEL_COUNT)));
    printf("a won board\t%.1f\n", (double)times[MEDIAN_FRAMES / 2]);
}

int main(int count, char **arguments)
{
    if (count != 2)
        return 2;
    char options[PATH_SIZE];
    snprintf(options, sizeof options, "%s --size 1280x720", arguments[1]);
    Harness *harness = harness_open(options);
    App *app = harness->app;
    Error error;
    assert_ok(target_ensure_as_window(&app->screen, &app->context, 1280, 720, &error));
    while (app_is_busy(app) || harness->game->ticks < WATCHED_FRAMES)
        time_frame(app);
    play(harness);
    harness_close(harness);
    return 0;
}
