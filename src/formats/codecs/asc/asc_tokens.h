/* Words and numbers from a text stream of any length, in a fixed amount of memory. */
#pragma once

#include "base/error.h"

#include <stdio.h>

enum { WORD_SIZE = 400 }; /* holds the largest double, written out in full */
enum { WORDS_BUFFER_SIZE = 1 << 14 };

/* Starts as {.stream = ..., .line = 1}. It reads ahead, so nothing else may use the stream. */
typedef struct {
    FILE *stream;
    char word[WORD_SIZE];                       /* the current one; "" at the end of the text */
    int line;                                   /* where it stands */
    int ending;                                 /* the character that followed it */
    bool seen_point, seen_comma, seen_exponent; /* by words_float */
    size_t buffered, used;
    unsigned char buffer[WORDS_BUFFER_SIZE];
} Words;

/* Spaces, line endings and semicolons separate words. */
void words_next(Words *words);

/* The current word, with a decimal point or comma. It may be "nan" or "null". The message names the line. */
bool words_double(const Words *words, double *number, Error *error);

/* The same, but quick, and it refuses a mixture of points and commas. */
bool words_float(Words *words, float *number, Error *error);
