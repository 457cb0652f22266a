/* The running game: a session, and all that ties it to a window, files and devices. */
#pragma once

#include "app/input/keys.h"
#include "app/input/pointer.h"
#include "app/pace.h"
#include "app/playlist.h"
#include "app/session.h"
#include "app/shader_warmup.h"
#include "audio/sound.h"
#include "base/random.h"
#include "platform/window.h"
#include "render/renderer.h"

/* Which map is wanted, and what stands in its way. */
typedef struct {
    Playlist playlist;
    Playlist dropped; /* files of a drop that is not yet complete */
    Random seeds;     /* for new terrains */
    Loader loader;
    int loading_ticks;
    bool reloading;     /* what is loading, or waiting, is a new version of the open map */
    LoadedMap *waiting; /* for an answer about unsaved edits */
    bool asked;         /* the question has been put */
    uint64_t seen_stamp, handled_stamp;
} MapSwitcher;

typedef struct App {
    Context context;
    Session *session;
    Renderer renderer;
    Target screen;    /* the window's drawable */
    Size window_size; /* in points, as the pointer moves */

    Keys keys;
    Pointer pointer;
    MapSwitcher switcher;
    Detail detail;
    Sound sound;
    ShaderWarmup warmup;
    Recording recording; /* its map is NULL when nothing is being recorded */

    char saved_path[PATH_SIZE]; /* where this map was last saved, or "" */
    uint64_t saved_stamp;
    Error effect_problem; /* its message is empty when there is none */
    bool problem_is_reload;
    bool newcomer, scored;
    int best_before;

    int watch_ticks;
    bool dirty;    /* the screen needs drawing */
    bool quitting; /* once unsaved edits are dealt with */
    bool finished;
    Error failure; /* what to exit with; its message is empty when all went well */
} App;

/* Takes the first map. The context, the session and the playlist must be set. */
void app_start(App *app, LoadedMap *map);
void app_close(App *app);

/* The one way in which input reaches the game. */
void app_send(App *app, Command command);
void app_send_named(App *app, const char *action, int x, int y);

void app_handle_event(App *app, const SDL_Event *event);

/* Runs the ticks that are due, then whatever they and the commands since have asked for. */
void app_update(App *app, int ticks);

/* Draws into `screen`, without presenting it. */
void app_draw(App *app);
HudStatus app_hud_status(const App *app);

/* Whether nothing will change until the next event or file change. */
bool app_is_idle(const App *app);

void app_stop_recording(App *app);

static inline Game *app_game(const App *app)
{
    return &app->session->game;
}

static inline Size app_size(const App *app)
{
    return (Size){app->screen.width, app->screen.height};
}
