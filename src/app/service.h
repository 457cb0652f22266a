/* A service is one job that ties the game to the world: a device, some files, a task. The app calls each in
 * the order of the rows. A row of SERVICES(NAME, name) needs a `name_service`, in app/ or in a feature's
 * *service.c. */
#pragma once

#include "document/playlist.h"
#include "game/game.h"

#include <SDL_events.h>

#define SERVICES(ROW)                                                                                        \
    ROW(KEYS, keys)                                                                                          \
    ROW(POINTER, pointer)                                                                                    \
    ROW(DROPS, drops)                                                                                        \
    ROW(LINKS, links)                                                                                        \
    ROW(REST, rest)                                                                                          \
    ROW(SOUND, sound)                                                                                        \
    ROW(SCORES, scores)                                                                                      \
    ROW(LEVELS, levels)                                                                                      \
    ROW(SHARING, sharing)                                                                                    \
    ROW(LEVEL_MAP, level_map)                                                                                \
    ROW(EDITOR, editor)                                                                                      \
    ROW(MY_LEVELS, my_levels)                                                                                \
    ROW(PUZZLES, puzzles)                                                                                    \
    ROW(DAILY, daily)                                                                                        \
    ROW(PREFERENCES, preferences)                                                                            \
    ROW(GALLERY, gallery)                                                                                    \
    ROW(NEW_LAND, new_land)                                                                                  \
    ROW(OVERVIEW, overview)                                                                                  \
    ROW(READING_QUESTIONS, reading_questions)                                                                \
    ROW(FILE_DIALOGS, file_dialogs)                                                                          \
    ROW(SAVING, saving)                                                                                      \
    ROW(RESHAPING, reshaping)                                                                                \
    ROW(WINDOW, window)                                                                                      \
    ROW(FILMING, filming)                                                                                    \
    ROW(STUDIO, studio)                                                                                      \
    ROW(SCREENSHOTS, screenshots)                                                                            \
    ROW(MAP_SWITCHER, map_switcher)                                                                          \
    ROW(GLIMPSE, glimpse)                                                                                    \
    ROW(RECOVERY_OFFER, recovery_offer)                                                                      \
    ROW(RECOVERY, recovery)                                                                                  \
    ROW(EFFECT_FILES, effect_files)                                                                          \
    ROW(STORAGE_FAILURES, storage_failures)                                                                  \
    ROW(SLOW_EFFECTS, slow_effects)                                                                          \
    ROW(EXPORTING, exporting) /* last, as closing it may end the process */

#define SERVICE_ID(NAME, name) SERVICE_##NAME,
typedef enum { SERVICES(SERVICE_ID) SERVICE_COUNT } ServiceId;

typedef struct App App;

/* Any of the functions may be NULL. All but `close` are called only once the first map is open. */
typedef struct {
    size_t state_size; /* the state starts zeroed, in App.service_states */
    void (*start)(App *app);
    void (*close)(App *app);

    void (*on_new_map)(App *app); /* after a swap or a reload, but not for the first map */
    void (*on_input)(App *app, const SDL_Event *input);
    void (*on_event)(App *app, const Event *event);
    void (*before_tick)(App *app);
    void (*update)(App *app, int ticks); /* after those ticks, which may be none, and their events */
    void (*after_draw)(App *app);
    bool (*is_busy)(const App *app);        /* while none is, and nothing moves, the app sleeps */
    bool (*delays_leaving)(const App *app); /* while any does, quitting and opening another map wait */
} Service;

#define DECLARE_SERVICE(NAME, name) extern const Service name##_service;
SERVICES(DECLARE_SERVICE)

/* Opens a map, an effect or a level as if its file had been dropped on the window. */
void drops_open(App *app, const char *path);

/* A large map shows in place of the game while it is read. The first draws it and the progress bar, if they
 * are due, and returns whether it did. The second is true of input that must not reach the game. */
bool glimpse_view_draw(App *app);
bool glimpse_view_takes_input(App *app, const SDL_Event *input);

/* Switches on the effects among files that came together. Takes them off the list, with the files they read.
 */
void effect_files_take(App *app, Playlist *files);
