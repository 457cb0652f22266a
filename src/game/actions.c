#include "game/actions.h"

#include "base/maths.h"
#include "base/memory.h"

/* Screen directions, clockwise. */
enum { UP, RIGHT, DOWN, LEFT };

static int argument(const Command *command)
{
    return command->action->argument;
}

static void request(Game *game, const Command *command)
{
    history_end_stroke(&game->sculptor.history);
    game->requests |= (unsigned)argument(command);
}

/* ---- The camera ---- */

static void scroll(Game *game, const Command *command)
{
    const int way = argument(command);
    if (!command->release)
        camera_scroll(&game->camera, (way == RIGHT) - (way == LEFT), (way == DOWN) - (way == UP),
                      game->hurrying ? 3 : 1);
}

static void hurry(Game *game, const Command *command)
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

static void zoom(Game *game, const Command *command)
{
    /* A fresh press is a whole notch, so that a tap is seen to do something. */
    const double step = game->acted[command->action - actions] ? 1.2 : 1.025;
    if (!command->release)
        zoom_by(game, argument(command) > 0 ? step : 1 / step, NULL);
}

static void wheel(Game *game, const Command *command)
{
    zoom_by(game, pow(1.2, clamp_float(command->amount, -20, 20)), game->pointing ? &game->pointer : NULL);
}

static void pan(Game *game, const Command *command)
{
    camera_pan(&game->camera, (double)command->x / PAN_STEPS_A_CELL, (double)command->y / PAN_STEPS_A_CELL);
}

static void go_to(Game *game, const Command *command)
{
    const Heightmap *map = &game->terrain->map;
    const Cell cell = {wrap(command->x, map->width), wrap(command->y, map->height)};
    camera_set_fitted(&game->camera, map, false);
    camera_shift_near(&game->camera, map, cell);
    camera_centre_on(&game->camera, cell.x, cell.y);
}

static void fit(Game *game, const Command *command)
{
    (void)command;
    camera_set_fitted(&game->camera, &game->terrain->map, !game->camera.fitted);
}

static void home(Game *game, const Command *command)
{
    (void)command;
    camera_set_span(&game->camera, game->camera.grid);
    game->camera.goal_scale = 1;
    game->scenery = (Scenery){DEFAULT_HOUR, NAN, 1, game->scenery.palette, game->scenery.contours};
    game_go_home(game);
}

static void turn(Game *game, const Command *command)
{
    game->camera.turn = wrap(game->camera.turn + argument(command), 4);
}

static void point(Game *game, const Command *command)
{
    game->pointing = argument(command);
    game->pointer = (Cell){command->x, command->y};
}

/* ---- The scenery ---- */

static void switch_look(Game *game, const Command *command)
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

static void move_sun(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const int minute = wrap(lroundf(game->scenery.hour * 60) + 3L * argument(command), 24 * 60);
    game->scenery.hour = (float)minute / 60;
    game_notify(game, "%02d:%02d", minute / 60, minute % 60);
}

static void move_sea(Game *game, const Command *command)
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

static void change_relief(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const float factor = argument(command) > 0 ? 1.02F : 1 / 1.02F;
    game->scenery.relief = clamp_float(game->scenery.relief * factor, MIN_RELIEF, MAX_RELIEF);
    game_notify(game, "Relief × %.2f", game->scenery.relief);
}

static void next_palette(Game *game, const Command *command)
{
    if (!has_scenery(game, command))
        return;
    const int first = game->terrain->map.colours ? OWN_COLOURS : 0;
    game->scenery.palette =
        first + wrap(game->scenery.palette - first + argument(command), game->palettes->count - first);
    game_notify(game, "Palette: %s", game_palette(game) ? game_palette(game)->name : "the picture's own");
}

static void toggle_contours(Game *game, const Command *command)
{
    if (has_scenery(game, command))
        game->scenery.contours = !game->scenery.contours;
}

/* ---- Effects ---- */

static void toggle_effect(Game *game, const Command *command)
{
    const int index =
        effect_stack_toggle_key(&game->effects, (char)(argument(command) + wrap(command->x, 9)));
    if (index >= 0 && game->overlay != OVERLAY_PANEL)
        game_notify(game, "%s %s", game->effects.entries[index].effect->name,
                    game->effects.entries[index].on ? "on" : "off");
}

static void clear_effects(Game *game, const Command *command)
{
    (void)command;
    effect_stack_clear(&game->effects);
}

static PanelRow panel_row(Game *game)
{
    return game->panel_row = panel_valid_row(&game->effects, game->panel_row);
}

static void panel_move(Game *game, const Command *command)
{
    game->panel_row = panel_step(&game->effects, panel_row(game), argument(command));
}

static void panel_pick(Game *game, const Command *command)
{
    game->panel_row = panel_valid_row(&game->effects, (PanelRow){command->x, command->y});
}

static void panel_toggle(Game *game, const Command *command)
{
    (void)command;
    effect_stack_toggle(&game->effects, panel_row(game).entry);
}

static void panel_adjust(Game *game, const Command *command)
{
    const PanelRow row = panel_row(game);
    if (row.field == PANEL_HEADING)
        effect_stack_switch(&game->effects, row.entry, argument(command) > 0);
    else
        panel_nudge(&game->effects, row, argument(command));
}

static void panel_slide(Game *game, const Command *command)
{
    if (panel_row(game).field != PANEL_HEADING)
        panel_set_fraction(&game->effects, game->panel_row, command->amount);
}

static void panel_reset(Game *game, const Command *command)
{
    (void)command;
    if (panel_row(game).field != PANEL_HEADING)
        effect_entry_reset(&game->effects.entries[game->panel_row.entry], game->panel_row.field / 4);
}

static void panel_reorder(Game *game, const Command *command)
{
    game->panel_row.entry = effect_stack_move(&game->effects, panel_row(game).entry, argument(command));
}

/* ---- Sculpting ---- */

static void toggle_sculpting(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, game->mode == MODE_SCULPTING ? MODE_EXPLORING : MODE_SCULPTING);
}

static void paint(Game *game, const Command *command)
{
    Error error;
    if (command->release)
        history_end_stroke(&game->sculptor.history);
    else if (game->pointing && !sculptor_paint(&game->sculptor, game->terrain, game->pointer,
                                               camera_span(&game->camera), game_relief(game), &error))
        game_report(game, &error);
}

static void next_brush(Game *game, const Command *command)
{
    game->sculptor.kind = (BrushKind)wrap((int)game->sculptor.kind + argument(command), BRUSH_COUNT);
}

static void resize_brush(Game *game, const Command *command)
{
    game->sculptor.size = clamp_int(game->sculptor.size + argument(command), 1, BRUSH_SIZES);
}

static void change_strength(Game *game, const Command *command)
{
    game->sculptor.strength = clamp_int(game->sculptor.strength + argument(command), 1, BRUSH_STRENGTHS);
}

static void undo_or_redo(Game *game, const Command *command)
{
    const bool undo = argument(command) < 0;
    if (!(undo ? history_undo : history_redo)(&game->sculptor.history, game->terrain))
        game_notify(game, "Nothing to %s", undo ? "undo" : "redo");
}

/* ---- A round ---- */

static void play(Game *game, const Command *command)
{
    (void)command;
    if (game->mode == MODE_ROUND && game->round.phase != ROUND_WON)
        return;
    game->round_number = min_int(game->round_number + (game->mode == MODE_ROUND), MAX_ROUND);
    game->overlay = OVERLAY_NONE;
    game_set_mode(game, MODE_ROUND);
}

static void hop(Game *game, const Command *command)
{
    const int way = argument(command), sign = way == UP || way == LEFT ? -1 : 1;
    const Cell axis = (way == UP || way == DOWN ? camera_row_step : camera_column_step)(&game->camera);
    round_hop(&game->round, (Cell){sign * axis.x, sign * axis.y});
}

static void walk(Game *game, const Command *command)
{
    round_walk_to(&game->round, (Cell){command->x, command->y});
}

static void hint(Game *game, const Command *command)
{
    (void)command;
    round_hint(&game->round);
}

static void retry(Game *game, const Command *command)
{
    (void)command;
    if (game->round.phase == ROUND_WON)
        game_set_mode(game, MODE_ROUND);
    else
        round_retry_leg(&game->round);
}

static void toggle_fade(Game *game, const Command *command)
{
    (void)command;
    game->keep_colour = !game->keep_colour;
    game_notify(game, "Fading to gray is %s", game->keep_colour ? "off" : "on");
}

/* ---- The window ---- */

static void toggle_overlay(Game *game, const Command *command)
{
    const Overlay overlay = (Overlay)argument(command);
    game->overlay = game->overlay == overlay ? OVERLAY_NONE : overlay;
}

static void toggle_hud(Game *game, const Command *command)
{
    (void)command;
    game->hud_hidden = !game->hud_hidden;
    if (game->hud_hidden)
        game_notify(game, "H brings the HUD back");
}

static void toggle_sound(Game *game, const Command *command)
{
    (void)command;
    game->muted = !game->muted;
    game_notify(game, "Sound %s", game->muted ? "off" : "on");
}

static void back(Game *game, const Command *command)
{
    (void)command;
    if (game->overlay != OVERLAY_NONE)
        game->overlay = OVERLAY_NONE;
    else if (game->mode != MODE_EXPLORING)
        game_set_mode(game, MODE_EXPLORING);
    else
        game->requests |= REQUEST_QUIT;
}

// clang-format off
const Action actions[] = {
    {"scroll-left",    "Left",       "dpleft",        WHILE_HELD, IN_FREE_PLAY, scroll,           LEFT,  "Scroll", "Looking around"},
    {"scroll-right",   "Right",      "dpright",       WHILE_HELD, IN_FREE_PLAY, scroll,           RIGHT, NULL, NULL},
    {"scroll-up",      "Up",         "dpup",          WHILE_HELD, IN_FREE_PLAY, scroll,           UP,    NULL, NULL},
    {"scroll-down",    "Down",       "dpdown",        WHILE_HELD, IN_FREE_PLAY, scroll,           DOWN,  NULL, NULL},
    {"hurry",          "Shift",      "leftstick",     WHILE_HELD, IN_FREE_PLAY, hurry,            0,     "Scroll faster", NULL},
    {"pan",            "Drag",       NULL,            ON_PRESS,   IN_VIEW,      pan,              0,     "Pan (right button: always)", NULL},
    {"zoom-in",        "+",          "righttrigger",  WHILE_HELD, IN_VIEW,      zoom,             1,     "Zoom", NULL},
    {"zoom-out",       "-",          "lefttrigger",   WHILE_HELD, IN_VIEW,      zoom,             -1,    NULL, NULL},
    {"zoom",           "Wheel",      NULL,            ON_PRESS,   IN_VIEW,      wheel,            0,     NULL, NULL},
    {"turn-left",      "Q",          "leftshoulder",  ON_PRESS,   IN_VIEW,      turn,             -1,    "Turn a quarter", NULL},
    {"turn-right",     "E",          "rightshoulder", ON_PRESS,   IN_VIEW,      turn,             1,     NULL, NULL},
    {"fit",            "F",          "rightstick",    ON_PRESS,   IN_FREE_PLAY, fit,              0,     "The whole map, and back", NULL},
    {"home",           "Home",       NULL,            ON_PRESS,   IN_FREE_PLAY, home,             0,     "Back to the opening view", NULL},
    {"go-to",          NULL,         NULL,            ON_PRESS,   IN_FREE_PLAY, go_to,            0,     NULL, NULL},
    {"point",          NULL,         NULL,            ON_PRESS,   IN_ALL,       point,            true,  NULL, NULL},
    {"point-away",     NULL,         NULL,            ON_PRESS,   IN_ALL,       point,            false, NULL, NULL},

    {"look",           "L",          NULL,            ON_PRESS,   IN_FREE_PLAY, switch_look,      0,     "Diorama or classic look", "Scenery"},
    {"next-palette",   "P",          NULL,            ON_PRESS,   IN_VIEW,      next_palette,     1,     "Next, previous palette", NULL},
    {"last-palette",   "Shift+P",    NULL,            ON_PRESS,   IN_VIEW,      next_palette,     -1,    NULL, NULL},
    {"contours",       "C",          NULL,            ON_PRESS,   IN_VIEW,      toggle_contours,  0,     "Contour lines", NULL},
    {"later",          "T",          NULL,            WHILE_HELD, IN_VIEW,      move_sun,         1,     "Time of day", NULL},
    {"earlier",        "Shift+T",    NULL,            WHILE_HELD, IN_VIEW,      move_sun,         -1,    NULL, NULL},
    {"raise-sea",      "W",          NULL,            WHILE_HELD, IN_FREE_PLAY, move_sea,         1,     "Raise, lower the water", NULL},
    {"lower-sea",      "Shift+W",    NULL,            WHILE_HELD, IN_FREE_PLAY, move_sea,         -1,    NULL, NULL},
    {"more-relief",    "R",          NULL,            WHILE_HELD, IN_FREE_PLAY, change_relief,    1,     "More, less relief", NULL},
    {"less-relief",    "Shift+R",    NULL,            WHILE_HELD, IN_FREE_PLAY, change_relief,    -1,    NULL, NULL},

    {"next-map",       "PageDown",   "y",             ON_PRESS,   IN_VIEW,      request,          REQUEST_NEXT_MAP,     "Next, previous map", "Maps"},
    {"previous-map",   "PageUp",     NULL,            ON_PRESS,   IN_VIEW,      request,          REQUEST_PREVIOUS_MAP, NULL, NULL},
    {"new-map",        "N",          NULL,            ON_PRESS,   IN_VIEW,      request,          REQUEST_NEW_MAP,      "New random terrain", NULL},

    {"grayscale",      "G",          NULL,            ON_PRESS,   IN_VIEW,      toggle_effect,    'g',   "Grayscale", "Effects"},
    {"effect",         "1 2 3 4 5 6 7 8 9", NULL,     ON_PRESS,   IN_VIEW,      toggle_effect,    '1',   "Other effects", NULL},
    {"no-effects",     "0",          NULL,            ON_PRESS,   IN_VIEW,      clear_effects,    0,     "No effects", NULL},
    {"panel",          "Tab",        "back",          ON_PRESS,   IN_VIEW,      toggle_overlay,   OVERLAY_PANEL, "The effects panel", NULL},

    {"panel-up",       "Up",         "dpup",          REPEATS,    IN_PANEL,     panel_move,       -1,    "Choose a row", "In the effects panel"},
    {"panel-down",     "Down",       "dpdown",        REPEATS,    IN_PANEL,     panel_move,       1,     NULL, NULL},
    {"panel-toggle",   "Space Enter", "a",            ON_PRESS,   IN_PANEL,     panel_toggle,     0,     "Switch on or off", NULL},
    {"panel-less",     "Left",       "dpleft",        REPEATS,    IN_PANEL,     panel_adjust,     -1,    "Adjust a value", NULL},
    {"panel-more",     "Right",      "dpright",       REPEATS,    IN_PANEL,     panel_adjust,     1,     NULL, NULL},
    {"panel-reset",    "Backspace",  "x",             ON_PRESS,   IN_PANEL,     panel_reset,      0,     "Reset a value", NULL},
    {"panel-earlier",  "Shift+Up",   NULL,            REPEATS,    IN_PANEL,     panel_reorder,    -1,    "Reorder", NULL},
    {"panel-later",    "Shift+Down", NULL,            REPEATS,    IN_PANEL,     panel_reorder,    1,     NULL, NULL},
    {"save-effects",   "Ctrl+S",     NULL,            ON_PRESS,   IN_PANEL,     request,          REQUEST_SAVE_EFFECTS, "Save the stack", NULL},
    {"panel-pick",     NULL,         NULL,            ON_PRESS,   IN_PANEL,     panel_pick,       0,     NULL, NULL},
    {"panel-slide",    NULL,         NULL,            ON_PRESS,   IN_PANEL,     panel_slide,      0,     NULL, NULL},

    {"play",           "Enter",      "a",             ON_PRESS,   IN_PLAY,      play,             0,     "Play a round, or the next", "A round"},
    {"hop-left",       "Left",       "dpleft",        REPEATS,    IN_ROUND,     hop,              LEFT,  "Hop", NULL},
    {"hop-right",      "Right",      "dpright",       REPEATS,    IN_ROUND,     hop,              RIGHT, NULL, NULL},
    {"hop-up",         "Up",         "dpup",          REPEATS,    IN_ROUND,     hop,              UP,    NULL, NULL},
    {"hop-down",       "Down",       "dpdown",        REPEATS,    IN_ROUND,     hop,              DOWN,  NULL, NULL},
    {"walk",           "Click",      NULL,            ON_PRESS,   IN_ROUND,     walk,             0,     "Walk straight there", NULL},
    {"hint",           "Space",      "x",             ON_PRESS,   IN_ROUND,     hint,             0,     "A hint, for points", NULL},
    {"retry",          "Backspace",  "b",             ON_PRESS,   IN_ROUND,     retry,            0,     "Retry the leg", NULL},
    {"fade",           "K",          NULL,            ON_PRESS,   IN_ROUND,     toggle_fade,      0,     "Keep the colour", NULL},

    {"sculpt",         "S",          NULL,            ON_PRESS,   IN_FREE_PLAY, toggle_sculpting, 0,     "Start, stop sculpting", "Sculpting"},
    {"paint",          "Drag",       NULL,            WHILE_HELD, IN_SCULPTING, paint,            0,     "Paint", NULL},
    {"next-brush",     "B",          NULL,            ON_PRESS,   IN_SCULPTING, next_brush,       1,     "Next, previous brush", NULL},
    {"last-brush",     "Shift+B",    NULL,            ON_PRESS,   IN_SCULPTING, next_brush,       -1,    NULL, NULL},
    {"smaller-brush",  "[",          NULL,            REPEATS,    IN_SCULPTING, resize_brush,     -1,    "Brush size", NULL},
    {"larger-brush",   "]",          NULL,            REPEATS,    IN_SCULPTING, resize_brush,     1,     NULL, NULL},
    {"weaker-brush",   "Shift+[",    NULL,            REPEATS,    IN_SCULPTING, change_strength,  -1,    "Brush strength", NULL},
    {"stronger-brush", "Shift+]",    NULL,            REPEATS,    IN_SCULPTING, change_strength,  1,     NULL, NULL},
    {"undo",           "Ctrl+Z",     NULL,            REPEATS,    IN_FREE_PLAY, undo_or_redo,     -1,    "Undo", NULL},
    {"redo",           "Ctrl+Y Ctrl+Shift+Z", NULL,   REPEATS,    IN_FREE_PLAY, undo_or_redo,     1,     "Redo", NULL},
    {"save",           "Ctrl+S",     NULL,            ON_PRESS,   IN_PLAY | IN_QUESTION, request, REQUEST_SAVE_MAP,      "Save under a new name", NULL},
    {"discard",        "D",          NULL,            ON_PRESS,   IN_QUESTION,  request,          REQUEST_DISCARD_EDITS, "Discard edits, when asked", NULL},
    {"ask-to-save",    NULL,         NULL,            ON_PRESS,   IN_ALL,       toggle_overlay,   OVERLAY_UNSAVED, NULL, NULL},

    {"help",           "F1",         "start",         ON_PRESS,   IN_VIEW,      toggle_overlay,   OVERLAY_HELP, "All the keys", "The window"},
    {"hud",            "H",          NULL,            ON_PRESS,   IN_VIEW,      toggle_hud,       0,     "Hide, show the HUD", NULL},
    {"mute",           "M",          NULL,            ON_PRESS,   IN_VIEW,      toggle_sound,     0,     "Mute", NULL},
    {"fullscreen",     "F11",        NULL,            ON_PRESS,   IN_ALL,       request,          REQUEST_FULLSCREEN, "Fullscreen", NULL},
    {"screenshot",     "F12",        NULL,            ON_PRESS,   IN_ALL,       request,          REQUEST_SCREENSHOT, "Screenshot", NULL},
    {"copy-view",      "Ctrl+C",     NULL,            ON_PRESS,   IN_VIEW,      request,          REQUEST_COPY_VIEW,  "Copy the view as a command", NULL},
    {"back",           "Esc",        "b",             ON_PRESS,   IN_ALL,       back,             0,     "Back, then quit", NULL},
    {0},
};
// clang-format on

_Static_assert(COUNT_OF(actions) <= MAX_ACTIONS, "Game.held has a place for each action");
