#include "ui/hud.h"

#include "base/maths.h"
#include "base/memory.h"
#include "scene/diorama.h"
#include "ui/modes/beacons/round_hud.h"
#include "ui/screens/effects_panel.h"
#include "ui/screens/help.h"

#include <cglm/struct/vec2.h>

enum { TITLE_WIDTH = 236, HINTS_A_SIDE = 4 };

typedef struct {
    const char *action, *words;
} Hint;

/* For each mode, the bottom left and the bottom right. The last go first when there is no room. */
static const Hint hints[][2][HINTS_A_SIDE] = {
    [MODE_EXPLORING] =
        {{{"scroll-left", "scroll"}, {"grayscale", "grayscale"}, {"effect", "effects"}, {"zoom", "zoom"}},
         {{"help", "all keys"}, {"play", "play"}, {"next-map", "next map"}, {"sculpt", "sculpt"}}},
    [MODE_SCULPTING] =
        {{{"paint", "paint"}, {"next-brush", "brush"}, {"smaller-brush", "size"}, {"undo", "undo"}},
         {{"help", "all keys"}, {"back", "done"}, {"save", "save"}}},
    [MODE_ROUND] = {{{"hop-left", "hop"}, {"hint", "hint"}, {"retry", "retry"}},
                    {{"help", "all keys"}, {"back", "leave"}, {"turn-left", "turn"}, {"mute", "mute"}}},
};

void hud_free(Hud *hud)
{
    minimap_free(&hud->minimap);
}

static void draw_hints(const Ui *ui, const Hint side[HINTS_A_SIDE], bool on_right)
{
    const float gap = 14, y = ui->height - UI_MARGIN - 16;
    float widths[HINTS_A_SIDE], total = 2 * 10 - gap;
    int count = 0;
    for (; count < HINTS_A_SIDE && side[count].action; count++) {
        widths[count] = ui_hint(ui, NAN, y, side[count].action, side[count].words);
        if (total + gap + widths[count] > ui->width / 2 - 50)
            break;
        total += gap + widths[count];
    }
    float x = on_right ? ui->width - UI_MARGIN - total : UI_MARGIN;
    ui_card(ui, (Rect){x, y - 16, total, 32}, UI_CARD);
    for (int i = 0; i < count; i++) {
        const Hint *hint = &side[on_right ? count - 1 - i : i];
        x += ui_hint(ui, x + 10, y, hint->action, hint->words) + gap;
    }
}

static void draw_pointer(const Ui *ui)
{
    const vec2s centre = ui_from_pixels(ui, grid_cell_point(ui->grid, ui->game, ui->game->pointer));
    const float half = max_float(ui_from_pixels(ui, ui->grid->projection.diamond).x, 6);
    const vec2s corners[4] = {{{centre.x - half, centre.y}},
                              {{centre.x, centre.y - half / 2}},
                              {{centre.x + half, centre.y}},
                              {{centre.x, centre.y + half / 2}}};
    canvas_outline(ui->canvas, corners, 4, (Rgba){16, 22, 38, 110});
    canvas_outline(ui->canvas, corners, 1.8F, UI_TEXT);
}

/* The cell under the pointer, or else the size of the map. */
static void draw_readout(const Ui *ui, float x, float y)
{
    const Game *game = ui->game;
    const Heightmap *map = &game->terrain->map;
    const TextStyle left = ui_style(13, UI_DIM, ALIGN_LEFT), right = ui_style(13, UI_TEXT, ALIGN_RIGHT);
    if (!game->pointing) {
        ui_print(ui, x, y, left, "%d × %d cells", map->width, map->height);
        return;
    }
    const float height = heightmap_at(map, game->pointer.x, game->pointer.y), end = x + TITLE_WIDTH - 28;
    ui_print(ui, x, y, left, "Cell %d, %d", wrap(game->pointer.x, map->width),
             wrap(game->pointer.y, map->height));
    if (isnan(height))
        ui_print(ui, end, y, right, "no data");
    else
        ui_print(ui, end, y, right, map->in_metres ? "%.6g m" : "height %.5g", height);
}

static void draw_brush(const Ui *ui, float x, float y)
{
    const Sculptor *sculptor = &ui->game->sculptor;
    const TextStyle label = ui_style(13, UI_DIM, ALIGN_LEFT);
    float next = x;
    for (BrushKind kind = 0; kind < BRUSH_COUNT; kind++)
        next +=
            9 + ui_print(ui, next, y, ui_style(13, kind == sculptor->kind ? UI_ACCENT : UI_DIM, ALIGN_LEFT),
                         "%s", brush_name(kind));
    ui_print(ui, x, y + 22, label, "Size");
    ui_bar(ui, (Rect){x + 68, y + 19, TITLE_WIDTH - 96, 6}, (float)sculptor->size / BRUSH_SIZES, UI_ACCENT);
    ui_print(ui, x, y + 42, label, "Strength");
    ui_bar(ui, (Rect){x + 68, y + 39, TITLE_WIDTH - 96, 6}, (float)sculptor->strength / BRUSH_STRENGTHS,
           UI_ACCENT);
}

static void draw_title(const Ui *ui, const HudStatus *status)
{
    const Game *game = ui->game;
    const float x = UI_MARGIN + 14, top = UI_MARGIN;
    ui_card(ui, (Rect){UI_MARGIN, top, TITLE_WIDTH, game->mode == MODE_EXPLORING ? 80 : 148}, UI_CARD);

    const TextStyle mode = ui_style(11, UI_ACCENT, ALIGN_LEFT), note = ui_style(11, UI_DIM, ALIGN_RIGHT);
    if (game->mode == MODE_ROUND)
        ui_print(ui, x, top + 18, mode, "ROUND %d", game->round.number);
    else
        ui_print(ui, x, top + 18, mode, game->mode == MODE_SCULPTING ? "SCULPTING" : "EXPLORING");
    if (undo_has_unsaved(&game->sculptor.history))
        ui_print(ui, x + TITLE_WIDTH - 28, top + 18, note, "unsaved edits");
    else if (game->scenery.contours && game->camera.look == LOOK_DIORAMA)
        ui_print(ui, x + TITLE_WIDTH - 28, top + 18, note, "contours every %g",
                 diorama_contour_interval(game));
    ui_print_within(ui, x, top + 39, ui_style(18, UI_TEXT, ALIGN_LEFT), TITLE_WIDTH - 28, status->map_name);

    draw_readout(ui, x, top + 62);
    if (game->mode == MODE_SCULPTING)
        draw_brush(ui, x, top + 88);
    if (game->mode == MODE_ROUND)
        round_hud_draw_meters(ui, x, top + 88, TITLE_WIDTH - 28);
}

/* What the colours mean, where they stand for numbers. */
static void draw_legend(const Ui *ui)
{
    enum { SWATCHES = 48, WIDTH = 192 };
    Colouring colouring;
    colouring_init(&colouring, ui->game);
    const Ramp *ramp = &colouring.values;
    const bool drapes_picture = colouring.drape && colouring.drape->map.colours;
    if (ramp->count > 1 && !drapes_picture) {
        const float first = ramp->stops[0].value, last = ramp->stops[ramp->count - 1].value;
        const float x = UI_MARGIN + 14, y = ui->height - UI_MARGIN - 84;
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

/* Returns the height that it took. */
static float draw_message(const Ui *ui, const char *text, bool is_error, float top)
{
    TextStyle style = ui_style(14, UI_TEXT, ALIGN_CENTRE);
    const float room = clamp_float(ui->width - 2 * (TITLE_WIDTH + 44), 240, 720);
    style.wrap = canvas_measure(ui->canvas, style, text).x > room || strchr(text, '\n') ? room : 0;
    const vec2s size = canvas_measure(ui->canvas, style, text);
    ui_card(ui, (Rect){(ui->width - size.x) / 2 - 14, top, size.x + 28, size.y + 16},
            is_error ? (Rgba){140, 32, 36, 240} : UI_SOLID);
    canvas_text(ui->canvas, ui->width / 2, top + 16.5F, style, text);
    return size.y + 24;
}

float hud_draw_progress(const Ui *ui, const HudStatus *status, float top)
{
    const float x = ui->width / 2 - 130;
    ui_card(ui, (Rect){x, top, 260, 56}, UI_SOLID);
    const float lead = ui_print(ui, x + 14, top + 19, ui_style(14, UI_DIM, ALIGN_LEFT), "Loading ");
    ui_print_within(ui, x + 14 + lead, top + 19, ui_style(14, UI_TEXT, ALIGN_LEFT), 232 - lead,
                    status->loading);
    ui_bar(ui, (Rect){x + 14, top + 37, 232, 6}, status->progress, UI_ACCENT);
    return 64;
}

static void draw_question(const Ui *ui, const HudStatus *status)
{
    const Rect card = {ui->width / 2 - 200, ui->height / 2 - 70, 400, 124};
    canvas_flush(ui->canvas);
    canvas_box(ui->canvas, (Rect){0, 0, ui->width, ui->height}, 0, (Rgba){8, 12, 24, 110});
    ui_card(ui, card, UI_SOLID);
    ui_print(ui, card.x + 24, card.y + 30, ui_style(18, UI_TEXT, ALIGN_LEFT), "Save your edits first?");
    ui_print_within(ui, card.x + 24, card.y + 56, ui_style(14, UI_DIM, ALIGN_LEFT), 352, status->map_name);
    float x = card.x + 24;
    x += 20 + ui_hint(ui, x, card.y + 94, "save", "save a copy");
    x += 20 + ui_hint(ui, x, card.y + 94, "discard", "discard");
    ui_hint(ui, x, card.y + 94, "back", "keep editing");
}

static void draw_instruments(Hud *hud, const Ui *ui, const HudStatus *status)
{
    const Game *game = ui->game;
    if (game->pointing && game->mode != MODE_SCULPTING && grid_holds(ui->grid, game->pointer))
        draw_pointer(ui);
    draw_title(ui, status);
    if (game->camera.look == LOOK_DIORAMA)
        draw_legend(ui);
    if (game->overlay == OVERLAY_PANEL)
        return;
    minimap_draw(&hud->minimap, ui);
    draw_hints(ui, hints[game->mode][0], false);
    draw_hints(ui, hints[game->mode][1], true);
}

void hud_draw(Hud *hud, const Ui *ui, const HudStatus *status)
{
    const Game *game = ui->game;
    hud->hotspots.count = 0;
    if (game->mode == MODE_ROUND)
        round_hud_draw_guides(ui);
    canvas_flush(ui->canvas);
    if (!game->hud_hidden && game->overlay != OVERLAY_HELP)
        draw_instruments(hud, ui, status);
    if (game->mode == MODE_ROUND)
        round_hud_draw_cards(ui, status->newcomer, status->best_before);

    if (game->overlay == OVERLAY_PANEL)
        effects_panel_draw(ui, &hud->panel_scroll);
    if (game->overlay == OVERLAY_HELP)
        help_draw(ui);
    if (game->overlay == OVERLAY_UNSAVED)
        draw_question(ui, status);

    float top = UI_MARGIN;
    if (status->loading)
        top += hud_draw_progress(ui, status, top);
    if (status->problem)
        top += draw_message(ui, status->problem, true, top);
    if (game->notice.ticks_left > 0 && (game->overlay != OVERLAY_HELP || game->notice.is_error))
        draw_message(ui, game->notice.text, game->notice.is_error, top);
}
