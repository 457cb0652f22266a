/* Files that are dropped on the window. They arrive one by one, and are opened together. */
#include "app/app.h"
#include "document/service.h"
#include "game/actions.h"
#include "headwaters/level_file.h"
#include "headwaters/service.h"

/* The files of one drop are sorted out together, as some are only there for others. */
static Playlist *dropped_files(const App *app)
{
    return app->service_states[SERVICE_DROPS];
}

static void clear_dropped_files(App *app)
{
    playlist_free(dropped_files(app));
}

/* Closes the screens that would hide what is dropped. Dialogs stay, since they need an answer. */
static void close_covering_screens(App *app)
{
    const Game *game = app_game(app);
    while (game->open_screen_count > 0) {
        const ScreenId top = game->open_screens[game->open_screen_count - 1];
        if (!hud_is_covered_by(top))
            break;
        app_send(app, command_for(&window_actions[WINDOW_BACK]));
    }
}

/* Among several files, as from a folder, those that cannot be maps are passed over. */
static void keep_likely_maps(Playlist *files)
{
    Playlist likely = {0};
    for (size_t i = 0; i < files->count; i++)
        if (map_file_is_candidate(files->specs[i]) || path_is_folder(files->specs[i]))
            playlist_add(&likely, files->specs[i]);
    if (likely.count > 0)
        playlist_copy(files, &likely);
    playlist_free(&likely);
}

/* The gallery lists the recent maps, and a page keeps only those. */
static void remember_maps(App *app, const Playlist *maps)
{
    char list[PATH_SIZE];
    Error ignored;
    if (!path_in_user_folder(list, RECENT_MAPS_FILE, &ignored))
        return;
    for (size_t i = SDL_min(maps->count, MAX_RECENT_MAPS); i-- > 0;)
        if (!path_is_folder(maps->specs[i]))
            recent_maps_add(&map_switcher_of(app)->recent, list, maps->specs[i], &ignored);
    if (maps->count > MAX_RECENT_MAPS)
        game_notify(app_game(app), "%zu maps: Maps has the first %d, and PageDown goes through them all",
                    maps->count, MAX_RECENT_MAPS);
    else
        game_notify(app_game(app), "%zu maps: the others are under Maps", maps->count);
}

static void open_dropped_files(App *app)
{
    Playlist *files = dropped_files(app), maps = {0};
    if (files->count == 0)
        return;
    close_covering_screens(app);
    effect_files_take(app, files);
    for (size_t i = 0; i < files->count; i++)
        if (path_is_level(files->specs[i]))
            levels_open_file(app, files->specs[i]);
    /* The heightmap that came with a level is that level's, and not a map to open. */
    for (size_t i = 0; i < files->count; i++)
        if (!path_is_level(files->specs[i]) && !levels_use_map(app, files->specs[i]))
            playlist_add(&maps, files->specs[i]);

    if (maps.count > 1)
        keep_likely_maps(&maps);
    if (maps.count > 1)
        remember_maps(app, &maps);
    if (maps.count > 0)
        map_switcher_open(app, (const char *const *)maps.specs, (int)maps.count);
    playlist_free(&maps);
    clear_dropped_files(app);
    app->dirty = true;
}

void drops_open(App *app, const char *path)
{
    playlist_add(dropped_files(app), path);
    open_dropped_files(app);
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_DROPFILE)
        playlist_add(dropped_files(app), input->drop.file);
    else if (input->type == SDL_DROPCOMPLETE)
        open_dropped_files(app);
}

const Service drops_service = {
    .state_size = sizeof(Playlist), .close = clear_dropped_files, .on_input = on_input};
