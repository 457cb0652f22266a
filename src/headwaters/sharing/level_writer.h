/* Writes a level as the text of a level file, with its ground in rows. */
#pragma once

#include "base/text.h"
#include "headwaters/rules/board.h"

/* level_text_parse reads it back unchanged, even if it is a draft that level_check would refuse. */
void level_text_append(Text *text, const Level *level);

enum { LEVEL_STEM_SIZE = 64 };

/* A file's name for it, without a folder or an ending, that is safe on every system: "the-old-mill". */
void level_file_stem(char stem[LEVEL_STEM_SIZE], const Level *level);
