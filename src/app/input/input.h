/* What the keyboard, gamepad and pointer services share: keyboard layouts, and the focus. */
#pragma once

#include "app/app.h"

#include <SDL_keyboard.h>

enum { MAX_KEY_CHORDS = 3 };

typedef struct {
    char name[32];
    int modifiers; /* as in SDL_Keymod */
} KeyChord;

/* Actions name their keys as on a US keyboard. This lists what a press on any layout may stand for, best
 * first, and returns the count. `typed` is from keyboard_take_typed. */
int key_chords(KeyChord chords[MAX_KEY_CHORDS], SDL_Keysym key, char typed);

/* The widget that the keyboard or a gamepad presses. It sends what a click would, so the game and its
 * recordings know nothing of it. Starts as {0}. */
typedef struct {
    const Action *held; /* a WHILE_HELD action whose button is down */
} Focus;

/* What a key or a gamepad's button does to the focus. Its action is NULL when it is the game's. */
Command focus_command(const App *app, const char *name, bool is_button);

/* Returns false for a command that did not come from focus_command. */
bool focus_apply(App *app, Focus *focus, Command command);

/* Brings the focus to the buttons over the stage when that is asked for, and drops it when its screen closes.
 */
void focus_on_event(App *app, const Event *event);

/* Sends a button's commands, with its sound. */
void press_button(App *app, const Hotspot *button);
