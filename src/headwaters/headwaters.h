/* Headwaters, the mode in which the player digs and builds to lead water to every garden: its state, its
 * actions, and the ways to open a board. The rules are in rules/. */
#pragma once

#include "base/error.h"
#include "game/game.h"
#include "game/recording.h"
#include "headwaters/campaign/campaign.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/puzzles/puzzle.h"
#include "headwaters/rules/play.h"
#include "ui/icons.h"
#include "ui/ui.h"

enum { MAX_BRUSH_RADIUS = 3 };

typedef enum { TOOL_DIG, TOOL_BUILD, TOOL_SPRING } Tool;

typedef enum { BOARD_LEVEL, BOARD_FILE, BOARD_PUZZLE, BOARD_FREE_PLAY, BOARD_GUEST } BoardKind;

/* Its action is sent with the board's number in x, and needs the scope IN_VIEW or IN_ALL. */
typedef struct {
    Icon icon;
    const char *label;
    const Action *action; /* NULL for no such button */
} OriginButton;

enum { ORIGIN_TEXT_SIZE = 64 };

/* Where a guest board came from, such as the editor, the calendar or a friend, and so where it leads. */
typedef struct BoardOrigin {
    /* The line above the title, which `write_caption` replaces if it is not NULL. */
    const char *caption;
    void (*write_caption)(char text[ORIGIN_TEXT_SIZE], int number);

    /* The option that opens it in a link or a command. NULL for --level and its code. */
    const char *option;
    void (*write_option_value)(char text[ORIGIN_TEXT_SIZE], int number);

    OriginButton next;  /* the large button after a win, and Enter; with none, the level map */
    OriginButton other; /* a small one beside it */
    OriginButton back;  /* Esc, and the menu's first button; with none, Esc leaves the mode */
} BoardOrigin;

/* Of a level that was pasted, or came as a code. */
extern const BoardOrigin sent_origin;

/* One press or drag of a tool. It changes each cell at most once. */
typedef struct {
    bool open, moved_earth;
    Tool tool;
    Cell last; /* -1, -1 until the stroke reaches a cell */
    bool touched[BOARD_MAX_CELLS];
} ToolStroke;

/* A trial of the move that is pointed at. Only the window runs it, and the rules never read it. */
typedef struct {
    bool active;
    Blocks blocks; /* as they would be after the move */
    Trial trial;
} Preview;

typedef struct {
    /* The app fills these in. */
    BuiltInLevel levels[LEVEL_COUNT];
    int stars[LEVEL_COUNT];
    bool tried[LEVEL_COUNT]; /* a block has been moved in it */
    int left;                /* the level that was last left unwon, or NO_LEVEL */
    Puzzle made_puzzle;      /* in the background; open_river_puzzle makes its own if this is not it */

    bool opened[LEVEL_COUNT]; /* since the game started */

    /* The board in play, or the last one. */
    BoardKind kind;
    const BoardOrigin *origin; /* of a guest; otherwise NULL */
    int number;                /* a level's index, a puzzle's number, or whatever a guest's origin gave */
    bool is_classic_puzzle;
    int next_level; /* where Next leads from a built-in level: an index, or NO_LEVEL for the map */
    int openings;   /* how many boards have been opened */
    Play play;
    BoardView shown;

    Tool tool;
    int brush_radius; /* in free play */
    ToolStroke stroke;
    bool has_cursor;
    Cell cursor;
    Cell pointer_seen; /* the cursor follows the pointer only when that moves */
    int hints_read;    /* of the level's own, which come before any block is marked */
    int hints_taken;   /* of both sorts, since the board was opened */
    Move hint;
    Preview preview;
    bool fast;
    bool numbers_every_cell;
} Headwaters;

static inline Headwaters *headwaters_of(const Game *game)
{
    return game->mode_states[MODE_HEADWATERS];
}

/* Enters the mode, if need be, on this board. */
void headwaters_open(Game *game, const Level *level, BoardKind kind, int number);

/* The same for a level that another feature holds. Each win posts an EVENT_GUEST_WON. A service calls
 * app_stop_recording first, unless a replay could come by the same level. */
void headwaters_open_guest(Game *game, const Level *level, const BoardOrigin *origin, int number);

void open_sent_level(Game *game, const Level *level);

/* The option that names the board in play with no map, and its value. NULL if only a code can. */
const char *headwaters_option(const Headwaters *state, char value[ORIGIN_TEXT_SIZE]);

/* The index of the built-in level with that name, or of the one that a link names. NO_LEVEL if there is none.
 */
int built_in_level_named(const Headwaters *state, const char *name);
int built_in_level_linked(const Headwaters *state, const char *message);

/* Whether the board in play came from there. */
static inline bool headwaters_plays_guest(const Game *game, const BoardOrigin *origin)
{
    return game->mode == MODE_HEADWATERS && headwaters_of(game)->origin == origin;
}

/* Updates `shown` from the play and the cursor. */
void headwaters_refresh_view(Game *game);

/* Its part that does not depend on the player: what blooms, and whether the board is won. */
void board_view_follow_play(BoardView *view, const Play *play);

/* For a mode's tick: puts the cursor under the pointer, if that has moved. */
void headwaters_follow_pointer(Game *game);
/* The handler of the arrows. Its action's argument is a direction. */
void headwaters_move_cursor(Game *game, const Command *command);

/* Starts, continues or drops the preview, for a millisecond or so. Returns whether the picture changes. */
bool preview_update(Headwaters *state);
bool preview_is_running(const Headwaters *state);

/* The trouble that a piece will have once the water settles; after the previewed move, if one is shown. */
Trouble expected_trouble(const Headwaters *state, int piece);

/* The stars won on all the built-in levels. */
int headwaters_total_stars(const Headwaters *state);

/* The first level that has no stars, or the last. */
int headwaters_next_unwon(const Headwaters *state);

/* The first level after that one in its chapter that has no stars, or NO_LEVEL. */
int headwaters_next_unwon_in_chapter(const Headwaters *state, int index);

/* The level that the player left unwon, or else the next. */
int headwaters_level_to_continue(const Headwaters *state);

/* Whether the finale has been won. */
bool headwaters_campaign_is_won(const Headwaters *state);

/* A few levels are open past those that have been won or tried, so nobody is ever stuck. The classic ones
 * follow the campaign, but are open at once to anyone who has a star on one. */
bool headwaters_level_is_open(const Headwaters *state, int index);

/* 0 unless the board is won. */
int headwaters_stars(const Headwaters *state);

/* Always fresh. In the window, a draft follows as the RESUME commands. */
void open_level(Game *game, int index);

/* Undoes all but `done` of the moves, and shows the board with its water at rest. */
void resume_level(Game *game, int done, int hints_read);

/* For `isoterra solve`: plays and records the known solution. Fails if that does not win. */
bool level_solve(Recording *recording, Game *game, Error *error);

/* DIG and BUILD carry a cell of the board in x and y. In x, TOOL carries a Tool, OPEN_LEVEL a level's number
 * from 1, and the last three a puzzle's number. OPEN_PUZZLE opens a classic one, for old recordings. A draft
 * is a RESUME_STROKE for the first move of each stroke and a RESUME_MOVE for the others, with the cell in x
 * and y and the change in the amount; then RESUME, with the arguments of resume_level. LEAD_TO sets
 * `next_level`, which depends on the player's stars, and so must be recorded. */
enum {
    HEADWATERS_LEVELS,
    HEADWATERS_PUZZLE,
    HEADWATERS_FREE_PLAY,
    HEADWATERS_USE_TOOL,
    HEADWATERS_USE_OTHER_TOOL,
    HEADWATERS_TOOL,
    HEADWATERS_NEXT_TOOL,
    HEADWATERS_CURSOR_LEFT,
    HEADWATERS_CURSOR_RIGHT,
    HEADWATERS_CURSOR_UP,
    HEADWATERS_CURSOR_DOWN,
    HEADWATERS_DIG_HERE,
    HEADWATERS_BUILD_HERE,
    HEADWATERS_DIG,
    HEADWATERS_BUILD,
    HEADWATERS_UNDO,
    HEADWATERS_REDO,
    HEADWATERS_RESTART,
    HEADWATERS_FAST,
    HEADWATERS_HINT,
    HEADWATERS_HEIGHTS,
    HEADWATERS_NEXT,
    HEADWATERS_LEVEL_MAP,
    HEADWATERS_FOCUS,
    HEADWATERS_NEXT_OR_FOCUS,
    HEADWATERS_MENU,
    HEADWATERS_SPRING_HERE,
    HEADWATERS_RAIN,
    HEADWATERS_SMALLER,
    HEADWATERS_LARGER,
    HEADWATERS_OPEN_LEVEL,
    HEADWATERS_MAKE_PUZZLE,
    HEADWATERS_OPEN_PUZZLE,
    HEADWATERS_OPEN_RIVER_PUZZLE,
    HEADWATERS_RESUME_STROKE,
    HEADWATERS_RESUME_MOVE,
    HEADWATERS_RESUME,
    HEADWATERS_BACK,
    HEADWATERS_LEAD_TO,
    HEADWATERS_EDIT,
    HEADWATERS_MY_LEVELS,
    HEADWATERS_PASTE,
    HEADWATERS_COPY_LINK,
    HEADWATERS_SAVE_CLIP,
    HEADWATERS_ACTION_COUNT
};

extern const Action headwaters_actions[HEADWATERS_ACTION_COUNT];

extern const ModeHud headwaters_hud;
