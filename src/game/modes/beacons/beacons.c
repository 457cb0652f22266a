#include "game/modes/beacons/beacons.h"

#include "base/maths.h"
#include "game/modes/beacons/round_camera.h"
#include "game/modes/beacons/round_decor.h"

static Round *round_of(const Game *game)
{
    return &beacons_of(game)->round;
}

RoundResult beacons_result(const Game *game)
{
    return game->mode == MODE_BEACONS ? round_result(round_of(game)) : beacons_of(game)->last_result;
}

bool beacons_are_at_stake(const Game *game)
{
    return game->mode == MODE_BEACONS && round_of(game)->phase != ROUND_WON && round_of(game)->spent > 0;
}

/* Call after anything that may have moved the explorer. */
static void post_news(Game *game)
{
    Round *round = round_of(game);
    if (round->cue != CUE_NONE)
        game_post(game, (Event){EVENT_CUE, .cue = round->cue});
    if (round->cue == CUE_REFUSED)
        game_notify(game, "One more hop that way, and there would be too little energy to reach the flag");
    if (round->cue == CUE_BEACON)
        game_notify(game, "Flag %d of %d. Fresh energy for the next", round->leg, LEGS);
    if (round->cue == CUE_WON) {
        const RoundResult result = round_result(round);
        game_post(game, (Event){EVENT_ROUND_WON, .round = {round->number, result.score, result.stars,
                                                           course_hash(&round->course)}});
    }
    round->cue = CUE_NONE;
}

static void on_play(Game *game, const Command *command)
{
    (void)command;
    Beacons *beacons = beacons_of(game);
    if (game->mode == MODE_BEACONS) {
        if (beacons->round.phase != ROUND_WON)
            return;
        beacons->number = min_int(beacons->number + 1, MAX_ROUND);
    }
    game_close_screen(game, SCREEN_HELP);
    game_set_mode(game, MODE_BEACONS);
}

static void on_hop(Game *game, const Command *command)
{
    const int way = argument(command), sign = way == UP || way == LEFT ? -1 : 1;
    const Cell axis = (way == UP || way == DOWN ? camera_row_step : camera_column_step)(&game->view.camera);
    round_hop(round_of(game), (Cell){sign * axis.x, sign * axis.y});
    post_news(game);
}

static void on_walk(Game *game, const Command *command)
{
    round_walk_to(round_of(game), (Cell){command->x, command->y}, argument(command));
}

static void on_hint(Game *game, const Command *command)
{
    (void)command;
    round_hint(round_of(game));
}

static void on_retry(Game *game, const Command *command)
{
    (void)command;
    if (round_of(game)->phase == ROUND_WON)
        game_set_mode(game, MODE_BEACONS);
    else
        round_retry_leg(round_of(game));
}

static void on_toggle_fade(Game *game, const Command *command)
{
    (void)command;
    beacons_of(game)->keep_colour = !beacons_of(game)->keep_colour;
    game_notify(game, "Fading to gray is %s", beacons_of(game)->keep_colour ? "off" : "on");
}

static void on_leave(Game *game, const Command *command)
{
    (void)command;
    if (beacons_are_at_stake(game) && !game->as_version_1)
        game_toggle_screen(game, SCREEN_LEAVE_DIALOG);
    else
        game_set_mode(game, MODE_EXPLORE);
}

static void on_choose_round(Game *game, const Command *command)
{
    if (game->mode != MODE_BEACONS)
        beacons_of(game)->number = clamp_int(command->x, 0, MAX_ROUND);
}

// clang-format off
const Action beacons_actions[] = {
    [BEACONS_PLAY]      = {"play",      "Enter",     "a",       ON_PRESS, IN_PLAY,  on_play,        0,     "Play a round, or the next"},
    [BEACONS_HOP_LEFT]  = {"hop-left",  "Left",      "dpleft",  REPEATS,  IN_OWNER, on_hop,         LEFT,  "Hop"},
    [BEACONS_HOP_RIGHT] = {"hop-right", "Right",     "dpright", REPEATS,  IN_OWNER, on_hop,         RIGHT, NULL},
    [BEACONS_HOP_UP]    = {"hop-up",    "Up",        "dpup",    REPEATS,  IN_OWNER, on_hop,         UP,    NULL},
    [BEACONS_HOP_DOWN]  = {"hop-down",  "Down",      "dpdown",  REPEATS,  IN_OWNER, on_hop,         DOWN,  NULL},
    [BEACONS_WALK]      = {"walk-safely", "Click",   NULL,      ON_PRESS, IN_OWNER, on_walk,        true,  "Walk straight there"},
    [BEACONS_WALK_BLINDLY] = {"walk",   NULL,        NULL,      ON_PRESS, IN_OWNER, on_walk,        false, NULL},
    [BEACONS_HINT]      = {"hint",      "Space",     "x",       ON_PRESS, IN_OWNER, on_hint,        0,     "A hint, for points"},
    [BEACONS_RETRY]     = {"retry",     "Backspace", "b",       ON_PRESS, IN_OWNER, on_retry,       0,     "Retry the leg"},
    [BEACONS_FADE]      = {"fade",      "K",         NULL,      ON_PRESS, IN_OWNER, on_toggle_fade, 0,     "Keep the colour"},
    [BEACONS_LEAVE]     = {"leave-round", NULL,      NULL,      ON_PRESS, IN_OWNER, on_leave,       0,     NULL},
    [BEACONS_CHOOSE_ROUND] = {"round",  NULL,        NULL,      ON_PRESS, IN_ALL,   on_choose_round, 0,    NULL},
};
// clang-format on

static void init(Game *game)
{
    beacons_of(game)->number = 1;
}

static void free_round(Game *game)
{
    round_free(round_of(game));
}

static void follow_explorer(Game *game, bool afresh)
{
    Camera *camera = &game->view.camera;
    const Round *round = round_of(game);
    if (game->as_version_1)
        camera_centre_on(camera, round->at.x + 0.5, round->at.y + 0.5);
    else if (afresh)
        round_camera_frame(camera, round);
    else
        round_camera_keep_up(camera, round);
}

static void enter(Game *game)
{
    beacons_of(game)->land_camera = game->view.camera;
    if (view_sea(&game->view) > game->terrain->survey.play.sea)
        game_notify(game, "A round is played at the map's own sea level");
    round_init(round_of(game), game->terrain, beacons_of(game)->number);
    camera_set_span(&game->view.camera, ROUND_SPAN);
    camera_shift_near(&game->view.camera, &game->terrain->map, round_of(game)->at);
    follow_explorer(game, true);
}

static void leave(Game *game)
{
    beacons_of(game)->last_result = round_result(round_of(game));
    free_round(game);
    Camera *camera = &game->view.camera;
    const Camera *before = &beacons_of(game)->land_camera;
    camera_set_span(camera, camera->grid);
    if (game->as_version_1 || before->look == LOOK_CLASSIC)
        return;
    camera_shift_near(camera, &game->terrain->map, (Cell){(int)before->goal.x, (int)before->goal.y});
    camera->goal = before->goal;
    camera->fitted = before->fitted;
    camera->before_fit = before->before_fit;
}

static bool tick(Game *game)
{
    Round *round = round_of(game);
    const Cell before = round->at;
    round_tick(round);
    post_news(game);
    /* The camera may be dragged away to look ahead; it comes back with the next hop. */
    if (round->hop_ticks <= 1 || !cell_equal(before, round->at) || round->flash > 0)
        follow_explorer(game, round->leg_ticks <= 1 || round->flash > 0);
    return !game->view.resting &&
           (!game->view.still || round->hop_ticks < HOP_TICKS || round->walking ||
            round->phase_ticks < 3 * TICKS_PER_SECOND || round->gray != round_grayness(round));
}

static void decorate(const Game *game, Decor *decor)
{
    round_decorate(round_of(game), decor);
    if (beacons_of(game)->keep_colour)
        decor->gray = 0;
}

const Mode beacons_mode = {
    .actions = {"A round", beacons_actions, BEACONS_ACTION_COUNT},
    .scopes = IN_VIEW | IN_PLAY,
    .click = &beacons_actions[BEACONS_WALK],
    .back = &beacons_actions[BEACONS_LEAVE],
    .needs_diorama = true,
    .ends_with_map = true,
    .widest_span = WIDEST_SPAN,
    .state_size = sizeof(Beacons),
    .init = init,
    .free = free_round,
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .decorate = decorate,
};
