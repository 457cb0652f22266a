/* The panel that switches, orders and adjusts the effects. */
#include "base/maths.h"
#include "base/memory.h"
#include "effects/effect_stack.h"
#include "effects/panel_rows.h"
#include "game/actions.h"
#include "game/screen.h"
#include "screens/screens.h"
#include "ui/widgets.h"

#include <ctype.h>
#include <stdio.h>

enum { ROW_HEIGHT = 28, LOOK_COLUMNS = 3, LOOK_HEIGHT = 32, FOOTER_HEIGHT = 36 };

/* A named set of effects. */
typedef struct {
    const char *name, *description;
    const char *effects[3]; /* ended by NULL */
} EffectLook;

static const EffectLook looks[] = {
    {"Plain", "No effects", {NULL}},
    {"Model", "A miniature, photographed from close up", {"tilt-shift", "vignette"}},
    {"Dream", "Soft light, dancing in the water", {"caustics", "bloom"}},
    {"Starlit", "A glowing dusk under stars", {"twinkle", "bloom"}},
    {"Archive", "An expedition's brown and scratched film", {"sepia", "old-film"}},
    {"Arcade", "Inked edges on an old screen", {"outline", "crt"}},
};
enum { LOOK_COUNT = COUNT_OF(looks) };

static bool look_has_entry(const EffectLook *look, const EffectStack *stack, int index)
{
    for (const char *const *name = look->effects; *name; name++)
        if (effect_stack_find(stack, *name) == index)
            return true;
    return false;
}

/* Switches its effects on, and all others off. */
static void apply_look(const EffectLook *look, EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        effect_stack_switch(stack, index, look_has_entry(look, stack, index));
}

static bool look_is_on(const EffectLook *look, const EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        if (stack->entries[index].on != look_has_entry(look, stack, index))
            return false;
    return true;
}

typedef struct {
    PanelRow chosen; /* it may have gone since it was chosen: see panel_valid_row */
    int scroll;      /* rows above the first that shows */
} EffectsPanel;

static EffectsPanel *panel_of(const Game *game)
{
    return game->screen_states[SCREEN_EFFECTS_PANEL];
}

static PanelRow *chosen_row(const Game *game)
{
    return &panel_of(game)->chosen;
}

static PanelRow revalidate_row(Game *game)
{
    return *chosen_row(game) = panel_valid_row(&game->effects, *chosen_row(game));
}

static void on_panel_move(Game *game, const Command *command)
{
    *chosen_row(game) = panel_step(&game->effects, revalidate_row(game), argument(command));
}

static void on_panel_pick(Game *game, const Command *command)
{
    *chosen_row(game) = panel_valid_row(&game->effects, (PanelRow){command->x, command->y});
}

static void on_panel_toggle(Game *game, const Command *command)
{
    (void)command;
    effect_stack_toggle(&game->effects, revalidate_row(game).entry);
}

static void on_panel_adjust(Game *game, const Command *command)
{
    const PanelRow row = revalidate_row(game);
    if (row.field == PANEL_HEADING)
        effect_stack_switch(&game->effects, row.entry, argument(command) > 0);
    else
        panel_nudge(&game->effects, row, argument(command));
}

static void on_panel_slide(Game *game, const Command *command)
{
    if (revalidate_row(game).field != PANEL_HEADING)
        panel_set_fraction(&game->effects, *chosen_row(game), command->amount);
}

static void on_panel_reset(Game *game, const Command *command)
{
    (void)command;
    if (revalidate_row(game).field != PANEL_HEADING)
        effect_entry_reset(&game->effects.entries[chosen_row(game)->entry], chosen_row(game)->field / 4);
}

static void on_panel_reorder(Game *game, const Command *command)
{
    chosen_row(game)->entry =
        effect_stack_move(&game->effects, revalidate_row(game).entry, argument(command));
}

static void on_look(Game *game, const Command *command)
{
    apply_look(&looks[wrap(command->x, LOOK_COUNT)], &game->effects);
}

static void on_next_look(Game *game, const Command *command)
{
    (void)command;
    int look = LOOK_COUNT - 1;
    while (look > 0 && !look_is_on(&looks[look], &game->effects))
        look--;
    apply_look(&looks[(look + 1) % LOOK_COUNT], &game->effects);
}

// clang-format off
const Action panel_actions[] = {
    [PANEL_UP]      = {"panel-up",      "Up",          "dpup",    REPEATS,  IN_OWNER, on_panel_move,    -1, "Choose a row"},
    [PANEL_DOWN]    = {"panel-down",    "Down",        "dpdown",  REPEATS,  IN_OWNER, on_panel_move,    1,  NULL},
    [PANEL_TOGGLE]  = {"panel-toggle",  "Space Enter", "a",       ON_PRESS, IN_OWNER, on_panel_toggle,  0,  "Switch on or off"},
    [PANEL_LESS]    = {"panel-less",    "Left",        "dpleft",  REPEATS,  IN_OWNER, on_panel_adjust,  -1, "Adjust a value"},
    [PANEL_MORE]    = {"panel-more",    "Right",       "dpright", REPEATS,  IN_OWNER, on_panel_adjust,  1,  NULL},
    [PANEL_RESET]   = {"panel-reset",   "Backspace",   "x",       ON_PRESS, IN_OWNER, on_panel_reset,   0,  "Reset a value"},
    [PANEL_EARLIER] = {"panel-earlier", "Shift+Up",    NULL,      REPEATS,  IN_OWNER, on_panel_reorder, -1, "Reorder"},
    [PANEL_LATER]   = {"panel-later",   "Shift+Down",  NULL,      REPEATS,  IN_OWNER, on_panel_reorder, 1,  NULL},
    [PANEL_SAVE]    = {"save-effects",  "Ctrl+S",      NULL,      ON_PRESS, IN_OWNER, NULL,             0,  "Save the stack"},
    [PANEL_PICK]    = {"panel-pick",    NULL,          NULL,      ON_PRESS, IN_OWNER, on_panel_pick,    0,  NULL},
    [PANEL_SLIDE]   = {"panel-slide",   NULL,          NULL,      ON_PRESS, IN_OWNER, on_panel_slide,   0,  NULL},
    [PANEL_LOOK]    = {"effect-look",   NULL,          NULL,      ON_PRESS, IN_OWNER, on_look,          0,  NULL},
    [PANEL_NEXT_LOOK] = {"next-look",   "K",           "leftstick", ON_PRESS, IN_OWNER, on_next_look,   0,  "The next named look"},
};
// clang-format on

static void init(Game *game)
{
    *chosen_row(game) = (PanelRow){0, PANEL_HEADING};
}

static Command pick_command(PanelRow row)
{
    return (Command){.action = &panel_actions[PANEL_PICK], .x = row.entry, .y = row.field};
}

/* Returns whether it is hovered. */
static bool draw_heading(const Ui *ui, Rect rect, PanelRow row, bool chosen)
{
    const EffectEntry *entry = &ui->game->effects.entries[row.entry];
    const bool hovered = ui_button_face(ui, rect,
                                        &(Button){.first = pick_command(row),
                                                  .command = command_for(&panel_actions[PANEL_TOGGLE]),
                                                  .style = BUTTON_QUIET,
                                                  .tip = ""});
    const float y = rect_centre(rect).y;
    ui_switch(ui, (vec2s){{rect.x + 22, y}}, entry->fade);
    ui_print_within(ui, rect.x + 48, y, ui_style(14, entry->on ? UI_TEXT : UI_DIM, ALIGN_LEFT), 150,
                    entry->effect->name);
    const vec2s key = rect_centre(cut_right(&rect, ROW_HEIGHT));
    if (entry->key && !ui->by_touch) {
        canvas_box(ui->canvas, rect_around(key, 18, 18), 4, UI_WELL);
        ui_print(ui, key.x, key.y, ui_style(12, UI_TEXT, ALIGN_CENTRE), "%c", toupper(entry->key));
    }
    if (chosen || entry->on) {
        ui_button(ui, cut_right(&rect, ROW_HEIGHT),
                  &(Button){ICON_DOWN, .first = pick_command(row),
                            .command = command_for(&panel_actions[PANEL_LATER]), .style = BUTTON_QUIET,
                            .tip = "Apply it later"});
        ui_button(ui, cut_right(&rect, ROW_HEIGHT),
                  &(Button){ICON_UP, .first = pick_command(row),
                            .command = command_for(&panel_actions[PANEL_EARLIER]), .style = BUTTON_QUIET,
                            .tip = "Apply it earlier"});
    }
    return hovered;
}

static void describe_value(char *text, size_t size, const EffectInput *input, float value)
{
    const int choice = effect_input_choice(input, value);
    if (choice >= 0)
        snprintf(text, size, "%s", input->choices[choice].label);
    else if (input->type == EFFECT_BOOL || input->type == EFFECT_EVENT)
        snprintf(text, size, input->type == EFFECT_EVENT ? "press" : value != 0 ? "on" : "off");
    else
        snprintf(text, size, input->type == EFFECT_INTEGER || fabsf(value) >= 100 ? "%.0f" : "%.3g", value);
}

static void draw_field(const Ui *ui, Rect rect, PanelRow row)
{
    static const char *const colour_parts[] = {" red", " green", " blue", " opacity"};
    static const char *const point_parts[] = {" x", " y"};
    const EffectStack *stack = &ui->game->effects;
    const EffectInput *input = panel_input(stack, row);
    const float y = rect.y + ROW_HEIGHT / 2.0F;
    char text[2 * EFFECT_NAME_SIZE];
    snprintf(text, sizeof text, "%s%s", input->name,
             input->type == EFFECT_COLOUR  ? colour_parts[row.field % 4]
             : input->type == EFFECT_POINT ? point_parts[row.field % 2]
                                           : "");
    ui_print_within(ui, rect.x + 42, y, ui_style(12, UI_DIM, ALIGN_LEFT), 92, text);
    describe_value(text, sizeof text, input, panel_value(stack, row));
    ui_print_within(ui, rect.x + rect.width - 6, y, ui_style(12, UI_TEXT, ALIGN_RIGHT), 62, text);

    ui_slider(ui, (Rect){rect.x + 140, rect.y, 92, ROW_HEIGHT},
              &(Slider){.fraction = panel_fraction(stack, row),
                        .command = command_for(&panel_actions[PANEL_SLIDE]),
                        .first = pick_command(row)});
}

/* Returns the description of the one that is hovered, or NULL. */
static const char *draw_looks(const Ui *ui, Rect area)
{
    const char *description = NULL;
    for (int i = 0; i < LOOK_COUNT; i++) {
        const Rect rect = rect_cell(area, LOOK_COLUMNS, LOOK_COUNT / LOOK_COLUMNS, 4, i);
        ui_button(ui, rect,
                  &(Button){.label = looks[i].name,
                            .command = command_with(&panel_actions[PANEL_LOOK], i),
                            .chosen = look_is_on(&looks[i], &ui->game->effects)});
        if (ui->hotspots->items[ui->hotspots->count - 1].id == ui->hotspots->hovered)
            description = looks[i].description;
    }
    return description;
}

/* The number of rows before `row`; for a row past the end, the total. */
static int rows_before(const EffectStack *stack, PanelRow row)
{
    int count = 0;
    for (PanelRow at = {0, PANEL_HEADING}, last = {-1, 0};
         !panel_row_equal(at, row) && !panel_row_equal(at, last); count++) {
        last = at;
        at = panel_step(stack, at, 1);
    }
    return count;
}

static PanelRow row_at(const EffectStack *stack, int place)
{
    PanelRow row = {0, PANEL_HEADING};
    for (int i = 0; i < place; i++)
        row = panel_step(stack, row, 1);
    return row;
}

static void draw_scroll_bar(const Ui *ui, Rect list, int first, int shown, int count)
{
    const float row = list.height / (float)count;
    if (shown < count)
        canvas_box(ui->canvas,
                   (Rect){list.x + list.width + 11, list.y + row * (float)first, 3, row * (float)shown}, 2,
                   UI_DIM);
}

/* The list scrolls only to keep the chosen row in view, so the page buttons work by choosing a row. */
static void draw(const Ui *ui)
{
    const EffectStack *stack = &ui->game->effects;
    Rect body = ui_side_panel(ui, "Effects");
    const char *hovered = draw_looks(ui, cut_top(&body, 2 * LOOK_HEIGHT + 4));
    cut_top(&body, UI_GAP);
    Rect footer = cut_bottom(&body, FOOTER_HEIGHT);
    const Rect caption = cut_bottom(&body, 42);

    int *scroll = &panel_of(ui->game)->scroll;
    const PanelRow chosen = panel_valid_row(stack, *chosen_row(ui->game));
    const int fit = max_int((int)body.height / ROW_HEIGHT, 1);
    const int count = rows_before(stack, (PanelRow){stack->count, 0}), place = rows_before(stack, chosen);
    *scroll = clamp_int(clamp_int(*scroll, place - fit + 1, place), 0, max_int(count - fit, 0));
    PanelRow row = row_at(stack, *scroll);
    for (int i = 0; i < min_int(fit, count); i++, row = panel_step(stack, row, 1)) {
        const Rect rect = {body.x - UI_GAP, body.y + (float)(i * ROW_HEIGHT), body.width + 2 * UI_GAP,
                           ROW_HEIGHT};
        if (panel_row_equal(row, chosen))
            canvas_box(ui->canvas, rect, 10, with_alpha(UI_WELL, 0.6F));
        if (row.field != PANEL_HEADING)
            draw_field(ui, rect, row);
        else if (draw_heading(ui, rect, row, row.entry == chosen.entry))
            hovered = stack->entries[row.entry].effect->description;
    }

    draw_scroll_bar(ui, body, *scroll, fit, count);

    char description[100];
    SDL_utf8strlcpy(description, hovered ? hovered : stack->entries[chosen.entry].effect->description,
                    sizeof description);
    canvas_text(ui->canvas, caption.x, caption.y + 12, (TextStyle){13, UI_DIM, ALIGN_LEFT, caption.width},
                description);
    ui_button(ui, cut_right(&footer, UI_ROW),
              &(Button){ICON_NEXT, .command = pick_command(row_at(stack, *scroll + 2 * fit - 2)),
                        .disabled = *scroll + fit >= count, .tip = "More effects"});
    cut_right(&footer, 4);
    ui_button(ui, cut_right(&footer, UI_ROW),
              &(Button){ICON_PREVIOUS, .command = pick_command(row_at(stack, *scroll - fit + 1)),
                        .disabled = *scroll == 0, .tip = "Earlier effects"});
    cut_right(&footer, UI_GAP);
    ui_button(ui, footer,
              &(Button){ICON_SAVE, "Start with these", .command = command_for(&panel_actions[PANEL_SAVE]),
                        .tip = "Save these effects, and switch them on at every start"});
}

const Screen effects_panel_screen = {
    .draw = draw,
    .cover = COVERS_PANEL,
    .takes_input = true,
    .actions = {"In the effects panel", panel_actions, PANEL_ACTION_COUNT},
    .scopes = IN_VIEW,
    .wheel_up = &panel_actions[PANEL_UP],
    .wheel_down = &panel_actions[PANEL_DOWN],
    .state_size = sizeof(EffectsPanel),
    .init = init,
};
