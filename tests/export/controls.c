#include "export/controls.h"

#include "screens/export/panel.h"
#include "support/test.h"

#include <string.h>

const Hotspot *find_button(Harness *harness, Command command)
{
    app_draw(harness->app);
    const Hotspots *all = &harness->app->hud.hotspots;
    for (int i = all->count - 1; i >= 0; i--) {
        const Command own = all->items[i].command;
        if (own.action == command.action && own.x == command.x && own.amount == command.amount)
            return &all->items[i];
    }
    return NULL;
}

void click_button(Harness *harness, Command command)
{
    const Hotspot *button = find_button(harness, command);
    expect(button, "no button sends %s %d", command.action->name, command.x);
    const vec2s centre = rect_centre(button->rect);
    harness_move(harness, (int)centre.x, (int)centre.y);
    harness_click(harness, (int)centre.x, (int)centre.y);
}

static vec2s pixel_of(Harness *harness, Cell cell)
{
    app_draw(harness->app);
    return grid_cell_point(land_grid(&harness->app->renderer), &harness->game->view, cell);
}

void point_at(Harness *harness, Cell cell)
{
    const vec2s pixel = pixel_of(harness, cell);
    harness_move(harness, (int)pixel.x, (int)pixel.y);
    harness_wait(harness, 1);
    const Cell got = harness->game->pointer;
    expect(harness->game->pointing && cell_equal(got, cell), "the pointer is at %d,%d, not %d,%d", got.x,
           got.y, cell.x, cell.y);
}

void button_at(Harness *harness, Cell cell, bool down)
{
    point_at(harness, cell);
    const vec2s pixel = pixel_of(harness, cell);
    harness_button(harness, SDL_BUTTON_LEFT, (int)pixel.x, (int)pixel.y, down);
    harness_wait(harness, 1);
}

void wait_for_work(Harness *harness)
{
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (export_panel_of(harness->game)->running || harness->app->status.task);
}

bool shows_text(Harness *harness, const char *words)
{
    TextAtlas *labels = &harness->app->renderer.canvas.labels;
    text_atlas_clear(labels);
    app_draw(harness->app);
    for (int i = 0; i < labels->count; i++)
        if (strstr(labels->items[i].text, words))
            return true;
    return false;
}
