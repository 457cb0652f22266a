#include "app/services/effect_files.h"

#include "app/new_files.h"
#include "app/services/preferences.h"
#include "effects/stack_file.h"
#include "game/screens/effects_panel.h"

void effect_files_add(App *app, const char *path)
{
    Game *game = app_game(app);
    Error error;
    app_stop_recording(app); /* no command could bring the effect back */
    const int index = effect_library_add_file(&app->session->library, &game->view.effects, path, &error);
    if (index < 0)
        game_report(game, &error);
    else
        game_notify(game, "%s on: save the file to see your changes",
                    game->view.effects.entries[index].effect->name);
}

static bool save_stack(App *app, Error *error)
{
    char path[PATH_SIZE];
    if (!new_file_path(path, app->session->settings->effects_file, "effects", ".json", error) ||
        !effect_stack_write(&app_game(app)->view.effects, &app->session->library, path, FILE_KEEP_EXISTING,
                            error))
        return false;
    preferences_keep_effects(app, path);
    app_announce_file(app, "These effects will be on at the next start. They are saved as", path);
    return true;
}

static void on_event(App *app, const Event *event)
{
    Error error;
    if (event_requests(event, &panel_actions[PANEL_SAVE]) && !save_stack(app, &error))
        game_report(app_game(app), &error);
}

static void update(App *app, int ticks)
{
    Error shown_by_the_hud;
    if (app_watch_is_due(app, ticks))
        app->dirty |= effect_library_reload(&app->session->library, &app_game(app)->view.effects,
                                            &shown_by_the_hud) != EFFECTS_UNCHANGED;
}

const Service effect_files_service = {.on_event = on_event, .update = update};
