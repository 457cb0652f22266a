/* The actions on overlays, and what only the window can do. */
#include "game/handlers.h"

void on_request(Game *game, const Command *command)
{
    undo_end_stroke(&game->sculptor.history);
    game->requests |= (unsigned)argument(command);
}

void on_toggle_overlay(Game *game, const Command *command)
{
    const Overlay overlay = (Overlay)argument(command);
    game->overlay = game->overlay == overlay ? OVERLAY_NONE : overlay;
}

void on_toggle_hud(Game *game, const Command *command)
{
    (void)command;
    game->hud_hidden = !game->hud_hidden;
    if (game->hud_hidden)
        game_notify(game, "H brings the HUD back");
}

void on_toggle_sound(Game *game, const Command *command)
{
    (void)command;
    game->muted = !game->muted;
    game_notify(game, "Sound %s", game->muted ? "off" : "on");
}

void on_back(Game *game, const Command *command)
{
    (void)command;
    if (game->overlay != OVERLAY_NONE)
        game->overlay = OVERLAY_NONE;
    else if (game->mode != MODE_EXPLORING)
        game_set_mode(game, MODE_EXPLORING);
    else
        game->requests |= REQUEST_QUIT;
}
