/* Tells the level map which wins are fresh, and moves it on while it shows. */
#include "app/app.h"
#include "headwaters/map/level_map.h"

static void start(App *app)
{
    level_map_catch_up(app_game(app));
}

static void on_event(App *app, const Event *event)
{
    if (event->kind == EVENT_LEVEL_WON && event->level.index == LAST_LEVEL)
        level_map_of(app_game(app))->ending_is_due = true;
}

static void before_tick(App *app)
{
    if (game_shows_screen(app_game(app), SCREEN_LEVEL_MAP))
        app->dirty |= level_map_tick(app_game(app));
}

const Service level_map_service = {.start = start, .on_event = on_event, .before_tick = before_tick};
