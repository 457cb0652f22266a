/* The export panel's actions, and where its parts lie. */
#include "screens/export/panel.h"

#include "base/memory.h"
#include "game/actions.h"
#include "ui/widgets.h"

enum { SHEET_WIDTH = 1220, SHEET_HEIGHT = 1000, CONTROLS_WIDTH = 380, CONTROLS_HEIGHT = 400 };
static const float BUTTON_ZOOM = 2;

// clang-format off
const NumberField export_fields[] = {
    [EXPORT_SIZE]         = {"Longer side",  " mm", "150 mm",    10,  5000, false, {50, 75, 100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 600, 800, 1000}},
    [EXPORT_BASE]         = {"Base",         " mm", "3 mm",      0.1, 100,  false, {1, 2, 3, 4, 5, 6, 8, 10, 15, 20}},
    [EXPORT_EXAGGERATION] = {"Exaggeration", "×",   "automatic", 0.1, 1000, false, {0.5F, 1, 1.5F, 2, 2.5F, 3, 4, 5, 6, 8, 10, 15, 20, 50, 100}},
    [EXPORT_COLUMNS]      = {"Tiles across", "",    "one",       1,   MAX_TILES_A_SIDE, true, {0}},
    [EXPORT_ROWS]         = {"Tiles down",   "",    "one",       1,   MAX_TILES_A_SIDE, true, {0}},
};
// clang-format on

static const double defaults[EXPORT_FIELD_COUNT] = {PRINT_DEFAULT_SIZE_MM, PRINT_DEFAULT_BASE_MM, 0, 1, 1};

/* The others are games, which read a heightmap and nothing else. */
static bool is_engine_with_tiles(const ExportPreset *preset)
{
    return preset->engine && preset->engine->tiles != TILES_NONE;
}

bool export_panel_has_field(const ExportPanel *panel, int field)
{
    const ExportPreset *preset = export_preset(panel->preset);
    const bool is_print = preset->model && preset->model->traits & MODEL_BASE;
    if (field == EXPORT_EXAGGERATION)
        return preset->model;
    return is_print || (field >= EXPORT_COLUMNS && is_engine_with_tiles(preset));
}

/* For a handler that changes what would be written. */
static ExportPanel *change(Game *game)
{
    ExportPanel *panel = export_panel_of(game);
    panel->outlook.is_fresh = false;
    *panel->path = '\0';
    return panel;
}

static void set_field(Game *game, int index, double value)
{
    change(game)->values[index] =
        isnan(value) ? defaults[index] : number_field_fit(&export_fields[index], value);
}

static void set_tiles(Game *game, Size tiles)
{
    set_field(game, EXPORT_COLUMNS, tiles.width);
    set_field(game, EXPORT_ROWS, tiles.height);
}

/* Tiles that suit one engine or printer do not suit the next. */
static void on_choose(Game *game, const Command *command)
{
    ExportPanel *panel = change(game);
    if (panel->preset == command->x)
        return;
    panel->preset = command->x;
    panel->has_textures = is_engine_with_tiles(export_preset(panel->preset));
    set_tiles(game, (Size){1, 1});
}

static void on_choose_area(Game *game, const Command *command)
{
    GroundFrame *frame = &change(game)->frame;
    if (command->x)
        frame_view(frame, game->view.camera.goal);
    else
        *frame = frame_whole(frame->map);
}

static void on_show_result(Game *game, const Command *command)
{
    (void)command;
    export_panel_of(game)->result_page = 0;
    game_open_screen(game, SCREEN_EXPORT_RESULT);
}

static void on_hide_result(Game *game, const Command *command)
{
    (void)command;
    change(game);
}

static void on_textures(Game *game, const Command *command)
{
    (void)command;
    ExportPanel *panel = change(game);
    panel->has_textures = !panel->has_textures;
}

static void on_tiles(Game *game, const Command *command)
{
    set_tiles(game, (Size){command->x, command->y});
}

static void on_step(Game *game, const Command *command)
{
    set_field(game, wrap(command->x, EXPORT_FIELD_COUNT), command->amount);
}

static void on_type(Game *game, const Command *command)
{
    const int index = wrap(command->x, EXPORT_FIELD_COUNT);
    number_pad_open(game, &export_fields[index], set_field, index);
}

static vec2s place_of(const Command *command)
{
    return (vec2s){{(float)command->x / PLANE_STEPS, (float)command->y / PLANE_STEPS}};
}

static void on_grab(Game *game, const Command *command)
{
    frame_grab(&export_panel_of(game)->frame, (unsigned)clamp_float(command->amount, 0, EDGES_ALL),
               place_of(command));
}

static void on_drag(Game *game, const Command *command)
{
    frame_drag(&change(game)->frame, place_of(command));
}

static void on_pan(Game *game, const Command *command)
{
    frame_pan(&export_panel_of(game)->frame, place_of(command));
}

static void on_wheel(Game *game, const Command *command)
{
    frame_zoom(&export_panel_of(game)->frame, powf((float)CAMERA_ZOOM_NOTCH, command->amount),
               place_of(command));
}

static void on_zoom(Game *game, const Command *command)
{
    frame_zoom_on_cells(&export_panel_of(game)->frame, argument(command) > 0 ? BUTTON_ZOOM : 1 / BUTTON_ZOOM);
}

static void on_arrow(Game *game, const Command *command)
{
    (argument(command) ? frame_resize : frame_move)(&change(game)->frame, command->x);
}

// clang-format off
const Action export_actions[] = {
    [EXPORT_CHOOSE]      = {"export-as",       NULL, NULL, ON_PRESS, IN_OWNER, on_choose,      0,  NULL},
    [EXPORT_IN_VIEW]     = {"export-in-view",  NULL, NULL, ON_PRESS, IN_OWNER, on_choose_area, 0,  NULL},
    [EXPORT_START]       = {"export",          NULL, NULL, ON_PRESS, IN_OWNER, NULL,           0,  NULL},
    [EXPORT_STOP]        = {"stop-export",     NULL, NULL, ON_PRESS, IN_ALL,   NULL,           0,  NULL},
    [EXPORT_SHOW_RESULT] = {"export-result",   NULL, NULL, ON_PRESS, IN_OWNER, on_show_result, 0,  NULL},
    [EXPORT_HIDE_RESULT] = {"export-again",    NULL, NULL, ON_PRESS, IN_OWNER, on_hide_result, 0,  NULL},
    [EXPORT_TEXTURES]    = {"export-textures", NULL, NULL, ON_PRESS, IN_OWNER, on_textures,    0,  NULL},
    [EXPORT_TILES]       = {"export-tiles",    NULL, NULL, ON_PRESS, IN_OWNER, on_tiles,       0,  NULL},
    [EXPORT_LESS]        = {"export-less",     NULL, NULL, ON_PRESS, IN_OWNER, on_step,        0,  NULL},
    [EXPORT_MORE]        = {"export-more",     NULL, NULL, ON_PRESS, IN_OWNER, on_step,        0,  NULL},
    [EXPORT_TYPE]        = {"export-type",     NULL, NULL, ON_PRESS, IN_OWNER, on_type,        0,  NULL},
    [EXPORT_GRAB]        = {"grab-frame",      NULL, NULL, ON_PRESS, IN_OWNER, on_grab,        0,  NULL},
    [EXPORT_DRAG]        = {"drag-frame",      NULL, NULL, ON_PRESS, IN_OWNER, on_drag,        0,  NULL},
    [EXPORT_PAN]         = {"overview-pan",    NULL, NULL, ON_PRESS, IN_OWNER, on_pan,         0,  NULL},
    [EXPORT_ZOOM]        = {"overview-zoom",   NULL, NULL, ON_PRESS, IN_OWNER, on_wheel,       0,  NULL},
    [EXPORT_ZOOM_IN]     = {"overview-in",  "Z",       NULL, ON_PRESS, IN_OWNER, on_zoom,      1,  NULL},
    [EXPORT_ZOOM_OUT]    = {"overview-out", "Shift+Z", NULL, ON_PRESS, IN_OWNER, on_zoom,      -1, NULL},
    [EXPORT_MOVE_FRAME]  = {"move-frame", "Shift+Up Shift+Right Shift+Down Shift+Left", NULL, REPEATS, IN_OWNER, on_arrow, false, NULL},
    [EXPORT_SIZE_FRAME]  = {"size-frame", "Ctrl+Up Ctrl+Right Ctrl+Down Ctrl+Left",     NULL, REPEATS, IN_OWNER, on_arrow, true,  NULL},
};
// clang-format on

static void draw(const Ui *ui)
{
    const ExportPanel *panel = export_panel_of(ui->game);
    const bool upright = ui->height > ui->width;
    Rect body = ui_sheet(ui, "Export", SHEET_WIDTH, upright ? SHEET_HEIGHT : ui->height - 2 * UI_MARGIN);
    const Rect controls = upright ? cut_bottom(&body, CONTROLS_HEIGHT) : cut_right(&body, CONTROLS_WIDTH);
    (upright ? cut_bottom : cut_right)(&body, upright ? UI_GAP : UI_PADDING);
    export_controls_draw(ui, controls);
    if (*panel->path) {
        export_result_draw(ui, body);
        return;
    }
    const Button areas[] = {
        {.label = "Land in view", .command = command_with(&export_actions[EXPORT_IN_VIEW], true)},
        {.label = "Whole map",
         .command = command_with(&export_actions[EXPORT_IN_VIEW], false),
         .chosen = frame_is_whole(&panel->frame)},
    };
    const Rect header = {body.x, body.y - UI_ROW - 5, body.width - (upright ? UI_ROW : 0), UI_ROW - 6};
    ui_button_row(ui, header, ALIGN_RIGHT, areas, COUNT_OF(areas));
    export_overview_draw(ui, body);
}

static void init(Game *game)
{
    memcpy(export_panel_of(game)->values, defaults, sizeof defaults);
}

static void forget_map(Game *game)
{
    GroundFrame *frame = &change(game)->frame;
    *frame = frame_whole((Size){game->terrain->map.width, game->terrain->map.height});
    set_tiles(game, (Size){1, 1});
    set_field(game, EXPORT_EXAGGERATION, NAN);
}

const Screen export_panel_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, export_actions, EXPORT_ACTION_COUNT},
    .scopes = IN_VIEW | IN_ROAM,
    .state_size = sizeof(ExportPanel),
    .init = init,
    .forget_map = forget_map,
};
