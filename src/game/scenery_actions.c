/* The actions that change the look, light, sea, relief and colours. */
#include "base/maths.h"
#include "base/memory.h"
#include "game/actions.h"
#include "game/game.h"
#include "terrain/units.h"

enum { MINUTES_A_DAY = 24 * 60, MINUTES_A_TAP = 60, MINUTES_A_TICK = 3, SEA_STEPS = 400 };

static const float SLIDER_RELIEF = 5; /* the greatest; the least is its inverse */

static void on_switch_look(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, MODE_EXPLORE);
    camera_set_look(&game->view.camera, game->view.camera.look == LOOK_CLASSIC ? LOOK_DIORAMA : LOOK_CLASSIC);
    game_settle(game);
}

/* The classic look has no light, and a key that silently did nothing would seem broken. */
static bool can_change_light(Game *game, const Command *command)
{
    const bool is_classic = game_camera(game)->look == LOOK_CLASSIC;
    if (is_classic)
        game_notify(game, "The classic look has no light, sea or palettes. L switches to the diorama.");
    return !is_classic && !command->release;
}

/* In isoterra 2.0 these actions changed the land even behind another stage, and its recordings may depend on
 * that. */
static bool can_change_scenery(Game *game, const Command *command)
{
    if (game_shows_land(game) || game->method == METHOD_FIRST)
        return can_change_light(game, command);
    game_notify(game, "That changes the land, which is not in view");
    return false;
}

static void on_move_sun(Game *game, const Command *command)
{
    if (!can_change_light(game, command))
        return;
    /* A fresh press is a long step, so that a tap is seen to do something. */
    const long step = command->held ? MINUTES_A_TICK : MINUTES_A_TAP;
    const Stage stage = game->stage;
    const int minute =
        wrap(lroundf(stage.type->hour(stage.view) * 60) + step * argument(command), MINUTES_A_DAY);
    stage.type->set_hour(stage.view, (float)minute / 60);
    game_notify(game, "%02d:%02d", minute / 60, minute % 60);
}

/* A step below the lowest ground, which leaves all of it dry. */
static float lowest_sea(const Survey *survey)
{
    return survey->low - (survey->high - survey->low) / SEA_STEPS;
}

static void on_move_sea(Game *game, const Command *command)
{
    if (!can_change_scenery(game, command))
        return;
    const Survey *survey = &game->terrain->survey;
    const float step = (survey->high - survey->low) / SEA_STEPS;
    /* Old recordings start from `shore`, since their release had no `coast`. */
    const float own_sea = game->method == METHOD_FIRST ? survey->play.shore : survey->play.coast;
    const float sea =
        max_float(isnan(game->view.scenery.sea) ? own_sea : game->view.scenery.sea, lowest_sea(survey));
    game->view.scenery.sea = min_float(sea + step * (float)argument(command), survey->high);
    game_notify(game, "Sea level %s", height_text(&game->terrain->map, game->view.scenery.sea).chars);
}

static void on_change_relief(Game *game, const Command *command)
{
    if (!can_change_scenery(game, command))
        return;
    const float factor = argument(command) > 0 ? 1.02F : 1 / 1.02F;
    game->view.scenery.relief = clamp_float(game->view.scenery.relief * factor, MIN_RELIEF, MAX_RELIEF);
    game_notify(game, "Relief × %.2f", game->view.scenery.relief);
}

static void on_next_palette(Game *game, const Command *command)
{
    if (!can_change_scenery(game, command))
        return;
    const int first = game->terrain->map.colours ? OWN_COLOURS : 0;
    game->view.scenery.palette = first + wrap(game->view.scenery.palette - first + argument(command),
                                              game->view.palettes->count - first);
    game_notify(game, "Palette: %s",
                view_palette(&game->view) ? view_palette(&game->view)->name : "the picture's own");
}

static void on_toggle_contours(Game *game, const Command *command)
{
    if (can_change_scenery(game, command))
        game->view.scenery.contours = !game->view.scenery.contours;
}

static void on_toggle_rivers(Game *game, const Command *command)
{
    if (!can_change_scenery(game, command))
        return;
    const bool wanted = !view_shows_rivers(&game->view);
    game->view.scenery.rivers = wanted ? SWITCH_ON : SWITCH_OFF;
    game_notify(game, "Rivers and lakes %s", wanted ? "on" : "off");
}

static void on_toggle_still(Game *game, const Command *command)
{
    (void)command;
    game->life.still = !game->life.still;
}

static void on_set_palette(Game *game, const Command *command)
{
    const int first = game->terrain->map.colours ? OWN_COLOURS : 0;
    if (can_change_scenery(game, command))
        game->view.scenery.palette = clamp_int(command->x, first, game->view.palettes->count - 1);
}

/* The hours at even steps along the slider, which gives dawn and dusk the most room. */
static const float SLIDER_HOURS[] = {0, 5.25F, 6.5F, 7.75F, 10, 14, 16.25F, 17.5F, 18.75F, 24};
enum { HOUR_SEGMENTS = COUNT_OF(SLIDER_HOURS) - 1 };

static void on_set_hour(Game *game, const Command *command)
{
    const float along = clamp_float(command->amount, 0, 1) * HOUR_SEGMENTS;
    const int segment = min_int((int)along, HOUR_SEGMENTS - 1);
    const float hour =
        roundf(60 * lerp(SLIDER_HOURS[segment], SLIDER_HOURS[segment + 1], along - (float)segment)) / 60;
    if (can_change_light(game, command))
        game->stage.type->set_hour(game->stage.view, hour);
}

float scenery_hour_amount(float hour)
{
    int segment = 0;
    while (segment < HOUR_SEGMENTS - 1 && hour > SLIDER_HOURS[segment + 1])
        segment++;
    const float within = (hour - SLIDER_HOURS[segment]) / (SLIDER_HOURS[segment + 1] - SLIDER_HOURS[segment]);
    return ((float)segment + within) / HOUR_SEGMENTS;
}

/* The slider is quadratic, for finer control over the low ground, which floods first. */
static void on_set_sea(Game *game, const Command *command)
{
    const Survey *survey = &game->terrain->survey;
    const float amount = clamp_float(command->amount, 0, 1);
    if (can_change_scenery(game, command))
        game->view.scenery.sea = lerp(lowest_sea(survey), survey->high, amount * amount);
}

float scenery_sea_amount(const Survey *survey, float sea)
{
    return sqrtf(clamp_float((sea - lowest_sea(survey)) / (survey->high - lowest_sea(survey)), 0, 1));
}

static void on_set_relief(Game *game, const Command *command)
{
    if (can_change_scenery(game, command))
        game->view.scenery.relief = powf(SLIDER_RELIEF, 2 * clamp_float(command->amount, 0, 1) - 1);
}

float scenery_relief_amount(float relief)
{
    return clamp_float((logf(relief) / logf(SLIDER_RELIEF) + 1) / 2, 0, 1);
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
    [SCENERY_RIVERS]           = {"rivers",           "V",       NULL, ON_PRESS,   IN_VIEW, on_toggle_rivers,   0,  "Rivers and lakes"},
    [SCENERY_STILL]            = {"still",            NULL,      NULL, ON_PRESS,   IN_VIEW, on_toggle_still,    0,  NULL},
    [SCENERY_SET_PALETTE]      = {"set-palette",      NULL,      NULL, ON_PRESS,   IN_VIEW, on_set_palette,     0,  NULL},
    [SCENERY_SET_HOUR]         = {"set-hour",         NULL,      NULL, ON_PRESS,   IN_VIEW, on_set_hour,        0,  NULL},
    [SCENERY_SET_SEA]          = {"set-sea",          NULL,      NULL, ON_PRESS,   IN_ROAM, on_set_sea,         0,  NULL},
    [SCENERY_SET_RELIEF]       = {"set-relief",       NULL,      NULL, ON_PRESS,   IN_ROAM, on_set_relief,      0,  NULL},
};
// clang-format on

const ActionGroup scenery_group = {"Scenery", scenery_actions, SCENERY_ACTION_COUNT};
