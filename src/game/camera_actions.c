/* The actions that move the camera and the pointer. */
#include "base/maths.h"
#include "game/actions.h"
#include "game/game.h"
#include "land/view.h"

static void on_scroll(Game *game, const Command *command)
{
    const int way = argument(command);
    if (!command->release)
        camera_scroll(&game->view.camera, (way == RIGHT) - (way == LEFT), (way == DOWN) - (way == UP),
                      game->hurrying ? 3 : 1);
}

static void on_hurry(Game *game, const Command *command)
{
    game->hurrying = !command->release;
}

/* Scrolling by key wraps around the map, but dragging and zooming stop at its edges, except in the games,
 * which may lead across them. */
static bool stops_at_edges(const Game *game)
{
    return modes[game->mode]->scopes & IN_ROAM && !game->as_version_1;
}

static void zoom_by(Game *game, double factor, const Cell *anchor)
{
    Camera *camera = game_camera(game);
    const Area before = camera->goal;
    const double widest = modes[game->mode]->widest_span;
    if (widest == 0)
        camera_zoom(camera, &game->terrain->map, factor, anchor);
    else if (factor >= 1 || camera->goal.width / factor <= widest)
        camera_zoom(camera, &game->terrain->map, factor, NULL);
    if (stops_at_edges(game))
        camera_stop_at_edges(camera, game->terrain, before);
}

static void on_zoom(Game *game, const Command *command)
{
    /* A fresh press is a whole notch, so that a tap is seen to do something. */
    const double step = command->held ? 1.025 : CAMERA_ZOOM_NOTCH;
    if (!command->release)
        zoom_by(game, argument(command) > 0 ? step : 1 / step, NULL);
}

static void on_wheel(Game *game, const Command *command)
{
    zoom_by(game, pow(CAMERA_ZOOM_NOTCH, clamp_float(command->amount, -20, 20)),
            game->pointing ? &game->pointer : NULL);
}

static void on_pan(Game *game, const Command *command)
{
    Camera *camera = game_camera(game);
    const Area before = camera->goal;
    camera_pan(camera, (double)command->x / PAN_STEPS_PER_CELL, (double)command->y / PAN_STEPS_PER_CELL);
    if (stops_at_edges(game))
        camera_stop_at_edges(camera, game->terrain, before);
}

static void on_go_to(Game *game, const Command *command)
{
    const Heightmap *map = &game->terrain->map;
    const Cell cell = {wrap(command->x, map->width), wrap(command->y, map->height)};
    camera_set_fitted(&game->view.camera, map, false);
    camera_shift_near(&game->view.camera, map, cell);
    camera_centre_on(&game->view.camera, cell.x, cell.y);
    if (stops_at_edges(game))
        camera_move_inside(&game->view.camera, game->terrain);
}

static void on_fit(Game *game, const Command *command)
{
    (void)command;
    camera_set_fitted(&game->view.camera, &game->terrain->map, !game->view.camera.fitted);
}

static void on_home(Game *game, const Command *command)
{
    (void)command;
    camera_set_span(&game->view.camera, game->view.camera.grid);
    game->view.camera.goal_scale = 1;
    view_reset_scenery(&game->view);
    view_go_home(&game->view);
}

static void on_turn(Game *game, const Command *command)
{
    game_camera(game)->turn = wrap(game_camera(game)->turn + argument(command), 4);
}

static void on_point(Game *game, const Command *command)
{
    game->pointing = argument(command);
    game->pointer = (Cell){command->x, command->y};
}

// clang-format off
const Action camera_actions[] = {
    [CAMERA_SCROLL_LEFT]  = {"scroll-left",  "Left",  "dpleft",        WHILE_HELD, IN_ROAM, on_scroll, LEFT,  "Scroll"},
    [CAMERA_SCROLL_RIGHT] = {"scroll-right", "Right", "dpright",       WHILE_HELD, IN_ROAM, on_scroll, RIGHT, NULL},
    [CAMERA_SCROLL_UP]    = {"scroll-up",    "Up",    "dpup",          WHILE_HELD, IN_ROAM, on_scroll, UP,    NULL},
    [CAMERA_SCROLL_DOWN]  = {"scroll-down",  "Down",  "dpdown",        WHILE_HELD, IN_ROAM, on_scroll, DOWN,  NULL},
    [CAMERA_HURRY]        = {"hurry",        "Shift", "leftstick",     WHILE_HELD, IN_ROAM, on_hurry,  0,     "Scroll faster"},
    [CAMERA_PAN]          = {"pan",          "Drag",  NULL,            ON_PRESS,   IN_VIEW, on_pan,    0,     "Pan (right button: always)"},
    [CAMERA_ZOOM_IN]      = {"zoom-in",      "+",     "righttrigger",  WHILE_HELD, IN_VIEW, on_zoom,   1,     "Zoom"},
    [CAMERA_ZOOM_OUT]     = {"zoom-out",     "-",     "lefttrigger",   WHILE_HELD, IN_VIEW, on_zoom,   -1,    NULL},
    [CAMERA_WHEEL]        = {"zoom",         "Wheel", NULL,            ON_PRESS,   IN_VIEW, on_wheel,  0,     NULL},
    [CAMERA_TURN_LEFT]    = {"turn-left",    "Q",     "leftshoulder",  ON_PRESS,   IN_VIEW, on_turn,   -1,    "Turn a quarter"},
    [CAMERA_TURN_RIGHT]   = {"turn-right",   "E",     "rightshoulder", ON_PRESS,   IN_VIEW, on_turn,   1,     NULL},
    [CAMERA_FIT]          = {"fit",          "F",     "rightstick",    ON_PRESS,   IN_ROAM, on_fit,    0,     "The whole map, and back"},
    [CAMERA_HOME]         = {"home",         "Home",  NULL,            ON_PRESS,   IN_ROAM, on_home,   0,     "Back to the opening view"},
    [CAMERA_GO_TO]        = {"go-to",        NULL,    NULL,            ON_PRESS,   IN_ROAM, on_go_to,  0,     NULL},
    [CAMERA_POINT]        = {"point",        NULL,    NULL,            ON_PRESS,   IN_ALL,  on_point,  true,  NULL},
    [CAMERA_POINT_AWAY]   = {"point-away",   NULL,    NULL,            ON_PRESS,   IN_ALL,  on_point,  false, NULL},
};
// clang-format on

const ActionGroup camera_group = {"Looking around", camera_actions, CAMERA_ACTION_COUNT};
