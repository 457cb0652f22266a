#include "headwaters/level_text.h"
#include "headwaters/rules/trial.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/level_writer.h"
#include "headwaters/sharing/messages.h"
#include "support/fuzz_text.h"

#include "sealing.h"

/* Whatever is accepted must run, and survive a code and a file. */
static void use_level(const Level *level)
{
    static FlowingWater water;
    board_water_init(&water, &level->board, &level->board.blocks);
    board_water_run(&water, &level->board, 2);

    static Level again;
    Error error;
    Text text = {0};
    const LevelCode code = level_code(level);
    level_text_append(&text, level);
    if (!level_from_code(&again, code.text, &error) || level_hash(&again) != level_hash(level) ||
        !level_from_text(&again, text.chars, &error) || strcmp(level_code(&again).text, code.text) != 0)
        abort();
    text_free(&text);
}

/* As a message, and again with its length and checksum put right, or no change would get past them. */
static void try_code(char *text)
{
    static Level level;
    Error error;
    char value[16];
    message_read_parameter(value, sizeof value, text, "level");
    if (message_read_level(&level, text, &error))
        use_level(&level);
    seal_code(text);
    if (level_from_code(&level, text, &error))
        use_level(&level);
}

FUZZ_TEXT(try_code)
