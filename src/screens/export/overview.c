/* Draws the overview: the map from above, with the frame, its tiles and its handles, and its size below. */
#include "base/memory.h"
#include "game/hud.h"
#include "screens/export/panel.h"
#include "terrain/units.h"

#include <stdio.h>

enum {
    FOOTER_HEIGHT = 44,
    OFFER_HEIGHT = 38,
    MAP_MARGIN = 12,
    MOUSE_REACH = 12,
    FINGER_REACH = 22,
    KEY_HINT_WIDTH = 580
};

typedef struct {
    const Ui *ui;
    const ExportPanel *panel;
    Rect pane; /* nothing is drawn outside it */
    Rect map;  /* where all of the map would lie */
} Overview;

static Rect rect_between(float left, float top, float right, float bottom)
{
    return (Rect){left, top, max_float(right - left, 0), max_float(bottom - top, 0)};
}

static Rect overlap(Rect a, Rect b)
{
    return rect_between(max_float(a.x, b.x), max_float(a.y, b.y), min_float(a.x + a.width, b.x + b.width),
                        min_float(a.y + a.height, b.y + b.height));
}

/* Cells have their true shape. A very thin map is drawn thicker than it is, or it could not be seen. */
static Rect place_map(const Heightmap *map, const GroundFrame *frame, Rect pane)
{
    const CellShape cell = heightmap_cell_shape(map);
    const float aspect =
        clamp_float((float)map->width * cell.width / ((float)map->height * cell.length), 0.05F, 20);
    const Rect room = rect_inset(pane, MAP_MARGIN);
    const float width = max_float(min_float(room.width, room.height * aspect), 1) * frame->zoom,
                height = width / aspect;
    const vec2s middle = rect_centre(pane);
    return (Rect){middle.x - frame->centre.x * width, middle.y - frame->centre.y * height, width, height};
}

static Rect rect_of(const Overview *overview, CellRect cells)
{
    const Rect map = overview->map;
    const Size size = overview->panel->frame.map;
    const float across = map.width / (float)size.width, down = map.height / (float)size.height;
    return rect_between(map.x + across * (float)cells.x0, map.y + down * (float)cells.y0,
                        map.x + across * (float)cells.x1, map.y + down * (float)cells.y1);
}

static void fill(const Overview *overview, Rect rect, Rgba colour)
{
    rect = overlap(rect, overview->pane);
    if (rect.width > 0 && rect.height > 0)
        canvas_box(overview->ui->canvas, rect, 0, colour);
}

/* The part of `outer` that is not in `inner`, which lies within it. */
static void fill_around(const Overview *overview, Rect outer, Rect inner, Rgba colour)
{
    fill(overview, cut_top(&outer, inner.y - outer.y), colour);
    fill(overview, cut_bottom(&outer, outer.height - inner.height), colour);
    fill(overview, cut_left(&outer, inner.x - outer.x), colour);
    fill(overview, cut_right(&outer, outer.width - inner.width), colour);
}

static void draw_picture(const Overview *overview, const OverviewPicture *picture)
{
    const Rect all = rect_of(overview, picture->cells),
               shown = overlap(all, overlap(overview->map, overview->pane));
    if (!picture->texture || shown.width == 0 || shown.height == 0)
        return;
    const Rect source = {(shown.x - all.x) / all.width, (shown.y - all.y) / all.height,
                         shown.width / all.width, shown.height / all.height};
    canvas_image(overview->ui->canvas, picture->texture, source, (vec2s){{shown.x, shown.y}},
                 (vec2s){{shown.width, 0}}, (vec2s){{0, shown.height}}, UI_WHITE);
}

/* A landmark to find one's way by. */
static void draw_summit(const Overview *overview, const OverviewPicture *picture)
{
    const Ui *ui = overview->ui;
    const Cell cell = picture->summit;
    const vec2s point = rect_centre(rect_of(overview, (CellRect){cell.x, cell.y, cell.x + 1, cell.y + 1}));
    if (!picture->texture || cell.x < 0 || !rect_holds(rect_inset(overview->pane, 40), point))
        return;
    const Heightmap *map = &ui->game->terrain->map;
    canvas_disc(ui->canvas, point, 4.5F, UI_INK);
    canvas_disc(ui->canvas, point, 3, UI_TEXT);
    ui_badge(ui, (vec2s){{point.x, point.y - 20}}, ICON_NONE,
             height_text(map, heightmap_at(map, cell.x, cell.y)).chars, UI_TEXT);
}

static void draw_tiles(const Overview *overview, Rect covered)
{
    const Forecast *forecast = &overview->panel->outlook.forecast;
    const float *across = forecast->column_cuts, *down = forecast->row_cuts;
    const Size tiles = forecast->tiles;
    for (int i = 0; tiles.width * tiles.height > 1 && i < tiles.width * tiles.height; i++) {
        const int column = i % tiles.width, row = i / tiles.width;
        const Rect tile = rect_between(
            covered.x + covered.width * across[column], covered.y + covered.height * down[row],
            covered.x + covered.width * across[column + 1], covered.y + covered.height * down[row + 1]);
        if (forecast->cuts.empty[row] >> column & 1)
            fill(overview, tile, UI_SHADE);
        fill_around(overview, tile, rect_inset(tile, 1.75F), with_alpha(UI_SHADE, 0.6F));
        fill_around(overview, tile, rect_inset(tile, 0.9F), UI_INK);
    }
}

static void add_grip(const Overview *overview, Rect rect, unsigned edges)
{
    ui_hotspot(
        overview->ui,
        (Hotspot){.kind = HOTSPOT_PLANE,
                  .rect = overlap(rect, overview->pane),
                  .first = {.action = &export_actions[EXPORT_GRAB], .amount = (float)edges},
                  .command = command_for(&export_actions[EXPORT_DRAG]),
                  .plane = {overview->map, &export_actions[EXPORT_ZOOM], &export_actions[EXPORT_PAN]}});
}

/* The frame's corners, edges and inside are a grid of nine grips. Those of a small frame lie mostly outside
 * it, so that it can still be moved. */
static void draw_grips(const Overview *overview, Rect frame)
{
    static const unsigned sides[] = {EDGE_WEST, 0, EDGE_EAST}, ends[] = {EDGE_NORTH, 0, EDGE_SOUTH};
    const float reach = overview->ui->by_touch ? FINGER_REACH : MOUSE_REACH;
    const Rect outer = rect_inset(frame, -reach);
    const Rect inner = rect_inset(frame, min_float(reach, min_float(frame.width, frame.height) / 5));
    const float xs[] = {outer.x, inner.x, inner.x + inner.width, outer.x + outer.width};
    const float ys[] = {outer.y, inner.y, inner.y + inner.height, outer.y + outer.height};
    for (int i = 0; i < 9; i++) {
        const int column = i % 3, row = i / 3;
        const unsigned edges = sides[column] | ends[row];
        const Rect grip = rect_between(xs[column], ys[row], xs[column + 1], ys[row + 1]);
        /* A frame round the whole map has nowhere to move to, so a drag inside it draws another. */
        if (edges || !frame_is_whole(&overview->panel->frame))
            add_grip(overview, grip, edges ? edges : EDGES_ALL);
        const vec2s corner = {
            {frame.x + frame.width * (float)column / 2, frame.y + frame.height * (float)row / 2}};
        if (sides[column] && ends[row] && rect_holds(rect_inset(overview->pane, 4), corner)) {
            canvas_disc(overview->ui->canvas, corner, 7.5F, UI_ACCENT);
            canvas_disc(overview->ui->canvas, corner, 4.5F, UI_INK);
        }
    }
}

/* An engine that takes only squares may cover less than the frame. */
static CellRect covered_cells(const ExportPanel *panel)
{
    return export_panel_has_forecast(panel) ? panel->outlook.forecast.covered : panel->frame.cells;
}

static void draw_frame(const Overview *overview)
{
    const Rect frame = rect_of(overview, overview->panel->frame.cells);
    const Rect covered = rect_of(overview, covered_cells(overview->panel));
    fill_around(overview, overview->map, covered, with_alpha(UI_SHADE, 0.75F));
    draw_tiles(overview, covered);
    fill_around(overview, rect_inset(frame, -3), frame, UI_INK);
    fill_around(overview, rect_inset(frame, -2), frame, UI_ACCENT);
    add_grip(overview, overview->pane, 0);
    draw_grips(overview, frame);
}

static void draw_zoom_buttons(const Ui *ui, Rect rect, const GroundFrame *frame)
{
    cut_top(&rect, 4);
    ui_button(ui, rect_cell(rect, 2, 1, 4, 0),
              &(Button){ICON_MINUS, .command = command_for(&export_actions[EXPORT_ZOOM_OUT]),
                        .disabled = frame->zoom <= 1, .tip = "Zoom out"});
    ui_button(ui, rect_cell(rect, 2, 1, 4, 1),
              &(Button){ICON_PLUS, .command = command_for(&export_actions[EXPORT_ZOOM_IN]),
                        .disabled = frame->zoom >= frame_closest_zoom(frame), .tip = "Zoom in"});
}

/* Returns whether there was one to make. */
static bool draw_offer(const Overview *overview, vec2s centre)
{
    const ExportPanel *panel = overview->panel;
    const Forecast *forecast = &panel->outlook.forecast;
    const Size tiles = forecast->suggested_tiles;
    if (!export_panel_has_forecast(panel) || tiles.width == 0 ||
        forecast->tiles.width * forecast->tiles.height > 1)
        return false;
    char label[80];
    const char *aim = export_panel_has_field(panel, EXPORT_BASE) ? "Fit a printer" : "Keep all its detail";
    if (forecast->kept_share < 1)
        snprintf(label, sizeof label, "Only %.0f%% fits. Keep it all in %d × %d tiles",
                 floor(100 * forecast->kept_share), tiles.width, tiles.height);
    else
        snprintf(label, sizeof label, "%s in %d × %d tiles", aim, tiles.width, tiles.height);
    const Button offer = {
        ICON_TILES, label,
        .command = {.action = &export_actions[EXPORT_TILES], .x = tiles.width, .y = tiles.height}};
    const float width =
        min_float(ui_button_width(overview->ui, &offer) + UI_GAP, overview->pane.width - UI_GAP);
    ui_round_button(overview->ui, rect_around(centre, width, OFFER_HEIGHT), &offer);
    return true;
}

static void draw_advice(const Overview *overview)
{
    const Ui *ui = overview->ui;
    const GroundFrame *frame = &overview->panel->frame;
    const vec2s centre = {{rect_centre(overview->pane).x, overview->pane.y + overview->pane.height - 36}};
    if (draw_offer(overview, centre))
        return;
    if (frame_is_whole(frame))
        ui_badge(ui, centre, ICON_CROP, "Drag a frame round the ground that you want", UI_TEXT);
    else if (frame->zoom > 1)
        ui_badge(ui, centre, ICON_MOVE,
                 ui->by_touch ? "Two fingers move the map" : "The right button moves the map", UI_TEXT);
}

static void draw_footer(const Ui *ui, Rect rect, const ExportPanel *panel)
{
    draw_zoom_buttons(ui, cut_right(&rect, 2 * UI_ROW + 4), &panel->frame);
    cut_right(&rect, 14);
    const CellRect cells = covered_cells(panel);
    const Size size = cell_rect_size(cells);
    const CellSize ground = export_panel_has_forecast(panel) ? panel->outlook.forecast.ground : (CellSize){0};
    const double unit = fmax(ground.width, ground.length) < 2000 ? 1 : 1000;
    const float top = rect.y + 15, bottom = top + 19;
    float x = rect.x;
    if (ground.width > 0)
        x += UI_GAP + ui_print_bold(ui, x, top, ui_style(15, UI_TEXT, ALIGN_LEFT), "%.*f × %.*f %s", unit > 1,
                                    ground.width / unit, unit > 1, ground.length / unit,
                                    unit > 1 ? "km" : "m");
    ui_print(ui, x, top, ui_style(14, UI_TEXT, ALIGN_LEFT), "%d × %d cells", size.width, size.height);
    char corners[2 * sizeof(PlaceText) + 4];
    snprintf(corners, sizeof corners, "%s to %s", hud_place_text(ui, (Cell){cells.x0, cells.y0}).chars,
             hud_place_text(ui, (Cell){cells.x1 - 1, cells.y1 - 1}).chars);
    ui_print_within(ui, rect.x, bottom,
                    ui_shrink_to_fit(ui, ui_style(13, UI_DIM, ALIGN_LEFT), rect.width, corners), rect.width,
                    corners);
    if (ui->by_touch || rect.width < KEY_HINT_WIDTH)
        return;
    const TextStyle hint = ui_style(13, UI_DIM, ALIGN_RIGHT);
    ui_print(ui, rect.x + rect.width, top, hint, "Shift and the arrows move the frame");
    ui_print(ui, rect.x + rect.width, bottom, hint, "Ctrl and the arrows size it");
}

void export_overview_draw(const Ui *ui, Rect rect)
{
    const ExportPanel *panel = export_panel_of(ui->game);
    draw_footer(ui, cut_bottom(&rect, FOOTER_HEIGHT), panel);
    const Overview overview = {ui, panel, rect, place_map(&ui->game->terrain->map, &panel->frame, rect)};
    canvas_box(ui->canvas, rect, 4, with_alpha(UI_WELL, 0.5F));
    draw_picture(&overview, &panel->whole);
    draw_picture(&overview, &panel->close);
    draw_frame(&overview);
    draw_summit(&overview, panel->close.texture ? &panel->close : &panel->whole);
    canvas_flush(ui->canvas);
    draw_advice(&overview);
}
