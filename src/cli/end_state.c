#include "cli/end_state.h"

#include "beacons/beacons.h"
#include "headwaters/headwaters.h"

#include <inttypes.h>
#include <stdio.h>

static void print_board(const Headwaters *state)
{
    const Play *play = &state->play;
    printf(",\"won\":%s,\"spent\":%d,\"par\":%d,\"stars\":%d,\"state\":\"%016" PRIx64 "\"",
           play->won ? "true" : "false", play_spent(play), play->level.par, headwaters_stars(state),
           flowing_water_hash(&play->water));
}

void end_state_print(const Game *game)
{
    const Cell origin = camera_origin(game_camera(game), &game->terrain->map);
    printf("{\"ticks\":%" PRId64 ",\"origin\":[%d,%d]", game->ticks, origin.x, origin.y);
    const RoundResult result = beacons_result(game);
    const bool played_a_board = headwaters_of(game)->play.level.board.width > 0;
    if (game->mode == MODE_HEADWATERS || (played_a_board && result.par == 0))
        print_board(headwaters_of(game));
    else if (result.par > 0)
        printf(",\"won\":%s,\"spent\":%d,\"par\":%d,\"stars\":%d,\"score\":%d",
               result.stars > 0 ? "true" : "false", result.spent, result.par, result.stars, result.score);
    puts("}");
}
