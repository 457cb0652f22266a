#include "game/screens/height_dialog.h"

#include "base/maths.h"
#include "base/text.h"
#include "game/modes/sculpt/sculpt.h"
#include "terrain/units.h"

#include <string.h>

static void on_type(Game *game, const Command *command)
{
    TypedHeight *typed = typed_height_of(game);
    const size_t length = strlen(typed->text);
    const char key = HEIGHT_KEYS[wrap(command->x, sizeof HEIGHT_KEYS - 1)];
    const bool misplaced = (key == '-' && length > 0) || (key == '.' && strchr(typed->text, '.'));
    if (misplaced || length + 1 == sizeof typed->text)
        return;
    typed->text[length] = key;
    typed->text[length + 1] = '\0';
}

static void on_erase(Game *game, const Command *command)
{
    (void)command;
    char *text = typed_height_of(game)->text;
    if (*text)
        text[strlen(text) - 1] = '\0';
}

/* With no number, the brush goes back to the height at which each stroke starts. */
static void on_accept(Game *game, const Command *command)
{
    (void)command;
    double shown;
    const bool is_number = parse_number(typed_height_of(game)->text, &shown);
    sculptor_of(game)->typed_level = is_number ? height_from_shown(&game->terrain->map, shown) : NAN;
    *typed_height_of(game) = (TypedHeight){0};
    game_close_screen(game, SCREEN_HEIGHT_DIALOG);
}

// clang-format off
const Action height_actions[] = {
    [HEIGHT_TYPE]   = {"type-height",   "1 2 3 4 5 6 7 8 9 - 0 .", NULL,    ON_PRESS, IN_OWNER, on_type,   0, NULL},
    [HEIGHT_ERASE]  = {"erase-height",  "Backspace",               "x",     REPEATS,  IN_OWNER, on_erase,  0, NULL},
    [HEIGHT_ACCEPT] = {"accept-height", "Enter",                   "start", ON_PRESS, IN_OWNER, on_accept, 0, NULL},
};
// clang-format on

const Screen height_dialog_screen = {
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, height_actions, HEIGHT_ACTION_COUNT},
    .state_size = sizeof(TypedHeight),
};
