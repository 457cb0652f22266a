#include "formats/codecs/exif.h"

#include <stdbool.h>

enum { HEADER_SIZE = 8, ENTRY_SIZE = 12, VALUE_OFFSET = 8, TAG_ORIENTATION = 274 };

static uint32_t number_at(const uint8_t *block, size_t offset, size_t size)
{
    const bool big_endian = block[0] == 'M';
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | block[offset + (big_endian ? i : size - 1 - i)];
    return number;
}

int exif_orientation(const uint8_t *block, size_t size)
{
    if (size < HEADER_SIZE || number_at(block, 4, 4) > size - 2)
        return 0;
    const size_t directory = number_at(block, 4, 4);
    size_t entry = directory + 2;
    for (uint32_t left = number_at(block, directory, 2); left > 0 && size - entry >= ENTRY_SIZE; left--) {
        if (number_at(block, entry, 2) == TAG_ORIENTATION)
            return (int)number_at(block, entry + VALUE_OFFSET, 2);
        entry += ENTRY_SIZE;
    }
    return 0;
}
