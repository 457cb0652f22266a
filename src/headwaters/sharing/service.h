/* Sending and receiving levels: the clipboard, dropped text, and the clip of a win. */
#pragma once

#include "app/app.h"
#include "headwaters/rules/board.h"

/* The page that is running, or the one that this build was told of; otherwise NULL. */
const char *sharing_page_address(const App *app);

/* Copies a link to the level, or its code where there is no page, and says so. */
void sharing_copy_level(App *app, const Level *level);
