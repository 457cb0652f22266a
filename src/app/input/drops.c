#include "app/input/drops.h"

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

static void take_file(App *app, const char *path)
{
    if (path_is_effect(path))
        effect_files_add(app, path);
    else if (path_is_level(path))
        levels_open_file(app, path);
    else
        playlist_add(dropped_maps(app), path);
}

/* The heightmap that came with a level is that level's, and not a map to open. */
static void open_maps(App *app)
{
    const Playlist *maps = dropped_maps(app);
    if (maps->count > 0 && !(maps->count == 1 && levels_use_map(app, maps->specs[0])))
        map_switcher_open(app, (const char *const *)maps->specs, (int)maps->count);
    forget(app);
    app->dirty = true;
}

void drops_open(App *app, const char *path)
{
    take_file(app, path);
    open_maps(app);
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_DROPFILE)
        take_file(app, input->drop.file);
    else if (input->type == SDL_DROPCOMPLETE)
        open_maps(app);
}

const Service drops_service = {.state_size = sizeof(Playlist), .close = forget, .on_input = on_input};
