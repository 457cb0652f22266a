/* What Headwaters keeps in the game, and how a board is put into play. */
#pragma once

#include "game/game.h"
#include "game/modes/headwaters/play.h"
#include "scene/board_view.h"

enum { MAX_BRUSH_RADIUS = 3, LEVEL_NAME_SIZE = 32 };

typedef enum { TOOL_DIG, TOOL_BUILD, TOOL_SPRING } Tool;

typedef enum { BOARD_LEVEL, BOARD_FILE, BOARD_PUZZLE, BOARD_FREE_PLAY } BoardKind;

typedef struct {
    char name[LEVEL_NAME_SIZE];
    Level level;
} BuiltInLevel;

/* A drag changes each cell once. */
typedef struct {
    bool open, moved_earth;
    Tool tool;
    Cell last; /* outside the board until it has met a cell */
    bool touched[BOARD_MAX_CELLS];
} ToolStroke;

typedef struct {
    /* The app fills these in. */
    BuiltInLevel levels[LEVEL_COUNT];
    int stars[LEVEL_COUNT];
    Level made_puzzle; /* ahead of the command that opens it, which would otherwise make it on the spot */
    int made_number;   /* 0 for none */

    /* The board in play, or the last one. */
    BoardKind kind;
    int number; /* a level's index, or a puzzle's number */
    Play play;
    BoardView shown;

    Tool tool;
    int brush_radius; /* in free play */
    ToolStroke stroke;
    bool has_cursor;
    Cell cursor;
    Cell pointer_seen; /* the cursor follows the pointer only when that moves */
    Move hint;
    bool fast;

    Camera land_camera; /* to go back to */
    float land_hour;    /* a board has its own hour until the scenery's is changed from this */
} Headwaters;

static inline Headwaters *headwaters_of(const Game *game)
{
    return game->mode_states[MODE_HEADWATERS];
}

/* Enters the mode, if need be, on this board. */
void headwaters_open(Game *game, const Level *level, BoardKind kind, int number);

/* Copies the state into `shown`. */
void headwaters_refresh_view(Game *game);

/* The first level that has no stars, or the last. */
int headwaters_next_unwon(const Headwaters *state);

/* A player may skip a few levels, but not run ahead. */
bool headwaters_level_is_open(const Headwaters *state, int index);

/* 0 unless the board is won. */
int headwaters_stars(const Headwaters *state);
