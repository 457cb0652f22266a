#include "game/number_pad.h"

#include "base/text.h"
#include "ui/widgets.h"

#include <stdio.h>

double number_field_fit(const NumberField *field, double value)
{
    return clamp_double(field->is_whole ? round(value) : value, field->least, field->most);
}

/* The next stop below or above `value`, or `value` itself at the end. */
static double next_stop(const NumberField *field, double value, int way)
{
    if (field->steps[0] == 0)
        return number_field_fit(field, value + way);
    double next = value;
    for (const float *stop = field->steps; *stop > 0; stop++) {
        if (way > 0 && *stop > value)
            return *stop;
        if (way < 0 && *stop < value)
            next = *stop;
    }
    return next;
}

static Command step_command(const NumberField *field, const Action *action, int index, double value, int way)
{
    const double next = next_stop(field, value, way);
    return (Command){.action = next == value ? NULL : action, .x = index, .amount = (float)next};
}

void number_field_draw(const Ui *ui, Rect rect, const NumberField *field, const Action *actions, int index,
                       double value, const char *text)
{
    char number[32];
    snprintf(number, sizeof number, "%.7g%s", value, field->unit);
    ui_stepper(ui, rect,
               &(Stepper){field->label, text ? text : number,
                          .less = step_command(field, &actions[FIELD_LESS], index, value, -1),
                          .more = step_command(field, &actions[FIELD_MORE], index, value, 1),
                          .type = command_with(&actions[FIELD_TYPE], index)});
}

/* What was typed before Esc is still there when the same field is opened again. */
void number_pad_open(Game *game, const NumberField *field, NumberTaker *take, int index)
{
    NumberPad *pad = number_pad_of(game);
    if (pad->take != take || pad->index != index)
        *pad = (NumberPad){.take = take, .index = index};
    pad->field = *field;
    game_open_screen(game, SCREEN_NUMBER_PAD);
}

static double typed_value(const NumberPad *pad)
{
    double value;
    return parse_number(pad->text, &value) ? value : NAN;
}

static bool is_acceptable(const NumberPad *pad)
{
    const double value = typed_value(pad);
    return isnan(value) || number_field_fit(&pad->field, value) == value;
}

static void clear_and_close(Game *game)
{
    *number_pad_of(game) = (NumberPad){.field = {.label = "", .unit = "", .when_empty = ""}};
    game_close_screen(game, SCREEN_NUMBER_PAD);
}

static void on_type(Game *game, const Command *command)
{
    NumberPad *pad = number_pad_of(game);
    type_key(pad->text, sizeof pad->text, typed_key(command->x));
}

static void on_erase(Game *game, const Command *command)
{
    (void)command;
    erase_key(number_pad_of(game)->text);
}

static void on_accept(Game *game, const Command *command)
{
    (void)command;
    const NumberPad *pad = number_pad_of(game);
    if (!is_acceptable(pad))
        return;
    pad->take(game, pad->index, typed_value(pad));
    clear_and_close(game);
}

/* PAD_TYPE carries an index into TYPED_KEYS. Recordings know these by the keypad's first use, a height. */
enum { PAD_TYPE, PAD_ERASE, PAD_ACCEPT, PAD_ACTION_COUNT };

// clang-format off
static const Action pad_actions[] = {
    [PAD_TYPE]   = {"type-height",   TYPING_ACTION_KEYS, NULL,    ON_PRESS, IN_OWNER, on_type,   0, NULL},
    [PAD_ERASE]  = {"erase-height",  "Backspace",        "x",     REPEATS,  IN_OWNER, on_erase,  0, NULL},
    [PAD_ACCEPT] = {"accept-height", "Enter",            "start", ON_PRESS, IN_OWNER, on_accept, 0, NULL},
};
// clang-format on

static void draw(const Ui *ui)
{
    const NumberPad *pad = number_pad_of(ui->game);
    const NumberField *field = &pad->field;
    Rect body = ui_sheet(ui, field->label, 300, 390);
    Rect line = cut_top(&body, UI_ROW);
    ui_button(ui, cut_right(&line, UI_ROW),
              &(Button){ICON_PREVIOUS, .command = command_for(&pad_actions[PAD_ERASE]), .tip = "Erase"});
    if (*pad->text)
        ui_print(ui, line.x, rect_centre(line).y, ui_style(22, UI_HEADING, ALIGN_LEFT), "%s%s", pad->text,
                 field->unit);
    else
        ui_print(ui, line.x, rect_centre(line).y, ui_style(15, UI_DIM, ALIGN_LEFT), "%s", field->when_empty);

    const Rect accept = cut_bottom(&body, UI_ROW);
    cut_top(&body, UI_GAP);
    cut_bottom(&body, UI_GAP);
    ui_keypad(ui, body, &pad_actions[PAD_TYPE]);
    if (is_acceptable(pad))
        ui_button(ui, accept,
                  &(Button){ICON_DONE, "Use it", .command = command_for(&pad_actions[PAD_ACCEPT]),
                            .style = BUTTON_PRIMARY});
    else
        ui_print(ui, rect_centre(accept).x, rect_centre(accept).y, ui_style(15, UI_DIM, ALIGN_CENTRE),
                 "%s %.7g to %.7g%s", field->is_whole ? "A whole number," : "From", field->least, field->most,
                 field->unit);
}

const Screen number_pad_screen = {
    .draw = draw,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, pad_actions, PAD_ACTION_COUNT},
    .state_size = sizeof(NumberPad),
    .forget_map = clear_and_close,
};
