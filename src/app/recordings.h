/* Ties a recording to its map, level and options: when it is made, and when it is played. */
#pragma once

#include "app/session.h"
#include "game/recording.h"

/* Starts a recording with the map and the settings of a session that has just started. */
void recorder_begin(Recording *recording, const Session *session);

/* Call after boards_start. Ties the recording to the level that was opened, if one was. */
void recorder_note_level(Recording *recording, const Game *game);

/* Whether a recording could be written there, replacing nothing but a recording.
 * Call it at the start too, so that a bad path does not cost an hour of play. */
bool recorder_check_path(const Session *session, const char *path, Error *error);

/* First ties it to every built-in level that has been opened since. */
bool recorder_write(Recording *recording, const Session *session, const char *path, Error *error);

/* These two find the map and the level of the recording at `path`: where they were, or where they have been
 * moved together with it. Files that have changed since are refused. */
Document *recorded_map_open(const Recording *recording, const char *path, const MapSettings *settings,
                            Error *error);

/* `name` is the value of its --level. One that is no file, such as a built-in level's, is given back as it
 * is. */
bool recorded_level_find(char found[PATH_SIZE], const Recording *recording, const char *path,
                         const char *name, Inputs *inputs, Error *error);

/* Call after boards_start. Fails if a built-in level that was played is no longer what or where it was. */
bool recorded_levels_check(const Recording *recording, const Game *game, Error *error);
