/* A code is a whole level, less its answer, in characters that are safe in a link. docs/headwaters.md gives
 * the format. */
#pragma once

#include "base/error.h"
#include "headwaters/rules/board.h"

#define LEVEL_CODE_MARK "HW"
#define LEVEL_CODE_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum {
    LEVEL_CODE_VERSION = 1,
    LEVEL_CODE_SIZE = 4250, /* holds the code of any board */
    SHORT_CODE_SIDE = 12,   /* a board of up to this many cells squared... */
    SHORT_CODE_LENGTH = 400 /* ...has a code of up to this many characters */
};

typedef struct {
    char text[LEVEL_CODE_SIZE];
} LevelCode;

/* Leaves out the solution and the hints, and the tip if that would make a small board's code too long. Equal
 * levels have equal codes. */
LevelCode level_code(const Level *level);

/* `code` is one whole code and nothing else. The level has passed level_check, and has only a stated par. */
bool level_from_code(Level *level, const char *code, Error *error);

/* Whether it starts as a code does, which no built-in level's name can. */
bool looks_like_code(const char *word);

/* The length that a code claims for itself, from its first few characters. 0 if they do not say. */
size_t level_code_stated_length(const char *code);
