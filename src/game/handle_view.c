/* The actions on the camera and the scenery. */
#include "game/handlers.h"

#include "base/maths.h"

void on_scroll(Game *game, const Command *command)
{
    const int way = argument(command);
    if (!command->release)
        camera_scroll(&game->camera, (way == RIGHT) - (way == LEFT), (way == DOWN) - (way == UP),
                      game->hurrying ? 3 : 1);
}

void on_hurry(Game *game, const Command *command)
{
    game->hurrying = !command->release;
}

static void zoom_by(Game *game, double factor, const Cell *anchor)
{
    /* A round keeps its relief, so it has no use for the far zooms. */
    const bool too_far = game->mode == MODE_ROUND && factor < 1 && game->camera.goal.width / factor > 120;
    if (!too_far)
        camera_zoom(&game->camera, &game->terrain->map, factor, game->mode == MODE_ROUND ? NULL : anchor);
}

void on_zoom(Game *game, const Command *command)
{
    /* A fresh press is a whole notch, so that a tap is seen to do something. */
    const double step = game->acted[command->action - actions] ? 1.2 : 1.025;
    if (!command->release)
        zoom_by(game, argument(command) > 0 ? step : 1 / step, NULL);
}

void on_wheel(Game *game, const Command *command)
{
    zoom_by(game, pow(1.2, clamp_float(command->amount, -20, 20)), game->pointing ? &game->pointer : NULL);
}

void on_pan(Game *game, const Command *command)
{
    camera_pan(&game->camera, (double)command->x / PAN_STEPS_A_CELL, (double)command->y / PAN_STEPS_A_CELL);
}

void on_go_to(Game *game, const Command *command)
{
    const Heightmap *map = &game->terrain->map;
    const Cell cell = {wrap(command->x, map->width), wrap(command->y, map->height)};
    camera_set_fitted(&game->camera, map, false);
    camera_shift_near(&game->camera, map, cell);
    camera_centre_on(&game->camera, cell.x, cell.y);
}

void on_fit(Game *game, const Command *command)
{
    (void)command;
    camera_set_fitted(&game->camera, &game->terrain->map, !game->camera.fitted);
}

void on_home(Game *game, const Command *command)
{
    (void)command;
    camera_set_span(&game->camera, game->camera.grid);
    game->camera.goal_scale = 1;
    game->scenery = (Scenery){DEFAULT_HOUR, NAN, 1, game->scenery.palette, game->scenery.contours};
    game_go_home(game);
}

void on_turn(Game *game, const Command *command)
{
    game->camera.turn = wrap(game->camera.turn + argument(command), 4);
}

void on_point(Game *game, const Command *command)
{
    game->pointing = argument(command);
    game->pointer = (Cell){command->x, command->y};
}

void on_switch_look(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, MODE_EXPLORING);
    camera_set_look(&game->camera, game->camera.look == LOOK_CLASSIC ? LOOK_DIORAMA : LOOK_CLASSIC);
    game_settle(game);
}

/* The classic look has no scenery, and a key that silently did nothing would seem broken. */
static bool has_scenery(Game *game, const Command *command)
{
    if (game->camera.look == LOOK_CLASSIC)
        game_notify(game, "The classic look has no light, sea or palettes. L switches to the diorama.");
    return game->camera.look == LOOK_DIORAMA && !command->release;
}

void on_move_sun(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const int minute = wrap(lroundf(game->scenery.hour * 60) + 3L * argument(command), 24 * 60);
    game->scenery.hour = (float)minute / 60;
    game_notify(game, "%02d:%02d", minute / 60, minute % 60);
}

void on_move_sea(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const Survey *survey = &game->terrain->survey;
    const float step = (survey->high - survey->low) / 400;
    const float sea =
        max_float(isnan(game->scenery.sea) ? survey->sea : game->scenery.sea, survey->low - step);
    game->scenery.sea = min_float(sea + step * (float)argument(command), survey->high);
    game_notify(game, "Sea level %.5g%s", game->scenery.sea, game->terrain->map.in_metres ? " m" : "");
}

void on_change_relief(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const float factor = argument(command) > 0 ? 1.02F : 1 / 1.02F;
    game->scenery.relief = clamp_float(game->scenery.relief * factor, MIN_RELIEF, MAX_RELIEF);
    game_notify(game, "Relief × %.2f", game->scenery.relief);
}

void on_next_palette(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const int first = game->terrain->map.colours ? OWN_COLOURS : 0;
    game->scenery.palette =
        first + wrap(game->scenery.palette - first + argument(command), game->palettes->count - first);
    game_notify(game, "Palette: %s", game_palette(game) ? game_palette(game)->name : "the picture's own");
}

void on_toggle_contours(Game *game, const Command *command)
{
    if (has_scenery(game, command))
        game->scenery.contours = !game->scenery.contours;
}
