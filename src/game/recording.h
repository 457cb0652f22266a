/* A recording of play: the map, the starting options, and each command with its tick. */
#pragma once

#include "base/text.h"
#include "game/game.h"
#include "platform/file.h"

enum { RECORDING_MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND };

typedef struct {
    int64_t tick; /* how many ticks had passed */
    Command command;
} TimedCommand;

/* A built-in level that was played. Commands name it by its number, which a later release may give to
 * another. */
typedef struct {
    char name[32];
    int number;
    uint64_t hash;
} RecordedLevel;

/* Starts as {0}, and owns all that it points to. */
typedef struct {
    int old_version; /* 1 or 2 if an earlier release made it, and otherwise 0 */
    char *map;
    uint64_t hash;
    uint64_t level_hash; /* of the level file that it starts on; 0 if there is none, or it was not noted */
    char **options;      /* each as --name or --name=value */
    size_t option_count, option_capacity;
    RecordedLevel *levels;
    size_t level_count, level_capacity;
    TimedCommand *commands;
    size_t count, capacity;
    int64_t ticks;
} Recording;

void recording_free(Recording *recording);
void recording_add_option(Recording *recording, const char *option);
void recording_add_level(Recording *recording, const char *name, int number, uint64_t hash);
void recording_add(Recording *recording, int64_t tick, const Command *command);

/* Selects the rules of the release that made the recording. They affect the opening view, so call this before
 * the game starts. */
void recording_set_rules(const Recording *recording, Game *game);

/* Runs all of it on a game that is in its starting state. */
void recording_play(const Recording *recording, Game *game);

/* For solvers: applies the command and records it, then lets `ticks` pass. */
void recording_perform(Recording *recording, Game *game, Command command, int ticks);

/* Recordings as text. docs/round.md describes the format. */

enum { RECORDING_VERSION = 3 };

void recording_format(const Recording *recording, Text *text);

/* Modifies `text`. Messages give the line, but not the file. On failure there is nothing to free. */
bool recording_parse(Recording *recording, char *text, Error *error);
bool recording_read(Recording *recording, const char *path, Inputs *inputs, Error *error);

/* Whether the file begins as a recording does, of any version. */
bool recording_is_in_file(const char *path);
