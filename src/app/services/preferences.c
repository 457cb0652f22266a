#include "app/preferences.h"
#include "app/services/services.h"
#include "base/memory.h"
#include "document/map_spec.h"
#include "effects/stack_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Preferences now, written;
    bool follows_looks;
    char map[PATH_SIZE + JOURNAL_OPTIONS_SIZE]; /* the open one, with the options that shape it */
    char *look, *stored_look;                   /* owned; as it is now, and as it would come back */
    uint64_t look_key;
    char saved_as[PATH_SIZE];
    int ticks_unwritten;
} Memory;

enum { WRITE_TICKS = 3 * TICKS_PER_SECOND }; /* often enough for a tab that is closed without warning */

static Memory *memory_of(const App *app)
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
    path_absolute(memory_of(app)->now.effects, stack_file);
}

void preferences_recall_effects(App *app)
{
    const char *kept = memory_of(app)->now.effects;
    Game *game = app_game(app);
    Error error;
    if (!effect_stack_read(&game->effects, &app->session->library, path_exists(kept) ? kept : NULL, &error))
        game_report(game, &error);
}

/* A failure is not worth a message: nothing that the player made is lost. */
static void write_changes(App *app)
{
    Memory *memory = memory_of(app);
    Error ignored;
    preferences_write(&memory->now, &memory->written, &ignored);
    memory->written = memory->now;
    if (memory->look && strcmp(memory->look, memory->stored_look) != 0) {
        preferences_store_look(memory->map, memory->look, &ignored);
        free(memory->stored_look);
        memory->stored_look = copy_string(memory->look);
    }
    memory->ticks_unwritten = 0;
}

static void name_map(const App *app, char *name, size_t size)
{
    char path[PATH_SIZE];
    map_spec_absolute(path, document_path(app->session->document));
    const MapSettings *settings = &app->session->document->settings;
    snprintf(name, size, "%s%s", path, settings->prepared ? "" : settings->spelling);
}

static void follow_look(App *app, bool recalls)
{
    Memory *memory = memory_of(app);
    Game *game = app_game(app);
    char map[sizeof memory->map];
    name_map(app, map, sizeof map);
    if (!memory->follows_looks || strcmp(map, memory->map) == 0)
        return;
    write_changes(app);
    memcpy(memory->map, map, sizeof map);
    if (recalls && game->mode == MODE_EXPLORE && !app->recording.map &&
        preferences_recall_look(&game->view, map))
        game_settle(game);
    free(memory->look);
    free(memory->stored_look);
    memory->look = preferences_describe_look(&game->view);
    memory->stored_look = copy_string(memory->look);
}

static void recall_look(App *app)
{
    follow_look(app, true);
}

/* A saved copy starts with the look that it was saved in. */
static void follow_saved_copy(App *app)
{
    Memory *memory = memory_of(app);
    const char *saved_as = app->session->document->saved.path;
    if (strcmp(saved_as, memory->saved_as) == 0)
        return;
    snprintf(memory->saved_as, sizeof memory->saved_as, "%s", saved_as);
    if (!memory->look || !*saved_as)
        return;
    write_changes(app);
    name_map(app, memory->map, sizeof memory->map);
    *memory->stored_look = '\0';
}

static bool asks_for_a_view(const Settings *settings)
{
    static const char *const neutral[] = {"size", "still", "no-hud", "round", "effects", "time"};
    for (int i = 0; i < settings->start_option_count; i++) {
        bool is_neutral = settings->start_options[i].shapes_map;
        for (int j = 0; j < COUNT_OF(neutral); j++)
            is_neutral |= strcmp(settings->start_options[i].name, neutral[j]) == 0;
        if (!is_neutral)
            return true;
    }
    return false;
}

static void start(App *app)
{
    Memory *memory = memory_of(app);
    Session *session = app->session;
    Game *game = &session->game;
    const Preferences kept = preferences_read();
    game->volume = isnan(kept.volume) ? game->volume : kept.volume;
    game->muted |= kept.muted;
    game->life.still |= kept.still;
    game_settle(game);
    memory->now = kept;
    memory->now.volume = game->volume;
    memory->now.muted = game->muted;
    memory->now.still = game->life.still;
    memory->written = memory->now;

    /* Someone else's link shows what they saw, and is not remembered as the player's own look for its map. */
    const Settings *settings = session->settings;
    const bool is_guest = settings->page.by_link && !settings->page.is_own_link;
    const bool has_effects = settings->effects_file || settings->effect_count > 0 || app->recording.map;
    if (!has_effects && !is_guest && path_exists(kept.effects))
        preferences_recall_effects(app);
    memory->follows_looks = settings->page.by_link || !asks_for_a_view(settings);
    if (!is_guest)
        follow_look(app, !settings->page.by_link);
}

static void on_input(App *app, const SDL_Event *input)
{
    const Uint32 stretched = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    if (input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_RESIZED &&
        !(SDL_GetWindowFlags(app->context.window) & stretched))
        memory_of(app)->now.window = (Size){input->window.data1, input->window.data2};
}

static void update(App *app, int ticks)
{
    Memory *memory = memory_of(app);
    const Game *game = app_game(app);
    memory->now.volume = game->volume;
    memory->now.muted = game->muted;
    memory->now.still = game->life.still;
    /* In a game, the camera is not the player's. */
    const uint64_t key = view_scene_key(&game->view) + game->view.camera.fitted;
    if (memory->look && modes[game->mode]->scopes & IN_ROAM && key != memory->look_key) {
        memory->look_key = key;
        free(memory->look);
        memory->look = preferences_describe_look(&game->view);
    }
    follow_saved_copy(app);
    memory->ticks_unwritten += ticks;
    if (memory->ticks_unwritten >= WRITE_TICKS && !camera_is_moving(&game->view.camera) &&
        game->held_count == 0)
        write_changes(app);
}

static void close_memory(App *app)
{
    write_changes(app);
    free(memory_of(app)->look);
    free(memory_of(app)->stored_look);
}

const Service preferences_service = {.state_size = sizeof(Memory),
                                     .start = start,
                                     .close = close_memory,
                                     .on_new_map = recall_look,
                                     .on_input = on_input,
                                     .update = update};
