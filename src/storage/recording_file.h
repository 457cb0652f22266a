/* Play as text: the map, the starting options, and each command with its tick. See docs/round.md. */
#pragma once

#include "game/actions.h"

enum { RECORDING_VERSION = 1, RECORDING_MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND };

typedef struct {
    int64_t tick; /* how many ticks had passed */
    Command command;
} TimedCommand;

/* Starts as {0}, and owns all that it points to. */
typedef struct {
    char *map;
    uint64_t hash;
    char **options; /* each as --name or --name=value */
    size_t option_count, option_capacity;
    TimedCommand *commands;
    size_t count, capacity;
    int64_t ticks;
} Recording;

void recording_free(Recording *recording);
void recording_add_option(Recording *recording, const char *option);
void recording_add(Recording *recording, int64_t tick, const Command *command);

void recording_format(const Recording *recording, Text *text);

/* Changes `text` as it reads. Messages give the line, but not the file. On failure nothing is left. */
bool recording_parse(Recording *recording, char *text, Error *error);
bool recording_read(Recording *recording, const char *path, Error *error);

/* Runs all of it on a game that is in its starting state. */
void recording_play(const Recording *recording, Game *game);

/* Plays the game's next round by its cheapest route, and adds the commands that did it. */
void recording_solve(Recording *recording, Game *game);
