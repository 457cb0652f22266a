/* Offers the edits that a dead game left unsaved: any at the start, and later those of each map that is
 * opened. */
#pragma once

#include "app/app.h"

/* Returns once the edits that are being restored, if any, are on screen. */
void recovery_offer_wait(App *app);
