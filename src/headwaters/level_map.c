/* The screen that chooses a level, with one chapter to a row. */
#include "base/maths.h"
#include "game/screen.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/headwaters.h"
#include "ui/widgets.h"

#include <stdio.h>

static void draw_tile(const Ui *ui, Rect tile, int index)
{
    const Headwaters *state = headwaters_of(ui->game);
    const bool is_open = headwaters_level_is_open(state, index),
               is_current = index == level_map_of(ui->game)->focused;
    ui_button_face(ui, tile,
                   &(Button){.command = command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], index + 1),
                             .chosen = is_current,
                             .disabled = !is_open,
                             .tip = state->levels[index].level.title});
    if (is_current)
        ui->hotspots->items[ui->hotspots->count - 1].is_default = true;
    ui_thumbnail(ui, (Rect){tile.x - 12, tile.y - 4, tile.width + 24, tile.height - 4},
                 level_map_of(ui->game)->pictures[index], with_alpha(UI_WHITE, is_open ? 1 : 0.25F));
    ui_print(ui, tile.x + 7, tile.y + 12, ui_style(13, is_open ? UI_TEXT : UI_WELL, ALIGN_LEFT), "%d",
             index + 1);
    const vec2s foot = {{rect_centre(tile).x, tile.y + tile.height - 11}};
    if (is_open)
        ui_stars(ui, foot, 15, state->stars[index]);
    else
        ui_icon(ui, ICON_LOCK, foot, 16, UI_DIM);
}

static void draw(const Ui *ui)
{
    char title[64];
    snprintf(title, sizeof title, "Headwaters: %d of %d stars",
             headwaters_total_stars(headwaters_of(ui->game)), 3 * LEVEL_COUNT);
    const Rect body = ui_sheet(ui, title, 900, 680);
    for (Biome chapter = 0; chapter < BIOME_COUNT; chapter++) {
        Rect row = rect_cell(body, 1, BIOME_COUNT, 6, (int)chapter);
        const Rect heading = cut_top(&row, 20);
        ui_print(ui, heading.x, heading.y + 9, ui_style(13, UI_ACCENT, ALIGN_LEFT), "%s",
                 biome_title(chapter));
        for (int i = 0; i < LEVELS_A_CHAPTER; i++)
            draw_tile(ui, rect_cell(row, LEVELS_A_CHAPTER, 1, 6, i), (int)chapter * LEVELS_A_CHAPTER + i);
    }
}

const Screen level_map_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .state_size = sizeof(LevelMap),
};
