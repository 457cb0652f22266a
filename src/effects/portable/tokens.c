/* GLSL's vocabulary: its built-in types and functions, and a tokeniser whose edits keep every line in place.
 */
#include "base/maths.h"
#include "base/memory.h"
#include "effects/portable/parser.h"

#include <ctype.h>
#include <string.h>

static const char *const VECTORS[][4] = {
    [BASE_BOOL] = {"bool", "bvec2", "bvec3", "bvec4"},
    [BASE_INT] = {"int", "ivec2", "ivec3", "ivec4"},
    [BASE_UINT] = {"uint", "uvec2", "uvec3", "uvec4"},
    [BASE_FLOAT] = {"float", "vec2", "vec3", "vec4"},
};

bool type_named(Type *type, Word word)
{
    for (Base base = BASE_BOOL; base <= BASE_FLOAT; base++)
        for (int size = 1; size <= 4; size++)
            if (word_is(word, VECTORS[base][size - 1])) {
                *type = (Type){.base = base, .size = size};
                return true;
            }
    const bool is_matrix =
        word_is_among(word, "mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4");
    *type = is_matrix
                ? (Type){.base = BASE_FLOAT, .size = word.start[word.length - 1] - '0', .is_matrix = true}
                : (Type){0};
    return is_matrix || word_is_among(word, "void sampler2D");
}

static bool has_any(Word word, const char *characters)
{
    for (int i = 0; i < word.length; i++)
        if (strchr(characters, word.start[i]))
            return true;
    return false;
}

Type type_of_number(Word word)
{
    const bool is_float = !has_any(word, "xX") && has_any(word, ".eEfF");
    return (Type){.base = is_float ? BASE_FLOAT : has_any(word, "uU") ? BASE_UINT : BASE_INT, .size = 1};
}

const char *type_conversion(Type type, Base base)
{
    const bool converts = type.base >= BASE_INT && type.base < base && type.size > 0 && !type.is_array;
    return converts ? VECTORS[base][type.size - 1] : NULL;
}

bool type_fits(Type argument, Type parameter, bool converting)
{
    if (argument.base == BASE_UNKNOWN || parameter.base == BASE_UNKNOWN)
        return true;
    const bool same_shape = !argument.size || !parameter.size ||
                            (argument.size == parameter.size && argument.is_matrix == parameter.is_matrix);
    return same_shape &&
           (argument.base == parameter.base || (converting && type_conversion(argument, parameter.base)));
}

Type type_common(Type a, Type b)
{
    if (a.base == BASE_UNKNOWN || b.base == BASE_UNKNOWN)
        return (Type){.base = a.base == BASE_FLOAT || b.base == BASE_FLOAT ? BASE_FLOAT : BASE_UNKNOWN};
    Type common = a.base >= b.base ? a : b;
    common.size = a.size && b.size ? max_int(a.size, b.size) : 0;
    /* A matrix times a vector is a vector. */
    common.is_matrix = (a.is_matrix && (b.is_matrix || b.size == 1)) || (b.is_matrix && a.size == 1);
    return common;
}

Type type_of_element(Type type)
{
    if (type.is_array)
        type.is_array = false;
    else if (type.is_matrix)
        type.is_matrix = false;
    else if (type.size)
        type.size = 1;
    return type;
}

const BuiltIn *built_in_named(Word word)
{
    static const BuiltIn built_ins[] = {
        {"radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 "
         "sqrt inversesqrt floor trunc round roundEven ceil fract mod modf mix step smoothstep normalize "
         "cross "
         "faceforward reflect refract dFdx dFdy fwidth matrixCompMult transpose inverse",
         BASE_FLOAT,
         {.base = BASE_FLOAT}},
        {"abs sign min max clamp", BASE_UNKNOWN, {0}},
        {"length distance dot determinant", BASE_FLOAT, {.base = BASE_FLOAT, .size = 1}},
        {"texture textureLod textureProj textureGrad", BASE_FLOAT, {.base = BASE_FLOAT, .size = 4}},
        {"texelFetch texelFetchOffset textureOffset textureLodOffset",
         BASE_INT,
         {.base = BASE_FLOAT, .size = 4}},
        {"textureSize", BASE_INT, {.base = BASE_INT, .size = 2}},
        {"lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual not isnan isinf",
         BASE_UNKNOWN,
         {.base = BASE_BOOL}},
        {"any all", BASE_UNKNOWN, {.base = BASE_BOOL, .size = 1}},
        {"floatBitsToInt", BASE_FLOAT, {.base = BASE_INT}},
        {"floatBitsToUint", BASE_FLOAT, {.base = BASE_UINT}},
        {"intBitsToFloat uintBitsToFloat", BASE_INT, {.base = BASE_FLOAT}},
    };
    for (int i = 0; i < COUNT_OF(built_ins); i++)
        if (word_is_among(word, built_ins[i].names))
            return &built_ins[i];
    return NULL;
}

/* Later macros are treated as unknown names, which bounds the time spent on any file. */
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
