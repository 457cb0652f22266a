/* What the player can do. One row describes an action for the keys, the gamepad, the help screen, the
 * controls page and recordings. Each group of actions has an enum, so code names one as
 * &camera_actions[CAMERA_PAN]. */
#pragma once

#include "base/text.h"

#include <stdbool.h>

typedef struct Game Game;
typedef struct Command Command;

typedef enum {
    ON_PRESS,
    REPEATS,    /* input sends it again and again while its key is down */
    WHILE_HELD, /* runs every tick from its command until its release */
} Trigger;

/* Where an action works. Each mode and screen lists the scopes that it lets through, as a mask; its own
 * actions always work in it. */
typedef enum {
    IN_OWNER = 0,       /* nowhere else */
    IN_ALL = 1 << 0,    /* even under a dialog */
    IN_VIEW = 1 << 1,   /* it only changes how things look, so it works beside a panel too */
    IN_PLAY = 1 << 2,   /* in any mode */
    IN_ROAM = 1 << 3,   /* in the modes where the camera and the land are the player's to move */
    IN_ASKING = 1 << 4, /* as an answer about unsaved edits */
} Scope;

typedef void Handler(Game *game, const Command *command);

typedef struct {
    const char *name;   /* as recordings spell it, so it may never change */
    const char *keys;   /* alternatives with spaces between; NULL for what only the program sends */
    const char *button; /* SDL's name for a gamepad button, or NULL */
    Trigger trigger;
    unsigned scopes;
    Handler *run;     /* NULL for what only the app can do: the command is then posted to it as an event */
    int argument;     /* for `run`, where actions share one */
    const char *help; /* NULL to share the line of the action before */
} Action;

typedef struct {
    const char *title; /* in the help; NULL to go on under the one before */
    const Action *actions;
    int count;
} ActionGroup;

/* Pointer commands carry cells, or 256ths of one for `pan`. A key puts its place among `keys` in x. */
struct Command {
    const Action *action;
    int x, y;
    float amount;
    bool release; /* ends a WHILE_HELD action */
    bool held;    /* a later tick of a WHILE_HELD action, not its press */
};

enum { PAN_STEPS_A_CELL = 256, MAX_COMMAND_NUMBER = 1 << 29 };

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

/* Appends the keys, or buttons, of the help line that starts at `action`, with spaces between. With no group,
 * they are the action's own. */
void action_append_keys(const ActionGroup *group, const Action *action, bool buttons, Text *text);
