/* Effects on disk: adds dropped ones, reloads those that change, and saves the stack. */
#pragma once

#include "app/app.h"

void effect_files_add(App *app, const char *path);
