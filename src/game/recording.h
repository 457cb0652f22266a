/* Play as data: the map, the starting options, and each command with its tick. */
#pragma once

#include "game/game.h"

enum { RECORDING_MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND };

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

/* Runs all of it on a game that is in its starting state. */
void recording_play(const Recording *recording, Game *game);

/* For solvers: applies the command and records it, then lets `ticks` pass. */
void recording_perform(Recording *recording, Game *game, Command command, int ticks);
