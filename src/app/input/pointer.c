#include "app/input/pointer.h"

#include "app/app.h"
#include "base/random.h"

#include <cglm/struct/vec2.h>

/* The middle of the point, which on a dense display covers several pixels. */
static vec2s to_pixels(const App *app, int x, int y)
{
    return (vec2s){{((float)x + 0.5F) * (float)app->screen.width / (float)app->window_size.width,
                    ((float)y + 0.5F) * (float)app->screen.height / (float)app->window_size.height}};
}

static bool minimap_cell(const App *app, Cell *cell)
{
    return minimap_cell_at(&app->renderer.hud.minimap, &app_game(app)->terrain->map, app->pointer.pixel,
                           cell);
}

static const Hotspot *hotspot_under(const App *app)
{
    const Hotspot *hotspot = hotspot_at(&app->renderer.hud.hotspots, app->pointer.pixel);
    Cell cell;
    return hotspot && hotspot->kind == HOTSPOT_MINIMAP && !minimap_cell(app, &cell) ? NULL : hotspot;
}

/* All that decides what is under the pointer, but for the level of detail. If a finer level moved the
 * brush, that would count as movement and drop the detail again, without end. */
static uint64_t pointing_key(const App *app)
{
    const Game *game = app_game(app);
    return game_scene_key(game) + hash_cell(app->screen.width, app->screen.height) + game->overlay;
}

static void point(App *app)
{
    const Game *game = app_game(app);
    Pointer *pointer = &app->pointer;
    const bool free = pointer->drag == DRAG_PAINT || (pointer->drag == DRAG_NONE && !hotspot_under(app));
    Cell cell;
    if (!(pointer->inside && free && grid_pick(&app->renderer.grid, pointer->pixel, &cell))) {
        if (game->pointing)
            app_send_named(app, "point-away", 0, 0);
    } else if (!game->pointing || !cell_equal(cell, game->pointer)) {
        app_send_named(app, "point", cell.x, cell.y);
    }
    pointer->pointed_view = game->camera.shown;
}

void pointer_leave(App *app)
{
    app->pointer.inside = false;
    point(app);
}

void pointer_follow_view(App *app)
{
    /* Ground that rises under the brush must not push it along. */
    const Area now = app_game(app)->camera.shown, then = app->pointer.pointed_view;
    const bool scrolled = now.x != then.x || now.y != then.y;
    if (app->pointer.drag == DRAG_PAINT ? scrolled : app->pointer.pointed_key != pointing_key(app))
        point(app);
    app->pointer.pointed_key = pointing_key(app);
}

static void drag(App *app, vec2s movement)
{
    const Pointer *pointer = &app->pointer;
    const Grid *grid = &app->renderer.grid;
    Cell cell;
    if (pointer->drag == DRAG_PAN && grid->lattice.columns > 0) {
        const vec2s cells = lattice_to_map(&grid->lattice, projection_unproject(&grid->projection, movement));
        const vec2s steps = glms_vec2_clamp(glms_vec2_scale(cells, -PAN_STEPS_A_CELL), -1e8F, 1e8F);
        app_send_named(app, "pan", (int)lroundf(steps.x), (int)lroundf(steps.y));
    } else if (pointer->drag == DRAG_SLIDER) {
        app_send(app, (Command){.action = action_named("panel-slide"),
                                .amount = (pointer->pixel.x - pointer->slider.x) / pointer->slider.width});
    } else if (pointer->drag == DRAG_MINIMAP && minimap_cell(app, &cell)) {
        app_send_named(app, "go-to", cell.x, cell.y);
    }
}

static Drag press_hotspot(App *app, const Hotspot *hotspot)
{
    if (hotspot->kind == HOTSPOT_BUTTON || hotspot->kind == HOTSPOT_SLIDER)
        app_send_named(app, "panel-pick", hotspot->row.entry, hotspot->row.field);
    app_send(app, (Command){.action = hotspot->action});
    app->pointer.slider = hotspot->rect;
    return hotspot->kind == HOTSPOT_SLIDER    ? DRAG_SLIDER
           : hotspot->kind == HOTSPOT_MINIMAP ? DRAG_MINIMAP
                                              : DRAG_NONE;
}

static Drag press_left(App *app)
{
    const Game *game = app_game(app);
    const Hotspot *hotspot = hotspot_under(app);
    if (hotspot)
        return press_hotspot(app, hotspot);
    if (game->mode == MODE_EXPLORING || game->overlay != OVERLAY_NONE)
        return DRAG_PAN;
    if (game->mode == MODE_SCULPTING) {
        app_send_named(app, "paint", 0, 0);
        return DRAG_PAINT;
    }
    if (game->pointing)
        app_send_named(app, "walk", game->pointer.x, game->pointer.y);
    return DRAG_NONE;
}

static void move_to(App *app, int x, int y)
{
    Pointer *pointer = &app->pointer;
    const vec2s from = pointer->pixel;
    pointer->pixel = to_pixels(app, x, y);
    pointer->inside = true;
    drag(app, glms_vec2_sub(pointer->pixel, from));
    point(app);
}

static void scroll_wheel(App *app, const SDL_MouseWheelEvent *wheel)
{
    if (app_game(app)->overlay != OVERLAY_PANEL || !hotspot_under(app))
        app_send(app, (Command){.action = action_named("zoom"), .amount = wheel->preciseY});
    else if (wheel->y != 0)
        app_send_named(app, wheel->y > 0 ? "panel-up" : "panel-down", 0, 0);
}

void pointer_handle_event(App *app, const SDL_Event *event)
{
    Pointer *pointer = &app->pointer;
    if (event->type == SDL_MOUSEMOTION) {
        move_to(app, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEWHEEL) {
        scroll_wheel(app, &event->wheel);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && pointer->drag == DRAG_NONE) {
        move_to(app, event->button.x, event->button.y);
        pointer->drag_button = event->button.button;
        pointer->drag = event->button.button == SDL_BUTTON_LEFT ? press_left(app) : DRAG_PAN;
        if (pointer->drag != DRAG_PAN)
            drag(app, glms_vec2_zero());
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == pointer->drag_button) {
        if (pointer->drag == DRAG_PAINT)
            app_send(app, (Command){.action = action_named("paint"), .release = true});
        pointer->drag = DRAG_NONE;
        point(app);
    }
}
