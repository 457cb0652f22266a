/* Saves edits: when asked, and when a signal leaves no time to ask. */
#pragma once

#include "app/app.h"

/* In the background; the outcome is shown on screen. A name with no extension is given the best one. */
void saving_save_as(App *app, const char *path);

/* Returns once every save that was asked for has ended. */
void saving_wait(App *app);
