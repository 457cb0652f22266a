#include "game/screens/reading_dialog.h"

#include "base/text.h"

#include <stdio.h>

enum { LONGEST_ASPECT = 16 };

// clang-format off
const ReadingAnswer reading_answers[CHOICE_COUNT][ANSWERS_A_CHOICE] = {
    [CHOICE_SAMPLES]      = {{"Auto", NULL}, {"8-bit", "--raw-type=u8"}, {"16-bit", "--raw-type=u16"},
                             {"Signed 16", "--raw-type=i16"}, {"Float", "--raw-type=f32"}},
    [CHOICE_BYTE_ORDER]   = {{"Auto", NULL}, {"Little-endian", "--byte-order=little"}, {"Big-endian", "--byte-order=big"}},
    [CHOICE_ENCODING]     = {{"Auto", NULL}, {"Brightness", "--encoding=value"}, {"Terrarium", "--encoding=terrarium"},
                             {"Terrain-RGB", "--encoding=terrain-rgb"}},
    [CHOICE_NO_DATA]      = {{"Auto", NULL}, {"None", "--no-data=none"}, {"Value", NULL}},
    [CHOICE_INVERT]       = {{"", NULL}, {"Dark is high", "--invert"}},
    [CHOICE_IGNORE_ALPHA] = {{"", NULL}, {"Transparent cells keep their heights", "--ignore-alpha"}},
    [CHOICE_AS_STORED]    = {{"", NULL}, {"Do not turn it as the file asks", "--as-stored"}},
};
// clang-format on

/* 0 if the length does not tell. Left to guess, samples of 16 bits are the most usual. */
static int64_t cell_count(const ReadingForm *form)
{
    const int64_t sizes[ANSWERS_A_CHOICE] = {form->bytes % 2 == 0 ? 2 : 1, 1, 2, 2, 4};
    const int64_t size = sizes[form->answers[CHOICE_SAMPLES]];
    return form->bytes % size == 0 ? form->bytes / size : 0;
}

/* 2^n or 2^n + 1, as game engines have them. */
static bool is_usual_side(int64_t side)
{
    const int64_t even = side & ~(int64_t)1;
    return (even & (even - 1)) == 0;
}

int reading_shapes(const ReadingForm *form, Size shapes[MAX_READING_SHAPES])
{
    const int64_t cells = cell_count(form);
    int count = 0;
    /* First the squarest with a usual side, then the squarest of the rest. Each may lie either way. */
    for (int pass = 0; pass < 2; pass++) {
        const int most = pass == 0 ? MAX_READING_SHAPES / 2 : MAX_READING_SHAPES;
        for (int64_t height = (int64_t)sqrt((double)cells); height > 0 && count < most; height--) {
            const int64_t width = cells / height;
            if (width > min_int(HEIGHTMAP_MAX_SIDE, LONGEST_ASPECT * (int)height))
                break;
            const bool is_listed = count > 0 && shapes[0].width == width;
            if (cells % height != 0 || is_listed ||
                (pass == 0 && !is_usual_side(width) && !is_usual_side(height)))
                continue;
            shapes[count++] = (Size){(int)width, (int)height};
            if (width != height && count < MAX_READING_SHAPES)
                shapes[count++] = (Size){(int)height, (int)width};
        }
    }
    return count;
}

static int side_in(const ReadingForm *form, ReadingField field)
{
    int64_t side;
    return parse_integer(form->fields[field], &side) && side > 0 && side <= HEIGHTMAP_MAX_SIDE ? (int)side
                                                                                               : 0;
}

bool reading_form_is_complete(const ReadingForm *form)
{
    double number;
    const bool has_size = *form->fields[FIELD_WIDTH] || *form->fields[FIELD_HEIGHT];
    return (!has_size || (side_in(form, FIELD_WIDTH) && side_in(form, FIELD_HEIGHT))) &&
           (form->answers[CHOICE_NO_DATA] != NO_DATA_TYPED ||
            parse_number(form->fields[FIELD_NO_DATA], &number));
}

static void set_side(ReadingForm *form, ReadingField field, int64_t side)
{
    snprintf(form->fields[field], sizeof form->fields[field], "%.0d",
             side <= HEIGHTMAP_MAX_SIDE ? (int)side : 0);
}

/* The height follows from a width that divides the file. */
static void fit_height(ReadingForm *form)
{
    const int width = side_in(form, FIELD_WIDTH);
    const int64_t cells = cell_count(form);
    if (cells > 0)
        set_side(form, FIELD_HEIGHT, width > 0 && cells % width == 0 ? cells / width : 0);
}

static void follow_edit(ReadingForm *form)
{
    form->replaces = false;
    if (form->field == FIELD_WIDTH)
        fit_height(form);
    else if (form->field == FIELD_NO_DATA)
        form->answers[CHOICE_NO_DATA] = *form->fields[FIELD_NO_DATA] ? NO_DATA_TYPED : NO_DATA_GUESSED;
}

static void on_type(Game *game, const Command *command)
{
    ReadingForm *form = reading_form_of(game);
    const char key = typed_key(command->x);
    if (form->field != FIELD_NO_DATA && (key == '-' || key == '.'))
        return;
    if (form->replaces)
        *form->fields[form->field] = '\0';
    type_key(form->fields[form->field], form->field == FIELD_NO_DATA ? sizeof *form->fields : sizeof "65536",
             key);
    follow_edit(form);
}

static void on_erase(Game *game, const Command *command)
{
    (void)command;
    ReadingForm *form = reading_form_of(game);
    erase_key(form->fields[form->field]);
    follow_edit(form);
}

static void go_to_field(ReadingForm *form, int field)
{
    form->field = form->is_raw ? (ReadingField)wrap(field, FIELD_COUNT) : FIELD_NO_DATA;
    form->replaces = true;
}

static void on_next_field(Game *game, const Command *command)
{
    (void)command;
    go_to_field(reading_form_of(game), (int)reading_form_of(game)->field + 1);
}

static void on_field(Game *game, const Command *command)
{
    ReadingForm *form = reading_form_of(game);
    go_to_field(form, command->x);
    if (form->field == FIELD_NO_DATA)
        form->answers[CHOICE_NO_DATA] = NO_DATA_TYPED;
}

static void on_choose(Game *game, const Command *command)
{
    ReadingForm *form = reading_form_of(game);
    const int place = wrap(command->x, CHOICE_COUNT * ANSWERS_A_CHOICE);
    const int choice = place / ANSWERS_A_CHOICE, answer = place % ANSWERS_A_CHOICE;
    if (!reading_answers[choice][answer].label)
        return;
    form->answers[choice] = answer;
    if (choice == CHOICE_SAMPLES && answer > 0)
        fit_height(form);
}

static void on_shape(Game *game, const Command *command)
{
    ReadingForm *form = reading_form_of(game);
    Size shapes[MAX_READING_SHAPES];
    if (command->x < 0 || command->x >= reading_shapes(form, shapes))
        return;
    set_side(form, FIELD_WIDTH, shapes[command->x].width);
    set_side(form, FIELD_HEIGHT, shapes[command->x].height);
    form->replaces = true;
}

// clang-format off
const Action reading_actions[] = {
    [READING_TYPE]       = {"reading-type",       TYPING_ACTION_KEYS, NULL,    ON_PRESS, IN_OWNER, on_type,       0, NULL},
    [READING_ERASE]      = {"reading-erase",      "Backspace",        "x",     REPEATS,  IN_OWNER, on_erase,      0, NULL},
    [READING_NEXT_FIELD] = {"reading-next-field", "Tab X",            "y",     ON_PRESS, IN_OWNER, on_next_field, 0, NULL},
    [READING_FIELD]      = {"reading-field",      NULL,               NULL,    ON_PRESS, IN_OWNER, on_field,      0, NULL},
    [READING_CHOOSE]     = {"reading-choose",     NULL,               NULL,    ON_PRESS, IN_OWNER, on_choose,     0, NULL},
    [READING_SHAPE]      = {"reading-shape",      NULL,               NULL,    ON_PRESS, IN_OWNER, on_shape,      0, NULL},
    [READING_ACCEPT]     = {"reading-accept",     "Enter",            "start", ON_PRESS, IN_OWNER, NULL,          0, NULL},
};
// clang-format on

const Screen reading_dialog_screen = {
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, reading_actions, READING_ACTION_COUNT},
    .state_size = sizeof(ReadingForm),
};
