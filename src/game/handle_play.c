/* The actions on sculpting and a round. */
#include "game/handlers.h"

#include "base/maths.h"

void on_toggle_sculpting(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, game->mode == MODE_SCULPTING ? MODE_EXPLORING : MODE_SCULPTING);
}

void on_paint(Game *game, const Command *command)
{
    Error error;
    if (command->release)
        undo_end_stroke(&game->sculptor.history);
    else if (game->pointing && !sculptor_paint(&game->sculptor, game->terrain, game->pointer,
                                               camera_span(&game->camera), game_relief(game), &error))
        game_report(game, &error);
}

void on_next_brush(Game *game, const Command *command)
{
    game->sculptor.kind = (BrushKind)wrap((int)game->sculptor.kind + argument(command), BRUSH_COUNT);
}

void on_resize_brush(Game *game, const Command *command)
{
    game->sculptor.size = clamp_int(game->sculptor.size + argument(command), 1, BRUSH_SIZES);
}

void on_change_strength(Game *game, const Command *command)
{
    game->sculptor.strength = clamp_int(game->sculptor.strength + argument(command), 1, BRUSH_STRENGTHS);
}

void on_undo_or_redo(Game *game, const Command *command)
{
    const bool undo = argument(command) < 0;
    if (!(undo ? undo_stroke : redo_stroke)(&game->sculptor.history, game->terrain))
        game_notify(game, "Nothing to %s", undo ? "undo" : "redo");
}

void on_play(Game *game, const Command *command)
{
    (void)command;
    if (game->mode == MODE_ROUND && game->round.phase != ROUND_WON)
        return;
    game->round_number = min_int(game->round_number + (game->mode == MODE_ROUND), MAX_ROUND);
    game->overlay = OVERLAY_NONE;
    game_set_mode(game, MODE_ROUND);
}

void on_hop(Game *game, const Command *command)
{
    const int way = argument(command), sign = way == UP || way == LEFT ? -1 : 1;
    const Cell axis = (way == UP || way == DOWN ? camera_row_step : camera_column_step)(&game->camera);
    round_hop(&game->round, (Cell){sign * axis.x, sign * axis.y});
}

void on_walk(Game *game, const Command *command)
{
    round_walk_to(&game->round, (Cell){command->x, command->y});
}

void on_hint(Game *game, const Command *command)
{
    (void)command;
    round_hint(&game->round);
}

void on_retry(Game *game, const Command *command)
{
    (void)command;
    if (game->round.phase == ROUND_WON)
        game_set_mode(game, MODE_ROUND);
    else
        round_retry_leg(&game->round);
}

void on_toggle_fade(Game *game, const Command *command)
{
    (void)command;
    game->keep_colour = !game->keep_colour;
    game_notify(game, "Fading to gray is %s", game->keep_colour ? "off" : "on");
}
