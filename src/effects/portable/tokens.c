#include "effects/portable/tokens.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

/* Later ones are taken for unknown names, which bounds the time spent on any file. */
enum { MAX_MACROS = 1024 };

typedef struct {
    size_t names[MAX_MACROS];
    int count;
} Macros;

static int number_length(const char *text)
{
    const bool is_hex = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
    int length = 1;
    while (isalnum((unsigned char)text[length]) || text[length] == '.' ||
           (!is_hex && tolower((unsigned char)text[length - 1]) == 'e' &&
            (text[length] == '+' || text[length] == '-')))
        length++;
    return length;
}

static int token_length(const char *text)
{
    static const char *const operators[] = {
        "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^",
        "++",  "--",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};
    if (isdigit((unsigned char)text[text[0] == '.']))
        return number_length(text);
    if (word_at(text).length)
        return word_at(text).length;
    for (int i = 0; i < COUNT_OF(operators); i++)
        if (strncmp(text, operators[i], strlen(operators[i])) == 0)
            return (int)strlen(operators[i]);
    return 1;
}

static void add_token(Tokens *tokens, Word text, int line, bool in_directive)
{
    tokens->items = reserve(tokens->items, &tokens->capacity, tokens->count + 1, sizeof(Token));
    tokens->items[tokens->count++] =
        (Token){.word = text, .text = text, .line = line, .in_directive = in_directive};
}

bool token_has_parameters(const Token *name)
{
    return name->text.start[name->text.length] == '(';
}

static void find_macro(Token *token, const Tokens *tokens, const Macros *macros)
{
    for (int i = macros->count - 1; i >= 0; i--) {
        const Token *name = &tokens->items[macros->names[i]];
        if (!words_match(name->text, token->text))
            continue;
        const bool is_alias = word_is_name(name[1].text) && name[2].text.length == 0;
        token->word = is_alias ? name[1].word : token->word;
        token->macro = is_alias ? name[1].macro : macros->names[i];
        return;
    }
}

static void link_macros(Tokens *tokens)
{
    Macros macros = {0};
    size_t defining = 0;
    for (size_t i = 2; i < tokens->count; i++) {
        Token *token = &tokens->items[i];
        if (word_is(token[-2].text, "#") && word_is(token[-1].text, "define") && word_is_name(token->text)) {
            defining = i;
        } else if (word_is_name(token->text)) {
            find_macro(token, tokens, &macros);
        } else if (defining && token->text.length == 0 && macros.count < MAX_MACROS) {
            macros.names[macros.count++] = defining;
            defining = 0;
        }
    }
}

Tokens tokens_read(const char *glsl)
{
    Tokens tokens = {.glsl = glsl};
    int line = 1;
    bool in_directive = false, is_continued = false;
    for (const char *at = glsl;;) {
        if (in_directive && (!*at || (*at == '\n' && !is_continued))) {
            add_token(&tokens, (Word){at, 0}, line, true);
            in_directive = false;
        }
        if (!*at)
            break;
        is_continued = *at == '\\';
        if (isspace((unsigned char)*at) || is_continued) {
            line += *at++ == '\n';
            continue;
        }
        in_directive |= *at == '#';
        const Word text = {at, token_length(at)};
        add_token(&tokens, text, line, in_directive);
        at += text.length;
    }
    add_token(&tokens, (Word){glsl + strlen(glsl), 0}, line, false);
    link_macros(&tokens);
    return tokens;
}

Text tokens_write(Tokens *tokens)
{
    Text text = {0};
    const char *copied = tokens->glsl;
    for (Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        text_append(&text, "%.*s%s%.*s%s", (int)(token->text.start - copied), copied,
                    token->before.chars ? token->before.chars : "",
                    token->is_dropped ? 0 : token->text.length, token->text.start,
                    token->after.chars ? token->after.chars : "");
        copied = token->text.start + token->text.length;
        text_free(&token->before);
        text_free(&token->after);
    }
    free(tokens->items);
    *tokens = (Tokens){0};
    return text;
}

void tokens_wrap(Token *first, Token *last, const char *constructor)
{
    Text before = {0};
    /* The space is for `return-1`. */
    text_append(&before, "%s%s(%s", word_at(first->text.start).length ? "" : " ", constructor,
                first->before.chars ? first->before.chars : "");
    text_free(&first->before);
    first->before = before;
    text_append(&last->after, ")");
}
