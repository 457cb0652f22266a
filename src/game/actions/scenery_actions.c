#include "game/actions/scenery_actions.h"

#include "base/maths.h"
#include "game/game.h"

static void on_switch_look(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, MODE_EXPLORE);
    camera_set_look(&game->view.camera, game->view.camera.look == LOOK_CLASSIC ? LOOK_DIORAMA : LOOK_CLASSIC);
    game_settle(game);
}

/* The classic look has no scenery, and a key that silently did nothing would seem broken. */
static bool has_scenery(Game *game, const Command *command)
{
    if (game->view.camera.look == LOOK_CLASSIC)
        game_notify(game, "The classic look has no light, sea or palettes. L switches to the diorama.");
    return game->view.camera.look == LOOK_DIORAMA && !command->release;
}

static void on_move_sun(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const int minute = wrap(lroundf(game->view.scenery.hour * 60) + 3L * argument(command), 24 * 60);
    game->view.scenery.hour = (float)minute / 60;
    game_notify(game, "%02d:%02d", minute / 60, minute % 60);
}

static void on_move_sea(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const Survey *survey = &game->terrain->survey;
    const float step = (survey->high - survey->low) / 400;
    const float sea =
        max_float(isnan(game->view.scenery.sea) ? survey->sea : game->view.scenery.sea, survey->low - step);
    game->view.scenery.sea = min_float(sea + step * (float)argument(command), survey->high);
    game_notify(game, "Sea level %.5g%s", game->view.scenery.sea, game->terrain->map.in_metres ? " m" : "");
}

static void on_change_relief(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const float factor = argument(command) > 0 ? 1.02F : 1 / 1.02F;
    game->view.scenery.relief = clamp_float(game->view.scenery.relief * factor, MIN_RELIEF, MAX_RELIEF);
    game_notify(game, "Relief × %.2f", game->view.scenery.relief);
}

static void on_next_palette(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const int first = game->terrain->map.colours ? OWN_COLOURS : 0;
    game->view.scenery.palette = first + wrap(game->view.scenery.palette - first + argument(command),
                                              game->view.palettes->count - first);
    game_notify(game, "Palette: %s",
                view_palette(&game->view) ? view_palette(&game->view)->name : "the picture's own");
}

static void on_toggle_contours(Game *game, const Command *command)
{
    if (has_scenery(game, command))
        game->view.scenery.contours = !game->view.scenery.contours;
}

// clang-format off
const Action scenery_actions[] = {
    [SCENERY_LOOK]             = {"look",             "L",       NULL, ON_PRESS,   IN_ROAM, on_switch_look,     0,  "Diorama or classic look"},
    [SCENERY_NEXT_PALETTE]     = {"next-palette",     "P",       NULL, ON_PRESS,   IN_VIEW, on_next_palette,    1,  "Next, previous palette"},
    [SCENERY_PREVIOUS_PALETTE] = {"previous-palette", "Shift+P", NULL, ON_PRESS,   IN_VIEW, on_next_palette,    -1, NULL},
    [SCENERY_CONTOURS]         = {"contours",         "C",       NULL, ON_PRESS,   IN_VIEW, on_toggle_contours, 0,  "Contour lines"},
    [SCENERY_LATER]            = {"later",            "T",       NULL, WHILE_HELD, IN_VIEW, on_move_sun,        1,  "Time of day"},
    [SCENERY_EARLIER]          = {"earlier",          "Shift+T", NULL, WHILE_HELD, IN_VIEW, on_move_sun,        -1, NULL},
    [SCENERY_RAISE_SEA]        = {"raise-sea",        "W",       NULL, WHILE_HELD, IN_ROAM, on_move_sea,        1,  "Raise, lower the water"},
    [SCENERY_LOWER_SEA]        = {"lower-sea",        "Shift+W", NULL, WHILE_HELD, IN_ROAM, on_move_sea,        -1, NULL},
    [SCENERY_MORE_RELIEF]      = {"more-relief",      "R",       NULL, WHILE_HELD, IN_ROAM, on_change_relief,   1,  "More, less relief"},
    [SCENERY_LESS_RELIEF]      = {"less-relief",      "Shift+R", NULL, WHILE_HELD, IN_ROAM, on_change_relief,   -1, NULL},
};
// clang-format on

const ActionGroup scenery_group = {"Scenery", scenery_actions, SCENERY_ACTION_COUNT};
