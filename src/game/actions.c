/* The shared actions for effects, maps, menus, saving and the window. The app carries out those that have no
 * function. */
#include "game/actions.h"

#include "base/maths.h"
#include "game/game.h"

#include <stddef.h>

static void on_toggle_screen(Game *game, const Command *command)
{
    game_toggle_screen(game, (ScreenId)argument(command));
}

static void on_toggle_effect(Game *game, const Command *command)
{
    const int index =
        effect_stack_toggle_key(&game->effects, (char)(argument(command) + wrap(command->x, 9)));
    if (index >= 0 && !game_shows_screen(game, SCREEN_EFFECTS_PANEL))
        game_notify(game, "%s %s", game->effects.entries[index].effect->name,
                    game->effects.entries[index].on ? "on" : "off");
}

static void on_clear_effects(Game *game, const Command *command)
{
    (void)command;
    effect_stack_clear(&game->effects);
}

// clang-format off
const Action effect_actions[] = {
    [EFFECTS_GRAYSCALE] = {"grayscale",  "G",                 NULL,   ON_PRESS, IN_VIEW, on_toggle_effect, 'g',                  "Grayscale"},
    [EFFECTS_BY_DIGIT]  = {"effect",     "1 2 3 4 5 6 7 8 9", NULL,   ON_PRESS, IN_VIEW, on_toggle_effect, '1',                  "Other effects"},
    [EFFECTS_NONE]      = {"no-effects", "0",                 NULL,   ON_PRESS, IN_VIEW, on_clear_effects, 0,                    "No effects"},
    [EFFECTS_PANEL]     = {"panel",      "Tab",               "back", ON_PRESS, IN_VIEW, on_toggle_screen, SCREEN_EFFECTS_PANEL, "The effects panel"},
};
// clang-format on

const ActionGroup effect_group = {"Effects", effect_actions, EFFECTS_ACTION_COUNT};

// clang-format off
const Action map_actions[] = {
    [MAP_NEXT]       = {"next-map",         "PageDown", "y",  ON_PRESS, IN_VIEW, NULL, 0, "Next, previous map"},
    [MAP_PREVIOUS]   = {"previous-map",     "PageUp",   NULL, ON_PRESS, IN_VIEW, NULL, 0, NULL},
    [MAP_NEW]        = {"new-map",          "N",        NULL, ON_PRESS, IN_VIEW, NULL, 0, "New random terrain"},
    [MAP_OPEN]       = {"open",             "Ctrl+O",   NULL, ON_PRESS, IN_VIEW, NULL, 0, "Open a map"},
    [MAP_READ_AGAIN] = {"read-again",       "Shift+O",  NULL, ON_PRESS, IN_ROAM, NULL, 0, "Read its file another way"},
    [MAP_OPEN_COPY]  = {"open-edited-copy", NULL,       NULL, ON_PRESS, IN_VIEW, NULL, 0, NULL},
};
// clang-format on

const ActionGroup map_group = {"Maps", map_actions, MAP_ACTION_COUNT};

// clang-format off
const Action menu_actions[] = {
    [MENU_PLAY]     = {"play-menu",     "F2",     NULL, ON_PRESS, IN_ROAM, on_toggle_screen, SCREEN_PLAY_MENU,     "More: games and levels"},
    [MENU_GALLERY]  = {"gallery",       "F3",     NULL, ON_PRESS, IN_ROAM, on_toggle_screen, SCREEN_GALLERY,       "The maps"},
    [MENU_SCENERY]  = {"scenery-panel", "F4",     NULL, ON_PRESS, IN_ROAM, on_toggle_screen, SCREEN_SCENERY_PANEL, "The scenery panel"},
    [MENU_EXPORT]   = {"export-panel",  "Ctrl+E", NULL, ON_PRESS, IN_ROAM, on_toggle_screen, SCREEN_EXPORT_PANEL,  "The export panel"},
    [MENU_SETTINGS] = {"settings",      "F9",     NULL, ON_PRESS, IN_VIEW, on_toggle_screen, SCREEN_SETTINGS,      "Settings"},
    [MENU_WORKSHOP] = {"workshop",      NULL,     NULL, ON_PRESS, IN_ROAM, on_toggle_screen, SCREEN_WORKSHOP,      NULL},
};
// clang-format on

const ActionGroup menu_group = {"Menus", menu_actions, MENU_ACTION_COUNT};

static void on_agree(Game *game, const Command *command)
{
    (void)command;
    game_post(game, (Event){EVENT_REQUEST, .request = {.action = &saving_actions[SAVING_SAVE]}});
}

enum { IN_EDIT = IN_PLAY | IN_ROAM | IN_ASKING };

// clang-format off
const Action saving_actions[] = {
    [SAVING_SAVE]    = {"save",        "Ctrl+S",       NULL, ON_PRESS, IN_EDIT,   NULL,             0,                  "Save"},
    [SAVING_SAVE_AS] = {"save-as",     "Ctrl+Shift+S", NULL, ON_PRESS, IN_EDIT,   NULL,             0,                  "Save as"},
    [SAVING_AGREE]   = {"save-first",  "Enter",        "a",  ON_PRESS, IN_ASKING, on_agree,         0,                  "Save, discard, when asked"},
    [SAVING_DISCARD] = {"discard",     "D",            "x",  ON_PRESS, IN_ASKING, NULL,             0,                  NULL},
    [SAVING_ASK]     = {"ask-to-save", NULL,           NULL, ON_PRESS, IN_ALL,    on_toggle_screen, SCREEN_SAVE_DIALOG, NULL},
};
// clang-format on

const ActionGroup saving_group = {"Saving", saving_actions, SAVING_ACTION_COUNT};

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
    [WINDOW_HELP]         = {"help",         "F1",     "start", ON_PRESS, IN_VIEW, on_toggle_screen, SCREEN_HELP, "All the keys"},
    [WINDOW_HUD]          = {"hud",          "H",      NULL,    ON_PRESS, IN_VIEW, on_toggle_hud,    0,           "Hide, show the HUD"},
    [WINDOW_MUTE]         = {"mute",         "M",      NULL,    ON_PRESS, IN_VIEW, on_toggle_sound,  0,           "Mute"},
    [WINDOW_VOLUME]       = {"volume",       NULL,     NULL,    ON_PRESS, IN_VIEW, on_set_volume,    0,           NULL},
    [WINDOW_FULLSCREEN]   = {"fullscreen",   "F11",    NULL,    ON_PRESS, IN_ALL,  NULL,             0,           "Fullscreen"},
    [WINDOW_SCREENSHOT]   = {"screenshot",   "F12",    NULL,    ON_PRESS, IN_ALL,  NULL,             0,           "Screenshot"},
    [WINDOW_COPY_VIEW]    = {"copy-view",    "Ctrl+C", NULL,    ON_PRESS, IN_VIEW, NULL,             0,           "Copy a link or command"},
    [WINDOW_FOCUS]        = {"focus",        "F10",    "x",     ON_PRESS, IN_PLAY, NULL,             0,           "Move among the buttons"},
    [WINDOW_INSPECT]      = {"inspect",      NULL,     NULL,    ON_PRESS, IN_ALL,  NULL,             0,           NULL},
    [WINDOW_BACK]         = {"back",         "Esc",    "b",     ON_PRESS, IN_ALL,  on_back,          0,           "Back, then quit"},
    [WINDOW_QUIT]         = {"quit",         NULL,     NULL,    ON_PRESS, IN_ALL,  NULL,             0,           NULL},
    [WINDOW_AS_VERSION_1] = {"as-version-1", NULL,     NULL,    ON_PRESS, IN_ALL,  on_as_version_1,  0,           NULL},
};
// clang-format on

const ActionGroup window_group = {"The window", window_actions, WINDOW_ACTION_COUNT};
