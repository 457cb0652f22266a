/* The running game: a session, a window to draw it in, and the services around them. It has no loop and reads
 * no clock but to time frames; main_loop_run drives it, and so do the tests. */
#pragma once

#include "app/pace.h"
#include "app/resolution.h"
#include "app/service.h"
#include "app/session.h"
#include "game/hud.h"
#include "game/recording.h"
#include "platform/window.h"

struct App {
    Context context;
    Session *session;
    Renderer renderer;
    Hud hud;
    HudStatus status; /* the services keep this up to date */
    Target screen;    /* the window's drawable */
    Size window_size; /* in points, as the pointer moves */
    Detail detail;
    Resolution resolution;
    Recording recording; /* its map is NULL when nothing is being recorded */
    void *service_states[SERVICE_COUNT];

    char task_label[256]; /* for `status` to point to */
    Error draw_problem;   /* why a frame was last incomplete, for `status` to point to */
    bool dirty;           /* the screen needs drawing */
    bool finished;
    Error failure; /* what to exit with; its message is empty when all went well */
};

/* Opens a window, and runs an app in it until the player quits. */
bool main_loop_run(const Settings *settings, Error *error);

/* With no context and no map yet. NULL on failure. `settings` must outlive it. */
App *app_create(const Settings *settings, Error *error);
void app_destroy(App *app);

/* Takes the first map. The context must be open. */
void app_start(App *app, Document *document);

/* Takes another map in place of the open one, whatever its edits. Only the map switcher calls this. */
void app_swap(App *app, Document *document, bool keep_view);

/* The one way in which input reaches the game. A command with no action does nothing. */
void app_send(App *app, Command command);

void app_handle_input(App *app, const SDL_Event *input);

/* Runs the ticks that are due, then acts on the game's events. */
void app_update(App *app, int ticks);

/* Draws into `screen`, without presenting it. */
void app_draw(App *app);
/* The same for the main loop, whose slow frames bring fewer pixels while the camera moves. */
void app_draw_paced(App *app);

/* Whether a load, a save or other work is under way. */
bool app_is_busy(const App *app);
/* Whether work that the player asked for must end before the map or the window may go. */
bool app_delays_leaving(const App *app);
/* Whether nothing will change until the next input or file change. */
bool app_is_idle(const App *app);

/* Writes the recording, if there is one. Call before any change that its commands could not repeat. */
void app_stop_recording(App *app);

/* Shows a progress bar, "WHAT NAME", until the next update. */
void app_show_task(App *app, const char *what, const char *name, const Progress *progress);
/* Hands over a file that was written, and shows "WHAT PATH". */
void app_announce_file(App *app, const char *what, const char *path);

static inline Game *app_game(const App *app)
{
    return &app->session->game;
}

static inline Size app_size(const App *app)
{
    return (Size){app->screen.width, app->screen.height};
}

/* For a service's update: true ten times a second, which is often enough to look at files. */
static inline bool app_watch_is_due(const App *app, int ticks)
{
    return app_game(app)->ticks % (TICKS_PER_SECOND / 10) < ticks;
}
