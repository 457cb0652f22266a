#include "effects/isf/glsl_text.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Word *words;
    size_t count, capacity;
} WordList;

Word word_at(const char *text)
{
    Word word = {.start = text};
    while (isalnum((unsigned char)text[word.length]) || text[word.length] == '_')
        word.length++;
    return word;
}

bool word_is(Word word, const char *text)
{
    return strncmp(word.start, text, (size_t)word.length) == 0 && !text[word.length];
}

bool words_match(Word a, Word b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, (size_t)a.length) == 0);
}

bool word_is_among(Word word, const char *list)
{
    while (*list) {
        const Word item = {list, (int)strcspn(list, " ")};
        if (words_match(word, item))
            return true;
        list += item.length + (list[item.length] == ' ');
    }
    return false;
}

bool word_is_name(Word word)
{
    return word.length && (isalpha((unsigned char)*word.start) || *word.start == '_');
}

bool glsl_is_identifier(const char *text)
{
    const Word word = word_at(text);
    return word_is_name(word) && !text[word.length];
}

size_t glsl_comment_length(const char *text)
{
    if (text[0] == '/' && text[1] == '/')
        return strcspn(text, "\r\n");
    if (text[0] != '/' || text[1] != '*')
        return 0;
    const char *end = strstr(text + 2, "*/");
    return end ? (size_t)(end + 2 - text) : strlen(text);
}

void glsl_blank_comments(char *glsl)
{
    while ((glsl = strchr(glsl, '/'))) {
        const size_t length = glsl_comment_length(glsl);
        for (size_t i = 0; i < length; i++)
            if (glsl[i] != '\n' && glsl[i] != '\r')
                glsl[i] = ' ';
        glsl++;
    }
}

/* The word or the single symbol that follows `token`; empty at the end of the text. */
static Word next_token(Word token)
{
    const char *at = token.start + token.length;
    while (isspace((unsigned char)*at))
        at++;
    const Word word = word_at(at);
    return word.length ? word : (Word){at, *at != '\0'};
}

static Word first_token(const char *glsl)
{
    return next_token((Word){glsl, 0});
}

bool glsl_mentions(const char *glsl, const char *identifier)
{
    for (const char *at = glsl; (at = strstr(at, identifier)); at++)
        if (word_is(word_at(at), identifier) && (at == glsl || !word_at(at - 1).length))
            return true;
    return false;
}

static void list_add(WordList *list, Word word)
{
    list->words = reserve(list->words, &list->capacity, list->count + 1, sizeof word);
    list->words[list->count++] = word;
}

static bool list_has(const WordList *list, Word word)
{
    for (size_t i = 0; i < list->count; i++)
        if (words_match(list->words[i], word))
            return true;
    return false;
}

/* Notes the macro that the directive defines, if any, and returns the whole directive as one token. */
static Word skip_directive(WordList *names, Word hash)
{
    const Word keyword = next_token(hash);
    if (word_is(keyword, "define"))
        list_add(names, next_token(keyword));
    return (Word){hash.start, (int)strcspn(hash.start, "\n")};
}

/* Outside all brackets, a name is being declared when it stands between a type (or a comma) and one of a
 * few symbols. */
static WordList declared_names(const char *glsl)
{
    WordList names = {0};
    int depth = 0;
    bool after_type = false;
    for (Word token = first_token(glsl); token.length; token = next_token(token)) {
        const char symbol = *token.start, following = *next_token(token).start;
        if (symbol == '#')
            token = skip_directive(&names, token);
        else if (depth == 0 && after_type && word_is_name(token) && following && strchr("(=;,[{", following))
            list_add(&names, token);
        depth += (strchr("({[", symbol) != NULL) - (strchr(")}]", symbol) != NULL);
        after_type = (word_is_name(token) && !word_is(token, "const")) || symbol == ',' || symbol == ']';
    }
    return names;
}

void glsl_append_avoiding(Text *out, const char *glsl, const char *other, const char *prefix)
{
    const WordList names = declared_names(glsl), taken = declared_names(other);
    const char *copied = glsl;
    bool is_member = false;
    for (Word token = first_token(glsl); token.length; token = next_token(token)) {
        if (!is_member && list_has(&names, token) && list_has(&taken, token)) {
            text_append(out, "%.*s%s", (int)(token.start - copied), copied, prefix);
            copied = token.start;
        }
        is_member = *token.start == '.';
    }
    text_append(out, "%s", copied);
    free(names.words);
    free(taken.words);
}

void glsl_append_prefixed(Text *out, const char *glsl, const char *prefix)
{
    glsl_append_avoiding(out, glsl, glsl, prefix);
}
