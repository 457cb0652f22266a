#include "game/modes/headwaters/level_solver.h"

#include "game/dispatch.h"
#include "game/modes/headwaters/headwaters.h"

enum { MOVE_TICKS = 45, LONGEST_WAIT = 180 * TICKS_PER_SECOND, CELEBRATION_TICKS = 3 * TICKS_PER_SECOND };

bool level_solve(Recording *recording, Game *game, Error *error)
{
    const Play *play = &headwaters_of(game)->play;
    if (play->level.par == 0)
        return fail(error, "this level lists no solution: add its dig and build lines");
    for (int i = 0; i < MOVE_TICKS; i++)
        game_tick(game);
    for (const Move *move = play->level.solution; move < play->level.solution + play->level.par; move++) {
        const Action *action = &headwaters_actions[move->change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD];
        recording_perform(recording, game, (Command){.action = action, .x = move->cell.x, .y = move->cell.y},
                          MOVE_TICKS);
    }
    for (int waited = 0; play->won_ticks < CELEBRATION_TICKS && waited < LONGEST_WAIT; waited++)
        game_tick(game);
    recording->ticks = game->view.ticks;
    return play->won || fail(error, "this level's dig and build lines do not win it");
}
