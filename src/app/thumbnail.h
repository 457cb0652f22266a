/* A small picture of a map that is not the open one. */
#pragma once

#include "app/app.h"

/* It borrows the app's renderer, so a frame must follow. */
bool thumbnail_draw(Target *target, Size size, App *app, const Document *document, Error *error);
