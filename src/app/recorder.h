/* Recording a session's commands, for --record and `solve`. */
#pragma once

#include "app/session.h"
#include "game/recording.h"

/* Starts a recording with the map and the settings of a session that has just started. */
void recorder_begin(Recording *recording, const Session *session);

/* Whether a recording could be written there, replacing nothing but a recording.
 * Better to hear at the start than after an hour of play. */
bool recorder_check_path(const Session *session, const char *path, Error *error);

bool recorder_write(const Recording *recording, const Session *session, const char *path, Error *error);
