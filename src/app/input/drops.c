/* Files that are dropped on the window. They arrive one by one, and are opened together. */
#include "app/services/effect_files.h"
#include "app/services/levels.h"
#include "app/services/map_switcher.h"
#include "storage/level_file.h"

static Playlist *dropped_maps(const App *app)
{
    return app->service_states[SERVICE_DROPS];
}

static void forget(App *app)
{
    playlist_free(dropped_maps(app));
}

static void on_input(App *app, const SDL_Event *input)
{
    Playlist *maps = dropped_maps(app);
    if (input->type == SDL_DROPFILE && path_is_effect(input->drop.file)) {
        effect_files_add(app, input->drop.file);
    } else if (input->type == SDL_DROPFILE && path_is_level(input->drop.file)) {
        levels_open_file(app, input->drop.file);
    } else if (input->type == SDL_DROPFILE) {
        playlist_add(maps, input->drop.file);
    } else if (input->type == SDL_DROPCOMPLETE) {
        if (maps->count > 0)
            map_switcher_open(app, (const char *const *)maps->specs, (int)maps->count);
        forget(app);
        app->dirty = true;
    }
}

const Service drops_service = {.state_size = sizeof(Playlist), .close = forget, .on_input = on_input};
