#include "app/boards.h"

#include "game/modes/headwaters/openings.h"
#include "storage/level_file.h"

#include <string.h>

static int built_in_index(const Headwaters *state, const char *name)
{
    for (int i = 0; i < LEVEL_COUNT; i++)
        if (strcmp(state->levels[i].name, name) == 0)
            return i;
    return -1;
}

static bool open_named_level(Game *game, const char *name, Inputs *inputs, Error *error)
{
    const int index = built_in_index(headwaters_of(game), name);
    if (index >= 0) {
        open_level(game, index);
        return true;
    }
    if (!path_exists(name) && !path_looks_like_one(name)) {
        error_set(error, "--level %s: no such file, nor a built-in level", name);
        error->is_usage = true;
        return fail_hint(error, "`isoterra levels` lists those");
    }
    Level level;
    char map_path[PATH_SIZE];
    if (!level_read(&level, map_path, name, inputs, error))
        return false;
    headwaters_open(game, &level, BOARD_FILE, 0);
    return true;
}

bool boards_start(Session *session, Error *error)
{
    const Settings *settings = session->settings;
    Game *game = &session->game;
    Headwaters *state = headwaters_of(game);
    if (!levels_read_built_in(state->levels, error))
        return false;
    if (!settings->level && !settings->puzzle)
        return true;
    if (!settings->level)
        open_puzzle(game, settings->puzzle);
    else if (!open_named_level(game, settings->level, settings->map.inputs, error))
        return false;

    Camera *camera = &game->view.camera;
    camera->turn = settings->turn;
    camera_set_span(camera, camera->grid / settings->zoom);
    camera_arrive(camera);
    state->land_hour = game->view.own_hour;
    headwaters_refresh_view(game);
    board_view_settle(&state->shown);
    return true;
}
