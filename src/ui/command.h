/* An Action is something that the player can do, and a Command is one use of it. One table row describes an
 * action for the keyboard, the gamepad, the help screen, the controls page and recordings. Each group of
 * actions has an enum, so code names one as &camera_actions[CAMERA_PAN]. */
#pragma once

#include "base/text.h"

#include <stdbool.h>

typedef struct Game Game;
typedef struct Command Command;

typedef enum {
    ON_PRESS,
    REPEATS,    /* is sent repeatedly while its key is down */
    WHILE_HELD, /* runs every tick from press to release */
} Trigger;

/* Where an action works, besides the mode or screen that owns it. Each of those has a mask of the scopes that
 * it allows. */
typedef enum {
    IN_OWNER = 0,       /* nowhere else */
    IN_ALL = 1 << 0,    /* even under a dialog */
    IN_VIEW = 1 << 1,   /* only changes the picture, so it works beside a panel too */
    IN_PLAY = 1 << 2,   /* in any mode */
    IN_ROAM = 1 << 3,   /* in modes where the player may move the camera and change the land */
    IN_ASKING = 1 << 4, /* while a dialog asks about unsaved edits */
} Scope;

typedef void Handler(Game *game, const Command *command);

typedef struct {
    const char *name;   /* stored in recordings, so it must never change */
    const char *keys;   /* separated by spaces; NULL if only the program sends it */
    const char *button; /* SDL's name for a gamepad button, or NULL */
    Trigger trigger;
    unsigned scopes;
    Handler *run;     /* NULL to post the command to the app as an event */
    int argument;     /* tells apart actions that share a handler */
    const char *help; /* NULL to share the previous action's help line */
} Action;

typedef struct {
    const char *title; /* in the help; NULL to continue the previous group */
    const Action *actions;
    int count;
} ActionGroup;

/* For the pointer, x and y are a cell, or 256ths of cells for `pan`. For a key, x is its index in `keys`. */
struct Command {
    const Action *action;
    int x, y;
    float amount;
    bool release; /* ends a WHILE_HELD action */
    bool held;    /* a later tick of a WHILE_HELD action, not its press */
};

enum { PAN_STEPS_PER_CELL = 256, MAX_COMMAND_NUMBER = 1 << 29 };

/* Directions on screen, as an action's argument. */
enum { UP, RIGHT, DOWN, LEFT };

static inline Command command_for(const Action *action)
{
    return (Command){.action = action};
}

static inline Command command_with(const Action *action, int x)
{
    return (Command){.action = action, .x = x};
}

static inline int argument(const Command *command)
{
    return command->action->argument;
}

static inline bool group_holds(const ActionGroup *group, const Action *action)
{
    for (int i = 0; i < group->count; i++)
        if (action == &group->actions[i])
            return true;
    return false;
}

/* The command for a key, as in "Ctrl+S", or for a gamepad's button. Its action is NULL if the group has none.
 */
Command command_in_group(const ActionGroup *group, const char *name, bool is_button);

/* Appends the keys or buttons of the help line that starts at `action`, separated by spaces. If `group` is
 * NULL, appends only the action's own. */
void action_append_keys(const ActionGroup *group, const Action *action, bool buttons, Text *text);
