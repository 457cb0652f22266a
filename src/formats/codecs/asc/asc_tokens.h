/* Words and numbers from a text stream of any length, in a fixed amount of memory. */
#pragma once

#include "base/error.h"

#include <stdio.h>

enum { WORD_SIZE = 400 }; /* holds the largest double, written out in full */

/* Starts as {.stream = ..., .line = 1}. Only one thread may use the stream meanwhile. */
typedef struct {
    FILE *stream;
    char word[WORD_SIZE];                       /* the current one; "" at the end of the text */
    int line;                                   /* where it stands */
    int ending;                                 /* the character that followed it */
    bool seen_point, seen_comma, seen_exponent; /* by words_float */
} Words;

/* Spaces, line endings and semicolons separate words. */
void words_next(Words *words);

/* The current word, with a decimal point or comma. It may be "nan". The message names the line. */
bool words_double(const Words *words, double *number, Error *error);

/* The same, but quick, and it refuses a mixture of points and commas. */
bool words_float(Words *words, float *number, Error *error);
