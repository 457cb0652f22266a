#include "game/modes/beacons/round_solver.h"

#include "game/modes/beacons/beacons.h"

/* Hops go by the screen, so the one that makes a step depends on the camera's turn. */
static const Action *hop_for(const Camera *camera, Cell step)
{
    const Cell right = camera_column_step(camera), down = camera_row_step(camera);
    const int rightwards = step.x * right.x + step.y * right.y;
    if (rightwards != 0)
        return &beacons_actions[rightwards > 0 ? BEACONS_HOP_RIGHT : BEACONS_HOP_LEFT];
    return &beacons_actions[cell_equal(step, down) ? BEACONS_HOP_DOWN : BEACONS_HOP_UP];
}

void round_solve(Recording *recording, Game *game)
{
    const Round *round = &beacons_of(game)->round;
    recording_perform(recording, game, (Command){.action = &beacons_actions[BEACONS_PLAY]},
                      TICKS_PER_SECOND / 2);
    while (round->phase == ROUND_WALKING) {
        const Cell next = cost_field_next(&round->field, &round->ground, round->at);
        const Cell step = {next.x - round->at.x, next.y - round->at.y};
        recording_perform(recording, game, (Command){.action = hop_for(&game->view.camera, step)}, HOP_TICKS);
    }
}
