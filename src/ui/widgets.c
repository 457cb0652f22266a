/* Buttons, tabs, toggles, sliders and the number keypad. */
#include "ui/widgets.h"

#include "base/maths.h"

#include <string.h>

enum { LABEL_SIZE = 15, SMALL_LABEL_SIZE = 13, SIDE_PADDING = 14, FINE_STEPS = 48 };

static const float RADIUS = 14, DIMMED = 0.38F, KNOB_RADIUS = 9, ROUND_LIFT = 5.5F;

typedef struct {
    bool hovered, pressed, focused;
} Interaction;

static bool is_accepted(const Ui *ui, Command first, Command command)
{
    const Action *action = first.action ? first.action : command.action;
    return action && ui->accepts(ui->game, action);
}

static bool is_enabled(const Ui *ui, const Button *button)
{
    return !button->disabled && is_accepted(ui, button->first, button->command);
}

static Interaction add_control(const Ui *ui, Hotspot hotspot, const char *tip)
{
    SDL_utf8strlcpy(hotspot.tip, tip ? tip : "", sizeof hotspot.tip);
    const HotspotId id = ui_hotspot(ui, hotspot);
    const Hotspots *all = ui->hotspots;
    return (Interaction){id == all->hovered, id == all->pressed, id == all->focused};
}

static Interaction add_button(const Ui *ui, Rect rect, const Button *button)
{
    if (!is_enabled(ui, button))
        return (Interaction){0};
    const Action *shortcut = button->shortcut ? button->shortcut : button->command.action;
    if (shortcut && !shortcut->keys)
        shortcut = NULL;
    const Hotspot hotspot = {.kind = HOTSPOT_BUTTON,
                             .rect = rect,
                             .first = button->first,
                             .command = button->command,
                             .is_default = button->style == BUTTON_PRIMARY,
                             .shortcut = shortcut};
    /* The label serves as a tip only when there is a key to show with it. */
    const char *tip = button->tip;
    if (!tip && shortcut)
        tip = button->label;
    return add_control(ui, hotspot, tip);
}

static const Rgba CORAL_FACES[] = {{238, 96, 68, 255}, {248, 116, 84, 255}, {214, 78, 54, 255}};

/* An index into a table of faces: at rest, pointed at, or pressed. */
static int emphasis_of(Interaction state)
{
    return state.pressed ? 2 : state.hovered || state.focused;
}

static Rgba face_colour(const Button *button, Interaction state)
{
    const int emphasis = emphasis_of(state);
    static const uint8_t plain[] = {34, 62, 86}, quiet[] = {0, 40, 70}, chosen[] = {44, 62, 84};
    if (button->style == BUTTON_PRIMARY)
        return CORAL_FACES[emphasis];
    if (button->chosen)
        return (Rgba){255, 124, 84, chosen[emphasis]};
    return (Rgba){206, 144, 96, button->style == BUTTON_QUIET ? quiet[emphasis] : plain[emphasis]};
}

static Interaction draw_face(const Ui *ui, Rect rect, const Button *button)
{
    const Interaction state = add_button(ui, rect, button);
    const Rgba colour = with_alpha(face_colour(button, state), is_enabled(ui, button) ? 1 : DIMMED);
    if (colour.a > 0)
        canvas_box(ui->canvas, rect_inset(rect, state.pressed ? 1.5F : 0), RADIUS, colour);
    if (button->chosen)
        canvas_frame(ui->canvas, rect, RADIUS, 2, UI_ACCENT);
    if (state.focused)
        canvas_frame(ui->canvas, rect_inset(rect, -2), RADIUS + 2, 2, UI_TEXT);
    return state;
}

bool ui_button_face(const Ui *ui, Rect rect, const Button *button)
{
    const Interaction state = draw_face(ui, rect, button);
    return state.hovered || state.pressed || state.focused;
}

static Rgba ink_colour(const Ui *ui, const Button *button)
{
    Rgba colour = button->chosen ? UI_HEADING : UI_TEXT;
    if (button->style == BUTTON_PRIMARY)
        colour = UI_INK;
    return with_alpha(colour, is_enabled(ui, button) ? 1 : DIMMED);
}

static float content_width(const Ui *ui, const Button *button)
{
    if (!button->label)
        return ICON_SIZE;
    const float text = canvas_measure(ui->canvas, ui_style(LABEL_SIZE, UI_TEXT, ALIGN_LEFT), button->label).x;
    return button->icon ? ICON_SIZE + UI_GAP + text : text;
}

float ui_button_width(const Ui *ui, const Button *button)
{
    return button->label ? content_width(ui, button) + 2 * SIDE_PADDING : UI_ROW;
}

void ui_button(const Ui *ui, Rect rect, const Button *button)
{
    vec2s centre = rect_centre(rect);
    centre.y += draw_face(ui, rect, button).pressed ? 1 : 0;
    const Rgba ink = ink_colour(ui, button);
    if (button->icon && button->label && rect.height > UI_ROW) {
        ui_icon(ui, button->icon, (vec2s){{centre.x, centre.y - 9}}, ICON_SIZE, ink);
        const TextStyle style =
            ui_shrink_to_fit(ui, ui_style(SMALL_LABEL_SIZE, ink, ALIGN_CENTRE), rect.width, button->label);
        ui_print_within(ui, centre.x, centre.y + 15, style, rect.width, button->label);
        return;
    }
    const float width = min_float(content_width(ui, button), rect.width - 4);
    Rect content = rect_around(centre, width, rect.height);
    if (button->icon) {
        ui_icon(ui, button->icon, rect_centre(cut_left(&content, ICON_SIZE)), ICON_SIZE, ink);
        cut_left(&content, UI_GAP);
    }
    if (!button->label)
        return;
    const TextStyle style =
        ui_shrink_to_fit(ui, ui_style(LABEL_SIZE, ink, ALIGN_LEFT), content.width + 1, button->label);
    ui_print_within(ui, content.x, centre.y, style, content.width + 1, button->label);
}

static void draw_round_face(const Ui *ui, Rect rect, const Button *button, Interaction state)
{
    static const Rgba cream[] = {{255, 250, 240, 255}, {255, 236, 218, 255}, {246, 220, 200, 255}};
    static const Rgba glass[] = {{58, 46, 92, 110}, {58, 46, 92, 150}, {58, 46, 92, 190}};
    const int emphasis = emphasis_of(state);
    const float alpha = is_enabled(ui, button) ? 1 : 0.6F, radius = rect.height;
    if (button->chosen || button->style == BUTTON_PRIMARY) {
        canvas_raised_box(ui->canvas, rect, radius, ROUND_LIFT, with_alpha(UI_SOLID, alpha));
        canvas_box(ui->canvas, rect_inset(rect, 4), radius, with_alpha(CORAL_FACES[emphasis], alpha));
    } else if (button->style == BUTTON_QUIET) {
        canvas_box(ui->canvas, rect, radius, with_alpha(glass[emphasis], alpha));
        canvas_frame(ui->canvas, rect, radius, 1.5F, with_alpha(UI_INK, 0.4F * alpha));
    } else {
        canvas_raised_box(ui->canvas, rect, radius, ROUND_LIFT, with_alpha(cream[emphasis], alpha));
    }
    if (state.focused) {
        canvas_frame(ui->canvas, rect_inset(rect, -5), radius, 5, UI_INK);
        canvas_frame(ui->canvas, rect_inset(rect, -3), radius, 3, UI_TEXT);
    }
}

void ui_round_button(const Ui *ui, Rect rect, const Button *button)
{
    const Interaction state = add_button(ui, rect, button);
    draw_round_face(ui, rect_inset(rect, state.pressed ? 1.5F : state.hovered ? -1.5F : 0), button, state);

    const bool on_cream = button->style == BUTTON_PLAIN && !button->chosen;
    const Rgba ink = with_alpha(on_cream ? UI_TEXT : UI_INK, is_enabled(ui, button) ? 1 : DIMMED);
    const float size = max_float(roundf(rect.height * (button->label ? 0.42F : 0.54F)), ICON_SIZE);
    if (!button->label) {
        if (button->icon)
            ui_icon(ui, button->icon, rect_centre(rect), size, ink);
        return;
    }
    const float lead = button->icon ? 1.25F * size : 0, room = rect.width - lead - rect.height / 2;
    const TextStyle style = ui_shrink_to_fit(
        ui, ui_style(max_float(0.4F * rect.height, LABEL_SIZE), ink, ALIGN_LEFT), room, button->label);
    const float width = min_float(canvas_measure(ui->canvas, style, button->label).x, room);
    Rect content = rect_around(rect_centre(rect), lead + width, rect.height);
    if (button->icon == ICON_NEXT) {
        ui_icon(ui, ICON_NEXT, rect_centre(cut_right(&content, 0.6F * size)), size,
                on_cream ? UI_ACCENT : ink);
    } else if (button->icon) {
        ui_icon(ui, button->icon, rect_centre(cut_left(&content, 0.8F * size)), size, ink);
        cut_left(&content, lead - 0.8F * size);
    }
    ui_title(ui, content.x, rect_centre(rect).y, style, room, button->label);
}

static Button without_icon_if(Button button, bool drop_icon)
{
    button.icon = drop_icon && button.label ? ICON_NONE : button.icon;
    return button;
}

static float row_width(const Ui *ui, const Button *buttons, int count, bool drop_icons)
{
    float width = -UI_GAP;
    for (int i = 0; i < count; i++) {
        const Button button = without_icon_if(buttons[i], drop_icons);
        width += button.absent ? 0 : ui_button_width(ui, &button) + UI_GAP;
    }
    return width;
}

void ui_button_row(const Ui *ui, Rect rect, Align align, const Button *buttons, int count)
{
    const bool drop_icons =
        row_width(ui, buttons, count, false) > rect.width + (float)count * SIDE_PADDING / 2;
    const float width = row_width(ui, buttons, count, drop_icons);
    const float squeeze = min_float(rect.width / width, 1);
    cut_left(&rect, (rect.width - squeeze * width) * (float)align / 2);
    for (int i = 0; i < count; i++) {
        const Button button = without_icon_if(buttons[i], drop_icons);
        if (button.absent)
            continue;
        ui_button(ui, cut_left(&rect, squeeze * ui_button_width(ui, &button)), &button);
        cut_left(&rect, squeeze * UI_GAP);
    }
}

void ui_tabs(const Ui *ui, Rect rect, const Button *tabs, int count)
{
    canvas_box(ui->canvas, rect, RADIUS + 2, with_alpha(UI_WELL, 0.4F));
    for (int i = 0; i < count; i++) {
        Button tab = tabs[i];
        tab.style = BUTTON_QUIET;
        ui_button(ui, rect_cell(rect_inset(rect, 2), count, 1, 2, i), &tab);
    }
}

void ui_switch(const Ui *ui, vec2s centre, float position)
{
    const bool on = position > 0.5F;
    canvas_box(ui->canvas, rect_around(centre, 34, 20), 10, on ? UI_ACCENT : with_alpha(UI_DIM, 0.45F));
    canvas_disc(ui->canvas, (vec2s){{centre.x + lerp(-7, 7, position), centre.y}}, 7.5F, UI_INK);
}

void ui_toggle(const Ui *ui, Rect rect, const Button *button)
{
    Button row = *button;
    row.style = BUTTON_QUIET;
    row.chosen = false;
    draw_face(ui, (Rect){rect.x - UI_GAP, rect.y, rect.width + 2 * UI_GAP, rect.height}, &row);
    ui_switch(ui, rect_centre(cut_right(&rect, 34)), button->chosen);
    ui_print_within(ui, rect.x, rect_centre(rect).y, ui_style(LABEL_SIZE, ink_colour(ui, &row), ALIGN_LEFT),
                    rect.width, button->label);
}

void ui_slider(const Ui *ui, Rect rect, const Slider *slider)
{
    const bool enabled = is_accepted(ui, slider->first, slider->command);
    const float alpha = enabled ? 1 : DIMMED, fraction = clamp_float(slider->fraction, 0, 1);
    Hotspot hotspot = {.kind = HOTSPOT_SLIDER,
                       .rect = rect,
                       .first = slider->first,
                       .command = slider->command,
                       .step = 1.0F / (float)(slider->steps > 0 ? slider->steps : FINE_STEPS),
                       .shortcut = slider->shortcut};
    hotspot.command.amount = fraction;
    const Interaction state =
        enabled ? add_control(ui, hotspot, slider->shortcut ? "Or hold" : NULL) : (Interaction){0};
    if (state.focused)
        canvas_frame(ui->canvas, (Rect){rect.x - 10, rect.y - 2, rect.width + 20, rect.height + 4}, RADIUS, 2,
                     UI_TEXT);
    if (slider->label) {
        const float y = rect_centre(cut_top(&rect, rect.height / 2)).y + 1;
        ui_print(ui, rect.x, y, ui_style(14, with_alpha(UI_DIM, alpha), ALIGN_LEFT), "%s", slider->label);
        if (slider->value)
            ui_print(ui, rect.x + rect.width, y, ui_style(14, with_alpha(UI_TEXT, alpha), ALIGN_RIGHT), "%s",
                     slider->value);
    }
    const Rect track = rect_around(rect_centre(rect), rect.width, 6);
    if (slider->mark > 0)
        canvas_box(ui->canvas,
                   rect_around((vec2s){{track.x + track.width * slider->mark, rect_centre(track).y}}, 2, 13),
                   1, UI_DIM);
    ui_bar(ui, track, fraction, with_alpha(UI_ACCENT, alpha));
    if (!enabled)
        return;
    const vec2s knob = {{track.x + track.width * fraction, rect_centre(track).y}};
    const float radius = state.hovered || state.pressed ? KNOB_RADIUS + 1.5F : KNOB_RADIUS;
    canvas_disc(ui->canvas, knob, radius, UI_ACCENT);
    canvas_disc(ui->canvas, knob, radius - 3, UI_INK);
}

void ui_stepper(const Ui *ui, Rect rect, const Stepper *stepper)
{
    const vec2s label = rect_centre(cut_top(&rect, 20));
    ui_print(ui, label.x, label.y, ui_style(SMALL_LABEL_SIZE, UI_DIM, ALIGN_CENTRE), "%s", stepper->label);
    canvas_box(ui->canvas, rect, RADIUS, with_alpha(UI_WELL, 0.5F));
    const float side = min_float(UI_ROW, 0.27F * rect.width);
    ui_button(ui, cut_left(&rect, side), &(Button){ICON_MINUS, .command = stepper->less});
    const Rect middle = cut_left(&rect, rect.width - side);
    if (stepper->type.action)
        ui_button(ui, middle,
                  &(Button){.label = stepper->value,
                            .command = stepper->type,
                            .style = BUTTON_QUIET,
                            .tip = "Type a number"});
    else
        ui_print(ui, rect_centre(middle).x, rect_centre(middle).y,
                 ui_style(LABEL_SIZE, UI_TEXT, ALIGN_CENTRE), "%s", stepper->value);
    ui_button(ui, rect, &(Button){ICON_PLUS, .command = stepper->more});
}

char typed_key(int place)
{
    return TYPED_KEYS[wrap(place, sizeof TYPED_KEYS - 1)];
}

void type_key(char *text, size_t size, char key)
{
    const size_t length = strlen(text);
    const bool misplaced = (key == '-' && length > 0) || (key == '.' && strchr(text, '.'));
    if (misplaced || length + 1 == size)
        return;
    text[length] = key;
    text[length + 1] = '\0';
}

void erase_key(char *text)
{
    if (*text)
        text[strlen(text) - 1] = '\0';
}

void ui_keypad(const Ui *ui, Rect rect, const Action *type)
{
    for (int i = 0; TYPED_KEYS[i]; i++)
        ui_button(ui, rect_cell(rect, 3, 4, 6, i),
                  &(Button){.label = (const char[]){TYPED_KEYS[i], '\0'},
                            .command = command_with(type, i),
                            .tip = ""});
}

void ui_star(const Ui *ui, vec2s centre, float size, bool earned)
{
    const Rgba edge = {222, 138, 24, 255};
    if (earned)
        ui_icon(ui, ICON_STAR, (vec2s){{centre.x, centre.y + max_float(size / 20, 1)}}, size, edge);
    ui_icon(ui, ICON_STAR, centre, size, earned ? UI_GOLD : UI_WELL);
}

void ui_stars(const Ui *ui, vec2s centre, float size, int earned)
{
    for (int star = 0; star < 3; star++)
        ui_star(ui, (vec2s){{centre.x + size * (float)(star - 1), centre.y}}, size, star < earned);
}
