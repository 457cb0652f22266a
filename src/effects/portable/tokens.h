/* A shader cut into tokens, which can be edited and written out again with every line in its place. */
#pragma once

#include "effects/portable/types.h"

typedef struct {
    Word word; /* as the compiler will see it: a macro that is one other name stands for that name */
    Word text; /* as written; empty at the end of a directive and of the shader */
    int line;
    bool in_directive;
    size_t macro; /* the index of the name in the #define that this token uses, or 0 */
    bool is_read; /* of that name: its text has been read, and gave `macro_type` */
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

/* For the name in a #define. */
bool token_has_parameters(const Token *name);
