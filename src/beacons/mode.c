/* The Beacons mode: starts and ends rounds, turns actions into hops, and keeps the camera on the explorer. */
#include "base/maths.h"
#include "beacons/beacons.h"
#include "stage/camera.h"

enum {
    ROUND_SPAN = 31,   /* close enough to read each step, and odd, so that one box is the middle */
    WIDEST_SPAN = 120, /* a round keeps its relief, so it has no use for the far zooms */
    MARGIN = 5,        /* cells round what is framed */
};

static void include_cell(CellRect *bounds, Cell cell)
{
    *bounds = (CellRect){min_int(bounds->x0, cell.x), min_int(bounds->y0, cell.y),
                         max_int(bounds->x1, cell.x + 1), max_int(bounds->y1, cell.y + 1)};
}

/* Frames the explorer and the next flag; once the round is won, both whole routes. */
static void frame_round(Camera *camera, const Round *round)
{
    CellRect bounds = {round->at.x, round->at.y, round->at.x, round->at.y};
    include_cell(&bounds, round->at);
    include_cell(&bounds, round->field.goal);
    for (size_t i = 0; round->phase == ROUND_WON && i < round->walked.count; i++)
        include_cell(&bounds, round->walked.cells[i]);
    for (size_t i = 0; round->phase == ROUND_WON && i < round->best.count; i++)
        include_cell(&bounds, round->best.cells[i]);
    const int longest = max_int(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0);
    camera_set_span(camera, clamp_int(longest + 2 * MARGIN, ROUND_SPAN - MARGIN, WIDEST_SPAN));
    camera_centre_on(camera, (bounds.x0 + bounds.x1) / 2.0, (bounds.y0 + bounds.y1) / 2.0);
}

/* Moves only as far as it must to keep the explorer well inside the slab. */
static void keep_explorer_in_view(Camera *camera, const Round *round)
{
    Area *goal = &camera->goal;
    const double margin = fmin(MARGIN - 1, floor((goal->width - 1) / 2));
    goal->x = clamp_double(goal->x, round->at.x + 1 + margin - goal->width, round->at.x - margin);
    goal->y = clamp_double(goal->y, round->at.y + 1 + margin - goal->height, round->at.y - margin);
}

static Round *round_of(const Game *game)
{
    return &beacons_of(game)->round;
}

static void follow_explorer(Game *game, bool reframe)
{
    Camera *camera = &game->view.camera;
    const Round *round = round_of(game);
    if (game->as_version_1)
        camera_centre_on(camera, round->at.x + 0.5, round->at.y + 0.5);
    else if (reframe)
        frame_round(camera, round);
    else
        keep_explorer_in_view(camera, round);
}

RoundResult beacons_result(const Game *game)
{
    return game->mode == MODE_BEACONS ? round_result(round_of(game)) : beacons_of(game)->last_result;
}

bool beacons_round_in_progress(const Game *game)
{
    return game->mode == MODE_BEACONS && round_of(game)->phase != ROUND_WON && round_of(game)->spent > 0;
}

/* Call after anything that may have moved the explorer. */
static void post_events(Game *game)
{
    static const Cue cues[HOP_OUTCOME_COUNT] = {
        [HOP_EASY] = CUE_HOP,        [HOP_CLIMBED] = CUE_CLIMB,       [HOP_INTO_WATER] = CUE_SPLASH,
        [HOP_REFUSED] = CUE_REFUSED, [HOP_REACHED_FLAG] = CUE_BEACON, [HOP_LOST_LEG] = CUE_LOST,
        [HOP_WON_ROUND] = CUE_WON,
    };
    Round *round = round_of(game);
    if (round->outcome != HOP_NONE)
        game_post(game, (Event){EVENT_CUE, .cue = cues[round->outcome]});
    if (round->outcome == HOP_REFUSED)
        game_notify(game, "One more hop that way, and there would be too little energy to reach the flag");
    if (round->outcome == HOP_REACHED_FLAG)
        game_notify(game, "Flag %d of %d. Fresh energy for the next", round->leg, LEGS);
    if (round->outcome == HOP_WON_ROUND) {
        const RoundResult result = round_result(round);
        game_post(game, (Event){EVENT_ROUND_WON, .round = {round->number, result.score, result.stars,
                                                           course_hash(&round->course)}});
    }
    round->outcome = HOP_NONE;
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
    post_events(game);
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
    if (beacons_round_in_progress(game) && !game->as_version_1)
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
    beacons_of(game)->stage = beacons_stage();
}

static void free_round(Game *game)
{
    round_free(round_of(game));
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
    post_events(game);
    /* The camera may be dragged away to look ahead; it comes back with the next hop. */
    if (round->hop_ticks <= 1 || !cell_equal(before, round->at) || round->flash > 0)
        follow_explorer(game, round->leg_ticks <= 1 || round->flash > 0);
    return !game->life.resting &&
           (!game->life.still || round->hop_ticks < HOP_TICKS || round->walking ||
            round->phase_ticks < 3 * TICKS_PER_SECOND || round->gray != round_grayness(round));
}

static void decorate(const Game *game, Decor *decor)
{
    beacons_decorate(beacons_of(game), decor);
}

static Stage stage(Game *game)
{
    return (Stage){&beacons_of(game)->stage, &game->view};
}

const Mode beacons_mode = {
    .hud = &beacons_hud,
    .stage = stage,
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

/* Hop actions are directions on screen, so the one for a step depends on the camera's turn. */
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
