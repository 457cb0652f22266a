/* Numbers as STL, glTF and .vox hold them. */
#pragma once

#include <SDL_endian.h>
#include <stdio.h>

static inline void write_u32(FILE *stream, size_t number)
{
    const uint32_t stored = SDL_SwapLE32((uint32_t)number);
    fwrite(&stored, sizeof stored, 1, stream);
}

static inline void write_floats(FILE *stream, const float *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const float stored = SDL_SwapFloatLE(numbers[i]);
        fwrite(&stored, sizeof stored, 1, stream);
    }
}
