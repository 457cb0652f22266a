/* Moves the focus among widgets, and presses them, with the keyboard or a gamepad. */
#include "app/input/input.h"

#include "base/maths.h"
#include "game/actions.h"
#include "game/dispatch.h"

enum { FOCUS_PRESS = LEFT + 1, FOCUS_LEAVE, FOCUS_ACTION_COUNT };

// clang-format off
static const Action focus_actions[FOCUS_ACTION_COUNT] = {
    [UP]          = {.keys = "Up",          .button = "dpup",    .trigger = REPEATS, .argument = UP},
    [RIGHT]       = {.keys = "Right",       .button = "dpright", .trigger = REPEATS, .argument = RIGHT},
    [DOWN]        = {.keys = "Down",        .button = "dpdown",  .trigger = REPEATS, .argument = DOWN},
    [LEFT]        = {.keys = "Left",        .button = "dpleft",  .trigger = REPEATS, .argument = LEFT},
    [FOCUS_PRESS] = {.keys = "Enter Space", .button = "a",       .trigger = WHILE_HELD},
    [FOCUS_LEAVE] = {.keys = "Esc",         .button = "b",       .trigger = ON_PRESS},
};
// clang-format on

/* On a screen, Esc is left to close it. */
static const ActionGroup in_toolbar = {NULL, focus_actions, FOCUS_ACTION_COUNT},
                         in_screen = {NULL, focus_actions, FOCUS_LEAVE};

Command focus_command(const App *app, const char *name, bool is_button)
{
    const Game *game = app_game(app);
    if (game->open_screen_count == 0)
        return app->hud.hotspots.focused ? command_in_group(&in_toolbar, name, is_button) : (Command){0};
    const Screen *top = screens[game->open_screens[game->open_screen_count - 1]];
    if (!top->has_focus || command_in_group(&top->actions, name, is_button).action)
        return (Command){0};
    return command_in_group(&in_screen, name, is_button);
}

void press_button(App *app, const Hotspot *button)
{
    game_post(app_game(app), (Event){EVENT_CUE, .cue = CUE_BUTTON});
    app_send(app, button->first);
    app_send(app, button->command);
}

/* Keys may come faster than frames, so the widgets are laid out afresh if they could have changed. */
static const Hotspot *take_focus(App *app)
{
    if (app->dirty)
        app_draw(app);
    const Hotspot *hotspot = hotspot_in_focus(&app->hud.hotspots);
    app->hud.hotspots.focused = hotspot ? hotspot->id : 0;
    app->dirty = true;
    return hotspot;
}

static void move(App *app, const Hotspot *from, int way)
{
    if (from->kind != HOTSPOT_SLIDER || way == UP || way == DOWN) {
        app->hud.hotspots.focused = hotspot_beside(&app->hud.hotspots, from, way)->id;
        return;
    }
    Command slide = from->command;
    slide.amount = clamp_float(slide.amount + (way == RIGHT ? from->step : -from->step), 0, 1);
    app_send(app, from->first);
    app_send(app, slide);
}

static void press(App *app, Focus *focus, const Hotspot *hotspot)
{
    if (hotspot->kind != HOTSPOT_BUTTON)
        return;
    const ModeId mode = app_game(app)->mode;
    if (hotspot->command.action && hotspot->command.action->trigger == WHILE_HELD)
        focus->held = hotspot->command.action;
    press_button(app, hotspot);
    if (app_game(app)->mode != mode)
        app->hud.hotspots.focused = 0; /* the new mode needs the arrow keys */
}

bool focus_apply(App *app, Focus *focus, Command command)
{
    if (!group_holds(&in_toolbar, command.action))
        return false;
    if (command.release) {
        app_send(app, (Command){.action = focus->held, .release = true});
        focus->held = NULL;
        return true;
    }
    const Hotspot *hotspot = take_focus(app);
    if (!hotspot || command.action == &focus_actions[FOCUS_LEAVE])
        app->hud.hotspots.focused = 0;
    else if (command.action == &focus_actions[FOCUS_PRESS])
        press(app, focus, hotspot);
    else
        move(app, hotspot, argument(&command));
    return true;
}

void focus_on_event(App *app, const Event *event)
{
    const bool asked = event_requests(event, &window_actions[WINDOW_FOCUS]);
    if (asked && !app->hud.hotspots.focused)
        take_focus(app);
    else if (asked || event->kind == EVENT_SCREEN_CLOSED)
        app->hud.hotspots.focused = 0;
}
