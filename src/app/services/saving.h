/* Saves edits: when asked, and when a signal leaves no time to ask. */
#pragma once

#include "app/app.h"

/* In the background; the outcome is shown on screen. A name with no extension is given the best one. */
void saving_save_as(App *app, const char *path);

/* The same, in the user folder or the working folder, for a desktop with no dialog to choose a place in. */
void saving_save_elsewhere(App *app);

/* Returns once every save that was asked for has ended, but one that waits for erosion. */
void saving_wait(App *app);
