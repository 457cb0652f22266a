/* The screen that chooses a level. */
#pragma once

#include "gl/gl.h"
#include "headwaters/headwaters.h"

typedef struct {
    int focused;                  /* the index of the level that has the focus when it opens */
    GLuint pictures[LEVEL_COUNT]; /* the app draws these */
} LevelMap;

static inline LevelMap *level_map_of(const Game *game)
{
    return game->screen_states[SCREEN_LEVEL_MAP];
}

/* Shows the level map over the board in play. */
void open_level_map(Game *game);
