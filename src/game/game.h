/* Everything that play can change. Commands and ticks change it (see dispatch.h); the rest only reads it. */
#pragma once

#include "base/tick.h"
#include "game/event.h"
#include "game/mode.h"
#include "scene/view.h"
#include "terrain/method.h"
#include "terrain/undo.h"

enum { MAX_HELD_ACTIONS = 32 };

typedef struct {
    char text[sizeof(Error)];
    bool is_error;
    int ticks_left;
    const char *offer; /* the label of a button that sends `offered`; or NULL */
    Command offered;
} Notice;

typedef struct {
    const Action *action;
    bool just_pressed; /* it has acted since the last tick */
} HeldAction;

struct Game {
    View view;
    Terrain *terrain; /* the view's, to be edited; borrowed from the open document, like `history` */
    UndoHistory *history;
    Waterways waterways; /* the view's */

    ModeId mode;
    ScreenId open_screens[SCREEN_COUNT]; /* from the bottom up */
    int open_screen_count;
    void *mode_states[MODE_COUNT], *screen_states[SCREEN_COUNT]; /* each has an accessor beside its type */

    bool pointing; /* the pointer is over the cell `pointer` */
    Cell pointer;
    HeldAction held[MAX_HELD_ACTIONS];
    int held_count;
    bool hurrying, hud_hidden, muted;
    float volume;      /* from 0 to 1 */
    Method method;     /* of erosion and filling; an old recording's may be an earlier one */
    bool as_version_1; /* for such a recording: brushes wrap on every map, and a round's camera follows each
                          hop */

    Notice notice;
    EventQueue events; /* for the owner to take */
};

/* Set a terrain before any other call. */
void game_init(Game *game, const PaletteSet *palettes);
void game_free(Game *game);

/* Leaves a mode that was bound to the old map, but keeps the camera, the scenery and the effects. */
void game_set_terrain(Game *game, Terrain *terrain, UndoHistory *history);

/* For good. It may come before the terrain is set. */
void game_play_as_version_1(Game *game);

/* Leaves the present mode and enters this one, even if they are the same. */
void game_set_mode(Game *game, ModeId mode);

/* Asks the mode for the view's decor. Commands and ticks do this themselves. */
void game_decorate(Game *game);

/* Skips to the end of every movement and fade. */
void game_settle(Game *game);

/* Puts the screen on top of those that are open. */
void game_open_screen(Game *game, ScreenId screen);
void game_close_screen(Game *game, ScreenId screen);

/* Closes the screen if it is open, and otherwise opens it in place of all others. */
void game_toggle_screen(Game *game, ScreenId screen);
bool game_shows_screen(const Game *game, ScreenId screen);

/* The topmost screen that takes input, or NULL when the mode has it. */
const Screen *game_input_screen(const Game *game);

void game_post(Game *game, Event event);

/* Shows a line for a few seconds. */
PRINTF_LIKE(2) void game_notify(Game *game, const char *format, ...);
void game_report(Game *game, const Error *error);
/* Puts a button on the line that was just shown. `label` is borrowed for good. */
void game_offer(Game *game, const char *label, Command command);
