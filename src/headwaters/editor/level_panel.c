/* The panel for all of a level that is not on its board: its setting, size, rules and words. */
#include "base/memory.h"
#include "headwaters/editor/editor.h"
#include "headwaters/hud/hud.h"

#include <stdio.h>

enum { BIOME_COLUMNS = 3, BIOME_ROWS = 2, SMALL_GAP = 4, COUNT_HEIGHT = 64, LINE_HEIGHT = 60 };

static void draw_biomes(const Ui *ui, Rect rect)
{
    static const char *const names[BIOME_COUNT] = {"Meadow",  "Desert", "Snow",
                                                   "Tropics", "Autumn", "Blossom"};
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        ui_button(ui, rect_cell(rect, BIOME_COLUMNS, BIOME_ROWS, SMALL_GAP, biome),
                  &(Button){.label = names[biome],
                            .command = editor_command(EDITOR_BIOME, biome),
                            .chosen = (int)editor_of(ui->game)->level.board.biome == biome});
}

/* A value of 0 reads "None". */
static void draw_count(const Ui *ui, Rect rect, const char *label, int action, int value, int least, int most)
{
    char text[16];
    snprintf(text, sizeof text, value ? "%d" : "None", value);
    ui_stepper(ui, rect,
               &(Stepper){label, text, .less = value > least ? editor_command(action, -1) : (Command){0},
                          .more = value < most ? editor_command(action, 1) : (Command){0}});
}

static void draw_board(const Ui *ui, Rect body)
{
    const Board *board = &editor_of(ui->game)->level.board;
    draw_biomes(ui, cut_top(&body, BIOME_ROWS * UI_ROW + SMALL_GAP));
    cut_top(&body, UI_GAP);
    const Rect sides = cut_top(&body, COUNT_HEIGHT);
    draw_count(ui, rect_cell(sides, 2, 1, UI_GAP, 0), "Width", EDITOR_WIDTH, board->width, BOARD_MIN_SIDE,
               BOARD_MAX_SIDE);
    draw_count(ui, rect_cell(sides, 2, 1, UI_GAP, 1), "Depth", EDITOR_HEIGHT, board->height, BOARD_MIN_SIDE,
               BOARD_MAX_SIDE);
    cut_top(&body, SMALL_GAP);
    draw_count(ui, cut_top(&body, COUNT_HEIGHT), board->carries ? "Limit of digs" : "Limit of blocks",
               EDITOR_LIMIT, moves_in(board, board->limit), 0, moves_in(board, MAX_SOLUTION_MOVES));
    cut_top(&body, SMALL_GAP);
    ui_toggle(ui, cut_top(&body, UI_ROW),
              &(Button){.label = "Carry: build only what is dug",
                        .command = editor_command(EDITOR_CARRY, 0),
                        .chosen = board->carries});
}

static void draw_words(const Ui *ui, Rect body)
{
    Level *level = &editor_of(ui->game)->level;
    const bool has_hint = *level->hints[0] || *level->hints[1];
    for (LevelLine line = 0; line < (has_hint ? LINE_COUNT : LINE_SECOND_HINT); line++) {
        size_t size;
        const char *text = line_of(level, line, &size);
        Rect row = cut_top(&body, LINE_HEIGHT);
        cut_top(&body, UI_GAP);
        ui_button_face(ui, row, &(Button){.command = editor_command(EDITOR_WORDS, (int)line), .tip = ""});
        ui_icon(ui, ICON_PENCIL, rect_centre(cut_right(&row, UI_ROW)), ICON_SIZE, UI_DIM);
        cut_left(&row, UI_MARGIN);
        ui_caption(ui, row.x, row.y + 18, ui_style(11, UI_HEADING, ALIGN_LEFT), line_name(line));
        ui_print_within(ui, row.x, row.y + 39, ui_style(15, *text ? UI_TEXT : UI_DIM, ALIGN_LEFT), row.width,
                        *text ? text : "None");
    }
}

static void draw(const Ui *ui)
{
    const bool words = editor_of(ui->game)->panel_shows_words;
    Rect body = ui_side_panel(ui, "Setup");
    const Button tabs[] = {
        {.label = "Board", .command = editor_command(EDITOR_PANEL_TAB, false), .chosen = !words},
        {.label = "Words", .command = editor_command(EDITOR_PANEL_TAB, true), .chosen = words}};
    ui_tabs(ui, cut_top(&body, UI_ROW + 4), tabs, COUNT_OF(tabs));
    cut_top(&body, UI_GAP + SMALL_GAP);
    (words ? draw_words : draw_board)(ui, body);
}

/* It leaves the input to the editor, so that undo works beside it. */
const Screen level_panel_screen = {.draw = draw, .cover = COVERS_PANEL, .has_focus = true};
