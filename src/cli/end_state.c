#include "cli/end_state.h"

#include "game/modes/beacons/beacons.h"

#include <inttypes.h>
#include <stdio.h>

void end_state_print(const Game *game)
{
    const Cell origin = camera_origin(&game->view.camera, &game->terrain->map);
    printf("{\"ticks\":%" PRId64 ",\"origin\":[%d,%d]", game->view.ticks, origin.x, origin.y);
    const RoundResult result = beacons_result(game);
    if (result.par > 0)
        printf(",\"won\":%s,\"spent\":%d,\"par\":%d,\"stars\":%d,\"score\":%d",
               result.stars > 0 ? "true" : "false", result.spent, result.par, result.stars, result.score);
    puts("}");
}
