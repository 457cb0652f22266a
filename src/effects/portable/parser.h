/* The parser behind glsl_make_portable. It tracks just enough of GLSL's types to find implicit conversions,
 * and records its edits on the tokens. */
#pragma once

#include "effects/glsl.h"

/* Desktop GLSL implicitly converts each numeric type to those after it. */
typedef enum { BASE_UNKNOWN, BASE_STRUCT, BASE_BOOL, BASE_INT, BASE_UINT, BASE_FLOAT } Base;

/* {0} is a type that is not known. It fits anything, and is never converted. */
typedef struct {
    Base base;
    int size; /* components, or a matrix's rows; 0 if not known */
    bool is_matrix, is_array;
    Word name; /* of a struct */
} Type;

/* False unless `word` names a built-in type. */
bool type_named(Type *type, Word word);
/* The type of a numeric literal. */
Type type_of_number(Word word);

/* The constructor that converts `type` to `base`, or NULL if none is needed. */
const char *type_conversion(Type type, Base base);
/* Whether an argument may be passed as it is, or, with `converting`, once it is converted. */
bool type_fits(Type argument, Type parameter, bool converting);

/* The result type of arithmetic on the two. */
Type type_common(Type a, Type b);
Type type_of_element(Type type);

typedef struct {
    const char *names;
    Base arguments; /* what integer arguments convert to; BASE_UNKNOWN to match the others */
    Type result;    /* members left at 0 are taken from the arguments */
} BuiltIn;

/* NULL unless the language has a function of that name. */
const BuiltIn *built_in_named(Word word);

typedef struct {
    Word word; /* as the compiler will see it: a macro that is an alias stands for its target */
    Word text; /* as written; empty at the end of a directive and of the shader */
    int line;
    bool in_directive;
    size_t macro; /* the index of the name in the #define that this token uses, or 0 */
    bool is_read; /* on a #define's name: its body has been parsed, giving `macro_type` */
    Type macro_type;
    Text before, after; /* the edits */
    bool is_dropped;
} Token;

typedef struct {
    const char *glsl;
    Token *items; /* owned */
    size_t count, capacity;
} Tokens;

/* `glsl` has no comments, and must outlive the tokens. */
Tokens tokens_read(const char *glsl);

/* The shader with its edits. Frees the tokens. */
Text tokens_write(Tokens *tokens);

/* Puts `constructor(` and `)` round these tokens and any edits that they have. */
void tokens_wrap(Token *first, Token *last, const char *constructor);

/* Whether the name in a #define has a parameter list. */
bool token_has_parameters(const Token *name);

/* Code past these limits is left unchanged. They bound the time and stack that any file can take. */
enum { MAX_PARAMETERS = 16, MAX_SYMBOLS = 4096, MAX_NESTING = 100 };

/* The prefix for a shader's function that has the name of a built-in one. */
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

/* Takes the next token. Skips directives, and stops at the end of the shader or macro. */
Token *parser_take(Parser *parser);
/* `words` is separated by spaces. parser_accept also takes the token. */
bool parser_is_at(const Parser *parser, const char *words);
bool parser_accept(Parser *parser, const char *words);

void parser_declare(Parser *parser, const Symbol *symbol);
/* Takes a type, with any [] after it, if one comes next. */
bool parser_accept_type(Parser *parser, Type *type);
/* Takes any [] or [SIZE]. Returns whether a size was left out. */
bool parser_read_array(Parser *parser, Type *type);

/* expression_read_one stops at a comma. */
Expression expression_read_one(Parser *parser);
Expression expression_read(Parser *parser);
void expression_convert(Expression expression, Base base);

/* Adds OWN_FUNCTION_PREFIX to a function's name. */
void expression_rename(Token *name);
