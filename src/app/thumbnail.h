/* Small pictures of land, for sheets to show. They borrow the app's renderer, so a frame must follow. */
#pragma once

#include "app/app.h"

bool thumbnail_of_view(Target *target, Size size, App *app, View *view, Error *error);

/* Of a map that is not the open one. */
bool thumbnail_of_map(Target *target, Size size, App *app, const Document *document, Error *error);
