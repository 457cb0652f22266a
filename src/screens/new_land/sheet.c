#include "base/memory.h"
#include "game/actions.h"
#include "game/number_pad.h"
#include "hydrology/land.h"
#include "screens/new_land/new_land.h"
#include "ui/widgets.h"

enum {
    SHEET_WIDTH = 900,
    SHEET_HEIGHT = 430,
    UPRIGHT_HEIGHT = 700,
    CONTROLS_WIDTH = 330,
    CONTROLS_HEIGHT = 304
};

// clang-format off
static const NumberField fields[LAND_FIELD_COUNT] = {
    [LAND_SEED]  = {"Seed",                "",    "seed 1",          0,    LAND_SEEDS - 1, true,  {0}},
    [LAND_SIZE]  = {"Cells a side",        "",    "513 cells",       16,   8193,           true,  {129, 257, 513, 1025, 2049, 4097}},
    [LAND_WIDTH] = {"Width on the ground", " km", "the style's own", 0.05, 1000,           false, {0.25F, 0.5F, 1, 2, 4, 8, 16, 32, 64, 128}},
};
// clang-format on

static const double defaults[LAND_FIELD_COUNT] = {[LAND_SEED] = 1, [LAND_SIZE] = 513};

double new_land_metres(const NewLand *land)
{
    return land->values[LAND_WIDTH] > 0 ? 1000 * land->values[LAND_WIDTH] : land_side_metres(land->style);
}

double new_land_height_scale(const NewLand *land)
{
    return fmin(new_land_metres(land) / land_side_metres(land->style), 1);
}

static void set_field(Game *game, int index, double value)
{
    new_land_of(game)->values[index] =
        isnan(value) ? defaults[index] : number_field_fit(&fields[index], value);
}

static void init(Game *game)
{
    memcpy(new_land_of(game)->values, defaults, sizeof defaults);
}

static void on_open(Game *game, const Command *command)
{
    (void)command;
    game_toggle_screen(game, SCREEN_NEW_LAND);
}

static void on_style(Game *game, const Command *command)
{
    new_land_of(game)->style = (NoiseStyle)wrap(command->x, STYLE_COUNT);
}

static void on_step(Game *game, const Command *command)
{
    set_field(game, wrap(command->x, LAND_FIELD_COUNT), command->amount);
}

static void on_type(Game *game, const Command *command)
{
    const int index = wrap(command->x, LAND_FIELD_COUNT);
    number_pad_open(game, &fields[index], set_field, index);
}

// clang-format off
const Action new_land_actions[] = {
    [NEW_LAND_OPEN]    = {"new-land",       NULL, NULL, ON_PRESS, IN_ROAM,  on_open,  0, NULL},
    [NEW_LAND_STYLE]   = {"new-land-style", NULL, NULL, ON_PRESS, IN_OWNER, on_style, 0, NULL},
    [NEW_LAND_LESS]    = {"new-land-less",  NULL, NULL, ON_PRESS, IN_OWNER, on_step,  0, NULL},
    [NEW_LAND_MORE]    = {"new-land-more",  NULL, NULL, ON_PRESS, IN_OWNER, on_step,  0, NULL},
    [NEW_LAND_TYPE]    = {"new-land-type",  NULL, NULL, ON_PRESS, IN_OWNER, on_type,  0, NULL},
    [NEW_LAND_SHUFFLE] = {"another-land",   NULL, NULL, ON_PRESS, IN_OWNER, NULL,     0, NULL},
    [NEW_LAND_MAKE]    = {"make-land",      NULL, NULL, ON_PRESS, IN_VIEW,  NULL,     0, NULL},
};
// clang-format on

static void draw_preview(const Ui *ui, Rect rect)
{
    const NewLand *land = new_land_of(ui->game);
    canvas_box(ui->canvas, rect, 14, with_alpha(UI_WELL, 0.5F));
    const vec2s caption = rect_centre(cut_bottom(&rect, 34));
    ui_thumbnail(ui, rect_inset(rect, UI_GAP), land->picture,
                 with_alpha(UI_WHITE, land->is_stale ? 0.4F : 1));
    const TextStyle style = ui_style(14, UI_DIM, ALIGN_CENTRE);
    if (land->is_stale)
        ui_print(ui, caption.x, caption.y, style, "Shaping it…");
    else
        ui_print(ui, caption.x, caption.y, style, "About %.0f m high, in cells of %.4g m",
                 round_to_digits(land->summit * new_land_height_scale(land), 2),
                 round_to_digits(new_land_metres(land) / (land->values[LAND_SIZE] - 1), 3));
}

static void draw_field(const Ui *ui, Rect rect, int index, double value)
{
    number_field_draw(ui, rect, &fields[index], &new_land_actions[NEW_LAND_LESS], index, value, NULL);
}

static void draw_controls(const Ui *ui, Rect body)
{
    static const char *const styles[STYLE_COUNT] = {"Island", "Mountains", "Canyons", "Valley", "Volcano"};
    const NewLand *land = new_land_of(ui->game);
    const Rect grid = cut_top(&body, 2 * UI_ROW + UI_GAP);
    for (NoiseStyle style = 0; style < STYLE_COUNT; style++)
        ui_button(ui, rect_cell(grid, 3, 2, UI_GAP, (int)style),
                  &(Button){.label = styles[style],
                            .command = command_with(&new_land_actions[NEW_LAND_STYLE], (int)style),
                            .chosen = style == land->style});
    cut_top(&body, 14);

    const Rect rows = cut_top(&body, 2 * STEPPER_HEIGHT + 14);
    draw_field(ui, rect_cell(rows, 2, 2, 14, 0), LAND_SEED, land->values[LAND_SEED]);
    Rect dice = rect_cell(rows, 2, 2, 14, 1);
    ui_button(ui, cut_bottom(&dice, 38),
              &(Button){ICON_DICE, "Another", .command = command_for(&new_land_actions[NEW_LAND_SHUFFLE])});
    draw_field(ui, rect_cell(rows, 2, 2, 14, 2), LAND_SIZE, land->values[LAND_SIZE]);
    draw_field(ui, rect_cell(rows, 2, 2, 14, 3), LAND_WIDTH, new_land_metres(land) / 1000);

    ui_button(ui, cut_bottom(&body, UI_ROW),
              &(Button){ICON_DONE, "Make this land", .first = command_for(&window_actions[WINDOW_BACK]),
                        .command = command_for(&new_land_actions[NEW_LAND_MAKE]), .style = BUTTON_PRIMARY});
}

static void draw(const Ui *ui)
{
    const bool upright = ui->height > ui->width;
    Rect body = ui_sheet(ui, "New land", SHEET_WIDTH, upright ? UPRIGHT_HEIGHT : SHEET_HEIGHT);
    draw_controls(ui, upright ? cut_bottom(&body, CONTROLS_HEIGHT) : cut_right(&body, CONTROLS_WIDTH));
    (upright ? cut_bottom : cut_right)(&body, UI_PADDING);
    draw_preview(ui, body);
}

const Screen new_land_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, new_land_actions, NEW_LAND_ACTION_COUNT},
    .scopes = IN_VIEW | IN_ROAM,
    .state_size = sizeof(NewLand),
    .init = init,
};
