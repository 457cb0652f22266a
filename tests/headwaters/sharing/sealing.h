/* The frame of a code, written from the manual and not from the encoder. */
#pragma once

#include "headwaters/sharing/level_code.h"

#include <libdeflate.h>
#include <string.h>

/* Puts the length and the checksum right, after the body has been changed. */
static inline void seal_code(char *code)
{
    const size_t length = strlen(code);
    if (length < 12)
        return;
    for (size_t i = 0; i < 3; i++)
        code[5 - i] = LEVEL_CODE_DIGITS[length >> (6 * i) & 63];
    const uint32_t sum = libdeflate_crc32(0, code + 6, length - 12);
    for (size_t i = 0; i < 6; i++)
        code[length - 6 + i] = LEVEL_CODE_DIGITS[sum >> (5 * i) & 31];
}
