/* The actions on the effects and their panel. */
#include "game/handlers.h"

#include "base/maths.h"

void on_toggle_effect(Game *game, const Command *command)
{
    const int index =
        effect_stack_toggle_key(&game->effects, (char)(argument(command) + wrap(command->x, 9)));
    if (index >= 0 && game->overlay != OVERLAY_PANEL)
        game_notify(game, "%s %s", game->effects.entries[index].effect->name,
                    game->effects.entries[index].on ? "on" : "off");
}

void on_clear_effects(Game *game, const Command *command)
{
    (void)command;
    effect_stack_clear(&game->effects);
}

static PanelRow panel_row(Game *game)
{
    return game->panel_row = panel_valid_row(&game->effects, game->panel_row);
}

void on_panel_move(Game *game, const Command *command)
{
    game->panel_row = panel_step(&game->effects, panel_row(game), argument(command));
}

void on_panel_pick(Game *game, const Command *command)
{
    game->panel_row = panel_valid_row(&game->effects, (PanelRow){command->x, command->y});
}

void on_panel_toggle(Game *game, const Command *command)
{
    (void)command;
    effect_stack_toggle(&game->effects, panel_row(game).entry);
}

void on_panel_adjust(Game *game, const Command *command)
{
    const PanelRow row = panel_row(game);
    if (row.field == PANEL_HEADING)
        effect_stack_switch(&game->effects, row.entry, argument(command) > 0);
    else
        panel_nudge(&game->effects, row, argument(command));
}

void on_panel_slide(Game *game, const Command *command)
{
    if (panel_row(game).field != PANEL_HEADING)
        panel_set_fraction(&game->effects, game->panel_row, command->amount);
}

void on_panel_reset(Game *game, const Command *command)
{
    (void)command;
    if (panel_row(game).field != PANEL_HEADING)
        effect_entry_reset(&game->effects.entries[game->panel_row.entry], game->panel_row.field / 4);
}

void on_panel_reorder(Game *game, const Command *command)
{
    game->panel_row.entry = effect_stack_move(&game->effects, panel_row(game).entry, argument(command));
}
