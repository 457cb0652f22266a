/* Starting Headwaters from the settings. */
#pragma once

#include "app/session.h"

/* The map that is open behind a level when none is named. */
#define LEVEL_BACKDROP BUILT_IN_PREFIX "islands"

/* Call after session_start. Loads the built-in levels, and opens the level or puzzle that the settings name.
 */
bool boards_start(Session *session, Error *error);
