/* Starting Headwaters from the settings. */
#pragma once

#include "app/session.h"

/* The map that is open behind a level when none is named. */
#define LEVEL_BACKDROP BUILT_IN_PREFIX "islands"

/* Call after session_start. Does nothing unless the settings name a level or a puzzle. */
bool boards_start(Session *session, Error *error);
