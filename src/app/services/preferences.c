/* Restores and saves the window's size, the volume, the effects and each map's look. The command line takes
 * precedence, and a recorded run restores nothing that its commands could not repeat. */
#include "app/preferences.h"

#include "base/memory.h"
#include "document/map_spec.h"
#include "effects/stack_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Preferences now, written;
    bool remembers_looks;
    char map[PATH_SIZE + JOURNAL_OPTIONS_SIZE]; /* the open map's key: see name_map */
    char *look, *stored_look;                   /* owned; as it is now, and as the file would restore it */
    uint64_t look_key;
    char saved_as[PATH_SIZE];
    int ticks_unwritten;
} PreferenceState;

enum { WRITE_TICKS = 3 * TICKS_PER_SECOND }; /* often enough for a tab that is closed without warning */

static PreferenceState *state_of(const App *app)
{
    return app->service_states[SERVICE_PREFERENCES];
}

Size preferences_window_size(const Settings *settings)
{
    const Size kept = preferences_read().window;
    return settings->size.width == 0 && settings->look == LOOK_DIORAMA && kept.width > 0
               ? kept
               : settings_size(settings);
}

void preferences_keep_effects(App *app, const char *stack_file)
{
    path_absolute(state_of(app)->now.effects, stack_file);
}

void preferences_recall_effects(App *app)
{
    const char *kept = state_of(app)->now.effects;
    Game *game = app_game(app);
    Error error;
    if (!effect_stack_read(&game->effects, &app->session->library, path_exists(kept) ? kept : NULL, &error))
        game_report(game, &error);
}

/* A failure is not worth a message: nothing that the player made is lost. */
static void write_changes(App *app)
{
    PreferenceState *state = state_of(app);
    Error ignored;
    preferences_write(&state->now, &state->written, &ignored);
    state->written = state->now;
    if (state->look && strcmp(state->look, state->stored_look) != 0) {
        preferences_store_look(state->map, state->look, &ignored);
        free(state->stored_look);
        state->stored_look = copy_string(state->look);
    }
    state->ticks_unwritten = 0;
}

/* A look is stored under the map's path and the options that shape it. */
static void name_map(const App *app, char *name, size_t size)
{
    char path[PATH_SIZE];
    map_spec_absolute(path, document_path(app->session->document));
    const MapSettings *settings = &app->session->document->settings;
    snprintf(name, size, "%s%s", path, settings->prepared ? "" : settings->spelling);
}

static void switch_look(App *app, bool restore)
{
    PreferenceState *state = state_of(app);
    Game *game = app_game(app);
    char map[sizeof state->map];
    name_map(app, map, sizeof map);
    if (!state->remembers_looks || strcmp(map, state->map) == 0)
        return;
    write_changes(app);
    memcpy(state->map, map, sizeof map);
    if (restore && game->mode == MODE_EXPLORE && !app->recording.map &&
        preferences_recall_look(&game->view, map))
        game_settle(game);
    free(state->look);
    free(state->stored_look);
    state->look = preferences_describe_look(&game->view);
    state->stored_look = copy_string(state->look);
}

static void recall_look(App *app)
{
    switch_look(app, true);
}

/* A saved copy starts with the look that it was saved in. */
static void follow_saved_copy(App *app)
{
    PreferenceState *state = state_of(app);
    const char *saved_as = app->session->document->saved.path;
    if (strcmp(saved_as, state->saved_as) == 0)
        return;
    snprintf(state->saved_as, sizeof state->saved_as, "%s", saved_as);
    if (!state->look || !*saved_as)
        return;
    write_changes(app);
    name_map(app, state->map, sizeof state->map);
    *state->stored_look = '\0';
}

static void start(App *app)
{
    PreferenceState *state = state_of(app);
    Session *session = app->session;
    Game *game = &session->game;
    const Preferences kept = preferences_read();
    game->volume = isnan(kept.volume) ? game->volume : kept.volume;
    game->muted |= kept.muted;
    game->life.still |= kept.still;
    game_settle(game);
    state->now = kept;
    state->now.volume = game->volume;
    state->now.muted = game->muted;
    state->now.still = game->life.still;
    state->written = state->now;

    /* Someone else's link shows what they saw, and is not remembered as the player's own look for its map. */
    const Settings *settings = session->settings;
    const bool is_guest = settings->page.by_link && !settings->page.is_own_link;
    const bool has_effects = settings->effects_file || settings->effect_count > 0 || app->recording.map;
    if (!has_effects && !is_guest && path_exists(kept.effects))
        preferences_recall_effects(app);
    state->remembers_looks = settings->page.by_link || !settings->has_view;
    if (!is_guest)
        switch_look(app, !settings->page.by_link);
}

static void on_input(App *app, const SDL_Event *input)
{
    const Uint32 stretched = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    if (input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_RESIZED &&
        !(SDL_GetWindowFlags(app->context.window) & stretched))
        state_of(app)->now.window = (Size){input->window.data1, input->window.data2};
}

static void update(App *app, int ticks)
{
    PreferenceState *state = state_of(app);
    const Game *game = app_game(app);
    state->now.volume = game->volume;
    state->now.muted = game->muted;
    state->now.still = game->life.still;
    /* In a game, the camera is not the player's. */
    const uint64_t key = view_scene_key(&game->view) + game->view.camera.fitted;
    if (state->look && modes[game->mode]->scopes & IN_ROAM && key != state->look_key) {
        state->look_key = key;
        free(state->look);
        state->look = preferences_describe_look(&game->view);
    }
    follow_saved_copy(app);
    state->ticks_unwritten += ticks;
    if (state->ticks_unwritten >= WRITE_TICKS && !camera_is_moving(&game->view.camera) &&
        game->held_count == 0)
        write_changes(app);
}

static void close_preferences(App *app)
{
    write_changes(app);
    free(state_of(app)->look);
    free(state_of(app)->stored_look);
}

const Service preferences_service = {.state_size = sizeof(PreferenceState),
                                     .start = start,
                                     .close = close_preferences,
                                     .on_new_map = recall_look,
                                     .on_input = on_input,
                                     .update = update};
