/* What the window writes to disk. Each says where on screen, and none replaces a file of someone else's. */
#pragma once

#include "app/app.h"

bool keep_map(App *app, Error *error);
bool keep_effects(App *app, Error *error);
bool keep_screenshot(App *app, Error *error);
bool keep_score(App *app, Error *error);
bool keep_recording(App *app, Error *error);

/* `note` says where it went, or why it did not. */
bool keep_recovery_map(App *app, Error *note);

/* Whether a round has ever been won on this machine. */
bool has_kept_scores(void);
