/* The gallery: built-in and recent maps as pictures, and buttons to open others. */
#include "base/maths.h"
#include "base/memory.h"
#include "game/actions.h"
#include "game/hud.h"
#include "game/screen.h"
#include "screens/new_land/new_land.h"
#include "screens/screens.h"
#include "ui/widgets.h"

enum { LEAST_TILE_WIDTH = 150, LEAST_TILE_HEIGHT = 126 };

static void on_turn_page(Game *game, const Command *command)
{
    gallery_screen_of(game)->page += argument(command);
}

// clang-format off
const Action gallery_actions[] = {
    [GALLERY_OPEN]          = {"open-listed",      NULL, NULL, ON_PRESS, IN_VIEW,  NULL,         0,  NULL},
    [GALLERY_BLANK]         = {"open-blank",       NULL, NULL, ON_PRESS, IN_VIEW,  NULL,         0,  NULL},
    [GALLERY_NEXT_PAGE]     = {"gallery-next",     NULL, NULL, ON_PRESS, IN_OWNER, on_turn_page, 1,  NULL},
    [GALLERY_PREVIOUS_PAGE] = {"gallery-previous", NULL, NULL, ON_PRESS, IN_OWNER, on_turn_page, -1, NULL},
};
// clang-format on

static Button closing_button(Icon icon, const char *label, Command command)
{
    return (Button){icon, label, .command = command, .first = command_for(&window_actions[WINDOW_BACK])};
}

static void draw_tile(const Ui *ui, Rect rect, int index)
{
    const GalleryTile *tile = &gallery_screen_of(ui->game)->tiles[index];
    Button button = closing_button(ICON_NONE, NULL, command_with(&gallery_actions[GALLERY_OPEN], index));
    button.chosen = tile->is_open;
    ui_button_face(ui, rect, &button);
    const vec2s caption = rect_centre(cut_bottom(&rect, 30));
    ui_thumbnail(ui, rect_inset(rect, 4), tile->picture, UI_WHITE);
    ui_print_within(ui, caption.x, caption.y - 2, ui_style(14, UI_TEXT, ALIGN_CENTRE), rect.width - 12,
                    tile->name);
    if (tile->stars > 0) {
        ui_star(ui, (vec2s){{rect.x + 14, rect.y + 14}}, 16, true);
        ui_print(ui, rect.x + 25, rect.y + 14, ui_style(13, UI_TEXT, ALIGN_LEFT), "%d", tile->stars);
    }
}

static void draw(const Ui *ui)
{
    const int count = gallery_screen_of(ui->game)->count;
    Rect body = ui_sheet(ui, "Maps", 980, count <= 10 && ui->width > 900 ? 480 : 640);
    Rect header = {body.x, body.y - UI_ROW - UI_GAP, body.width - UI_ROW, UI_ROW};
    Rect footer = cut_bottom(&body, UI_ROW);
    cut_bottom(&body, 12);
    const int columns = clamp_int((int)(body.width / LEAST_TILE_WIDTH), 1, 5);
    const int rows =
        clamp_int((int)(body.height / LEAST_TILE_HEIGHT), 1, max_int((count + columns - 1) / columns, 2));
    const int pages = max_int((count + columns * rows - 1) / (columns * rows), 1),
              page = wrap(gallery_screen_of(ui->game)->page, pages);
    for (int i = 0; i < columns * rows && page * columns * rows + i < count; i++)
        draw_tile(ui, rect_cell(body, columns, rows, UI_GAP, i), page * columns * rows + i);

    const bool roomy = footer.width > 640;
    const Button others[] = {
        closing_button(ICON_OPEN, roomy ? "Open a file…" : "Open…", command_for(&map_actions[MAP_OPEN])),
        closing_button(ICON_DICE, roomy ? "New land…" : "New", command_for(&new_land_actions[NEW_LAND_OPEN])),
        closing_button(roomy ? ICON_FLATTEN : ICON_NONE, "Blank",
                       command_for(&gallery_actions[GALLERY_BLANK])),
    };
    if (ui->status->is_from_file)
        ui_button(ui, rect_around(rect_centre(cut_right(&header, 170)), 170, 36),
                  &(Button){.label = "Read it another way",
                            .first = command_for(&window_actions[WINDOW_BACK]),
                            .command = command_for(&map_actions[MAP_READ_AGAIN]),
                            .tip = "Give the open file's size, no-data value and the like"});
    if (pages > 1)
        ui_pager(ui, cut_right(&footer, 140), page, pages,
                 command_for(&gallery_actions[GALLERY_PREVIOUS_PAGE]),
                 command_for(&gallery_actions[GALLERY_NEXT_PAGE]));
    cut_right(&footer, UI_GAP);
    ui_button_row(ui, footer, ALIGN_LEFT, others, COUNT_OF(others));
}

const Screen gallery_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, gallery_actions, GALLERY_ACTION_COUNT},
    .scopes = IN_VIEW | IN_ROAM,
    .wheel_up = &gallery_actions[GALLERY_PREVIOUS_PAGE],
    .wheel_down = &gallery_actions[GALLERY_NEXT_PAGE],
    .state_size = sizeof(GalleryScreen),
};
