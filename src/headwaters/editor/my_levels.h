/* My levels: the list of what the player has made and been sent. Its service fills in one page at a time. */
#pragma once

#include "game/game.h"
#include "gl/gl.h"
#include "headwaters/editor/shelf.h"

enum { LEVELS_A_PAGE = 6 };

typedef struct {
    KeptLevel kept;
    bool is_deleted; /* it stays in the list until that closes, so that it can be brought back */
    GLuint picture;  /* 0 until it is drawn */
} ListedLevel;

typedef struct {
    ListedLevel rows[LEVELS_A_PAGE];
    int row_count;
    int page, page_count;
} MyLevels;

static inline MyLevels *my_levels_of(const Game *game)
{
    return game->screen_states[SCREEN_MY_LEVELS];
}

/* The service carries these out. The first three carry a row in x. DELETE also brings a level back. */
enum {
    MY_LEVELS_PLAY,
    MY_LEVELS_EDIT,
    MY_LEVELS_DELETE,
    MY_LEVELS_NEW,
    MY_LEVELS_FROM_LAND,
    MY_LEVELS_PREVIOUS_PAGE,
    MY_LEVELS_NEXT_PAGE,
    MY_LEVELS_ACTION_COUNT
};

extern const Action my_levels_actions[MY_LEVELS_ACTION_COUNT];
