/* The settings sheet: sound, motion and the window. */
#include "base/memory.h"
#include "game/actions.h"
#include "game/hud.h"
#include "game/screen.h"
#include "ui/widgets.h"

#include <stdio.h>

static void draw(const Ui *ui)
{
    const Game *game = ui->game;
    Rect body = ui_sheet(ui, "Settings", 420, 330);
    char volume[16];
    snprintf(volume, sizeof volume, game->muted ? "muted" : "%.0f%%", 100 * game->volume);
    ui_slider(ui, cut_top(&body, UI_ROW + UI_GAP),
              &(Slider){"Volume", volume, game->volume, 20,
                        .command = command_for(&window_actions[WINDOW_VOLUME])});
    ui_toggle(ui, cut_top(&body, UI_ROW),
              &(Button){.label = "Sound",
                        .command = command_for(&window_actions[WINDOW_MUTE]),
                        .chosen = !game->muted});
    ui_toggle(ui, cut_top(&body, UI_ROW),
              &(Button){.label = "Moving waves, clouds and birds",
                        .command = command_for(&scenery_actions[SCENERY_STILL]),
                        .chosen = !game->life.still});

    const Command close = command_for(&window_actions[WINDOW_BACK]);
    const Button buttons[] = {
        {ICON_FIT, "Fullscreen", .command = command_for(&window_actions[WINDOW_FULLSCREEN])},
        {ICON_CAMERA, "Screenshot", .command = command_for(&window_actions[WINDOW_SCREENSHOT]),
         .first = close},
        {ui->status->on_page ? ICON_LINK : ICON_CUBE, ui->status->on_page ? "Copy a link" : "Copy this view",
         .command = command_for(&window_actions[WINDOW_COPY_VIEW]), .first = close},
        !ui->status->on_page ? (Button){ICON_CLOSE, "Quit",
                                        .command = command_for(&window_actions[WINDOW_QUIT]), .first = close}
                             : (Button){ICON_HELP, ui->by_touch ? "Help" : "All the keys",
                                        .command = command_for(&window_actions[WINDOW_HELP])},
    };
    cut_top(&body, 14);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        ui_button(
            ui, rect_around(rect_centre(rect_cell(body, 2, 2, UI_GAP, i)), (body.width - UI_GAP) / 2, UI_ROW),
            &buttons[i]);
}

const Screen settings_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .scopes = IN_VIEW,
};
