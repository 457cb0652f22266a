/* Draws the HUD: the title card, the legend and the banners, with the mode and the open screens in their
 * order. */
#include "game/hud.h"

#include "base/maths.h"
#include "game/dispatch.h"
#include "land/boxes/fill.h"
#include "terrain/units.h"

#include <stdio.h>
#include <string.h>

/* The title card, at the top left: the mode, the map, the cell under the pointer, and the mode's meters. */

enum { READOUT_SIZE = 64 };

PlaceText hud_place_text(const Ui *ui, Cell cell)
{
    PlaceText text;
    const Georeference *place = ui->status->file ? &ui->status->file->place : NULL;
    if (!place || !place->placed) {
        snprintf(text.chars, sizeof text.chars, "Cell %d, %d", cell.x, cell.y);
        return text;
    }
    const double column = cell.x + (place->point_cells ? 0 : 0.5),
                 row = cell.y + (place->point_cells ? 0 : 0.5);
    const double east = place->origin[0] + column * place->across[0] + row * place->down[0];
    const double north = place->origin[1] + column * place->across[1] + row * place->down[1];
    if (place->in_degrees)
        snprintf(text.chars, sizeof text.chars, "%.4f°%c %.4f°%c", fabs(north), north < 0 ? 'S' : 'N',
                 fabs(east), east < 0 ? 'W' : 'E');
    else
        snprintf(text.chars, sizeof text.chars, "%.0f E, %.0f N", east, north);
    return text;
}

void hud_draw_readout(const Ui *ui, float x, float y, float width, Rgba place_colour, Rgba height_colour)
{
    const Game *game = ui->game;
    const Heightmap *map = &game->terrain->map;
    TextStyle left = ui_style(13, place_colour, ALIGN_LEFT), right = ui_style(13, height_colour, ALIGN_RIGHT);
    if (!game->pointing) {
        ui_print(ui, x, y, left, "%d × %d cells", map->width, map->height);
        return;
    }
    const Cell cell = {wrap(game->pointer.x, map->width), wrap(game->pointer.y, map->height)};
    const float height = heightmap_at(map, cell.x, cell.y);
    char value[READOUT_SIZE] = "no data", both[2 * READOUT_SIZE + 4];
    const PlaceText place = hud_place_text(ui, cell);
    const bool is_placed = ui->status->file && ui->status->file->place.placed;
    if (!isnan(height))
        snprintf(value, sizeof value, *height_unit(map) == ' ' || is_placed ? "%s" : "height %s",
                 height_text(map, height).chars);

    snprintf(both, sizeof both, "%s    %s", place.chars, value);
    left.size = right.size = ui_shrink_to_fit(ui, left, width, both).size;
    const float taken = ui_print(ui, x + width, y, right, "%s", value);
    ui_print_within(ui, x, y, left, width - taken - UI_GAP, place.chars);
}

static void draw_title_card(const Ui *ui, const ModeHud *mode)
{
    const View *view = &ui->game->view;
    const float x = UI_MARGIN + 14, top = UI_MARGIN, width = TITLE_WIDTH - 28;
    ui_card(ui, (Rect){UI_MARGIN, top, TITLE_WIDTH, mode->draw_meters ? 138 : TITLE_HEIGHT}, UI_CARD);
    mode->draw_heading(ui, x, top + 18, ui_style(11, UI_HEADING, ALIGN_LEFT));

    const TextStyle note = ui_style(11, UI_DIM, ALIGN_RIGHT);
    if (undo_has_unsaved(ui->game->history))
        ui_print(ui, x + width, top + 18, note, "unsaved edits");
    else if (view->scenery.contours && view->camera.look == LOOK_DIORAMA)
        ui_print(ui, x + width, top + 18, note, "contours every %g", diorama_contour_interval(view));

    ui_title(ui, x, top + 39, ui_style(18, UI_TEXT, ALIGN_LEFT), width, ui->status->map_name);
    hud_draw_readout(ui, x, top + 62, width, UI_DIM, UI_TEXT);
    if (mode->draw_meters)
        mode->draw_meters(ui, x, top + 88, width);
}

/* What the colours mean, where they stand for numbers. */
static void draw_legend(const Ui *ui)
{
    enum { SWATCHES = 48, WIDTH = 192 };
    Colouring colouring;
    colouring_init(&colouring, &ui->game->view);
    const Ramp *ramp = &colouring.values;
    const bool drapes_picture = colouring.drape && colouring.drape->terrain->map.colours;
    if (ramp->count > 1 && !drapes_picture) {
        const float first = ramp->stops[0].value, last = ramp->stops[ramp->count - 1].value;
        const float x = UI_MARGIN + 14, y = ui_toolbar_top(ui) - 50;
        ui_card(ui, (Rect){UI_MARGIN, y - 12, WIDTH + 28, 54}, UI_CARD);
        for (int i = 0; i < SWATCHES; i++) {
            const vec4s colour = ramp_colour(ramp, lerp(first, last, (float)i / (SWATCHES - 1)));
            canvas_box(ui->canvas,
                       (Rect){x + (float)i * WIDTH / SWATCHES, y, (float)WIDTH / SWATCHES + 1, 12}, 0,
                       (Rgba){(uint8_t)colour.x, (uint8_t)colour.y, (uint8_t)colour.z, 255});
        }
        const bool degrees = !colouring.drape && colouring.palette->axis == AXIS_SLOPE;
        for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++)
            ui_print(ui, x + (float)align * WIDTH / 2, y + 27, ui_style(12, UI_DIM, align),
                     degrees ? "%.0f°" : "%.5g", lerp(first, last, (float)align / 2));
    }
    colouring_free(&colouring);
}

/* The banners at the top: a load's progress, a lasting problem, and the game's notice. */

/* Returns the height that it took. */
static float draw_message(const Ui *ui, const char *message, bool is_error, float top)
{
    const ShownText shown = ui_shown_text(message);
    const char *text = shown.chars;
    TextStyle style = ui_style(14, is_error ? UI_INK : UI_TEXT, ALIGN_CENTRE);
    const float room =
        ui_is_narrow(ui) ? ui->width - 4 * UI_MARGIN : min_float(ui->width - 2 * (TITLE_WIDTH + 44), 720);
    style.wrap = canvas_measure(ui->canvas, style, text).x > room || strchr(text, '\n') ? room : 0;
    const vec2s size = canvas_measure(ui->canvas, style, text);
    canvas_flush(ui->canvas);
    canvas_raised_box(ui->canvas, (Rect){(ui->width - size.x) / 2 - 14, top, size.x + 28, size.y + 16}, 17,
                      UI_LIFT, is_error ? UI_BAD : UI_SOLID);
    canvas_text(ui->canvas, ui->width / 2, top + 16.5F, style, text);
    return size.y + 24;
}

static void draw_notice(const Ui *ui, const Notice *notice, float top)
{
    top += draw_message(ui, notice->text, notice->is_error, top);
    if (!notice->offer || ui->game->open_screen_count > 0)
        return;
    const Button button = {.label = notice->offer, .command = notice->offered};
    const float width = ui_button_width(ui, &button);
    const Rect rect = {(ui->width - width) / 2, top, width, UI_ROW};
    canvas_raised_box(ui->canvas, rect, 14, UI_LIFT, UI_SOLID);
    ui_button(ui, rect, &button);
}

/* Returns the height that it took. */
static float draw_progress(const Ui *ui, float top)
{
    const float stop_width = ui->status->stop ? 72 : 0, x = (ui->width - 260 - stop_width) / 2;
    ui_card(ui, (Rect){x, top, 260 + stop_width, 56}, UI_SOLID);
    ui_print_within(ui, x + 14, top + 19, ui_style(14, UI_TEXT, ALIGN_LEFT), 232, ui->status->task);
    ui_bar(ui, (Rect){x + 14, top + 37, 232, 6}, ui->status->progress, UI_ACCENT);
    if (ui->status->stop)
        ui_button(ui, (Rect){x + 258, top + 6, stop_width - 4, UI_ROW},
                  &(Button){.label = "Stop", .command = command_for(ui->status->stop)});
    return 64;
}

/* With `errors_only`, a notice that is no error is left out. `advice`, which may be NULL, shows while there
 * is no notice. */
static void draw_banners(const Ui *ui, bool errors_only, const char *advice)
{
    const Notice *notice = &ui->game->notice;
    float top = ui_is_narrow(ui) && !errors_only
                    ? (advice ? 78.0F : 102.0F) + modes[ui->game->mode]->hud->narrow_heading
                    : UI_MARGIN;
    if (ui->status->task)
        top += draw_progress(ui, top);
    if (ui->status->problem)
        top += draw_message(ui, ui->status->problem, true, top);
    if (notice->ticks_left > 0 && (notice->is_error || !errors_only))
        draw_notice(ui, notice, top);
    else if (advice && *advice && !errors_only)
        draw_message(ui, advice, false, top);
}

/* The whole HUD */

void hud_free(Hud *hud)
{
    icons_free(&hud->icons);
    minimap_free(&hud->minimap);
}

static bool begin_ui(Ui *ui, Hud *hud, Renderer *renderer, const Target *target, Error *error)
{
    const float scale = ui_scale_for((Size){target->width, target->height}, ui->status->density);
    ui->canvas = &renderer->canvas;
    ui->renderer = renderer;
    ui->by_touch = ui->status->by_touch;
    ui->accepts = game_accepts;
    ui->back = &window_actions[WINDOW_BACK];
    ui->icons = &hud->icons;
    ui->hotspots = &hud->hotspots;
    ui->width = (float)target->width / scale;
    ui->height = (float)target->height / scale;
    hud->hotspots.count = hud->hotspots.first_focusable = 0;
    return renderer_begin_canvas(renderer, target, scale, error);
}

static void draw_pointer(const Ui *ui)
{
    const vec2s centre = ui_cell_point(ui, ui->game->pointer);
    const float half = max_float(ui_from_pixels(ui, land_grid(ui->renderer)->projection.diamond).x, 6);
    const vec2s corners[4] = {{{centre.x - half, centre.y}},
                              {{centre.x, centre.y - half / 2}},
                              {{centre.x + half, centre.y}},
                              {{centre.x, centre.y + half / 2}}};
    canvas_outline(ui->canvas, corners, 4, UI_SHADE);
    canvas_outline(ui->canvas, corners, 1.8F, UI_INK);
}

static void draw_instruments(Hud *hud, const Ui *ui, const ModeHud *mode, Cover cover)
{
    const Game *game = ui->game;
    if (!mode->stands_alone) {
        if (game->pointing && !mode->hides_pointer && grid_holds(land_grid(ui->renderer), game->pointer))
            draw_pointer(ui);
        const bool has_room =
            cover != COVERS_PANEL || ui->width > TITLE_WIDTH + SIDE_PANEL_WIDTH + 3 * UI_MARGIN;
        if (has_room && !(mode->draw_title && mode->draw_title(ui)))
            draw_title_card(ui, mode);
        if (game->view.camera.look == LOOK_DIORAMA)
            draw_legend(ui);
        if (cover == COVERS_NOTHING)
            minimap_draw(&hud->minimap, ui);
    }
    if (cover == COVERS_NOTHING)
        mode->draw_controls(ui);
}

static Cover widest_cover(const Game *game)
{
    Cover cover = COVERS_NOTHING;
    for (int i = 0; i < game->open_screen_count; i++)
        if (screens[game->open_screens[i]]->cover > cover)
            cover = screens[game->open_screens[i]]->cover;
    return cover;
}

bool hud_is_covered_by(ScreenId screen)
{
    return screens[screen]->cover == COVERS_ALL;
}

float hud_covered_share(const Game *game, Size size, float density)
{
    return widest_cover(game) == COVERS_PANEL ? ui_panel_share(size, ui_scale_for(size, density)) : 0;
}

bool hud_draw(Hud *hud, Renderer *renderer, const Game *game, const HudStatus *status, const Target *target,
              Error *error)
{
    Ui ui = {.game = game, .status = status};
    if (!begin_ui(&ui, hud, renderer, target, error))
        return false;
    const ModeHud *mode = modes[game->mode]->hud;
    const Cover cover = widest_cover(game);
    if (mode->draw_guides && cover != COVERS_ALL)
        mode->draw_guides(&ui);
    canvas_flush(ui.canvas);
    if (!game->hud_hidden && cover != COVERS_ALL)
        draw_instruments(hud, &ui, mode, cover);
    if (mode->draw_cards && cover == COVERS_NOTHING)
        mode->draw_cards(&ui);
    for (int i = 0; i < game->open_screen_count; i++) {
        hud->hotspots.first_focusable = hud->hotspots.count;
        screens[game->open_screens[i]]->draw(&ui);
    }
    draw_banners(&ui, cover == COVERS_ALL,
                 mode->advice && cover == COVERS_NOTHING && !game->hud_hidden ? mode->advice(&ui) : NULL);
    tooltip_draw(&ui);
    canvas_flush(ui.canvas);
    return true;
}

bool hud_draw_loading(Hud *hud, Renderer *renderer, const HudStatus *status, const Target *target,
                      Error *error)
{
    Ui ui = {.status = status};
    if (!begin_ui(&ui, hud, renderer, target, error))
        return false;
    glClearBufferfv(GL_COLOR, 0,
                    (const GLfloat[]){0.98F, 0.8F, 0.68F, 1}); /* the peach of the page's cover */
    const float width = min_float(0.8F * ui.width, 440);
    ui_wordmark(&ui, (vec2s){{ui.width / 2, ui.height / 2 - width / WORDMARK_ASPECT / 2}}, width);
    draw_progress(&ui, ui.height / 2 + 24);
    canvas_flush(ui.canvas);
    return true;
}

bool hud_draw_task(Hud *hud, Renderer *renderer, const HudStatus *status, const Target *target, Error *error)
{
    Ui ui = {.status = status};
    if (!begin_ui(&ui, hud, renderer, target, error))
        return false;
    draw_progress(&ui, UI_MARGIN);
    canvas_flush(ui.canvas);
    return true;
}
