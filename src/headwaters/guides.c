#include "base/maths.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/draw/painter.h"
#include "headwaters/headwaters.h"
#include "ui/widgets.h"

#include <cglm/struct.h>
#include <stdlib.h>

enum { NUMBERED_RADIUS = 2, ROOMY_CELL = 21 }; /* in cells; in units, under which numbers would crowd */
static const Rgba WATER = {150, 214, 255, 255}, HINT = {255, 150, 220, 255};

static vec2s pixel_over(const Ui *ui, const BoardProjection *projection, Cell cell, float blocks)
{
    const BoardView *view = &headwaters_of(ui->game)->shown;
    return board_project(projection, (float)cell.x + 0.5F, (float)cell.y + 0.5F,
                         board_view_surface(view, board_index(view->board, cell)) + blocks);
}

/* It floats over the cell on a stalk, and a site's fades while the cursor is behind it. Returns its middle.
 */
static vec2s draw_sign(const Ui *ui, const BoardProjection *projection, Cell cell, Icon icon,
                       const char *text, Rgba colour)
{
    const Headwaters *state = headwaters_of(ui->game);
    const vec2s foot = ui_from_pixels(ui, pixel_over(ui, projection, cell, 0.9F));
    const vec2s centre = {{foot.x, foot.y - 26 + 2 * sinf(3 * state->shown.seconds + (float)cell.x)}};
    if (state->has_cursor && !cell_equal(state->cursor, cell) &&
        board_site_at(&state->play.level.board, cell)) {
        const vec2s cursor = ui_from_pixels(ui, pixel_over(ui, projection, state->cursor, 0));
        colour =
            with_alpha(colour, fabsf(cursor.x - centre.x) < 70 && fabsf(cursor.y - centre.y) < 34 ? 0.3F : 1);
    }
    canvas_flush(ui->canvas);
    canvas_line(ui->canvas, foot, (vec2s){{centre.x, centre.y + 12}}, 2,
                with_alpha(UI_SOLID, (float)colour.a / 280));
    ui_badge(ui, centre, icon, text, colour);
    return (vec2s){{foot.x, foot.y - 26}};
}

static void draw_trouble(const Ui *ui, const BoardProjection *projection, int index)
{
    static const char *const wants[] = {"Needs water", "Needs blue", "Needs yellow", "Needs green"};
    const Play *play = &headwaters_of(ui->game)->play;
    const Site *site = &play->level.board.sites[index];
    const Trouble trouble = play->troubles[index];
    const vec3s ink = glms_vec3_lerp(board_ink_colour(site->ink), glms_vec3_broadcast(255), 0.35F);
    const Rgba colour =
        site->ink == INK_ANY ? WATER : (Rgba){(uint8_t)ink.x, (uint8_t)ink.y, (uint8_t)ink.z, 255};
    if (trouble != TROUBLE_NONE && play->trial.settled && play->trial.troubles[index] == TROUBLE_NONE)
        draw_sign(ui, projection, site->cell, ICON_DONE,
                  site->kind == SITE_GARDEN ? "On its way…" : "Draining…", UI_GOOD);
    else if (trouble == TROUBLE_FLOODED)
        draw_sign(ui, projection, site->cell, ICON_HOME, "Flooded", UI_BAD);
    else if (trouble == TROUBLE_TOO_LOW)
        draw_sign(ui, projection, site->cell, ICON_UP, "Water too low", UI_ACCENT);
    else if (trouble != TROUBLE_NONE)
        draw_sign(ui, projection, site->cell, ICON_WATER, wants[site->ink], colour);
    else if (play_coming_trouble(play, index) != TROUBLE_NONE)
        draw_sign(ui, projection, site->cell, ICON_DOWN,
                  site->kind == SITE_GARDEN ? "Will not last" : "Will flood", UI_ACCENT);
}

/* Only on tops that can be seen. The ground's, also where it is under water. */
static void draw_heights(const Ui *ui, const BoardProjection *projection)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const float size = clamp_float(0.36F * projection->unit / ui->canvas->scale, 10, 17);
    const int radius = projection->unit / ui->canvas->scale < ROOMY_CELL ? 0 : NUMBERED_RADIUS;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            const Cell cell = {state->cursor.x + x, state->cursor.y + y};
            const int distance = abs(x) + abs(y);
            if (distance > radius || !board_holds(board, cell) ||
                !board_is_land(board, board_index(board, cell)))
                continue;
            const vec2s pixel = pixel_over(ui, projection, cell, 0), centre = ui_from_pixels(ui, pixel);
            Cell seen;
            if (distance > 0 &&
                !(board_pick(&state->shown, projection, pixel, &seen) && cell_equal(seen, cell)))
                continue;
            const int index = board_index(board, cell);
            const Rgba ink = board_view_depth(&state->shown, index) > 0 ? WATER : UI_TEXT;
            canvas_disc(ui->canvas, centre, 0.66F * size, with_alpha(UI_SOLID, 1 - 0.2F * (float)distance));
            ui_print(ui, centre.x, centre.y, ui_style(size, ink, ALIGN_CENTRE), "%d",
                     state->play.blocks.at[index]);
        }
    }
}

/* What the number under the cursor means. */
static void draw_reading(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const int index = board_index(board, state->cursor), ground = (int)state->play.blocks.at[index];
    if (!board_is_land(board, index))
        return;
    const float depth = board_view_depth(&state->shown, index);
    const char *material = board->materials[index] == MATERIAL_ROCK   ? "Rock"
                           : board->materials[index] == MATERIAL_SAND ? "Sand"
                                                                      : "Earth";
    char text[64];
    if (depth > 0)
        snprintf(text, sizeof text, "%s %d high, water up to %.1f", material, ground,
                 (float)ground + max_float(depth, 0.05F));
    else
        snprintf(text, sizeof text, "%s %d high", material, ground);
    const float width = canvas_measure(ui->canvas, ui_style(14, UI_TEXT, ALIGN_LEFT), text).x;
    ui_badge(ui, (vec2s){{UI_MARGIN + 7 + width / 2, ui_is_narrow(ui) ? ui_toolbar_top(ui) - 22 : 92}},
             ICON_NONE, text, depth > 0 ? WATER : UI_TEXT);
}

void board_guides_draw(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    if (state->play.won || ui->game->hud_hidden || state->kind == BOARD_FREE_PLAY)
        return;
    const BoardProjection projection = *board_last_projection(ui->renderer);
    if (state->has_cursor) {
        draw_heights(ui, &projection);
        draw_reading(ui);
    }
    for (int i = 0; i < state->play.level.board.site_count; i++)
        draw_trouble(ui, &projection, i);
    const BlockMark hint = state->shown.hint;
    if (!hint.change)
        return;
    const bool digs = hint.change < 0;
    const vec2s sign = draw_sign(ui, &projection, hint.cell, digs ? ICON_DIG : ICON_BUILD,
                                 digs ? "Dig here" : "Build here", HINT);
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_CELL,
                             .rect = rect_around(sign, 90, 26),
                             .command = {.x = hint.cell.x, .y = hint.cell.y}});
}
