/* The one table behind keys, the gamepad, the help overlay, the controls page and recordings. */
#pragma once

#include "base/text.h"
#include "game/game.h"

typedef enum {
    ON_PRESS,
    REPEATS,    /* input sends it again and again while its key is down */
    WHILE_HELD, /* runs every tick from its command until its release */
} Trigger;

/* Where an action works. Bits of one mask. */
typedef enum {
    IN_EXPLORING = 1 << MODE_EXPLORING,
    IN_SCULPTING = 1 << MODE_SCULPTING,
    IN_ROUND = 1 << MODE_ROUND,
    IN_PANEL = 1 << 3,
    IN_QUESTION = 1 << 4,
    IN_FREE_PLAY = IN_EXPLORING | IN_SCULPTING,
    IN_PLAY = IN_FREE_PLAY | IN_ROUND,
    IN_VIEW = IN_PLAY | IN_PANEL,
    IN_ALL = IN_VIEW | IN_QUESTION,
} Situation;

typedef struct Command Command;
typedef void Handler(Game *game, const Command *command);

typedef struct {
    const char *name;   /* as recordings spell it, so it may never change */
    const char *keys;   /* alternatives with spaces between; NULL for what only the program sends */
    const char *button; /* SDL's name for a gamepad button, or NULL */
    Trigger trigger;
    unsigned situations;
    Handler *run;
    int argument;      /* for `run`, where actions share one */
    const char *help;  /* NULL to share the line of the action before */
    const char *group; /* a heading that starts here, or NULL */
} Action;

/* Pointer commands carry cells, or 256ths of one for `pan`. A key puts its place among `keys` in x. */
struct Command {
    const Action *action;
    int x, y;
    float amount;
    bool release; /* ends a WHILE_HELD action */
};

enum { PAN_STEPS_A_CELL = 256, MAX_COMMAND_NUMBER = 1 << 29 };

extern const Action actions[]; /* ended by an entry whose name is NULL */

const Action *action_named(const char *name);

/* The command for a key, as in "Ctrl+S", or a button, as things stand. Its action is NULL for none. */
Command command_for_key(const Game *game, const char *key);
Command command_for_button(const Game *game, const char *button);

/* Does nothing where the action does not work. */
void game_apply(Game *game, const Command *command);

/* Part of a tick. Returns whether anything is held. */
bool actions_run_held(Game *game);

/* Appends the keys, or buttons, of the help line that starts at `action`. Returns the next line's start. */
const Action *action_append_keys(const Action *action, bool buttons, Text *text);
