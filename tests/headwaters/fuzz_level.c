#include "headwaters/level_text.h"
#include "headwaters/rules/play.h"
#include "support/fuzz_text.h"

static void try_level(char *text)
{
    static LevelText parsed;
    Error error;
    if (!level_text_parse(&parsed, text, &error))
        return;
    Board *board = &parsed.level.board;
    if (board->height == 0) {
        board->width = board->height = 12;
        for (int i = 0; i < 12 * 12; i++)
            board->materials[board_index(board, (Cell){i % 12, i / 12})] = MATERIAL_EARTH;
    }
    if (!level_text_check(&parsed, &error))
        return;
    static FlowingWater water;
    const Blocks solved = level_solved_blocks(&parsed.level);
    board_water_init(&water, board, &solved);
    board_water_run(&water, board, 4);
}

FUZZ_TEXT(try_level)
