/* Exploring, which has no rules, and its toolbar. The game starts in this mode, and every other returns to
 * it. */
#include "base/memory.h"
#include "game/actions.h"
#include "game/hud.h"
#include "game/mode.h"
#include "sculpt/sculpt.h"
#include "ui/widgets.h"

enum { ROOM_FOR_HINTS = 1160 };

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "EXPLORING");
}

static void draw_key_hints(const Ui *ui)
{
    const Action *zoom = &camera_actions[CAMERA_WHEEL], *gray = &effect_actions[EFFECTS_GRAYSCALE];
    const float top = ui->height - UI_MARGIN - TOOLBAR_HEIGHT, x = UI_MARGIN + 12;
    const float second = key_hint_width(ui, &camera_group, zoom, "zoom") + 12;
    canvas_box(
        ui->canvas,
        (Rect){UI_MARGIN, top, second + key_hint_width(ui, &effect_group, gray, "gray") + 24, TOOLBAR_HEIGHT},
        14, UI_CARD);
    key_hint_draw(ui, x, top + 21, &camera_group, &camera_actions[CAMERA_SCROLL_LEFT], "or drag");
    key_hint_draw(ui, x, top + 47, &camera_group, zoom, "zoom");
    key_hint_draw(ui, x + second, top + 47, &effect_group, gray, "gray");
}

static void draw_controls(const Ui *ui)
{
    const Button buttons[] = {
        {ICON_PLAY, "Play", .command = command_for(&menu_actions[MENU_PLAY]), .style = BUTTON_PRIMARY},
        {ICON_SCULPT, "Sculpt", .command = command_for(&sculpt_actions[SCULPT_TOGGLE])},
        {ICON_MAPS, "Maps", .command = command_for(&menu_actions[MENU_GALLERY]), .tip = "Open a map"},
        {0},
        {ICON_SCENERY, "Scenery", .command = command_for(&menu_actions[MENU_SCENERY])},
        {ICON_EFFECTS, "Effects", .command = command_for(&effect_actions[EFFECTS_PANEL])},
        {ICON_TURN_RIGHT, "Turn", .command = command_for(&camera_actions[CAMERA_TURN_RIGHT])},
        {ICON_FIT, "See all", .command = command_for(&camera_actions[CAMERA_FIT]),
         .chosen = ui->game->view.camera.fitted, .tip = "The whole map, and back"},
        {0},
        {ICON_EXPORT, "Export", .command = command_for(&menu_actions[MENU_EXPORT])},
        share_button(ui, "Link"),
        {ICON_SETTINGS, "Settings", .command = command_for(&menu_actions[MENU_SETTINGS])},
        {ICON_HELP, ui->by_touch ? "Help" : "Keys", .command = command_for(&window_actions[WINDOW_HELP])},
    };
    ui_toolbar(ui, buttons, COUNT_OF(buttons));
    if (!ui->by_touch && ui->width >= (float)ROOM_FOR_HINTS + (ui->status->on_page ? 70.0F : 0.0F))
        draw_key_hints(ui);
}

static const ModeHud explore_hud = {.draw_heading = draw_heading, .draw_controls = draw_controls};

const Mode explore_mode = {.hud = &explore_hud, .scopes = IN_VIEW | IN_PLAY | IN_ROAM};
