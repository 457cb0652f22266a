/* Effects on disk: adds dropped ones, reloads those that change, and saves the stack. */
#pragma once

#include "app/app.h"
#include "app/playlist.h"

/* Switches on the effects among files that came together, and takes them off the list with all that they
 * read. */
void effect_files_take(App *app, Playlist *files);
