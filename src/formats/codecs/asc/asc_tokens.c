#include "formats/codecs/asc/asc_tokens.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool is_separator(int character)
{
    enum { DOS_END_OF_FILE = 0x1a };
    return character == ' ' || (character >= '\t' && character <= '\r') || character == ';' ||
           character == DOS_END_OF_FILE;
}

/* As getc, without locking the stream for every character. */
static inline int next_character(Words *words)
{
    if (words->used == words->buffered) {
        words->buffered = fread(words->buffer, 1, sizeof words->buffer, words->stream);
        words->used = 0;
        if (words->buffered == 0)
            return EOF;
    }
    return words->buffer[words->used++];
}

void words_next(Words *words)
{
    int character = words->ending ? words->ending : ' ';
    while (is_separator(character)) {
        const int next = next_character(words);
        words->line += character == '\n' || (character == '\r' && next != '\n');
        character = next;
    }
    int length = 0;
    for (; character != EOF && !is_separator(character); character = next_character(words)) {
        /* A '?' keeps messages printable, and keeps a word that is too long from passing for a number. */
        const bool fits = length < WORD_SIZE - 1;
        length += fits;
        words->word[length - 1] = (char)(fits && character > ' ' && character <= '~' ? character : '?');
    }
    words->word[length] = '\0';
    words->ending = character;
}

bool words_double(const Words *words, double *number, Error *error)
{
    if (SDL_strcasecmp(words->word, "null") == 0) {
        *number = NAN;
        return true;
    }
    char copy[WORD_SIZE], *end;
    memcpy(copy, words->word, strlen(words->word) + 1);
    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '.';
    *number = strtod(copy, &end);
    return (end != copy && !*end) ||
           fail(error, "line %d: \"%.40s\" is not a number%s", words->line, words->word,
                comma ? "; put spaces between numbers, and no separators in them" : "");
}

/* Several times as fast as strtod. It drops decimals after the 17th digit, far below what a float holds. */
static bool parse_plain(const char *word, double *number, char *mark)
{
    const int64_t enough = 10000000000000000;
    int64_t mantissa = 0;
    double divisor = 1;
    bool has_digits = false;
    for (const char *next = word + (word[0] == '-'); *next; next++) {
        if (!*mark && (*next == '.' || *next == ',')) {
            *mark = *next;
        } else if (*next < '0' || *next > '9' || (mantissa >= enough && !*mark)) {
            return false;
        } else if (mantissa < enough) {
            mantissa = mantissa * 10 + (*next - '0');
            divisor *= *mark ? 10 : 1;
            has_digits = true;
        }
    }
    *number = (double)(word[0] == '-' ? -mantissa : mantissa) / divisor;
    return has_digits;
}

bool words_float(Words *words, float *number, Error *error)
{
    double value;
    char mark = '\0';
    if (!parse_plain(words->word, &value, &mark)) {
        if (!words_double(words, &value, error))
            return false;
        mark = words->word[strcspn(words->word, ".,")];
        words->seen_exponent |= strpbrk(words->word, "eE") != NULL;
    }
    *number = (float)value;
    words->seen_point |= mark == '.';
    words->seen_comma |= mark == ',';
    /* 1,234 beside 5.6 is more likely a thousand than a fraction. */
    return !(words->seen_point && words->seen_comma) ||
           fail(error,
                "line %d: at \"%.40s\", numbers have had both points and commas; use one of them, for "
                "decimals alone",
                words->line, words->word);
}
