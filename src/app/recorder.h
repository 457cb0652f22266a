/* Recording a session's commands, for --record and `solve`. */
#pragma once

#include "app/session.h"
#include "game/recording.h"

/* Starts a recording with the map and the settings of a session that has just started. */
void recorder_begin(Recording *recording, const Session *session);

/* Call after boards_start. Ties the recording to the level file that was opened, if one was. */
void recorder_note_level(Recording *recording, const Game *game);

/* Whether a recording could be written there, replacing nothing but a recording.
 * Better to hear at the start than after an hour of play. */
bool recorder_check_path(const Session *session, const char *path, Error *error);

bool recorder_write(const Recording *recording, const Session *session, const char *path, Error *error);
