/* Everything that play can change. Commands and ticks change it (see dispatch.h); the rest only reads it. */
#pragma once

#include "audio/mixer.h"
#include "base/types.h"
#include "effects/effect_stack.h"
#include "effects/library.h"
#include "game/mode.h"
#include "game/screen.h"
#include "land/view.h"
#include "stage/stage.h"
#include "terrain/heightmap.h"
#include "terrain/undo.h"

#include <stdint.h>

/* Events tell the app what happened, in order. Each carries all that is needed to act on it, since the game
 * may have moved on by then. A replay discards them. */

typedef enum {
    EVENT_REQUEST,
    EVENT_CUE,
    EVENT_SCREEN_CLOSED,
    EVENT_ROUND_WON,
    EVENT_LEVEL_WON,
    EVENT_GUEST_WON,
} EventKind;

typedef struct {
    EventKind kind;
    union {
        Command request; /* one that only the app can carry out */
        Cue cue;
        ScreenId screen;
        struct {
            int number, score, stars;
            uint64_t course; /* from course_hash */
        } round;
        struct {
            int index, spent, stars;
        } level; /* a built-in one */
        struct {
            const struct BoardOrigin *origin;
            int number, spent, stars;
        } guest; /* a level that another feature put into play */
    };
} Event;

/* Starts as {0}. */
typedef struct {
    Event *items; /* owned */
    size_t count, capacity, taken;
} EventQueue;

void event_queue_free(EventQueue *queue);

/* Takes the oldest. Returns false when there is none. */
bool event_queue_take(EventQueue *queue, Event *event);

static inline bool event_requests(const Event *event, const Action *action)
{
    return event->kind == EVENT_REQUEST && event->request.action == action;
}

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
    int64_t ticks; /* since the start */
    Stage stage;   /* the mode's */
    EffectStack effects;
    LifeClock life;
    float inset, wanted_inset; /* the share of the picture that a panel covers, which eases */

    View view;        /* of the land, even while another stage is on show */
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
    bool as_version_1; /* for a version 1 recording: brushes wrap on every map, and a round's camera follows
                          each hop */

    Notice notice;
    EventQueue events; /* for the owner to take */
};

/* Set a terrain before any other call. */
void game_init(Game *game, const PaletteSet *palettes);
void game_free(Game *game);

/* Leaves a mode that was bound to the old map, but keeps the camera, the scenery and the effects. */
void game_set_terrain(Game *game, Terrain *terrain, UndoHistory *history);

/* Call before changing the heights with an action that works in other modes, such as undo. */
void game_before_edit(Game *game);

/* Cannot be undone. It may be called before the terrain is set. */
void game_play_as_version_1(Game *game);

/* Leaves the present mode and enters this one, even if they are the same. */
void game_set_mode(Game *game, ModeId mode);

/* The camera of the stage that is on show. */
static inline Camera *game_camera(const Game *game)
{
    return game->stage.type->camera(game->stage.view);
}

static inline bool game_shows_land(const Game *game)
{
    return game->stage.view == &game->view;
}

/* Whether the stage has an idle animation running. */
static inline bool game_is_alive(const Game *game)
{
    return game->life.pace > 0 && game->stage.type->has_life(game->stage.view);
}

/* Asks the mode for the view's decor. Commands and ticks do this themselves. */
void game_decorate(Game *game);

/* Skips to the end of every movement and fade. */
void game_settle(Game *game);

/* What the renderer needs to draw the game as it stands, at full detail. */
Frame game_frame(const Game *game, const EffectLibrary *library, Size size);

/* Puts the screen on top of those that are open. */
void game_open_screen(Game *game, ScreenId screen);
void game_close_screen(Game *game, ScreenId screen);

/* Closes the screen if it is open, and otherwise opens it in place of all others. */
void game_toggle_screen(Game *game, ScreenId screen);
bool game_shows_screen(const Game *game, ScreenId screen);

/* The topmost screen that takes input, or NULL when the mode has it. */
const Screen *game_input_screen(const Game *game);

void game_post(Game *game, Event event);

/* Shows a notice for a few seconds. game_report shows an error, for longer. */
PRINTF_LIKE(2) void game_notify(Game *game, const char *format, ...);
void game_report(Game *game, const Error *error);
/* Adds a button to the notice that was just shown. `label` must outlive it. */
void game_offer(Game *game, const char *label, Command command);
