/* The screen that chooses a level: a band for each chapter, along which a stream runs as far as the player
 * has won. */
#include "headwaters/map/level_map.h"
#include "base/maths.h"
#include "game/screen.h"
#include "headwaters/draw/board_view.h"
#include "ui/widgets.h"

enum { HEADING_HEIGHT = 20, SIDE_HEADING_WIDTH = 92, FOOT_WIDTH = 76, FOOT_HEIGHT = 26, BAND_GAP = 6 };
enum { LEVELS_A_CHAPTER = 6, CHAPTERS = CLASSIC_COUNT / LEVELS_A_CHAPTER };
enum { LOW_BAND = 125, NARROW_BAND = 600 };

static const Rgba CHAPTER_TINTS[BIOME_COUNT] = {[BIOME_MEADOW] = {226, 240, 204, 255},
                                                [BIOME_DESERT] = {253, 228, 196, 255},
                                                [BIOME_HIGHLAND] = {228, 224, 248, 255},
                                                [BIOME_TROPICS] = {204, 240, 234, 255}};

/* Where a level's number stands on the stream. */
static vec2s stop_of(Rect tile)
{
    return (vec2s){{rect_centre(tile).x - 24, tile.y + tile.height - FOOT_HEIGHT / 2.0F - 2}};
}

static void draw_foot(const Ui *ui, Rect tile, int index, bool is_open)
{
    const int stars = headwaters_of(ui->game)->stars[index];
    const vec2s stop = stop_of(tile), beside = {{stop.x + 35, stop.y}};
    const Rgba colour = stars > 0 ? UI_WATER : is_open ? UI_ACCENT : (Rgba){150, 134, 158, 255};
    canvas_box(ui->canvas, (Rect){stop.x - 13, stop.y - 12, FOOT_WIDTH, 24}, 12, UI_SOLID);
    canvas_disc(ui->canvas, stop, 12.5F, colour);
    ui_print(ui, stop.x, stop.y, ui_style(13, UI_INK, ALIGN_CENTRE), "%d", index + 1);
    if (is_open)
        ui_stars(ui, beside, 15, stars);
    else
        ui_icon(ui, ICON_LOCK, beside, 16, colour);
}

static void draw_tile(const Ui *ui, Rect tile, int index)
{
    const Headwaters *state = headwaters_of(ui->game);
    const bool is_open = headwaters_level_is_open(state, index),
               is_current = index == level_map_of(ui->game)->focused;
    if (is_current)
        canvas_box(ui->canvas, tile, 14, with_alpha(UI_SOLID, 0.85F));
    ui_button_face(ui, tile,
                   &(Button){.command = command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], index + 1),
                             .style = BUTTON_QUIET,
                             .chosen = is_current,
                             .disabled = !is_open,
                             .tip = state->levels[index].level.title});
    if (is_current)
        ui->hotspots->items[ui->hotspots->count - 1].is_default = true;
    ui_thumbnail(ui, (Rect){tile.x + 2, tile.y + 2, tile.width - 4, tile.height - FOOT_HEIGHT / 2.0F - 4},
                 level_map_of(ui->game)->pictures[index], with_alpha(UI_WHITE, is_open ? 1 : 0.45F));
    draw_foot(ui, tile, index, is_open);
}

static void draw_chapter(const Ui *ui, Rect band, Biome chapter)
{
    const int *stars = headwaters_of(ui->game)->stars, first = (int)chapter * LEVELS_A_CHAPTER;
    const char *title = biome_title(chapter);
    canvas_box(ui->canvas, band, 16, CHAPTER_TINTS[chapter]);
    if (band.height < LOW_BAND && band.width > NARROW_BAND) {
        /* The pictures need the height, so the title goes beside them. */
        const Rect side = rect_inset(cut_left(&band, SIDE_HEADING_WIDTH), 12);
        canvas_text(ui->canvas, side.x, side.y + 10, (TextStyle){15, UI_TEXT, ALIGN_LEFT, side.width}, title);
    } else {
        const Rect top = cut_top(&band, HEADING_HEIGHT);
        ui_caption(ui, top.x + 14, top.y + 15, ui_style(12, UI_TEXT, ALIGN_LEFT), title);
    }

    band = rect_inset(band, 4);
    const int rows = band.width < LEVELS_A_CHAPTER * FOOT_WIDTH + 10 ? 2 : 1,
              columns = LEVELS_A_CHAPTER / rows;
    for (int i = 0; i + 1 < LEVELS_A_CHAPTER; i++)
        if ((i + 1) % columns != 0)
            canvas_line(ui->canvas, stop_of(rect_cell(band, columns, rows, 2, i)),
                        stop_of(rect_cell(band, columns, rows, 2, i + 1)), 6,
                        stars[first + i] > 0 ? UI_WATER : UI_WELL);
    for (int i = 0; i < LEVELS_A_CHAPTER; i++)
        draw_tile(ui, rect_cell(band, columns, rows, 2, i), first + i);
}

static void draw(const Ui *ui)
{
    const Rect body = ui_sheet(ui, "Headwaters", 940, ui->height > ui->width ? 920 : 690);
    const float right = body.x + body.width - UI_ROW - UI_GAP, y = body.y - UI_GAP - UI_ROW / 2;
    const float width = ui_print(ui, right, y, ui_style(17, UI_TEXT, ALIGN_RIGHT), "%d of %d",
                                 headwaters_total_stars(headwaters_of(ui->game)), 3 * LEVEL_COUNT);
    ui_star(ui, (vec2s){{right - width - 18, y - 1}}, 26, true);
    for (Biome chapter = 0; chapter < (Biome)CHAPTERS; chapter++)
        draw_chapter(ui, rect_cell(body, 1, CHAPTERS, BAND_GAP, (int)chapter), chapter);
}

void open_level_map(Game *game)
{
    const Headwaters *state = headwaters_of(game);
    level_map_of(game)->focused = state->kind == BOARD_LEVEL ? state->number : 0;
    game_toggle_screen(game, SCREEN_LEVEL_MAP);
}

const Screen level_map_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .state_size = sizeof(LevelMap),
};
