/* Files that are dropped on the window. They arrive one by one, and are opened together. */
#pragma once

#include "app/app.h"

/* As if that one file had been dropped: a map, an effect or a level. */
void drops_open(App *app, const char *path);
