/* The level editor: its state, and what its parts share. It shows its level on Headwaters' own board, so the
 * water, the cursor, the signs and the numerals are the game's. */
#pragma once

#include "headwaters/editor/shaping.h"
#include "headwaters/headwaters.h"
#include "headwaters/prover/prover.h"

typedef enum {
    EDIT_RAISE,
    EDIT_LOWER,
    EDIT_PAINT,
    EDIT_PLACE,
    EDIT_MOVE,
    EDIT_ERASE,
    EDIT_TOOL_COUNT
} EditTool;

/* The lines of text that a level has. */
typedef enum { LINE_TITLE, LINE_TIP, LINE_FIRST_HINT, LINE_SECOND_HINT, LINE_COUNT } LevelLine;

/* One press or drag of a tool, which is one step of undo. It changes each cell at most once. */
typedef struct {
    bool open, has_changed, was_refused;
    bool is_opposite; /* the right button: it lowers in place of raising, and erases in place of placing */
    Cell last;        /* -1, -1 until it reaches a cell */
    bool touched[BOARD_MAX_CELLS];
} EditStroke;

typedef enum { SEARCH_NONE, SEARCH_RUNNING, SEARCH_ENDED } SearchStage;

/* The prover's work on one board. It counts only while the level has that board. */
typedef struct {
    SearchStage stage;
    uint64_t board; /* its hash */
    int max_cost, par_before;
    float progress;
    Proof proof; /* once it has ended; not `proved` if it was stopped */
} Search;

typedef struct {
    Level level;
    int changes; /* how many it has had since it was opened */

    Level
        *versions; /* owned: what undo and redo step through; `level` takes the place of the `present` one */
    size_t present, version_count, version_capacity;

    EditTool tool;
    Material material;
    PieceKind kind;
    Ink inks[PIECE_KIND_COUNT];
    EditStroke stroke;
    bool is_carrying; /* the piece at `carried` goes where the pointer does */
    Cell carried;

    /* The scenery is made for this board. Its heights follow the level's after a pause, since the whole
     * island is drawn anew when they do. */
    Board staged;
    int ticks_since_change;
    StageType stage; /* the board's, but the pointer can reach the sea */

    Search search;
    int shown_answer; /* which of the prover's answers is on the board, from 1; or 0 */
    bool panel_shows_words;
} Editor;

static inline Editor *editor_of(const Game *game)
{
    return game->mode_states[MODE_EDITOR];
}

/* editor.c: the level and its history. */

/* Of the level while its maker tries it. */
extern const BoardOrigin editor_origin;

/* Enters the editor on a level, with nothing to undo. */
void editor_open(Game *game, const Level *level);
/* Enters it again on the level that it has. */
void editor_resume(Game *game);

/* Every change goes through here. One that `continues` the last shares its step of undo. Returns false if the
 * level is the same. */
bool editor_change(Game *game, const Level *level, bool continues);

/* `way` is -1 to undo, and 1 to redo. Returns false at the end of the history. */
bool editor_step_history(Game *game, int way);

/* Makes winning blocks the level's solution, unless it has one that is as cheap. Returns whether it did. */
bool editor_offer_solution(Game *game, const Blocks *blocks);

/* Puts one of the prover's answers on the board, or with 0 the level as it starts. */
void editor_show_answer(Game *game, int number);

/* What keeps the level from being tried, proved or sent, as a sentence; or NULL. It may miss that a level
 * wins itself until the water has settled. */
const char *editor_obstacle(const Game *game);
/* The same at once. Tells the player of any obstacle. */
bool editor_check_ready(Game *game);

/* SEARCH_NONE if the board has changed since. */
SearchStage editor_search_stage(const Editor *editor);

void editor_refuse(Game *game, const char *reason);

/* Returns whether the picture changes. */
bool editor_tick(Game *game);

/* tools.c */

extern const Material paint_materials[MATERIAL_COUNT - 1];

void stroke_begin(Game *game, bool is_opposite);
void stroke_continue(Game *game, Cell cell);
void stroke_end(Game *game);

/* Whether the tool in hand turns sea into land. */
bool tool_makes_land(const Editor *editor);

/* stage.c */

void editor_stage_init(StageType *stage);
bool editor_pick(const BoardView *view, const BoardProjection *projection, vec2s pixel, Cell *cell);

/* words_dialog.c */

const char *line_name(LevelLine line);
/* Returns the line's buffer, and its size. */
char *line_of(Level *level, LevelLine line, size_t *size);
/* Returns whether the level changed. */
bool editor_set_line(Game *game, LevelLine line, const char *text, bool continues);
void open_words_dialog(Game *game, LevelLine line);

/* In x, TOOL carries an EditTool, MATERIAL a Material, PIECE a PieceKind, INK an Ink, BIOME a Biome and WORDS
 * a LevelLine. WIDTH, HEIGHT and LIMIT carry -1 or 1. The service carries out those from SEARCH on. */
enum {
    EDITOR_USE_TOOL,
    EDITOR_USE_OPPOSITE,
    EDITOR_TOOL,
    EDITOR_PREVIOUS_CHOICE,
    EDITOR_NEXT_CHOICE,
    EDITOR_NEXT_INK,
    EDITOR_CURSOR_LEFT,
    EDITOR_CURSOR_RIGHT,
    EDITOR_CURSOR_UP,
    EDITOR_CURSOR_DOWN,
    EDITOR_USE_HERE,
    EDITOR_OPPOSITE_HERE,
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_HEIGHTS,
    EDITOR_PANEL,
    EDITOR_TRY,
    EDITOR_PROVE,
    EDITOR_SHOW,
    EDITOR_SEND,
    EDITOR_FOCUS,
    EDITOR_MENU,
    EDITOR_MATERIAL,
    EDITOR_PIECE,
    EDITOR_INK,
    EDITOR_PANEL_TAB,
    EDITOR_BIOME,
    EDITOR_WIDTH,
    EDITOR_HEIGHT,
    EDITOR_CARRY,
    EDITOR_LIMIT,
    EDITOR_RESUME,
    EDITOR_SEARCH,
    EDITOR_COPY_LINK,
    EDITOR_WORDS,
    EDITOR_SAVE,
    EDITOR_MY_LEVELS,
    EDITOR_ACTION_COUNT
};

extern const Action editor_actions[EDITOR_ACTION_COUNT];

static inline Command editor_command(int action, int x)
{
    return command_with(&editor_actions[action], x);
}

/* hud.c, tray.c and verdict.c */

extern const ModeHud editor_hud;

/* The choices of the tool in hand, on a card whose bottom right corner is given. */
void tray_draw(const Ui *ui, vec2s corner, bool in_rows);

/* The card that says how the level stands, with the buttons to try it and prove it. */
void verdict_draw(const Ui *ui, float left, float top, float width, bool in_one_row);
