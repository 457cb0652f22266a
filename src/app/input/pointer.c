/* The mouse, turned into commands. */
#include "app/app.h"
#include "base/random.h"
#include "game/actions/camera_actions.h"
#include "scene/picking.h"

#include <cglm/struct/vec2.h>

typedef enum { DRAG_NONE, DRAG_PAN, DRAG_HOLD, DRAG_SLIDER, DRAG_MINIMAP } Drag;

typedef struct {
    bool inside;
    vec2s pixel;
    Drag drag;
    Uint8 drag_button;
    const Action *held;   /* by DRAG_HOLD */
    Hotspot slider;       /* of DRAG_SLIDER */
    Area pointed_view;    /* the camera's, when the pointer last picked a cell */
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
    return view_scene_key(&game->view) + hash_cell(app->screen.width, app->screen.height) +
           (uint64_t)game->open_screen_count;
}

static void point(App *app)
{
    const Game *game = app_game(app);
    Pointer *pointer = pointer_of(app);
    const bool free = pointer->drag == DRAG_HOLD || (pointer->drag == DRAG_NONE && !hotspot_under(app));
    Cell cell;
    if (!(pointer->inside && free && view_pick(&game->view, &app->renderer.grid, pointer->pixel, &cell))) {
        if (game->pointing)
            app_send(app, (Command){.action = &camera_actions[CAMERA_POINT_AWAY]});
    } else if (!game->pointing || !cell_equal(cell, game->pointer)) {
        send_at(app, &camera_actions[CAMERA_POINT], cell);
    }
    pointer->pointed_view = game->view.camera.shown;
}

/* The land may have moved under a pointer that did not. */
static void follow_view(App *app)
{
    /* Ground that rises under the brush must not push it along. */
    const Area now = app_game(app)->view.camera.shown, then = pointer_of(app)->pointed_view;
    const bool scrolled = now.x != then.x || now.y != then.y;
    if (pointer_of(app)->drag == DRAG_HOLD ? scrolled : pointer_of(app)->pointed_key != pointing_key(app))
        point(app);
    pointer_of(app)->pointed_key = pointing_key(app);
}

static void drag(App *app, vec2s movement)
{
    const Pointer *pointer = pointer_of(app);
    const Grid *grid = &app->renderer.grid;
    Cell cell;
    if (pointer->drag == DRAG_PAN && grid->lattice.columns > 0) {
        const vec2s cells = lattice_to_map(&grid->lattice, projection_unproject(&grid->projection, movement));
        const vec2s steps = glms_vec2_clamp(glms_vec2_scale(cells, -PAN_STEPS_A_CELL), -1e8F, 1e8F);
        send_at(app, &camera_actions[CAMERA_PAN], (Cell){(int)lroundf(steps.x), (int)lroundf(steps.y)});
    } else if (pointer->drag == DRAG_SLIDER) {
        Command slide = pointer->slider.command;
        slide.amount = (pointer->pixel.x - pointer->slider.rect.x) / pointer->slider.rect.width;
        app_send(app, slide);
    } else if (pointer->drag == DRAG_MINIMAP && minimap_cell(app, &cell)) {
        send_at(app, &camera_actions[CAMERA_GO_TO], cell);
    }
}

static Drag press_hotspot(App *app, const Hotspot *hotspot)
{
    app_send(app, hotspot->first);
    if (hotspot->kind == HOTSPOT_SLIDER) {
        pointer_of(app)->slider = *hotspot;
        return DRAG_SLIDER;
    }
    app_send(app, hotspot->command);
    return hotspot->kind == HOTSPOT_MINIMAP ? DRAG_MINIMAP : DRAG_NONE;
}

static Drag press(App *app, Uint8 button)
{
    const Game *game = app_game(app);
    const Hotspot *hotspot = hotspot_under(app);
    if (hotspot && button == SDL_BUTTON_LEFT)
        return press_hotspot(app, hotspot);
    const Mode *mode = modes[game->mode];
    const Action *click = button == SDL_BUTTON_LEFT ? mode->click : mode->right_click;
    if (!click || button == SDL_BUTTON_MIDDLE || game->open_screen_count > 0)
        return DRAG_PAN;
    if (click->trigger == WHILE_HELD) {
        pointer_of(app)->held = click;
        app_send(app, (Command){.action = click});
        return DRAG_HOLD;
    }
    if (game->pointing)
        send_at(app, click, game->pointer);
    return DRAG_NONE;
}

static void move_to(App *app, int x, int y)
{
    Pointer *pointer = pointer_of(app);
    const vec2s from = pointer->pixel;
    pointer->pixel = to_pixels(app, x, y);
    pointer->inside = true;
    drag(app, glms_vec2_sub(pointer->pixel, from));
    point(app);
}

static void scroll_wheel(App *app, const SDL_MouseWheelEvent *wheel)
{
    const Screen *screen = game_input_screen(app_game(app));
    if (!screen || !screen->wheel_up || !hotspot_under(app))
        app_send(app, (Command){.action = &camera_actions[CAMERA_WHEEL], .amount = wheel->preciseY});
    else if (wheel->y != 0)
        app_send(app, (Command){.action = wheel->y > 0 ? screen->wheel_up : screen->wheel_down});
}

static void on_input(App *app, const SDL_Event *event)
{
    Pointer *pointer = pointer_of(app);
    if (event->type == SDL_MOUSEMOTION) {
        move_to(app, event->motion.x, event->motion.y);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        pointer->inside = false;
        point(app);
    } else if (event->type == SDL_MOUSEWHEEL) {
        scroll_wheel(app, &event->wheel);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && pointer->drag == DRAG_NONE) {
        move_to(app, event->button.x, event->button.y);
        pointer->drag_button = event->button.button;
        pointer->drag = press(app, event->button.button);
        if (pointer->drag != DRAG_PAN)
            drag(app, glms_vec2_zero());
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == pointer->drag_button) {
        if (pointer->drag == DRAG_HOLD)
            app_send(app, (Command){.action = pointer->held, .release = true});
        pointer->drag = DRAG_NONE;
        point(app);
    }
}

const Service pointer_service = {
    .state_size = sizeof(Pointer), .on_input = on_input, .after_draw = follow_view};
