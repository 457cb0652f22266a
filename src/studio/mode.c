/* The studio's actions, which only change what is chosen. The service takes the pictures. */
#include "studio/studio.h"

#include "base/maths.h"
#include "game/dispatch.h"

#include <cglm/util.h>

const PhotoShape photo_shapes[PHOTO_SHAPE_COUNT] = {{"Wide", 16, 9}, {"Square", 1, 1}, {"Tall", 3, 4}};
const PhotoSize photo_sizes[PHOTO_SIZE_COUNT] = {
    {"HD", 1920, true}, {"4K", 3840, true}, {"8K", 7680, false}, {"16K", 15360, false}};

/* In degrees. */
static const float TAP_STEP = 5, HELD_STEP = 1.2F, TURN_ACROSS_PICTURE = 240, TILT_DOWN_PICTURE = 110;
static const float LOWEST_SUN = 3;

static const float SPANS_ACROSS_PICTURE = 1.6F; /* roughly, for a drag that moves the land */

Size studio_save_size(const Studio *studio)
{
    const PhotoShape *shape = &photo_shapes[studio->shape];
    const int side = studio->choices.motion == MOTION_NONE ? photo_sizes[studio->size].side
                                                           : film_usual_side(film_formats[studio->format]);
    const int longer = max_int(shape->width, shape->height);
    return (Size){side * shape->width / longer, side * shape->height / longer};
}

Shot studio_shot(const Game *game)
{
    PhotoChoices choices = studio_of(game)->choices;
    choices.motion = MOTION_NONE;
    return photo_fix_sun(choices_shot(&choices, &game->view, studio_save_size(studio_of(game)), 0));
}

static float wrap_degrees(float degrees)
{
    return degrees - 360 * floorf(degrees / 360);
}

/* The sun stays where it is, as it would for someone walking round the land. */
static void move_camera(Game *game, float turn, float tilt)
{
    PhotoChoices *choices = &studio_of(game)->choices;
    const Shot shot = studio_shot(game);
    choices->sun_bearing = shot.sun_bearing;
    choices->sun_height = shot.sun_height;
    choices->bearing = wrap_degrees(shot.bearing + turn);
    choices->tilt = clamp_float(shot.tilt + tilt, PHOTO_MIN_TILT, PHOTO_MAX_TILT);
}

static void place_sun(Game *game, float bearing, float height)
{
    studio_of(game)->choices.sun_bearing = wrap_degrees(bearing);
    studio_of(game)->choices.sun_height = clamp_float(height, LOWEST_SUN, 90);
}

/* Degrees to the right and upwards. A fresh press is a long step, so that a tap is seen to do something. */
static vec2s arrow_step(const Command *command)
{
    const int way = argument(command);
    const float step = command->release ? 0 : command->held ? HELD_STEP : TAP_STEP;
    return (vec2s){
        {step * (float)((way == RIGHT) - (way == LEFT)), step * (float)((way == UP) - (way == DOWN))}};
}

static void on_camera_key(Game *game, const Command *command)
{
    const vec2s step = arrow_step(command);
    move_camera(game, -step.x, step.y);
}

static void on_sun_key(Game *game, const Command *command)
{
    const vec2s step = arrow_step(command);
    const Shot shot = studio_shot(game);
    place_sun(game, shot.sun_bearing + step.x, shot.sun_height + step.y);
}

static vec2s plane_point(Cell steps)
{
    return (vec2s){{(float)steps.x / PLANE_STEPS, (float)steps.y / PLANE_STEPS}};
}

static void on_grab(Game *game, const Command *command)
{
    studio_of(game)->grabbed = (Cell){command->x, command->y};
}

/* The near side of the land follows the pointer. */
static void on_drag(Game *game, const Command *command)
{
    const vec2s from = plane_point(studio_of(game)->grabbed),
                to = plane_point((Cell){command->x, command->y});
    move_camera(game, (to.x - from.x) * TURN_ACROSS_PICTURE, (to.y - from.y) * TILT_DOWN_PICTURE);
    on_grab(game, command);
}

/* The dial is the sky from above, turned with the camera: its middle is overhead, and its rim the horizon. */
static void on_place_sun(Game *game, const Command *command)
{
    const vec2s point = plane_point((Cell){command->x, command->y});
    const float right = 2 * point.x - 1, ahead = 1 - 2 * point.y;
    place_sun(game, studio_shot(game).bearing + glm_deg(atan2f(right, ahead)),
              90 * (1 - hypotf(right, ahead)));
}

static void on_zoom(Game *game, const Command *command)
{
    game_apply(game, &(Command){.action = &camera_actions[CAMERA_WHEEL], .amount = command->amount});
}

static void on_pan(Game *game, const Command *command)
{
    const Shot shot = studio_shot(game);
    const vec2s moved = plane_point((Cell){command->x, command->y});
    const float steps = SPANS_ACROSS_PICTURE * camera_span(&game->view.camera) * PAN_STEPS_PER_CELL;
    const float foreshortening = (float)shot.size.height / (float)shot.size.width / sinf(glm_rad(shot.tilt));
    const float right = -clamp_float(moved.x, -1, 1) * steps,
                ahead = clamp_float(moved.y, -1, 1) * steps * foreshortening;
    const float sine = sinf(glm_rad(shot.bearing)), cosine = cosf(glm_rad(shot.bearing));
    game_apply(game, &(Command){.action = &camera_actions[CAMERA_PAN],
                                .x = (int)(right * cosine + ahead * sine),
                                .y = (int)(right * sine - ahead * cosine)});
}

static void on_style(Game *game, const Command *command)
{
    PhotoChoices *choices = &studio_of(game)->choices;
    choices->style = wrap(argument(command) ? choices->style + 1 : command->x, PHOTO_STYLE_COUNT);
}

static void on_shape(Game *game, const Command *command)
{
    studio_of(game)->shape = wrap(command->x, PHOTO_SHAPE_COUNT);
}

static void on_motion(Game *game, const Command *command)
{
    studio_of(game)->choices.motion = (Motion)wrap(command->x, MOTION_COUNT);
}

static void on_size(Game *game, const Command *command)
{
    studio_of(game)->size = wrap(command->x, PHOTO_SIZE_COUNT);
}

static void on_format(Game *game, const Command *command)
{
    studio_of(game)->format = wrap(command->x, FILM_FORMAT_COUNT);
}

static void on_scale_bar(Game *game, const Command *command)
{
    (void)command;
    PhotoChoices *choices = &studio_of(game)->choices;
    if (view_has_scale(&game->view))
        choices->scale_bar = choices_show_scale(choices, &game->view) ? SWITCH_OFF : SWITCH_ON;
    else
        game_notify(game, "This map does not say how large its cells are");
}

static void on_title(Game *game, const Command *command)
{
    (void)command;
    title_dialog_open(game);
}

static void on_focus(Game *game, const Command *command)
{
    (void)command;
    game_post(game, (Event){EVENT_REQUEST, .request = {.action = &window_actions[WINDOW_FOCUS]}});
}

static void on_toggle(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, game->mode == MODE_STUDIO ? MODE_EXPLORE : MODE_STUDIO);
}

void studio_cancel_print(Game *game)
{
    Studio *studio = studio_of(game);
    Error ignored;
    if (studio->print && !print_finish(studio->print, &ignored))
        game_notify(game, "Cancelled; nothing was saved");
    studio->print = NULL;
}

// clang-format off
const Action studio_actions[] = {
    [STUDIO_TOGGLE]     = {"photo",            "K",           NULL,      ON_PRESS,   IN_ROAM,  on_toggle,     0,     "Photograph the land"},
    [STUDIO_LEFT]       = {"photo-left",       "Ctrl+Left",   NULL,      WHILE_HELD, IN_OWNER, on_camera_key, LEFT,  "Walk round it"},
    [STUDIO_RIGHT]      = {"photo-right",      "Ctrl+Right",  NULL,      WHILE_HELD, IN_OWNER, on_camera_key, RIGHT, NULL},
    [STUDIO_UP]         = {"photo-up",         "Ctrl+Up",     NULL,      WHILE_HELD, IN_OWNER, on_camera_key, UP,    "From higher, lower"},
    [STUDIO_DOWN]       = {"photo-down",       "Ctrl+Down",   NULL,      WHILE_HELD, IN_OWNER, on_camera_key, DOWN,  NULL},
    [STUDIO_SUN_LEFT]   = {"photo-sun-left",   "Shift+Left",  NULL,      WHILE_HELD, IN_OWNER, on_sun_key,    LEFT,  "Move the sun"},
    [STUDIO_SUN_RIGHT]  = {"photo-sun-right",  "Shift+Right", NULL,      WHILE_HELD, IN_OWNER, on_sun_key,    RIGHT, NULL},
    [STUDIO_SUN_UP]     = {"photo-sun-up",     "Shift+Up",    NULL,      WHILE_HELD, IN_OWNER, on_sun_key,    UP,    "Raise, lower it"},
    [STUDIO_SUN_DOWN]   = {"photo-sun-down",   "Shift+Down",  NULL,      WHILE_HELD, IN_OWNER, on_sun_key,    DOWN,  NULL},
    [STUDIO_NEXT_STYLE] = {"photo-next-style", "Space",       NULL,      ON_PRESS,   IN_OWNER, on_style,      1,     "Next style"},
    [STUDIO_SAVE]       = {"photo-save",       "Enter",       "a",       ON_PRESS,   IN_OWNER, NULL,          0,     "Save it"},
    [STUDIO_FOCUS]      = {"photo-focus",      "F10",         "x",       ON_PRESS,   IN_OWNER, on_focus,      0,     "Move among the buttons"},
    [STUDIO_GRAB]       = {"photo-grab",       NULL,          NULL,      ON_PRESS,   IN_OWNER, on_grab,       0,     NULL},
    [STUDIO_DRAG]       = {"photo-drag",       NULL,          NULL,      ON_PRESS,   IN_OWNER, on_drag,       0,     NULL},
    [STUDIO_ZOOM]       = {"photo-zoom",       NULL,          NULL,      ON_PRESS,   IN_OWNER, on_zoom,       0,     NULL},
    [STUDIO_PAN]        = {"photo-pan",        NULL,          NULL,      ON_PRESS,   IN_OWNER, on_pan,        0,     NULL},
    [STUDIO_PLACE_SUN]  = {"photo-sun",        NULL,          NULL,      ON_PRESS,   IN_OWNER, on_place_sun,  0,     NULL},
    [STUDIO_STYLE]      = {"photo-style",      NULL,          NULL,      ON_PRESS,   IN_OWNER, on_style,      0,     NULL},
    [STUDIO_SHAPE]      = {"photo-shape",      NULL,          NULL,      ON_PRESS,   IN_OWNER, on_shape,      0,     NULL},
    [STUDIO_MOTION]     = {"photo-motion",     NULL,          NULL,      ON_PRESS,   IN_OWNER, on_motion,     0,     NULL},
    [STUDIO_SIZE]       = {"photo-size",       NULL,          NULL,      ON_PRESS,   IN_OWNER, on_size,       0,     NULL},
    [STUDIO_FORMAT]     = {"photo-format",     NULL,          NULL,      ON_PRESS,   IN_OWNER, on_format,     0,     NULL},
    [STUDIO_SCALE_BAR]  = {"photo-scale-bar",  NULL,          NULL,      ON_PRESS,   IN_OWNER, on_scale_bar,  0,     NULL},
    [STUDIO_TITLE]      = {"photo-title",      NULL,          NULL,      ON_PRESS,   IN_OWNER, on_title,      0,     NULL},
    [STUDIO_CANCEL]     = {"photo-cancel",     NULL,          NULL,      ON_PRESS,   IN_OWNER, NULL,          0,     NULL},
};
// clang-format on

void studio_open(Game *game, const PhotoChoices *choices)
{
    game_set_mode(game, MODE_STUDIO);
    studio_of(game)->choices = *choices;
}

static void init(Game *game)
{
    Studio *studio = studio_of(game);
    studio->choices = DEFAULT_PHOTO_CHOICES;
    studio->size = 1;
    studio->stage = studio_stage();
}

static void stop_tasks(Game *game)
{
    studio_cancel_print(game);
    viewfinder_stop(&studio_of(game)->viewfinder);
}

static void free_work(Game *game)
{
    Studio *studio = studio_of(game);
    stop_tasks(game);
    viewfinder_free(&studio->viewfinder);
    waterways_free(&studio->waterways);
    picture_free(&studio->shown);
}

static Stage stage(Game *game)
{
    return (Stage){&studio_of(game)->stage, &game->view};
}

static void enter(Game *game)
{
    studio_of(game)->hour = game->view.scenery.hour;
    studio_of(game)->turn = game->view.camera.turn;
    game->pointing = false;
}

static bool tick(Game *game)
{
    Studio *studio = studio_of(game);
    if (studio->hour != game->view.scenery.hour)
        studio->choices.sun_bearing = studio->choices.sun_height = NAN;
    studio->hour = game->view.scenery.hour;
    const float turned = 90 * (float)(game->view.camera.turn - studio->turn);
    studio->choices.bearing = wrap_degrees(studio->choices.bearing - turned);
    studio->turn = game->view.camera.turn;
    return false;
}

static void decorate(const Game *game, Decor *decor)
{
    decor->context = studio_of(game);
}

const Mode studio_mode = {
    .hud = &studio_hud,
    .stage = stage,
    .actions = {"Photo", studio_actions, STUDIO_ACTION_COUNT},
    .scopes = IN_VIEW | IN_ROAM,
    .needs_diorama = true,
    .state_size = sizeof(Studio),
    .init = init,
    .free = free_work,
    .forget_map = free_work,
    .before_edit = stop_tasks,
    .enter = enter,
    .leave = free_work,
    .tick = tick,
    .decorate = decorate,
};
