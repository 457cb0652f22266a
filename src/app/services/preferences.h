/* Brings back the window's size, the volume, the saved effects and each map's look. The command line comes
 * first, and a recorded run takes nothing that its commands could not repeat. */
#pragma once

#include "app/app.h"

Size preferences_window_size(const Settings *settings);
/* Puts the stack that was kept, or else the built-in one, in place of the effects. */
void preferences_recall_effects(App *app);
void preferences_keep_effects(App *app, const char *stack_file);
