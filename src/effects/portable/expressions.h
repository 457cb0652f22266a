/* Reads GLSL's expressions, works out their types, and spells out each conversion that they leave unsaid. */
#pragma once

#include "effects/portable/tokens.h"
#include "effects/portable/types.h"

/* What is past these limits is left as it is. They bound the time and the stack that any file can take. */
enum { MAX_PARAMETERS = 16, MAX_SYMBOLS = 4096, MAX_NESTING = 100 };

/* Goes before the name of a shader's own function, if the language has one of that name. */
#define OWN_FUNCTION_PREFIX "isf_own_"

typedef enum { SYMBOL_VARIABLE, SYMBOL_MEMBER, SYMBOL_STRUCT, SYMBOL_FUNCTION } SymbolKind;

typedef struct {
    SymbolKind kind;
    Word name;
    Word owner;                      /* a member's struct */
    Type type;                       /* or result */
    Type parameters[MAX_PARAMETERS]; /* of a function, or of a struct's constructor */
    int parameter_count;
} Symbol;

typedef struct {
    Token *tokens, *next, *last; /* `last` is the one just taken */
    bool in_macro;
    int nesting;
    Symbol *symbols; /* owned; those in scope, the innermost last */
    size_t symbol_count, symbol_capacity;
} Parser;

typedef struct {
    Type type;
    Token *first, *last;
    bool is_term; /* it has no operator between operands, outside brackets */
} Expression;

/* Passes over directives, and stays at the end of the shader or of a macro. */
Token *parser_take(Parser *parser);
/* `words` has spaces between. The second takes the token too. */
bool parser_is_at(const Parser *parser, const char *words);
bool parser_accept(Parser *parser, const char *words);

void parser_declare(Parser *parser, const Symbol *symbol);
/* Takes a type, with any [] after it, if one comes next. */
bool parser_accept_type(Parser *parser, Type *type);
/* Takes any [] or [SIZE]. Returns whether a size was left out. */
bool parser_read_array(Parser *parser, Type *type);

/* The first stops at a comma. */
Expression expression_read_one(Parser *parser);
Expression expression_read(Parser *parser);
void expression_convert(Expression expression, Base base);

/* Gives a function's name its prefix. */
void expression_rename(Token *name);
