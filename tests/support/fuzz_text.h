/* libFuzzer's entry point, for targets that parse text. */
#pragma once

#include "platform/file.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define FUZZ_TEXT(function)                                                                                  \
    int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)                                            \
    {                                                                                                        \
        Error error;                                                                                         \
        char *text = text_decode(bytes, size, &error);                                                       \
        if (text)                                                                                            \
            function(text);                                                                                  \
        free(text);                                                                                          \
        return 0;                                                                                            \
    }
