#include "game/actions/window_actions.h"

#include "base/maths.h"
#include "game/game.h"

static void on_toggle_help(Game *game, const Command *command)
{
    (void)command;
    game_toggle_screen(game, SCREEN_HELP);
}

static void on_toggle_hud(Game *game, const Command *command)
{
    (void)command;
    game->hud_hidden = !game->hud_hidden;
    if (game->hud_hidden)
        game_notify(game, "H brings the HUD back");
}

static void on_toggle_sound(Game *game, const Command *command)
{
    (void)command;
    game->muted = !game->muted;
    game_notify(game, "Sound %s", game->muted ? "off" : "on");
}

static void on_set_volume(Game *game, const Command *command)
{
    game->volume = clamp_float(command->amount, 0, 1);
    game->muted = false;
}

static void on_as_version_1(Game *game, const Command *command)
{
    (void)command;
    game_play_as_version_1(game);
}

static void on_back(Game *game, const Command *command)
{
    if (game->open_screen_count > 0)
        game_close_screen(game, game->open_screens[game->open_screen_count - 1]);
    else if (modes[game->mode]->back)
        modes[game->mode]->back->run(game, command);
    else if (game->mode != MODE_EXPLORE)
        game_set_mode(game, MODE_EXPLORE);
    else
        game_post(game, (Event){EVENT_REQUEST, .request = {.action = &window_actions[WINDOW_QUIT]}});
}

// clang-format off
const Action window_actions[] = {
    [WINDOW_HELP]       = {"help",       "F1",     "start", ON_PRESS, IN_VIEW, on_toggle_help,  0, "All the keys"},
    [WINDOW_HUD]        = {"hud",        "H",      NULL,    ON_PRESS, IN_VIEW, on_toggle_hud,   0, "Hide, show the HUD"},
    [WINDOW_MUTE]       = {"mute",       "M",      NULL,    ON_PRESS, IN_VIEW, on_toggle_sound, 0, "Mute"},
    [WINDOW_VOLUME]     = {"volume",     NULL,     NULL,    ON_PRESS, IN_VIEW, on_set_volume,   0, NULL},
    [WINDOW_FULLSCREEN] = {"fullscreen", "F11",    NULL,    ON_PRESS, IN_ALL,  NULL,            0, "Fullscreen"},
    [WINDOW_SCREENSHOT] = {"screenshot", "F12",    NULL,    ON_PRESS, IN_ALL,  NULL,            0, "Screenshot"},
    [WINDOW_COPY_VIEW]  = {"copy-view",  "Ctrl+C", NULL,    ON_PRESS, IN_VIEW, NULL,            0, "Copy a link or command"},
    [WINDOW_FOCUS]      = {"focus",      "F10",    "x",     ON_PRESS, IN_PLAY, NULL,            0, "Move among the buttons"},
    [WINDOW_INSPECT]    = {"inspect",    NULL,     NULL,    ON_PRESS, IN_ALL,  NULL,            0, NULL},
    [WINDOW_BACK]       = {"back",       "Esc",    "b",     ON_PRESS, IN_ALL,  on_back,         0, "Back, then quit"},
    [WINDOW_QUIT]       = {"quit",       NULL,     NULL,    ON_PRESS, IN_ALL,  NULL,            0, NULL},
    [WINDOW_AS_VERSION_1] = {"as-version-1", NULL, NULL,    ON_PRESS, IN_ALL,  on_as_version_1, 0, NULL},
};
// clang-format on

const ActionGroup window_group = {"The window", window_actions, WINDOW_ACTION_COUNT};
