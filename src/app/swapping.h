/* Changing the open map, by key, drop or a save on disk, and leaving it: never over unsaved edits. */
#pragma once

#include "app/app.h"

void swapping_free(Swapping *swapping);

/* Acts on the requests that concern it, and swaps in a load that has finished. */
void swapping_serve(App *app, unsigned requests);

/* Call a few times a second. */
void swapping_watch(App *app);
void swapping_open_dropped(App *app);

/* Puts its name in the title, and says what had to be guessed to read it. */
void swapping_introduce_map(App *app);
