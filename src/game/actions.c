#include "game/actions.h"

#include "base/memory.h"
#include "game/handlers.h"

// clang-format off
const Action actions[] = {
    {"scroll-left",    "Left",       "dpleft",        WHILE_HELD, IN_FREE_PLAY, on_scroll,           LEFT,  "Scroll", "Looking around"},
    {"scroll-right",   "Right",      "dpright",       WHILE_HELD, IN_FREE_PLAY, on_scroll,           RIGHT, NULL, NULL},
    {"scroll-up",      "Up",         "dpup",          WHILE_HELD, IN_FREE_PLAY, on_scroll,           UP,    NULL, NULL},
    {"scroll-down",    "Down",       "dpdown",        WHILE_HELD, IN_FREE_PLAY, on_scroll,           DOWN,  NULL, NULL},
    {"hurry",          "Shift",      "leftstick",     WHILE_HELD, IN_FREE_PLAY, on_hurry,            0,     "Scroll faster", NULL},
    {"pan",            "Drag",       NULL,            ON_PRESS,   IN_VIEW,      on_pan,              0,     "Pan (right button: always)", NULL},
    {"zoom-in",        "+",          "righttrigger",  WHILE_HELD, IN_VIEW,      on_zoom,             1,     "Zoom", NULL},
    {"zoom-out",       "-",          "lefttrigger",   WHILE_HELD, IN_VIEW,      on_zoom,             -1,    NULL, NULL},
    {"zoom",           "Wheel",      NULL,            ON_PRESS,   IN_VIEW,      on_wheel,            0,     NULL, NULL},
    {"turn-left",      "Q",          "leftshoulder",  ON_PRESS,   IN_VIEW,      on_turn,             -1,    "Turn a quarter", NULL},
    {"turn-right",     "E",          "rightshoulder", ON_PRESS,   IN_VIEW,      on_turn,             1,     NULL, NULL},
    {"fit",            "F",          "rightstick",    ON_PRESS,   IN_FREE_PLAY, on_fit,              0,     "The whole map, and back", NULL},
    {"home",           "Home",       NULL,            ON_PRESS,   IN_FREE_PLAY, on_home,             0,     "Back to the opening view", NULL},
    {"go-to",          NULL,         NULL,            ON_PRESS,   IN_FREE_PLAY, on_go_to,            0,     NULL, NULL},
    {"point",          NULL,         NULL,            ON_PRESS,   IN_ALL,       on_point,            true,  NULL, NULL},
    {"point-away",     NULL,         NULL,            ON_PRESS,   IN_ALL,       on_point,            false, NULL, NULL},

    {"look",           "L",          NULL,            ON_PRESS,   IN_FREE_PLAY, on_switch_look,      0,     "Diorama or classic look", "Scenery"},
    {"next-palette",   "P",          NULL,            ON_PRESS,   IN_VIEW,      on_next_palette,     1,     "Next, previous palette", NULL},
    {"previous-palette", "Shift+P",    NULL,            ON_PRESS,   IN_VIEW,      on_next_palette,     -1,    NULL, NULL},
    {"contours",       "C",          NULL,            ON_PRESS,   IN_VIEW,      on_toggle_contours,  0,     "Contour lines", NULL},
    {"later",          "T",          NULL,            WHILE_HELD, IN_VIEW,      on_move_sun,         1,     "Time of day", NULL},
    {"earlier",        "Shift+T",    NULL,            WHILE_HELD, IN_VIEW,      on_move_sun,         -1,    NULL, NULL},
    {"raise-sea",      "W",          NULL,            WHILE_HELD, IN_FREE_PLAY, on_move_sea,         1,     "Raise, lower the water", NULL},
    {"lower-sea",      "Shift+W",    NULL,            WHILE_HELD, IN_FREE_PLAY, on_move_sea,         -1,    NULL, NULL},
    {"more-relief",    "R",          NULL,            WHILE_HELD, IN_FREE_PLAY, on_change_relief,    1,     "More, less relief", NULL},
    {"less-relief",    "Shift+R",    NULL,            WHILE_HELD, IN_FREE_PLAY, on_change_relief,    -1,    NULL, NULL},

    {"next-map",       "PageDown",   "y",             ON_PRESS,   IN_VIEW,      on_request,          REQUEST_NEXT_MAP,     "Next, previous map", "Maps"},
    {"previous-map",   "PageUp",     NULL,            ON_PRESS,   IN_VIEW,      on_request,          REQUEST_PREVIOUS_MAP, NULL, NULL},
    {"new-map",        "N",          NULL,            ON_PRESS,   IN_VIEW,      on_request,          REQUEST_NEW_MAP,      "New random terrain", NULL},

    {"grayscale",      "G",          NULL,            ON_PRESS,   IN_VIEW,      on_toggle_effect,    'g',   "Grayscale", "Effects"},
    {"effect",         "1 2 3 4 5 6 7 8 9", NULL,     ON_PRESS,   IN_VIEW,      on_toggle_effect,    '1',   "Other effects", NULL},
    {"no-effects",     "0",          NULL,            ON_PRESS,   IN_VIEW,      on_clear_effects,    0,     "No effects", NULL},
    {"panel",          "Tab",        "back",          ON_PRESS,   IN_VIEW,      on_toggle_overlay,   OVERLAY_PANEL, "The effects panel", NULL},

    {"panel-up",       "Up",         "dpup",          REPEATS,    IN_PANEL,     on_panel_move,       -1,    "Choose a row", "In the effects panel"},
    {"panel-down",     "Down",       "dpdown",        REPEATS,    IN_PANEL,     on_panel_move,       1,     NULL, NULL},
    {"panel-toggle",   "Space Enter", "a",            ON_PRESS,   IN_PANEL,     on_panel_toggle,     0,     "Switch on or off", NULL},
    {"panel-less",     "Left",       "dpleft",        REPEATS,    IN_PANEL,     on_panel_adjust,     -1,    "Adjust a value", NULL},
    {"panel-more",     "Right",      "dpright",       REPEATS,    IN_PANEL,     on_panel_adjust,     1,     NULL, NULL},
    {"panel-reset",    "Backspace",  "x",             ON_PRESS,   IN_PANEL,     on_panel_reset,      0,     "Reset a value", NULL},
    {"panel-earlier",  "Shift+Up",   NULL,            REPEATS,    IN_PANEL,     on_panel_reorder,    -1,    "Reorder", NULL},
    {"panel-later",    "Shift+Down", NULL,            REPEATS,    IN_PANEL,     on_panel_reorder,    1,     NULL, NULL},
    {"save-effects",   "Ctrl+S",     NULL,            ON_PRESS,   IN_PANEL,     on_request,          REQUEST_SAVE_EFFECTS, "Save the stack", NULL},
    {"panel-pick",     NULL,         NULL,            ON_PRESS,   IN_PANEL,     on_panel_pick,       0,     NULL, NULL},
    {"panel-slide",    NULL,         NULL,            ON_PRESS,   IN_PANEL,     on_panel_slide,      0,     NULL, NULL},

    {"play",           "Enter",      "a",             ON_PRESS,   IN_PLAY,      on_play,             0,     "Play a round, or the next", "A round"},
    {"hop-left",       "Left",       "dpleft",        REPEATS,    IN_ROUND,     on_hop,              LEFT,  "Hop", NULL},
    {"hop-right",      "Right",      "dpright",       REPEATS,    IN_ROUND,     on_hop,              RIGHT, NULL, NULL},
    {"hop-up",         "Up",         "dpup",          REPEATS,    IN_ROUND,     on_hop,              UP,    NULL, NULL},
    {"hop-down",       "Down",       "dpdown",        REPEATS,    IN_ROUND,     on_hop,              DOWN,  NULL, NULL},
    {"walk",           "Click",      NULL,            ON_PRESS,   IN_ROUND,     on_walk,             0,     "Walk straight there", NULL},
    {"hint",           "Space",      "x",             ON_PRESS,   IN_ROUND,     on_hint,             0,     "A hint, for points", NULL},
    {"retry",          "Backspace",  "b",             ON_PRESS,   IN_ROUND,     on_retry,            0,     "Retry the leg", NULL},
    {"fade",           "K",          NULL,            ON_PRESS,   IN_ROUND,     on_toggle_fade,      0,     "Keep the colour", NULL},

    {"sculpt",         "S",          NULL,            ON_PRESS,   IN_FREE_PLAY, on_toggle_sculpting, 0,     "Start, stop sculpting", "Sculpting"},
    {"paint",          "Drag",       NULL,            WHILE_HELD, IN_SCULPTING, on_paint,            0,     "Paint", NULL},
    {"next-brush",     "B",          NULL,            ON_PRESS,   IN_SCULPTING, on_next_brush,       1,     "Next, previous brush", NULL},
    {"previous-brush", "Shift+B",    NULL,            ON_PRESS,   IN_SCULPTING, on_next_brush,       -1,    NULL, NULL},
    {"smaller-brush",  "[",          NULL,            REPEATS,    IN_SCULPTING, on_resize_brush,     -1,    "Brush size", NULL},
    {"larger-brush",   "]",          NULL,            REPEATS,    IN_SCULPTING, on_resize_brush,     1,     NULL, NULL},
    {"weaker-brush",   "Shift+[",    NULL,            REPEATS,    IN_SCULPTING, on_change_strength,  -1,    "Brush strength", NULL},
    {"stronger-brush", "Shift+]",    NULL,            REPEATS,    IN_SCULPTING, on_change_strength,  1,     NULL, NULL},
    {"undo",           "Ctrl+Z",     NULL,            REPEATS,    IN_FREE_PLAY, on_undo_or_redo,     -1,    "Undo", NULL},
    {"redo",           "Ctrl+Y Ctrl+Shift+Z", NULL,   REPEATS,    IN_FREE_PLAY, on_undo_or_redo,     1,     "Redo", NULL},
    {"save",           "Ctrl+S",     NULL,            ON_PRESS,   IN_PLAY | IN_QUESTION, on_request, REQUEST_SAVE_MAP,      "Save under a new name", NULL},
    {"discard",        "D",          NULL,            ON_PRESS,   IN_QUESTION,  on_request,          REQUEST_DISCARD_EDITS, "Discard edits, when asked", NULL},
    {"ask-to-save",    NULL,         NULL,            ON_PRESS,   IN_ALL,       on_toggle_overlay,   OVERLAY_UNSAVED, NULL, NULL},

    {"help",           "F1",         "start",         ON_PRESS,   IN_VIEW,      on_toggle_overlay,   OVERLAY_HELP, "All the keys", "The window"},
    {"hud",            "H",          NULL,            ON_PRESS,   IN_VIEW,      on_toggle_hud,       0,     "Hide, show the HUD", NULL},
    {"mute",           "M",          NULL,            ON_PRESS,   IN_VIEW,      on_toggle_sound,     0,     "Mute", NULL},
    {"fullscreen",     "F11",        NULL,            ON_PRESS,   IN_ALL,       on_request,          REQUEST_FULLSCREEN, "Fullscreen", NULL},
    {"screenshot",     "F12",        NULL,            ON_PRESS,   IN_ALL,       on_request,          REQUEST_SCREENSHOT, "Screenshot", NULL},
    {"copy-view",      "Ctrl+C",     NULL,            ON_PRESS,   IN_VIEW,      on_request,          REQUEST_COPY_VIEW,  "Copy the view as a command", NULL},
    {"back",           "Esc",        "b",             ON_PRESS,   IN_ALL,       on_back,             0,     "Back, then quit", NULL},
    {0},
};
// clang-format on

_Static_assert(COUNT_OF(actions) <= MAX_ACTIONS, "Game.held has a place for each action");
