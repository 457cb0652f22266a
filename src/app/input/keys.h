/* The keyboard and gamepads, turned into commands. */
#pragma once

#include "game/actions.h"

#include <SDL.h>

typedef struct App App;

/* Each key, then each gamepad button, then both ways of each axis. */
enum { KEY_SLOTS = SDL_NUM_SCANCODES + SDL_CONTROLLER_BUTTON_MAX + 2 * SDL_CONTROLLER_AXIS_MAX };

/* Starts as {0}. */
typedef struct {
    bool down[KEY_SLOTS];
    Command started[KEY_SLOTS]; /* by a key that is still down, so that its release ends the same action */
    int repeating;              /* the slot that was pressed last */
    int repeat_ticks;
} Keys;

void keys_handle_event(App *app, const SDL_Event *event);

/* Call once a tick. */
void keys_repeat(App *app);
bool keys_any_down(const Keys *keys);
