/* Small pictures for the gallery and the level map. They borrow the app's renderer, so a frame must follow.
 */
#pragma once

#include "app/app.h"

bool thumbnail_of_map(Target *target, App *app, Document *document, Error *error);
/* In colour once it has been won. */
bool thumbnail_of_level(Target *target, App *app, const Level *level, bool won, Error *error);
