/* Asks the player how to read a map's file where a guess has failed or may be wrong, and keeps the answers.
 */
#pragma once

#include "app/app.h"

/* The settings with which to open `spec`: the session's, with the player's answers for that file, if any. */
MapSettings reading_settings_for(const App *app, const char *spec);

/* Says why a map did not open, or asks for what would open it. */
void reading_questions_follow_failure(App *app, const char *spec, const MapSettings *settings,
                                      const Error *error);

/* Says what had to be guessed to read the open map, or asks where that is in doubt. */
void reading_questions_introduce(App *app);

/* Once after each answer, gives the map that is to be read again, and how. Otherwise NULL. */
const char *reading_questions_take_answer(App *app, MapSettings *settings);
