/* What each action does. actions.c ties these to names and keys. */
#pragma once

#include "game/actions.h"

/* Directions on screen, as an action's argument. */
enum { UP, RIGHT, DOWN, LEFT };

static inline int argument(const Command *command)
{
    return command->action->argument;
}

/* handle_view.c */
Handler on_scroll, on_hurry, on_zoom, on_wheel, on_pan, on_go_to, on_fit, on_home, on_turn, on_point,
    on_switch_look, on_move_sun, on_move_sea, on_change_relief, on_next_palette, on_toggle_contours;

/* handle_effects.c */
Handler on_toggle_effect, on_clear_effects, on_panel_move, on_panel_pick, on_panel_toggle, on_panel_adjust,
    on_panel_slide, on_panel_reset, on_panel_reorder;

/* handle_play.c */
Handler on_toggle_sculpting, on_paint, on_next_brush, on_resize_brush, on_change_strength, on_undo_or_redo,
    on_play, on_hop, on_walk, on_hint, on_retry, on_toggle_fade;

/* handle_window.c */
Handler on_request, on_toggle_overlay, on_toggle_hud, on_toggle_sound, on_back;
