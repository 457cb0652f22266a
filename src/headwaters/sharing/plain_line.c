#include "headwaters/sharing/plain_line.h"

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

/* The length of the UTF-8 character at `text`, or 0 if it is malformed. */
static size_t read_character(uint32_t *character, const char *text)
{
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return 0;
    const size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    *character &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *character = *character << 6 | (bytes[i] & 0x3fU);
    }
    const bool is_surrogate = *character >= 0xd800 && *character < 0xe000;
    return *character >= least[length] && *character <= 0x10ffff && !is_surrogate ? length : 0;
}

/* The space, the controls, and the characters that end a line or reverse the text round them. */
static bool is_blank(uint32_t character)
{
    static const uint32_t ranges[][2] = {{0, ' '}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

void plain_line_copy(char *out, size_t size, const char *text)
{
    size_t length = 0, trimmed_length = 0;
    while (*text) {
        uint32_t character;
        const size_t read = read_character(&character, text);
        const bool blank = read > 0 && is_blank(character);
        const char *plain = blank ? " " : read > 0 ? text : "?";
        const size_t written = plain == text ? read : 1;
        text += read > 0 ? read : 1;
        if (length + written >= size)
            break;
        if (blank && length == 0)
            continue;
        memmove(out + length, plain, written);
        length += written;
        trimmed_length = blank ? trimmed_length : length;
    }
    out[trimmed_length] = '\0';
}
