#include "formats/words.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool is_separator(int character)
{
    enum { DOS_END_OF_FILE = 0x1a };
    return character == ' ' || (character >= '\t' && character <= '\r') || character == ';' ||
           character == DOS_END_OF_FILE;
}

void words_next(Words *words)
{
    int character = words->ending ? words->ending : ' ';
    while (is_separator(character)) {
        const int next = getc_unlocked(words->stream);
        words->line += character == '\n' || (character == '\r' && next != '\n');
        character = next;
    }
    int length = 0;
    for (; character != EOF && !is_separator(character); character = getc_unlocked(words->stream)) {
        /* A '?' keeps messages printable, and keeps a word that is too long from passing for a number. */
        const bool fits = length < WORD_SIZE - 1;
        length += fits;
        words->word[length - 1] = (char)(fits && character > ' ' && character <= '~' ? character : '?');
    }
    words->word[length] = '\0';
    words->ending = character;
}

/* Five times as fast as strtod, and as exact: up to 15 digits, both sides of the division are. */
static bool parse_plain(Words *words, double *number)
{
    const char *next = words->word + (words->word[0] == '-');
    int64_t mantissa = 0, divisor = 1;
    int digits = 0;
    char mark = '\0';
    for (; *next; next++) {
        if (*next >= '0' && *next <= '9' && digits++ < 15) {
            mantissa = mantissa * 10 + (*next - '0');
            divisor *= mark ? 10 : 1;
        } else if ((*next == '.' || *next == ',') && !mark) {
            mark = *next;
        } else {
            return false;
        }
    }
    words->seen_point |= mark == '.';
    words->seen_comma |= mark == ',';
    *number = (double)(words->word[0] == '-' ? -mantissa : mantissa) / (double)divisor;
    return digits > 0;
}

static bool parse_any(Words *words, double *number)
{
    char copy[WORD_SIZE], *end;
    memcpy(copy, words->word, strlen(words->word) + 1);
    char *comma = strchr(copy, ',');
    words->seen_point |= strchr(copy, '.') != NULL;
    words->seen_comma |= comma != NULL;
    words->seen_exponent |= strpbrk(copy, "eE") != NULL;
    if (comma)
        *comma = '.';
    *number = strtod(copy, &end);
    return end != copy && !*end;
}

bool words_number(Words *words, double *number, Error *error)
{
    if (!parse_plain(words, number) && !parse_any(words, number))
        return fail(error, "line %d: \"%.40s\" is not a number%s", words->line, words->word,
                    strchr(words->word, ',') ? "; put spaces between numbers, and no separators in them"
                                             : "");
    /* 1,234 beside 5.6 is more likely a thousand than a fraction. */
    if (words->seen_point && words->seen_comma)
        return fail(error,
                    "line %d: at \"%.40s\", numbers have had both points and commas; use one of them, "
                    "for decimals alone",
                    words->line, words->word);
    return true;
}
