/* Typing a level's title, tip or hints. Each key changes the level at once, so no way out loses any. */
#include "game/actions.h"
#include "headwaters/editor/editor.h"
#include "headwaters/sharing/plain_line.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { WIDTH = 520, HEIGHT = 192, FIELD_HEIGHT = 54 };

typedef struct {
    LevelLine line;
    TextField field;
    bool has_changed, is_full;
} WordsDialog;

static const struct {
    const char *name, *purpose;
} lines[LINE_COUNT] = {
    [LINE_TITLE] = {"Title", "What the level is called"},
    [LINE_TIP] = {"Tip", "The player sees this from the start"},
    [LINE_FIRST_HINT] = {"First hint", "A nudge. Only a file carries hints"},
    [LINE_SECOND_HINT] = {"Second hint", "Plainer help. Only a file carries hints"},
};

static WordsDialog *dialog_of(const Game *game)
{
    return game->screen_states[SCREEN_WORDS_DIALOG];
}

const char *line_name(LevelLine line)
{
    return lines[line].name;
}

char *line_of(Level *level, LevelLine line, size_t *size)
{
    *size = line == LINE_TITLE ? sizeof level->title : LEVEL_LINE_SIZE;
    char *const buffers[LINE_COUNT] = {level->title, level->tip, level->hints[0], level->hints[1]};
    return buffers[line];
}

bool editor_set_line(Game *game, LevelLine line, const char *text, bool continues)
{
    Level level = editor_of(game)->level;
    size_t size;
    char *buffer = line_of(&level, line, &size);
    plain_line_copy(buffer, size, text);
    if (!*level.title)
        snprintf(level.title, sizeof level.title, "Untitled");
    return editor_change(game, &level, continues);
}

void open_words_dialog(Game *game, LevelLine line)
{
    WordsDialog *dialog = dialog_of(game);
    size_t size;
    const char *text = line_of(&editor_of(game)->level, line, &size);
    *dialog = (WordsDialog){.line = line};
    text_field_begin(&dialog->field, text, size);
    game_open_screen(game, SCREEN_WORDS_DIALOG);
}

static void apply(Game *game)
{
    WordsDialog *dialog = dialog_of(game);
    dialog->has_changed |= editor_set_line(game, dialog->line, dialog->field.text, dialog->has_changed);
}

static void on_type(Game *game, const Command *command)
{
    dialog_of(game)->is_full = !text_field_type(&dialog_of(game)->field, (uint32_t)command->x);
    apply(game);
}

static void on_key(Game *game, const Command *command)
{
    text_field_press(&dialog_of(game)->field, (TextKey)argument(command));
    dialog_of(game)->is_full = false;
    apply(game);
}

static void on_done(Game *game, const Command *command)
{
    (void)command;
    game_close_screen(game, SCREEN_WORDS_DIALOG);
}

enum { WORDS_TYPE, WORDS_DONE };

// clang-format off
static const Action words_actions[] = {
    [WORDS_TYPE] = {"words-type", NULL,    NULL, ON_PRESS, IN_OWNER, on_type, 0, NULL},
    [WORDS_DONE] = {"words-done", "Enter", "a",  ON_PRESS, IN_OWNER, on_done, 0, "Finish typing"},
    TEXT_KEY_ACTIONS("words", on_key),
};
// clang-format on

static void draw(const Ui *ui)
{
    const WordsDialog *dialog = dialog_of(ui->game);
    Rect body = ui_sheet(ui, lines[dialog->line].name, WIDTH, HEIGHT);
    ui_text_field(ui, cut_top(&body, FIELD_HEIGHT), &dialog->field);
    Rect foot = cut_bottom(&body, UI_ROW);
    const Button done = {ICON_DONE, "Done", command_for(&words_actions[WORDS_DONE]), .style = BUTTON_PRIMARY};
    ui_button(ui, cut_right(&foot, ui_button_width(ui, &done)), &done);
    ui_print_within(ui, foot.x, rect_centre(foot).y,
                    ui_style(14, dialog->is_full ? UI_BAD : UI_DIM, ALIGN_LEFT), foot.width,
                    dialog->is_full ? "There is no room for more" : lines[dialog->line].purpose);
}

const Screen words_dialog_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .actions = {"Typing a title", words_actions, sizeof words_actions / sizeof *words_actions},
    .typing = &words_actions[WORDS_TYPE],
    .state_size = sizeof(WordsDialog),
};
