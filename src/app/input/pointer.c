/* The mouse and the touch screen, turned into commands. */
#include "app/input/input.h"

#include "app/input/pinch.h"
#include "base/maths.h"
#include "base/random.h"
#include "game/actions.h"
#include "land/land_stage.h"

#include <SDL_events.h>
#include <cglm/struct/vec2.h>
#include <cglm/types-struct.h>
#include <stdbool.h>

enum {
    MOUSE_SLOP = 5, /* in points: a press that strays no farther is still a click */
    TOUCH_SLOP = 12,
    SECOND_FINGER_TICKS = 7, /* a touch waits this long before it paints, in case it becomes a pinch */
    AIM_TICKS = 15,          /* on a board, a touch that rests this long aims instead */
};

typedef enum {
    DRAG_NONE,
    DRAG_UNDECIDED, /* on the land, and not yet moved */
    DRAG_PAN,
    DRAG_HOLD,
    DRAG_INSPECT, /* points, as a mouse does with no button down */
    DRAG_AIM,     /* the same, and then clicks where it is lifted */
    DRAG_BUTTON,
    DRAG_SLIDER,
    DRAG_MINIMAP,
    DRAG_PLANE_PRESSED, /* and not yet moved, so that a click or the start of a pinch changes nothing */
    DRAG_PLANE,
    DRAG_PLANE_PAN,
    DRAG_FINISHED, /* does nothing more until the release */
} Drag;

typedef struct {
    bool inside, is_touch;
    vec2s pixel, pressed_pixel;
    int pressed_ticks;
    Drag drag;
    Uint8 drag_button;
    const Action *click; /* the mode's, for this press */
    const Action *held;  /* to release when the drag ends */
    Hotspot pressed;     /* of a drag that began on one */
    vec2s clicked_pixel; /* where the last click pressed a button */
    bool clicked_button; /* it did, and `pressed` is that button */
    Pinch pinch;
    Area pointed_view;    /* the camera's, when the pointer last picked a cell */
    float pointed_turn;   /* likewise */
    uint64_t pointed_key; /* of the last frame */
} Pointer;

static Pointer *pointer_of(const App *app)
{
    return app->service_states[SERVICE_POINTER];
}

static void send_at(App *app, const Action *action, Cell cell)
{
    app_send(app, (Command){.action = action, .x = cell.x, .y = cell.y});
}

/* The middle of the point, which on a dense display covers several pixels. */
static vec2s to_pixels(const App *app, int x, int y)
{
    return (vec2s){{((float)x + 0.5F) * (float)app->screen.width / (float)app->window_size.width,
                    ((float)y + 0.5F) * (float)app->screen.height / (float)app->window_size.height}};
}

static bool minimap_cell(const App *app, Cell *cell)
{
    return minimap_cell_at(&app->hud.minimap, &app_game(app)->terrain->map, pointer_of(app)->pixel, cell);
}

static const Hotspot *hotspot_under(const App *app)
{
    const Hotspot *hotspot = hotspot_at(&app->hud.hotspots, pointer_of(app)->pixel);
    Cell cell;
    return hotspot && hotspot->kind == HOTSPOT_MINIMAP && !minimap_cell(app, &cell) ? NULL : hotspot;
}

/* All that decides what is under the pointer, but for the level of detail. If a finer level moved the
 * brush, that would count as movement and drop the detail again, without end. */
static uint64_t pointing_key(const App *app)
{
    const Game *game = app_game(app);
    const Size room = size_beside_panel(app_size(app), game->inset);
    return view_scene_key(&game->view) + camera_key(game_camera(game)) + hash_cell(room.width, room.height) +
           (uint64_t)game->open_screen_count;
}

static bool pick(App *app, Cell *cell)
{
    const Pointer *pointer = pointer_of(app);
    const bool is_free = pointer->drag == DRAG_NONE || pointer->drag == DRAG_UNDECIDED ||
                         pointer->drag == DRAG_INSPECT || pointer->drag == DRAG_AIM;
    if (!pointer->inside || !(is_free || pointer->drag == DRAG_HOLD))
        return false;
    const Hotspot *hotspot = is_free ? hotspot_under(app) : NULL;
    const Stage stage = app_game(app)->stage;
    if (!hotspot)
        return stage.type->pick(&app->renderer, stage.view, pointer->pixel, !is_free, cell);
    *cell = (Cell){hotspot->command.x, hotspot->command.y};
    return hotspot->kind == HOTSPOT_CELL;
}

static void point(App *app)
{
    const Game *game = app_game(app);
    Cell cell;
    if (!pick(app, &cell)) {
        if (game->pointing)
            app_send(app, (Command){.action = &camera_actions[CAMERA_POINT_AWAY]});
    } else if (!game->pointing || !cell_equal(cell, game->pointer)) {
        send_at(app, &camera_actions[CAMERA_POINT], cell);
    }
    pointer_of(app)->pointed_view = game_camera(game)->shown;
    pointer_of(app)->pointed_turn = game_camera(game)->shown_turn;
}

/* Tells the widgets which of them is hovered, and which is pressed. */
static void hover(App *app)
{
    const Pointer *pointer = pointer_of(app);
    const Hotspot *under = pointer->inside ? hotspot_under(app) : NULL;
    const HotspotId id = under && under->kind != HOTSPOT_INERT ? under->id : 0;
    const HotspotId hovered = pointer->drag == DRAG_NONE ? id : 0;
    HotspotId pressed = 0;
    if (pointer->drag == DRAG_SLIDER || (pointer->drag == DRAG_BUTTON && id == pointer->pressed.id))
        pressed = pointer->pressed.id;

    Hotspots *hotspots = &app->hud.hotspots;
    app->dirty |= hovered != hotspots->hovered || pressed != hotspots->pressed;
    hotspots->hovered = hovered;
    hotspots->pressed = pressed;
}

static void begin_stroke(App *app)
{
    const StageType *stage = app_game(app)->stage.type;
    if (stage->begin_stroke)
        stage->begin_stroke(&app->renderer);
}

/* The land may have moved under a pointer that did not. */
static void follow_view(App *app)
{
    /* Ground that rises under the brush must not push it along. */
    const Area now = game_camera(app_game(app))->shown, then = pointer_of(app)->pointed_view;
    const bool scrolled = now.x != then.x || now.y != then.y || now.width != then.width ||
                          game_camera(app_game(app))->shown_turn != pointer_of(app)->pointed_turn;
    if (pointer_of(app)->drag == DRAG_HOLD && scrolled)
        begin_stroke(app);
    if (pointer_of(app)->drag == DRAG_HOLD ? scrolled : pointer_of(app)->pointed_key != pointing_key(app))
        point(app);
    pointer_of(app)->pointed_key = pointing_key(app);
    hover(app);
}

static void pan(App *app, vec2s movement)
{
    vec2s cells;
    if (!app_game(app)->stage.type->unproject(&app->renderer, movement, &cells))
        return;
    const vec2s steps = glms_vec2_clamp(glms_vec2_scale(cells, -PAN_STEPS_PER_CELL), -1e8F, 1e8F);
    send_at(app, &camera_actions[CAMERA_PAN], (Cell){(int)lroundf(steps.x), (int)lroundf(steps.y)});
}

/* `command`, with x and y at that many pixels from the plane's corner. */
static Command across_plane(const Plane *plane, Command command, vec2s pixels)
{
    const double most = MAX_COMMAND_NUMBER;
    command.x = (int)clamp_double((double)pixels.x / plane->whole.width * PLANE_STEPS, -most, most);
    command.y = (int)clamp_double((double)pixels.y / plane->whole.height * PLANE_STEPS, -most, most);
    return command;
}

static Command on_plane(const Plane *plane, Command command, vec2s pixel)
{
    return across_plane(plane, command, (vec2s){{pixel.x - plane->whole.x, pixel.y - plane->whole.y}});
}

/* NULL unless one is on top at that pixel. */
static const Plane *plane_at(const App *app, vec2s pixel)
{
    const Hotspot *hotspot = hotspot_at(&app->hud.hotspots, pixel);
    return hotspot && hotspot->kind == HOTSPOT_PLANE ? &hotspot->plane : NULL;
}

static void drag(App *app, vec2s movement)
{
    const Pointer *pointer = pointer_of(app);
    const Plane *plane = &pointer->pressed.plane;
    Cell cell;
    if (pointer->drag == DRAG_PAN) {
        pan(app, movement);
    } else if (pointer->drag == DRAG_SLIDER) {
        Command slide = pointer->pressed.command;
        const Rect track = pointer->pressed.rect;
        slide.amount = clamp_float((pointer->pixel.x - track.x) / track.width, 0, 1);
        app_send(app, slide);
    } else if (pointer->drag == DRAG_PLANE) {
        app_send(app, on_plane(plane, pointer->pressed.command, pointer->pixel));
    } else if (pointer->drag == DRAG_PLANE_PAN) {
        app_send(app, across_plane(plane, command_for(plane->pan), movement));
    } else if (pointer->drag == DRAG_MINIMAP && minimap_cell(app, &cell)) {
        send_at(app, &camera_actions[CAMERA_GO_TO], cell);
    }
}

static bool lasts(const Action *action)
{
    return action && action->trigger == WHILE_HELD;
}

static void begin_hold(App *app)
{
    Pointer *pointer = pointer_of(app);
    pointer->drag = DRAG_HOLD;
    begin_stroke(app);
    pointer->held = pointer->click;
    app_send(app, (Command){.action = pointer->held});
}

static void end_drag(App *app, Drag next)
{
    Pointer *pointer = pointer_of(app);
    app_send(app, (Command){.action = pointer->held, .release = true});
    pointer->held = NULL;
    pointer->drag = next;
}

static void press_hotspot(App *app, const Hotspot *hotspot)
{
    Pointer *pointer = pointer_of(app);
    pointer->pressed = *hotspot;
    pointer->drag = DRAG_FINISHED;
    if (hotspot->kind == HOTSPOT_MINIMAP) {
        pointer->drag = DRAG_MINIMAP;
    } else if (hotspot->kind == HOTSPOT_PLANE) {
        pointer->drag = pointer->drag_button == SDL_BUTTON_LEFT ? DRAG_PLANE_PRESSED : DRAG_PLANE_PAN;
    } else if (hotspot->kind == HOTSPOT_SLIDER) {
        pointer->drag = DRAG_SLIDER;
        app_send(app, hotspot->first);
    } else if (hotspot->kind == HOTSPOT_BUTTON) {
        pointer->drag = DRAG_BUTTON;
        if (lasts(hotspot->command.action)) {
            pointer->held = hotspot->command.action;
            press_button(app, hotspot);
        }
    }
    drag(app, glms_vec2_zero());
}

/* A double click is meant for one button. If that has gone since the first click, the second would land on
 * whatever has taken its place. */
static bool clicked_button_is_gone(App *app)
{
    const Pointer *pointer = pointer_of(app);
    if (app->dirty)
        app_draw(app); /* clicks may come faster than frames */
    const Hotspot *now = hotspot_at(&app->hud.hotspots, pointer->clicked_pixel);
    return !now || now->id != pointer->pressed.id || now->command.action != pointer->pressed.command.action;
}

static void press(App *app, Uint8 button, int clicks)
{
    const Game *game = app_game(app);
    Pointer *pointer = pointer_of(app);
    pointer->drag_button = button;
    pointer->pressed_pixel = pointer->pixel;
    pointer->pressed_ticks = 0;
    app->dirty |= app->hud.hotspots.focused != 0;
    app->hud.hotspots.focused = 0;

    if (clicks > 1 && pointer->clicked_button && clicked_button_is_gone(app)) {
        pointer->drag = DRAG_FINISHED;
        return;
    }
    pointer->clicked_button = false;

    const Hotspot *hotspot = hotspot_under(app);
    const Mode *mode = modes[game->mode];
    pointer->click = button == SDL_BUTTON_LEFT ? mode->click : mode->right_click;
    if (hotspot && hotspot->kind != HOTSPOT_CELL &&
        (button == SDL_BUTTON_LEFT || hotspot->kind == HOTSPOT_PLANE))
        press_hotspot(app, hotspot);
    else if (app->status.inspecting && game->open_screen_count == 0)
        pointer->drag = DRAG_INSPECT;
    else if (!pointer->click || button == SDL_BUTTON_MIDDLE || game->open_screen_count > 0)
        pointer->drag = DRAG_PAN;
    else if (lasts(pointer->click) && !pointer->is_touch)
        begin_hold(app);
    else
        pointer->drag = DRAG_UNDECIDED;
}

static bool has_left_slop(const App *app)
{
    const Pointer *pointer = pointer_of(app);
    const float slop = to_pixels(app, pointer->is_touch ? TOUCH_SLOP : MOUSE_SLOP, 0).x;
    return glms_vec2_distance(pointer->pixel, pointer->pressed_pixel) > slop;
}

static void choose_button(App *app)
{
    Pointer *pointer = pointer_of(app);
    pointer->clicked_button = true;
    pointer->clicked_pixel = pointer->pixel;
    press_button(app, &pointer->pressed);
}

/* Buttons grow at the first touch, and so may have moved from under a finger that did not. */
static bool ends_on_pressed_button(const App *app)
{
    const Pointer *pointer = pointer_of(app);
    const Hotspot *under = hotspot_under(app);
    return (under && under->id == pointer->pressed.id) || (pointer->is_touch && !has_left_slop(app));
}

static void release(App *app)
{
    const Game *game = app_game(app);
    Pointer *pointer = pointer_of(app);
    if ((pointer->drag == DRAG_UNDECIDED && lasts(pointer->click)) ||
        (pointer->drag == DRAG_AIM && game->pointing))
        begin_hold(app);
    else if (pointer->drag == DRAG_UNDECIDED && game->pointing)
        send_at(app, pointer->click, game->pointer);
    else if (pointer->drag == DRAG_BUTTON && !pointer->held && ends_on_pressed_button(app))
        choose_button(app);
    /* A lifted finger hovers nowhere, unless it was put down to read a height. */
    const bool reads = pointer->drag == DRAG_INSPECT || (pointer->drag == DRAG_PAN && !has_left_slop(app));
    pointer->inside = !pointer->is_touch || reads;
    end_drag(app, DRAG_NONE);
    point(app);
}

static void note_device(App *app, bool is_touch)
{
    app->dirty |= app->status.by_touch != is_touch;
    app->status.by_touch = is_touch;
    app->status.inspecting &= is_touch;
}

static void move_to(App *app, int x, int y, Uint32 device)
{
    Pointer *pointer = pointer_of(app);
    vec2s from = pointer->pixel;
    pointer->pixel = to_pixels(app, x, y);
    pointer->inside = true;
    pointer->is_touch = device == SDL_TOUCH_MOUSEID;
    note_device(app, pointer->is_touch);
    if (pointer->drag == DRAG_UNDECIDED) {
        if (!has_left_slop(app))
            return;
        from = pointer->pressed_pixel;
        pointer->drag = DRAG_PAN;
        if (lasts(pointer->click))
            begin_hold(app);
    }
    if (pointer->drag == DRAG_PLANE_PRESSED && has_left_slop(app)) {
        pointer->drag = DRAG_PLANE;
        app_send(app, on_plane(&pointer->pressed.plane, pointer->pressed.first, pointer->pressed_pixel));
    }
    drag(app, glms_vec2_sub(pointer->pixel, from));
    point(app);
}

static void scroll_wheel(App *app, const SDL_MouseWheelEvent *wheel)
{
    const Screen *screen = game_input_screen(app_game(app));
    const vec2s pixel = pointer_of(app)->pixel;
    const Plane *plane = plane_at(app, pixel);
    if (plane)
        app_send(app, on_plane(plane, (Command){.action = plane->zoom, .amount = wheel->preciseY}, pixel));
    else if (!screen || !screen->wheel_up || !hotspot_under(app))
        app_send(app, (Command){.action = &camera_actions[CAMERA_WHEEL], .amount = wheel->preciseY});
    else if (wheel->y != 0)
        app_send(app, (Command){.action = wheel->y > 0 ? screen->wheel_up : screen->wheel_down});
}

static void pinch(App *app, const PinchStep *step)
{
    end_drag(app, DRAG_FINISHED);
    point(app);
    const float notches = logf(step->spread) / logf((float)CAMERA_ZOOM_NOTCH);
    const Plane *plane = plane_at(app, step->middle);
    if (plane) {
        app_send(app, across_plane(plane, command_for(plane->pan), step->movement));
        app_send(app, on_plane(plane, (Command){.action = plane->zoom, .amount = notches}, step->middle));
    } else {
        pan(app, step->movement);
        app_send(app, (Command){.action = &camera_actions[CAMERA_WHEEL], .amount = notches});
    }
}

/* A window that is hidden or loses the focus gets no event for the release. */
static bool loses_the_button(const SDL_Event *event)
{
    return event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_MINIMIZED ||
                                              event->window.event == SDL_WINDOWEVENT_HIDDEN ||
                                              event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

static void on_input(App *app, const SDL_Event *event)
{
    Pointer *pointer = pointer_of(app);
    const bool ends_pinch =
        event->type == SDL_FINGERUP && pointer->pinch.count < 2 && pointer->drag == DRAG_FINISHED;
    const vec2s size = {{(float)app->screen.width, (float)app->screen.height}};
    PinchStep step;
    if (pinch_follow(&pointer->pinch, event, size, &step)) {
        pinch(app, &step);
    } else if (event->type == SDL_MOUSEMOTION) {
        move_to(app, event->motion.x, event->motion.y, event->motion.which);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        pointer->inside = false;
        point(app);
    } else if (event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERBUTTONDOWN) {
        note_device(app, false);
    } else if (loses_the_button(event)) {
        end_drag(app, DRAG_NONE);
    } else if (event->type == SDL_MOUSEWHEEL) {
        scroll_wheel(app, &event->wheel);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && pointer->drag == DRAG_NONE) {
        move_to(app, event->button.x, event->button.y, event->button.which);
        press(app, event->button.button, event->button.clicks);
    } else if (ends_pinch ||
               (event->type == SDL_MOUSEBUTTONUP && event->button.button == pointer->drag_button)) {
        release(app);
    }
    hover(app);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &window_actions[WINDOW_INSPECT]))
        app->status.inspecting = event->request.x && app->status.by_touch;
}

static void update(App *app, int ticks)
{
    (void)ticks;
    app->status.inspecting &= app_game(app)->mode == MODE_HEADWATERS;
}

static bool awaits_second_finger(const App *app)
{
    return pointer_of(app)->drag == DRAG_UNDECIDED && lasts(pointer_of(app)->click);
}

static void before_tick(App *app)
{
    Pointer *pointer = pointer_of(app);
    const bool on_land = game_shows_land(app_game(app));
    if (!awaits_second_finger(app) || ++pointer->pressed_ticks < (on_land ? SECOND_FINGER_TICKS : AIM_TICKS))
        return;
    if (on_land)
        begin_hold(app);
    else
        pointer->drag = DRAG_AIM;
}

const Service pointer_service = {
    .state_size = sizeof(Pointer),
    .on_input = on_input,
    .on_event = on_event,
    .before_tick = before_tick,
    .update = update,
    .after_draw = follow_view,
    .is_busy = awaits_second_finger,
};
