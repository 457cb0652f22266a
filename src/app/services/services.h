/* Effects on disk: adds dropped ones, reloads those that change, and saves the stack. */
#pragma once

#include "app/app.h"
#include "document/playlist.h"

/* Switches on the effects among files that came together, and takes them off the list with all that they
 * read. */
void effect_files_take(App *app, Playlist *files);

/* Brings back the window's size, the volume, the saved effects and each map's look. The command line comes
 * first, and a recorded run takes nothing that its commands could not repeat. */

Size preferences_window_size(const Settings *settings);
/* Puts the stack that was kept, or else the built-in one, in place of the effects. */
void preferences_recall_effects(App *app);
void preferences_keep_effects(App *app, const char *stack_file);

/* Files that are dropped on the window. They arrive one by one, and are opened together. */

/* As if that one file had been dropped: a map, an effect or a level. */
void drops_open(App *app, const char *path);
