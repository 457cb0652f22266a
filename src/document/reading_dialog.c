/* The form that asks how to read a map file: its answers, its actions and its layout. */
#include "base/text.h"
#include "document/dialogs.h"
#include "game/screen.h"
#include "ui/widgets.h"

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

/* 0 if the file's length does not tell. "Auto" assumes 16-bit samples, the most common. */
static int64_t cell_count(const ReadingForm *form)
{
    const int64_t sizes[ANSWERS_A_CHOICE] = {form->bytes % 2 == 0 ? 2 : 1, 1, 2, 2, 4};
    const int64_t size = sizes[form->answers[CHOICE_SAMPLES]];
    return form->bytes % size == 0 ? form->bytes / size : 0;
}

/* 2^n or 2^n + 1, as game engines use. */
static bool is_usual_side(int64_t side)
{
    const int64_t even = side & ~(int64_t)1;
    return (even & (even - 1)) == 0;
}

int reading_shapes(const ReadingForm *form, Size shapes[MAX_READING_SHAPES])
{
    const int64_t cells = cell_count(form);
    int count = 0;
    /* First the squarest shapes with a usual side, then the squarest of the rest, each either way round. */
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

/* Fills in the height, if the width divides the number of cells. */
static void fit_height(ReadingForm *form)
{
    const int width = side_in(form, FIELD_WIDTH);
    const int64_t cells = cell_count(form);
    if (cells > 0)
        set_side(form, FIELD_HEIGHT, width > 0 && cells % width == 0 ? cells / width : 0);
}

static void after_typing(ReadingForm *form)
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
    after_typing(form);
}

static void on_erase(Game *game, const Command *command)
{
    (void)command;
    ReadingForm *form = reading_form_of(game);
    erase_key(form->fields[form->field]);
    after_typing(form);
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

/* Drawing: the questions, with a keypad beside them, or under them on a phone. */

enum { ROW = 40, ROW_GAP = 4, LABEL_WIDTH = 66, FORM_WIDTH = 440, KEYPAD_WIDTH = 230, KEYPAD_HEIGHT = 250 };

static Command answer_command(ReadingChoice choice, int answer)
{
    return command_with(&reading_actions[READING_CHOOSE], (int)choice * ANSWERS_A_CHOICE + answer);
}

/* Returns the room beside the label. */
static Rect cut_row(const Ui *ui, Rect *body, const char *label, float height)
{
    Rect row = cut_top(body, height);
    row.height -= ROW_GAP;
    const Rect left = cut_left(&row, LABEL_WIDTH);
    ui_print(ui, left.x, rect_centre(left).y, ui_style(14, UI_DIM, ALIGN_LEFT), "%s", label);
    return row;
}

static void draw_choice(const Ui *ui, Rect row, ReadingChoice choice)
{
    const ReadingForm *form = reading_form_of(ui->game);
    Button tabs[ANSWERS_A_CHOICE];
    int count = 0;
    for (; count < ANSWERS_A_CHOICE && reading_answers[choice][count].label; count++)
        tabs[count] = (Button){.label = reading_answers[choice][count].label,
                               .command = answer_command(choice, count),
                               .chosen = form->answers[choice] == count};
    ui_tabs(ui, row, tabs, count);
}

static void draw_switch(const Ui *ui, Rect row, ReadingChoice choice)
{
    const bool on = reading_form_of(ui->game)->answers[choice];
    ui_toggle(ui, row,
              &(Button){.label = reading_answers[choice][1].label,
                        .command = answer_command(choice, !on),
                        .chosen = on});
}

static void draw_field(const Ui *ui, Rect rect, ReadingField field, const char *text, const char *if_empty)
{
    const bool is_active = reading_form_of(ui->game)->field == field;
    ui_button_face(
        ui, rect,
        &(Button){.command = command_with(&reading_actions[READING_FIELD], (int)field), .chosen = is_active});
    const vec2s centre = rect_centre(rect);
    const char *shown = *text ? text : if_empty;
    const TextStyle style = ui_style(15, *text ? UI_TEXT : UI_DIM, ALIGN_CENTRE);
    const float room = rect.width - 12;
    const float width =
        ui_print_within(ui, centre.x, centre.y, ui_shrink_to_fit(ui, style, room, shown), room, shown);
    if (is_active)
        canvas_box(ui->canvas,
                   (Rect){centre.x + (*text ? width / 2 + 2 : -width / 2 - 4), centre.y - 9, 1.5F, 18}, 0,
                   UI_ACCENT);
}

static void draw_size(const Ui *ui, Rect *body, float height)
{
    const ReadingForm *form = reading_form_of(ui->game);
    Rect row = cut_row(ui, body, "Size", height);
    const float width = row.width / 2 - 14;
    draw_field(ui, cut_left(&row, width), FIELD_WIDTH, form->fields[FIELD_WIDTH], "width");
    draw_field(ui, cut_right(&row, width), FIELD_HEIGHT, form->fields[FIELD_HEIGHT], "height");
    ui_print(ui, rect_centre(row).x, rect_centre(row).y, ui_style(15, UI_DIM, ALIGN_CENTRE), "×");

    Size shapes[MAX_READING_SHAPES];
    const int count = reading_shapes(form, shapes);
    row = cut_row(ui, body, count > 0 ? "Try" : "", height);
    for (int i = 0; i < count; i++) {
        char label[32];
        snprintf(label, sizeof label, "%d×%d", shapes[i].width, shapes[i].height);
        ui_button(ui, rect_cell(row, MAX_READING_SHAPES, 1, ROW_GAP, i),
                  &(Button){.label = label, .command = command_with(&reading_actions[READING_SHAPE], i)});
    }
}

static void draw_no_data(const Ui *ui, Rect row)
{
    const ReadingForm *form = reading_form_of(ui->game);
    const int answer = form->answers[CHOICE_NO_DATA];
    draw_field(ui, cut_right(&row, row.width / 2 - 14), FIELD_NO_DATA,
               answer == NO_DATA_TYPED ? form->fields[FIELD_NO_DATA] : "", "a value");
    cut_right(&row, UI_GAP);
    Button tabs[NO_DATA_TYPED];
    for (int i = 0; i < NO_DATA_TYPED; i++)
        tabs[i] = (Button){.label = reading_answers[CHOICE_NO_DATA][i].label,
                           .command = answer_command(CHOICE_NO_DATA, i),
                           .chosen = answer == i};
    ui_tabs(ui, row, tabs, NO_DATA_TYPED);
}

static int row_count(const ReadingForm *form)
{
    return 2 + 4 * form->is_raw + form->is_picture + 2 * form->has_layers;
}

static void draw_questions(const Ui *ui, Rect body)
{
    const ReadingForm *form = reading_form_of(ui->game);
    const float height = min_float(ROW + ROW_GAP, body.height / (float)row_count(form));
    if (form->is_raw) {
        draw_size(ui, &body, height);
        draw_choice(ui, cut_row(ui, &body, "Samples", height), CHOICE_SAMPLES);
        draw_choice(ui, cut_row(ui, &body, "Bytes", height), CHOICE_BYTE_ORDER);
    }
    if (form->is_picture)
        draw_choice(ui, cut_row(ui, &body, "Colours", height), CHOICE_ENCODING);
    draw_no_data(ui, cut_row(ui, &body, "No data", height));
    draw_switch(ui, cut_top(&body, height), CHOICE_INVERT);
    if (form->has_layers) {
        draw_switch(ui, cut_top(&body, height), CHOICE_IGNORE_ALPHA);
        draw_switch(ui, cut_top(&body, height), CHOICE_AS_STORED);
    }
}

static void draw_keypad(const Ui *ui, Rect rect)
{
    Rect last_row = cut_bottom(&rect, UI_ROW);
    cut_bottom(&rect, 6);
    ui_keypad(ui, rect, &reading_actions[READING_TYPE]);
    ui_button(
        ui, cut_left(&last_row, (rect.width - 12) / 3),
        &(Button){ICON_PREVIOUS, .command = command_for(&reading_actions[READING_ERASE]), .tip = "Erase"});
    cut_left(&last_row, 6);
    ui_button(ui, last_row,
              &(Button){ICON_DONE, "Open", .command = command_for(&reading_actions[READING_ACCEPT]),
                        .style = BUTTON_PRIMARY,
                        .disabled = !reading_form_is_complete(reading_form_of(ui->game))});
}

static void draw(const Ui *ui)
{
    const ReadingForm *form = reading_form_of(ui->game);
    const bool is_upright = ui->height > ui->width;
    const float width = min_float(FORM_WIDTH + 2 * UI_PADDING + (is_upright ? 0 : KEYPAD_WIDTH + UI_PADDING),
                                  ui->width - UI_MARGIN);
    const ShownText reason = ui_shown_text(form->reason);
    const TextStyle style = {14, UI_DIM, ALIGN_LEFT, width - 2 * UI_PADDING};
    const float reason_height = canvas_measure(ui->canvas, style, reason.chars).y + 14;
    const float questions = (float)(row_count(form) * (ROW + ROW_GAP));
    const float rest = is_upright ? questions + UI_GAP + KEYPAD_HEIGHT : max_float(questions, KEYPAD_HEIGHT);

    Rect body = ui_sheet(ui, form->name, width, UI_ROW + 2 * UI_GAP + reason_height + rest + UI_PADDING);
    canvas_text(ui->canvas, body.x, cut_top(&body, reason_height).y + 6, style, reason.chars);
    const Rect keypad = is_upright ? cut_bottom(&body, min_float(KEYPAD_HEIGHT, 0.48F * body.height))
                                   : cut_right(&body, min_float(KEYPAD_WIDTH, body.width / 3));
    (is_upright ? cut_bottom : cut_right)(&body, is_upright ? UI_GAP : UI_PADDING);
    draw_questions(ui, body);
    draw_keypad(ui, keypad);
}

const Screen reading_dialog_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, reading_actions, READING_ACTION_COUNT},
    .state_size = sizeof(ReadingForm),
};
