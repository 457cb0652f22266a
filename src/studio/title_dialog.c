/* Typing a photograph's title. It lies at the top of the window, so that the picture shows each letter. */
#include "studio/studio.h"

#include "base/memory.h"
#include "ui/text_field.h"

enum { WIDTH = 560, FIELD_HEIGHT = 50, LABEL_WIDTH = 52 };

static TextField *field_of(const Game *game)
{
    return game->screen_states[SCREEN_TITLE_DIALOG];
}

void title_dialog_open(Game *game)
{
    text_field_begin(field_of(game), studio_of(game)->choices.title, TITLE_BYTES);
    game_open_screen(game, SCREEN_TITLE_DIALOG);
}

static void apply(Game *game)
{
    SDL_utf8strlcpy(studio_of(game)->choices.title, field_of(game)->text, TITLE_BYTES);
}

static void on_type(Game *game, const Command *command)
{
    if (!text_field_type(field_of(game), (uint32_t)command->x))
        game_notify(game, "There is no room for more");
    apply(game);
}

static void on_key(Game *game, const Command *command)
{
    text_field_press(field_of(game), (TextKey)argument(command));
    apply(game);
}

static void on_done(Game *game, const Command *command)
{
    (void)command;
    game_close_screen(game, SCREEN_TITLE_DIALOG);
}

enum { TITLE_TYPE, TITLE_DONE };

// clang-format off
static const Action title_actions[] = {
    [TITLE_TYPE] = {"title-type", NULL,    NULL, ON_PRESS, IN_OWNER, on_type, 0, NULL},
    [TITLE_DONE] = {"title-done", "Enter", "a",  ON_PRESS, IN_OWNER, on_done, 0, "Finish typing"},
    TEXT_KEY_ACTIONS("title", on_key),
};
// clang-format on

static void draw(const Ui *ui)
{
    const Button done = {ICON_DONE, "Done", command_for(&title_actions[TITLE_DONE]), .style = BUTTON_PRIMARY};
    ui_hotspot(ui, (Hotspot){HOTSPOT_BUTTON,
                             {0, 0, ui->width, ui->height},
                             .command = done.command,
                             .pointer_only = true});
    const float width = min_float(WIDTH, ui->width - 2 * UI_MARGIN), height = FIELD_HEIGHT + 2 * UI_GAP;
    const Rect card = {(ui->width - width) / 2, UI_MARGIN, width, height};
    ui_card(ui, card, UI_SOLID);
    Rect row = rect_inset(card, UI_GAP);
    const Rect button = cut_right(&row, ui_button_width(ui, &done));
    ui_button(ui, rect_around(rect_centre(button), button.width, UI_ROW), &done);
    cut_right(&row, UI_GAP);
    const Rect label = cut_left(&row, LABEL_WIDTH);
    ui_print_bold(ui, label.x + UI_GAP, rect_centre(label).y, ui_style(16, UI_TEXT, ALIGN_LEFT), "Title");
    ui_text_field(ui, row, field_of(ui->game));
}

const Screen title_dialog_screen = {
    .draw = draw,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .actions = {"A photograph's title", title_actions, COUNT_OF(title_actions)},
    .typing = &title_actions[TITLE_TYPE],
    .state_size = sizeof(TextField),
};
