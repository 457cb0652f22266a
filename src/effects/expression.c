/* A recursive descent evaluator for the arithmetic that sizes an ISF pass. */
#include "base/memory.h"
#include "effects/effect.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MAX_DEPTH = 32 };

typedef struct {
    const char *at;
    const ExpressionVariable *variables;
    int variable_count, depth;
    Error *error;
} Parser;

typedef struct {
    const char *name;
    double (*unary)(double);
    double (*binary)(double, double);
} Function;

static const Function functions[] = {
    {"floor", floor, NULL}, {"ceil", ceil, NULL}, {"round", round, NULL},
    {"abs", fabs, NULL},    {"sqrt", sqrt, NULL}, {"log2", log2, NULL},
    {"min", NULL, fmin},    {"max", NULL, fmax},  {"pow", NULL, pow},
};

static bool parse_sum(Parser *parser, double *value);

static char peek(Parser *parser)
{
    while (isspace((unsigned char)*parser->at))
        parser->at++;
    return *parser->at;
}

static bool accept(Parser *parser, char symbol)
{
    const bool found = peek(parser) == symbol;
    parser->at += found;
    return found;
}

static bool require(Parser *parser, char symbol)
{
    return accept(parser, symbol) || fail(parser->error, "'%c' is missing", symbol);
}

static Word take_word(Parser *parser)
{
    const Word word = word_at(parser->at);
    parser->at += word.length;
    return word;
}

static bool parse_variable(Parser *parser, double *value)
{
    const Word name = take_word(parser);
    for (int i = 0; i < parser->variable_count; i++)
        if (word_is(name, parser->variables[i].name)) {
            *value = parser->variables[i].value;
            return true;
        }
    return fail(parser->error, "$%.*s is not $WIDTH, $HEIGHT or an input", name.length, name.start);
}

static bool parse_arguments(Parser *parser, const Function *function, double *value)
{
    double second = 0;
    if (!require(parser, '(') || !parse_sum(parser, value) ||
        (function->binary && !(require(parser, ',') && parse_sum(parser, &second))))
        return false;
    *value = function->binary ? function->binary(*value, second) : function->unary(*value);
    return require(parser, ')');
}

static bool parse_call(Parser *parser, double *value)
{
    const Word name = take_word(parser);
    for (int i = 0; i < COUNT_OF(functions); i++)
        if (word_is(name, functions[i].name))
            return parse_arguments(parser, &functions[i], value);
    return fail(parser->error, "there is no function called %.*s", name.length, name.start);
}

static bool parse_operand(Parser *parser, double *value)
{
    if (accept(parser, '('))
        return parse_sum(parser, value) && require(parser, ')');
    if (accept(parser, '$'))
        return parse_variable(parser, value);
    if (isalpha((unsigned char)*parser->at))
        return parse_call(parser, value);

    const char *start = parser->at;
    char *end;
    *value = strtod(start, &end);
    parser->at = end;
    return end != start || fail(parser->error, "a number is missing");
}

static bool parse_factor(Parser *parser, double *value)
{
    const double sign = accept(parser, '-') ? -1 : 1;
    if (!parse_operand(parser, value))
        return false;
    *value *= sign;
    return true;
}

static bool parse_product(Parser *parser, double *value)
{
    if (!parse_factor(parser, value))
        return false;
    while (peek(parser) && strchr("*/%", *parser->at)) {
        const char symbol = *parser->at++;
        double right;
        if (!parse_factor(parser, &right))
            return false;
        *value = symbol == '*' ? *value * right : symbol == '/' ? *value / right : fmod(*value, right);
    }
    return true;
}

static bool parse_sum(Parser *parser, double *value)
{
    if (++parser->depth > MAX_DEPTH)
        return fail(parser->error, "brackets are nested more than %d deep", MAX_DEPTH);
    if (!parse_product(parser, value))
        return false;
    while (peek(parser) == '+' || *parser->at == '-') {
        const char symbol = *parser->at++;
        double right;
        if (!parse_product(parser, &right))
            return false;
        *value += symbol == '+' ? right : -right;
    }
    parser->depth--;
    return true;
}

bool expression_evaluate(const char *text, const ExpressionVariable *variables, int variable_count,
                         double *result, Error *error)
{
    Parser parser = {.at = text, .variables = variables, .variable_count = variable_count, .error = error};
    return parse_sum(&parser, result) &&
           (!peek(&parser) || fail(error, "\"%.20s\" was not expected", parser.at));
}
