/* The card over the tools, with the paints, or the pieces and their inks. */
#include "base/memory.h"
#include "headwaters/draw/pieces.h"
#include "headwaters/editor/editor.h"
#include "headwaters/hud/hud.h"

enum { PADDING = 6, WIDE_COLUMNS = 2 };
static const Size CHOICE_SIZE = {62, 54}, INK_SIZE = {84, UI_ROW};

/* A card's choices, in a grid. */
typedef struct {
    Rect area;
    int columns, rows;
} ChoiceGrid;

/* `corner` is the card's bottom right. */
static ChoiceGrid draw_card(const Ui *ui, vec2s corner, int columns, int count, Size choice)
{
    const int rows = (count + columns - 1) / columns;
    const float width = min_float((float)(columns * choice.width), ui->width - 2 * (UI_MARGIN + PADDING)),
                height = (float)(rows * choice.height);
    const Rect area = {corner.x - PADDING - width, corner.y - PADDING - height, width, height};
    ui_card(ui, rect_inset(area, -PADDING), UI_CARD);
    return (ChoiceGrid){area, columns, rows};
}

/* Draws all but its picture, and returns where that goes. */
static vec2s draw_choice(const Ui *ui, ChoiceGrid grid, int index, Button button)
{
    const Rect rect = rect_cell(grid.area, grid.columns, grid.rows, 0, index);
    const vec2s centre = rect_centre(rect);
    button.style = BUTTON_QUIET;
    ui_button_face(ui, rect, &button);
    const TextStyle style = ui_style(12, button.chosen ? UI_HEADING : UI_TEXT, ALIGN_CENTRE);
    canvas_text(ui->canvas, centre.x, centre.y + 0.27F * rect.height,
                ui_shrink_to_fit(ui, style, rect.width - 5, button.label), button.label);
    return (vec2s){{centre.x, centre.y - 8}};
}

static void draw_paints(const Ui *ui, vec2s corner, bool in_rows)
{
    static const struct {
        const char *name;
        Rgba colour;
    } paints[] = {[MATERIAL_EARTH] = {"Earth", {226, 174, 98, 255}},
                  [MATERIAL_GRAVEL] = {"River bed", {176, 136, 116, 255}},
                  [MATERIAL_SAND] = {"Sand", {250, 228, 190, 255}},
                  [MATERIAL_ROCK] = {"Rock", {164, 160, 184, 255}},
                  [MATERIAL_WOOD] = {"Woods", {72, 144, 96, 255}},
                  [MATERIAL_SEA] = {"Sea", {88, 186, 196, 255}}};
    enum { COUNT = COUNT_OF(paint_materials) };
    const ChoiceGrid grid = draw_card(ui, corner, in_rows ? COUNT : WIDE_COLUMNS, COUNT, CHOICE_SIZE);
    for (int i = 0; i < COUNT; i++) {
        const Material material = paint_materials[i];
        const vec2s swatch = draw_choice(ui, grid, i,
                                         (Button){.label = paints[material].name,
                                                  .command = editor_command(EDITOR_MATERIAL, (int)material),
                                                  .chosen = material == editor_of(ui->game)->material});
        canvas_disc(ui->canvas, swatch, 12, UI_WELL);
        canvas_disc(ui->canvas, swatch, 11, paints[material].colour);
    }
}

static void draw_inks(const Ui *ui, vec2s corner, bool in_rows)
{
    static const char *const names[] = {"Any", "Blue", "Yellow", "Green"};
    static const char *const poured[] = {"Plain well", "Pours blue", "Pours yellow", "Pours green"};
    const Editor *editor = editor_of(ui->game);
    const PieceType *type = &piece_types[editor->kind];
    const int first = (int)type->default_ink, count = (int)type->last_ink + 1 - first;
    if (count < 2)
        return;
    const ChoiceGrid grid = draw_card(ui, corner, in_rows ? count : 1, count, INK_SIZE);
    for (int i = 0; i < count; i++) {
        const Ink ink = (Ink)(first + i);
        const vec2s drop = draw_choice(ui, grid, i,
                                       (Button){.label = (type->pours ? poured : names)[ink],
                                                .command = editor_command(EDITOR_INK, (int)ink),
                                                .chosen = ink == editor->inks[editor->kind]});
        if (ink == INK_ANY)
            ui_icon(ui, ICON_WATER, drop, 20, UI_DIM);
        else
            ink_drop_draw(ui, drop, 20, ink, 1);
    }
}

static void draw_pieces(const Ui *ui, vec2s corner, bool in_rows)
{
    const ChoiceGrid grid =
        draw_card(ui, corner, in_rows ? PIECE_KIND_COUNT : WIDE_COLUMNS, PIECE_KIND_COUNT, CHOICE_SIZE);
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        const bool chosen = (int)editor_of(ui->game)->kind == kind;
        const Button button = {
            .label = piece_types[kind].name, .command = editor_command(EDITOR_PIECE, kind), .chosen = chosen};
        ui_icon(ui, piece_icon((PieceKind)kind), draw_choice(ui, grid, kind, button), ICON_SIZE,
                chosen ? UI_HEADING : UI_TEXT);
    }
    if (in_rows)
        corner.y = grid.area.y - 2 * PADDING;
    else
        corner.x = grid.area.x - 2 * PADDING;
    draw_inks(ui, corner, in_rows);
}

void tray_draw(const Ui *ui, vec2s corner, bool in_rows)
{
    const EditTool tool = editor_of(ui->game)->tool;
    if (tool == EDIT_PAINT)
        draw_paints(ui, corner, in_rows);
    else if (tool == EDIT_PLACE)
        draw_pieces(ui, corner, in_rows);
}
