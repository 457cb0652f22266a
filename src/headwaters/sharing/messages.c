#include "headwaters/sharing/messages.h"

#include "base/memory.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/plain_line.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_ENCODINGS = 3,  /* a link inside another site's link is encoded again */
    MOST_CANDIDATES = 64 /* keeps a message full of false starts quick */
};

void message_append_level(Text *text, const Level *level, const char *address)
{
    if (address) {
        text_append(text, "%s?level=%s", address, level_code(level).text);
        return;
    }
    char title[sizeof level->title];
    plain_line_copy(title, sizeof title, level->title);
    text_append(text,
                "%s%sA level for isoterra. To play it, copy this message, and choose More, then Paste.\n%s",
                title, *title ? "\n" : "", level_code(level).text);
}

void percent_decode(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        const bool is_escape =
            *in == '%' && SDL_isxdigit((unsigned char)in[1]) && SDL_isxdigit((unsigned char)in[2]);
        const long byte = is_escape ? strtol((const char[]){in[1], in[2], '\0'}, NULL, 16) : 0;
        *out++ = (char)(byte ? byte : *in);
        in += byte ? 2 : 0;
    }
    *out = '\0';
}

/* For the caller to free. */
static char *decoded_copy(const char *message)
{
    char *copy = copy_string(message);
    for (int i = 0; i < MOST_ENCODINGS; i++)
        percent_decode(copy);
    return copy;
}

/* The length of what mail and chats put into a long word: a line's end, the marks of a quotation, a backslash
 * before _ or -, a soft hyphen, or a space that does not show. */
static size_t filler_length(const char *at)
{
    static const char *const fillers[] = {" ",        "\t",       "\r",           "\n",
                                          ">",        "=\r",      "=\n",          "\\",
                                          "\xc2\xa0", "\xc2\xad", "\xe2\x80\x8b", "\xe2\x81\xa0"};
    size_t length = 0;
    for (int i = 0; i < COUNT_OF(fillers); i++)
        if (strncmp(at + length, fillers[i], strlen(fillers[i])) == 0) {
            length += strlen(fillers[i]);
            i = -1;
        }
    return length;
}

/* Gathers up to `most` of a code's characters from `at`, across any filler. */
static void gather(char *code, size_t most, const char *at)
{
    size_t length = 0;
    for (; length < most && *(at += filler_length(at)) && strchr(LEVEL_CODE_DIGITS, *at); at++)
        code[length++] = *at;
    code[length] = '\0';
}

/* A code knows its own length, which tells it from the words that follow. */
static bool read_candidate(Level *level, const char *start, Error *error)
{
    char code[LEVEL_CODE_SIZE + 1];
    gather(code, LEVEL_CODE_SIZE, start);
    const size_t stated = level_code_stated_length(code);
    const size_t unbroken = SDL_min(strspn(start, LEVEL_CODE_DIGITS), LEVEL_CODE_SIZE);
    if (stated > 0 && stated < strlen(code))
        code[stated] = '\0';
    if (level_from_code(level, code, error))
        return true;
    /* To say what is wrong, take a space for the code's end: what follows is more likely a word. */
    if (unbroken > stated || start[unbroken] == ' ') {
        gather(code, unbroken, start);
        level_from_code(&(Level){0}, code, error);
    }
    return false;
}

/* A word of its own, or a value in mail that spells = as =3D. */
static bool begins_word(const char *text, const char *at)
{
    return at == text || !SDL_isalnum((unsigned char)at[-1]) ||
           (at - text >= 3 && strncmp(at - 3, "=3D", 3) == 0);
}

/* NULL if there are no more. */
static const char *next_candidate(const char *text, const char *from)
{
    for (const char *at = from; (at = strstr(at, LEVEL_CODE_MARK)); at++)
        if (looks_like_code(at) && begins_word(text, at))
            return at;
    return NULL;
}

bool message_has_code(const char *message)
{
    char *text = decoded_copy(message);
    const bool has_code = next_candidate(text, text) != NULL;
    free(text);
    return has_code;
}

/* The last code that reads wins, as a title comes before its code. Failing that, the longest is complained
 * of. */
static bool read_best_candidate(Level *level, const char *text, Error *error)
{
    bool found = false;
    size_t longest = 0;
    const char *at = next_candidate(text, text);
    for (int tried = 0; at && tried < MOST_CANDIDATES; tried++, at = next_candidate(text, at + 1)) {
        Error complaint;
        const size_t length = strspn(at, LEVEL_CODE_DIGITS);
        if (read_candidate(level, at, &complaint)) {
            found = true;
        } else if (length > longest) {
            longest = length;
            *error = complaint;
        }
    }
    return found;
}

static bool has_lost_its_capitals(const char *text)
{
    enum { SHORTEST_CODE = 24 };
    const char *at = strstr(text, "hw1");
    return at && strspn(at, LEVEL_CODE_DIGITS) >= SHORTEST_CODE;
}

bool message_read_level(Level *level, const char *message, Error *error)
{
    if (strlen(message) > MAX_MESSAGE_BYTES)
        return fail(error, "This is too long to be a level's code or link: the limit is %d KB",
                    MAX_MESSAGE_BYTES >> 10);
    char *text = decoded_copy(message);
    if (has_lost_its_capitals(text))
        error_set(error, "This code has lost its capital letters, which matter. Copy it again");
    else if (strstr(text, "?map="))
        error_set(error,
                  "This link leads to a map or to a puzzle on one, and holds no level. Open it in a browser");
    else
        error_set(error,
                  "There is no level in this. Copy a level's link, or its code, which starts with %s%d",
                  LEVEL_CODE_MARK, LEVEL_CODE_VERSION);
    const bool found = read_best_candidate(level, text, error);
    free(text);
    if (found)
        *error = (Error){0};
    return found;
}

bool message_read_parameter(char *value, size_t size, const char *message, const char *name)
{
    char *text = decoded_copy(message);
    size_t length = 0;
    for (const char *at = text; length == 0 && (at = strpbrk(at, "?&")); at++) {
        if (strncmp(at + 1, name, strlen(name)) != 0 || at[1 + strlen(name)] != '=')
            continue;
        const char *start = at + 2 + strlen(name);
        length = strspn(start, LEVEL_CODE_DIGITS);
        snprintf(value, size, "%.*s", (int)length, start);
    }
    free(text);
    return length > 0 && length < size;
}
