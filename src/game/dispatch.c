/* Finds the command for a key, applies commands, and runs ticks. */
#include "game/dispatch.h"

#include "base/maths.h"
#include "base/memory.h"
#include "game/actions.h"
#include "game/mode.h"
#include "game/screen.h"

#include <math.h>
#include <string.h>

/* Hours of scrolling must not overflow cell coordinates, so past this many cells the camera wraps back. */
static const double MAX_CAMERA_DISTANCE = 1e8;

const ActionGroup *action_group_at(int index)
{
    static const ActionGroup *const shared[] = {&camera_group, &scenery_group, &map_group,   &menu_group,
                                                &effect_group, &saving_group,  &window_group};
    enum { BEFORE_MODES = 5, AFTER_MODES = 2 };
    if (index < BEFORE_MODES)
        return shared[index];
    index -= BEFORE_MODES;
    if (index < SCREEN_COUNT)
        return &screens[index]->actions;
    index -= SCREEN_COUNT;
    if (index < MODE_COUNT)
        return &modes[index]->actions;
    index -= MODE_COUNT;
    return index < AFTER_MODES ? shared[BEFORE_MODES + index] : NULL;
}

const Action *action_at(int index)
{
    const ActionGroup *group;
    for (int i = 0; (group = action_group_at(i)); i++) {
        if (index < group->count)
            return &group->actions[index];
        index -= group->count;
    }
    return NULL;
}

const Action *action_named(const char *name)
{
    const ActionGroup *group;
    for (int i = 0; (group = action_group_at(i)); i++)
        for (int j = 0; j < group->count; j++)
            if (strcmp(group->actions[j].name, name) == 0)
                return &group->actions[j];
    return NULL;
}

static const ActionGroup *own_actions(const Game *game)
{
    const Screen *screen = game_input_screen(game);
    return screen ? &screen->actions : &modes[game->mode]->actions;
}

bool game_accepts(const Game *game, const Action *action)
{
    const Screen *screen = game_input_screen(game);
    const unsigned scopes = IN_ALL | (screen ? screen->scopes : modes[game->mode]->scopes);
    return action->scopes & scopes || group_holds(own_actions(game), action);
}

/* A mode's or screen's own use of a key comes first. */
static Command find_command(const Game *game, const char *name, bool is_button)
{
    Command command = command_in_group(own_actions(game), name, is_button);
    for (int i = 0; !command.action && action_at(i); i++)
        if (game_accepts(game, action_at(i)))
            command = command_in_group(&(ActionGroup){NULL, action_at(i), 1}, name, is_button);
    return command;
}

Command command_for_key(const Game *game, const char *key)
{
    return find_command(game, key, false);
}

Command command_for_button(const Game *game, const char *button)
{
    return find_command(game, button, true);
}

static HeldAction *find_held(Game *game, const Action *action)
{
    for (int i = 0; i < game->held_count; i++)
        if (game->held[i].action == action)
            return &game->held[i];
    return NULL;
}

static void hold_or_release(Game *game, const Command *command)
{
    HeldAction *held = find_held(game, command->action);
    if (held)
        *held = game->held[--game->held_count];
    /* It acts at once, so that a tap shorter than a tick still counts; the next tick then skips it. */
    if (!command->release && game->held_count < MAX_HELD_ACTIONS)
        game->held[game->held_count++] = (HeldAction){command->action, true};
}

static void run(Game *game, const Command *command)
{
    if (command->action->run) {
        command->action->run(game, command);
        return;
    }
    /* The app may save or swap the map, and must not find half a stroke. */
    undo_end_stroke(game->history);
    game_post(game, (Event){EVENT_REQUEST, .request = *command});
}

void game_apply(Game *game, const Command *command)
{
    if (command->action->trigger == WHILE_HELD)
        hold_or_release(game, command);
    if (game_accepts(game, command->action) || command->release)
        run(game, command);
    game_decorate(game);
}

/* In the table's order, so that the result does not depend on which key went down first. */
static void run_held_actions(Game *game)
{
    const Action *action;
    for (int i = 0; game->held_count > 0 && (action = action_at(i)); i++) {
        HeldAction *held = find_held(game, action);
        if (held && held->just_pressed)
            held->just_pressed = false;
        else if (held && game_accepts(game, action))
            run(game, &(Command){.action = action, .held = true});
    }
}

static bool tick_camera(Game *game)
{
    Camera *camera = game_camera(game);
    const bool moving = camera_is_moving(camera);
    camera_tick(camera);
    if (modes[game->mode]->scopes & IN_ROAM &&
        fabs(camera->goal.x) + fabs(camera->goal.y) > MAX_CAMERA_DISTANCE)
        camera_shift_near(camera, &game->terrain->map, (Cell){0, 0});
    return moving;
}

static bool tick_inset(Game *game)
{
    const float left = fabsf(game->wanted_inset - game->inset);
    game->inset = approach(game->inset, game->wanted_inset, 0.004F + 0.25F * left);
    return left > 0;
}

static bool tick_life(Game *game)
{
    enum { SLOWING_TICKS = 30 };
    LifeClock *life = &game->life;
    const bool was_alive = game_is_alive(game);
    life->pace = approach(life->pace, life->still || life->resting ? 0 : 1, 1.0F / SLOWING_TICKS);
    life->seconds += (double)life->pace / TICKS_PER_SECOND;
    /* The idle animation is slow enough to draw at half the frame rate. */
    return was_alive && (game->ticks % 2 == 0 || life->pace == 0);
}

bool game_tick(Game *game)
{
    View *view = &game->view;
    game->ticks++;
    run_held_actions(game);
    bool changed = game->held_count > 0;
    if (modes[game->mode]->tick)
        changed |= modes[game->mode]->tick(game);
    changed |= tick_camera(game);
    game_decorate(game);

    /* A camera that followed a stroke would slide the land from under the brush. */
    if (!game->history->open)
        changed |= view_ease_framing(view);
    changed |= view_tick_rise(view);
    changed |= tick_inset(game);
    changed |= tick_life(game);
    changed |= effect_stack_changing(&game->effects);
    effect_stack_tick(&game->effects);
    if (game->notice.ticks_left > 0)
        changed |= --game->notice.ticks_left == 0;
    return changed;
}
