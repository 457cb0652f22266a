/* The panel that sets the palette, the hour, the sea and the relief. */
#include "base/maths.h"
#include "base/memory.h"
#include "game/actions.h"
#include "game/hud.h"
#include "game/screen.h"
#include "terrain/units.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { PALETTE_COLUMNS = 4, SWATCHES = 16 };

static void draw_palette(const Ui *ui, Rect rect, int index)
{
    const View *view = &ui->game->view;
    const Palette *palette = index == OWN_COLOURS ? NULL : &view->palettes->items[index];
    ui_button_face(ui, rect,
                   &(Button){.command = command_with(&scenery_actions[SCENERY_SET_PALETTE], index),
                             .chosen = index == view->scenery.palette,
                             .tip = palette ? palette->name : "The picture's own colours",
                             .shortcut = &scenery_actions[SCENERY_NEXT_PALETTE]});
    const vec2s centre = rect_centre(rect);
    ui_print_within(ui, centre.x, centre.y + (palette ? 7.0F : 0.0F), ui_style(12, UI_TEXT, ALIGN_CENTRE),
                    rect.width - 4, palette ? palette->name : "its own");
    if (!palette)
        return;
    Ramp ramp;
    ramp_init(&ramp, palette, 0, 100);
    const float first = palette->axis == AXIS_SHORE ? -30 : ramp.stops[0].value,
                last = ramp.stops[ramp.count - 1].value;
    for (int i = 0; i < SWATCHES; i++) {
        const vec4s colour = ramp_colour(&ramp, lerp(first, last, (float)i / (SWATCHES - 1)));
        Rect swatch = rect_cell((Rect){rect.x + 8, centre.y - 12, rect.width - 17, 8}, SWATCHES, 1, 0, i);
        swatch.width += 1;
        canvas_box(ui->canvas, swatch, 0,
                   (Rgba){(uint8_t)colour.x, (uint8_t)colour.y, (uint8_t)colour.z, 255});
    }
    ramp_free(&ramp);
}

static void draw_sliders(const Ui *ui, Rect *body, float height)
{
    const View *view = &ui->game->view;
    const Survey *survey = &view->terrain->survey;
    const int minute = (int)lroundf(view->scenery.hour * 60);
    char hour[16], relief[16];
    snprintf(hour, sizeof hour, "%02d:%02d", minute / 60, minute % 60);
    snprintf(relief, sizeof relief, "× %.2f", view->scenery.relief);
    const HeightText sea = view_sea(view) < survey->low ? (HeightText){"none"}
                                                        : height_text(&view->terrain->map, view_sea(view));
    const Slider sliders[] = {
        {"Hour", hour, scenery_hour_amount(view->scenery.hour), .mark = scenery_hour_amount(view->own_hour),
         .command = command_for(&scenery_actions[SCENERY_SET_HOUR]),
         .shortcut = &scenery_actions[SCENERY_LATER]},
        {"Sea level", sea.chars, scenery_sea_amount(survey, view_sea(view)),
         .mark = scenery_sea_amount(survey, survey->sea),
         .command = command_for(&scenery_actions[SCENERY_SET_SEA]),
         .shortcut = &scenery_actions[SCENERY_RAISE_SEA]},
        {"Relief", relief, scenery_relief_amount(view->scenery.relief), .mark = scenery_relief_amount(1),
         .command = command_for(&scenery_actions[SCENERY_SET_RELIEF]),
         .shortcut = &scenery_actions[SCENERY_MORE_RELIEF]},
    };
    for (int i = 0; i < COUNT_OF(sliders); i++)
        ui_slider(ui, cut_top(body, height), &sliders[i]);
}

static void draw(const Ui *ui)
{
    const View *view = &ui->game->view;
    Rect body = ui_side_panel(ui, "Scenery");
    const int first = view->terrain->map.colours ? OWN_COLOURS : 0, count = view->palettes->count - first;
    const int rows = (count + PALETTE_COLUMNS - 1) / PALETTE_COLUMNS;
    const float row = min_float(body.height / ((float)rows + 6.7F), UI_ROW + 4);

    const Rect palettes = cut_top(&body, row * (float)rows);
    for (int i = 0; i < count; i++)
        draw_palette(ui, rect_cell(palettes, PALETTE_COLUMNS, rows, 4, i), first + i);
    cut_top(&body, row / 4);
    draw_sliders(ui, &body, 1.1F * row);

    const Button toggles[] = {
        {.label = "Rivers and lakes",
         .command = command_for(&scenery_actions[SCENERY_RIVERS]),
         .chosen = view_shows_rivers(view)},
        {.label = "Contour lines",
         .command = command_for(&scenery_actions[SCENERY_CONTOURS]),
         .chosen = view->scenery.contours},
        {.label = "Classic look",
         .command = command_for(&scenery_actions[SCENERY_LOOK]),
         .chosen = view->camera.look == LOOK_CLASSIC},
    };
    for (int i = 0; i < COUNT_OF(toggles); i++)
        ui_toggle(ui, cut_top(&body, 0.75F * row), &toggles[i]);
    ui_button(ui, cut_bottom(&body, min_float(0.75F * row + 4, UI_ROW)),
              &(Button){ICON_HOME, "Back to the opening view",
                        .command = command_for(&camera_actions[CAMERA_HOME])});
}

const Screen scenery_panel_screen = {
    .draw = draw,
    .cover = COVERS_PANEL,
    .takes_input = true,
    .has_focus = true,
    .scopes = IN_VIEW | IN_ROAM,
};
