/* A keypad for the height to flatten to. */
#include "base/text.h"
#include "game/screen.h"
#include "sculpt/sculpt.h"
#include "terrain/units.h"
#include "ui/widgets.h"

/* HEIGHT_TYPE carries an index into TYPED_KEYS. */
enum { HEIGHT_TYPE, HEIGHT_ERASE, HEIGHT_ACCEPT, HEIGHT_ACTION_COUNT };

static void on_type(Game *game, const Command *command)
{
    TypedHeight *typed = typed_height_of(game);
    type_key(typed->text, sizeof typed->text, typed_key(command->x));
}

static void on_erase(Game *game, const Command *command)
{
    (void)command;
    erase_key(typed_height_of(game)->text);
}

static void clear_and_close(Game *game)
{
    *typed_height_of(game) = (TypedHeight){0};
    game_close_screen(game, SCREEN_HEIGHT_DIALOG);
}

/* With no number, the brush goes back to the height at which each stroke starts. */
static void on_accept(Game *game, const Command *command)
{
    (void)command;
    double shown;
    const bool is_number = parse_number(typed_height_of(game)->text, &shown);
    sculptor_of(game)->typed_level = is_number ? height_from_shown(&game->terrain->map, shown) : NAN;
    clear_and_close(game);
}

// clang-format off
static const Action height_actions[] = {
    [HEIGHT_TYPE]   = {"type-height",   TYPING_ACTION_KEYS,        NULL,    ON_PRESS, IN_OWNER, on_type,   0, NULL},
    [HEIGHT_ERASE]  = {"erase-height",  "Backspace",               "x",     REPEATS,  IN_OWNER, on_erase,  0, NULL},
    [HEIGHT_ACCEPT] = {"accept-height", "Enter",                   "start", ON_PRESS, IN_OWNER, on_accept, 0, NULL},
};
// clang-format on

static void draw(const Ui *ui)
{
    const char *typed = typed_height_of(ui->game)->text;
    Rect body = ui_sheet(ui, "Flatten to", 300, 390);
    Rect field = cut_top(&body, UI_ROW);
    ui_button(
        ui, cut_right(&field, UI_ROW),
        &(Button){ICON_PREVIOUS, .command = command_for(&height_actions[HEIGHT_ERASE]), .tip = "Erase"});
    if (*typed)
        ui_print(ui, field.x, rect_centre(field).y, ui_style(22, UI_HEADING, ALIGN_LEFT), "%s%s", typed,
                 height_unit(&ui->game->terrain->map));
    else
        ui_print(ui, field.x, rect_centre(field).y, ui_style(15, UI_DIM, ALIGN_LEFT),
                 "where each stroke starts");

    const Rect accept = cut_bottom(&body, UI_ROW);
    cut_top(&body, UI_GAP);
    cut_bottom(&body, UI_GAP);
    ui_keypad(ui, body, &height_actions[HEIGHT_TYPE]);
    ui_button(ui, accept,
              &(Button){ICON_DONE, "Use it", .command = command_for(&height_actions[HEIGHT_ACCEPT]),
                        .style = BUTTON_PRIMARY});
}

const Screen height_dialog_screen = {
    .draw = draw,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, height_actions, HEIGHT_ACTION_COUNT},
    .state_size = sizeof(TypedHeight),
    .forget_map = clear_and_close,
};
