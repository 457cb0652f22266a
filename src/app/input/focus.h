/* Pressing widgets with the keyboard or a gamepad. The focus sends what a click would, so the game and its
 * recordings know nothing of it. */
#pragma once

#include "app/app.h"

/* Starts as {0}. */
typedef struct {
    const Action *held; /* a WHILE_HELD action whose button is down */
} Focus;

/* What a key or a gamepad's button does to the focus. Its action is NULL when it is the game's. */
Command focus_command(const App *app, const char *name, bool is_button);

/* Returns false for a command that did not come from focus_command. */
bool focus_obey(App *app, Focus *focus, Command command);

/* Brings the focus to the toolbar when that is asked for, and drops it when its screen closes. */
void focus_follow(App *app, const Event *event);

/* Sends a button's commands, with its sound. */
void press_button(App *app, const Hotspot *button);
