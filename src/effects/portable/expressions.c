/* Parses expressions, infers their types, and makes each implicit conversion explicit. */
#include "base/memory.h"
#include "effects/portable/parser.h"

#include <ctype.h>

typedef struct {
    Expression items[MAX_PARAMETERS];
    int count;
} Arguments;

/* By precedence, lowest first. */
static const char *const OPERATORS[] = {"||",    "^^",        "&&",    "|",   "^",    "&",
                                        "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};

Token *parser_take(Parser *parser)
{
    if (parser->next->text.length == 0)
        return parser->next;
    parser->last = parser->next++;
    while (parser->next->in_directive && !parser->in_macro)
        parser->next++;
    return parser->last;
}

bool parser_is_at(const Parser *parser, const char *words)
{
    return word_is_among(parser->next->word, words);
}

bool parser_accept(Parser *parser, const char *words)
{
    return parser_is_at(parser, words) && parser_take(parser);
}

void parser_declare(Parser *parser, const Symbol *symbol)
{
    if (parser->symbol_count == MAX_SYMBOLS)
        return;
    parser->symbols =
        reserve(parser->symbols, &parser->symbol_capacity, parser->symbol_count + 1, sizeof *symbol);
    parser->symbols[parser->symbol_count++] = *symbol;
}

static const Symbol *find(const Parser *parser, SymbolKind kind, Word name, Word owner)
{
    for (size_t i = parser->symbol_count; i-- > 0;) {
        const Symbol *symbol = &parser->symbols[i];
        if (symbol->kind == kind && words_match(symbol->name, name) && words_match(symbol->owner, owner))
            return symbol;
    }
    return NULL;
}

static Type type_of(const Symbol *symbol)
{
    return symbol ? symbol->type : (Type){0};
}

bool parser_read_array(Parser *parser, Type *type)
{
    if (!parser_accept(parser, "["))
        return false;
    type->is_array = true;
    const bool is_unsized = parser_is_at(parser, "]");
    expression_read(parser);
    parser_accept(parser, "]");
    return is_unsized;
}

bool parser_accept_type(Parser *parser, Type *type)
{
    if (!type_named(type, parser->next->word)) {
        *type = type_of(find(parser, SYMBOL_STRUCT, parser->next->word, (Word){0}));
        if (type->base != BASE_STRUCT)
            return false;
    }
    parser_take(parser);
    parser_read_array(parser, type);
    return true;
}

void expression_convert(Expression expression, Base base)
{
    const char *constructor = type_conversion(expression.type, base);
    if (constructor)
        tokens_wrap(expression.first, expression.last, constructor);
}

void expression_rename(Token *name)
{
    if (!name->is_dropped)
        text_append(&name->before, OWN_FUNCTION_PREFIX "%.*s", name->word.length, name->word.start);
    name->is_dropped = true;
}

static Type unify(Expression a, Expression b)
{
    const Type common = type_common(a.type, b.type);
    expression_convert(a, common.base);
    expression_convert(b, common.base);
    return common;
}

/* Starts after the opening bracket. Converts each argument to `base`, as an array's constructor needs. */
static Arguments read_arguments(Parser *parser, Base base)
{
    Arguments arguments = {0};
    if (parser_accept(parser, ")"))
        return arguments;
    do {
        const Expression argument = expression_read_one(parser);
        expression_convert(argument, base);
        if (arguments.count < MAX_PARAMETERS)
            arguments.items[arguments.count++] = argument;
    } while (parser_accept(parser, ","));
    parser_accept(parser, ")");
    return arguments;
}

static void pass_arguments(const Arguments *arguments, const Symbol *function)
{
    for (int i = 0; i < arguments->count && i < function->parameter_count; i++)
        expression_convert(arguments->items[i], function->parameters[i].base);
}

static const Symbol *find_overload(const Parser *parser, Word name, const Arguments *arguments,
                                   bool converting)
{
    for (size_t i = 0; i < parser->symbol_count; i++) {
        const Symbol *function = &parser->symbols[i];
        bool fits = function->kind == SYMBOL_FUNCTION && function->parameter_count == arguments->count &&
                    words_match(function->name, name);
        for (int j = 0; fits && j < arguments->count; j++)
            fits = type_fits(arguments->items[j].type, function->parameters[j], converting);
        if (fits)
            return function;
    }
    return NULL;
}

static Type call_built_in(const BuiltIn *built_in, const Arguments *arguments)
{
    Type common = arguments->items[0].type;
    for (int i = 1; i < arguments->count; i++)
        common = type_common(common, arguments->items[i].type);
    for (int i = 0; i < arguments->count; i++)
        expression_convert(arguments->items[i], built_in->arguments ? built_in->arguments : common.base);
    Type result = built_in->result.size ? built_in->result : common;
    result.base = built_in->result.base ? built_in->result.base : common.base;
    return result;
}

static Type read_call(Parser *parser, Token *name)
{
    const Arguments arguments = read_arguments(parser, BASE_UNKNOWN);
    const BuiltIn *built_in = built_in_named(name->word);
    const Symbol *own = find_overload(parser, name->word, &arguments, false);
    /* The language's own abs(int) is a better match than a shader's abs(float). */
    if (!own && !(built_in && !built_in->arguments && arguments.count == 1))
        own = find_overload(parser, name->word, &arguments, true);
    if (!own)
        return built_in ? call_built_in(built_in, &arguments) : (Type){0};
    if (built_in)
        expression_rename(name);
    pass_arguments(&arguments, own);
    return own->type;
}

static Type read_constructor(Parser *parser, Type type)
{
    if (!parser_accept(parser, "("))
        return (Type){0};
    const Arguments arguments = read_arguments(parser, type.is_array ? type.base : BASE_UNKNOWN);
    const Symbol *structure = find(parser, SYMBOL_STRUCT, type.name, (Word){0});
    if (structure && !type.is_array)
        pass_arguments(&arguments, structure);
    return type;
}

/* Only float parameters get a type, so that no parameter is itself converted. */
static void declare_macro_parameters(Parser *parser, const Arguments *arguments)
{
    parser_accept(parser, "(");
    for (int i = 0; parser->next->text.length && !parser_accept(parser, ")"); i++) {
        const bool is_float = i < arguments->count && arguments->items[i].type.base == BASE_FLOAT;
        parser_declare(parser, &(Symbol){.kind = SYMBOL_VARIABLE,
                                         .name = parser_take(parser)->word,
                                         .type.base = is_float ? BASE_FLOAT : BASE_UNKNOWN});
        parser_accept(parser, ",");
    }
}

/* A macro's body is parsed once, at its first use. An integer macro gets a type only if it is a single term,
 * since wrapping `1 + 2` in brackets would change its meaning. */
static Type read_macro(Parser *parser, Token *name)
{
    const bool is_called = token_has_parameters(name) && parser_accept(parser, "(");
    const Arguments arguments = is_called ? read_arguments(parser, BASE_UNKNOWN) : (Arguments){0};
    if (name->is_read)
        return name->macro_type;
    name->is_read = true;
    const Parser outside = *parser;
    parser->in_macro = true;
    parser->next = name + 1;
    if (token_has_parameters(name))
        declare_macro_parameters(parser, &arguments);

    const Expression body = expression_read(parser);
    const bool is_whole = parser->next->text.length == 0;
    if (is_whole && (body.is_term || body.type.base == BASE_FLOAT))
        name->macro_type = body.type;
    parser->in_macro = outside.in_macro;
    parser->next = outside.next;
    parser->last = outside.last;
    parser->symbol_count = outside.symbol_count;
    return name->macro_type;
}

static Type read_primary(Parser *parser)
{
    Type type;
    if (parser_accept_type(parser, &type))
        return read_constructor(parser, type);
    if (parser_accept(parser, "(")) {
        type = expression_read(parser).type;
        parser_accept(parser, ")");
        return type;
    }
    if (parser_is_at(parser, ") ] { } ; , :") || parser->next->text.length == 0)
        return (Type){0};
    Token *token = parser_take(parser);
    if (isdigit((unsigned char)token->word.start[token->word.start[0] == '.']))
        return type_of_number(token->word);
    if (token->macro)
        return read_macro(parser, &parser->tokens[token->macro]);
    if (parser_accept(parser, "("))
        return read_call(parser, token);
    return type_of(find(parser, SYMBOL_VARIABLE, token->word, (Word){0}));
}

static Type read_member(Parser *parser, Type whole)
{
    const Word member = parser_take(parser)->word;
    if (parser_accept(parser, "(")) { /* an array's length() */
        parser_accept(parser, ")");
        return (Type){.base = BASE_INT, .size = 1};
    }
    if (whole.base == BASE_STRUCT)
        return type_of(find(parser, SYMBOL_MEMBER, member, whole.name));
    return member.length <= 4 ? (Type){.base = whole.base, .size = member.length} : (Type){0};
}

static Expression read_unary(Parser *parser)
{
    Token *first = parser->next;
    while (parser_accept(parser, "+ - ! ~ ++ --"))
        continue;
    Type type = read_primary(parser);
    while (parser_accept(parser, "[ . ++ --")) {
        if (word_is(parser->last->word, ".")) {
            type = read_member(parser, type);
        } else if (word_is(parser->last->word, "[")) {
            expression_read(parser);
            parser_accept(parser, "]");
            type = type_of_element(type);
        }
    }
    return (Expression){type, first, parser->last, true};
}

static Expression read_binary(Parser *parser, int level)
{
    if (level == COUNT_OF(OPERATORS))
        return read_unary(parser);
    Expression left = read_binary(parser, level + 1);
    while (parser_accept(parser, OPERATORS[level])) {
        const Word symbol = parser->last->word;
        const Expression right = read_binary(parser, level + 1);
        Type type = word_is_among(symbol, "<< >>") ? left.type : unify(left, right);
        if (word_is_among(symbol, "== != < > <= >="))
            type = (Type){.base = BASE_BOOL, .size = 1};
        left = (Expression){type, left.first, parser->last, false};
    }
    return left;
}

static Expression read_assignment(Parser *parser)
{
    const Expression left = read_binary(parser, 0);
    Type type = left.type;
    if (parser_accept(parser, "?")) {
        const Expression yes = expression_read(parser);
        parser_accept(parser, ":");
        type = unify(yes, expression_read_one(parser));
    } else if (parser_accept(parser, "= += -= *= /= %= &= |= ^=")) {
        expression_convert(expression_read_one(parser), left.type.base);
    } else if (parser_accept(parser, "<<= >>=")) {
        expression_read_one(parser);
    } else {
        return left;
    }
    return (Expression){type, left.first, parser->last, false};
}

Expression expression_read_one(Parser *parser)
{
    if (parser->nesting >= MAX_NESTING)
        return (Expression){0};
    parser->nesting++;
    const Expression expression = read_assignment(parser);
    parser->nesting--;
    return expression;
}

Expression expression_read(Parser *parser)
{
    Expression expression = expression_read_one(parser);
    while (parser_accept(parser, ",")) {
        const Type type = expression_read_one(parser).type;
        expression = (Expression){expression.first ? type : (Type){0}, expression.first, parser->last, false};
    }
    return expression;
}
