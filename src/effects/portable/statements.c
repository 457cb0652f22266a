/* Parses declarations and statements: renames functions that hide built-in ones, and moves the initialisers
 * of globals into main. */
#include "base/memory.h"
#include "effects/portable/parser.h"

#define QUALIFIERS                                                                                           \
    "const uniform in out inout attribute varying flat smooth noperspective centroid invariant highp "       \
    "mediump lowp"

typedef struct {
    Parser parser;
    Token *first;     /* outside a directive */
    Base result;      /* of the function being read */
    int initialisers; /* the globals that main must set */
    bool has_main;
} Shader;

/* The qualifiers and type that begin a declaration. */
typedef struct {
    Type type;
    Token *type_name;
    Token *uniform; /* the word, or NULL */
    bool is_constant, is_output;
} Head;

static void read_statement(Shader *shader, bool is_global);

static bool is_at_end(const Parser *parser, const char *closer)
{
    return parser->next->text.length == 0 || parser_is_at(parser, closer);
}

static Head read_qualifiers(Parser *parser)
{
    Head head = {0};
    while (parser_accept(parser, QUALIFIERS)) {
        head.uniform = word_is(parser->last->word, "uniform") ? parser->last : head.uniform;
        head.is_constant |= word_is(parser->last->word, "const");
        head.is_output |= word_is_among(parser->last->word, "out inout");
    }
    head.type_name = parser->next;
    return head;
}

static void add_parameter(Symbol *function, Type type)
{
    if (function->parameter_count < MAX_PARAMETERS)
        function->parameters[function->parameter_count++] = type;
}

/* Starts after `struct`. */
static Type read_struct(Parser *parser)
{
    const Word name = parser_is_at(parser, "{") ? parser->next->word : parser_take(parser)->word;
    Symbol structure = {.kind = SYMBOL_STRUCT, .name = name, .type = {.base = BASE_STRUCT, .name = name}};
    parser_accept(parser, "{");
    while (!is_at_end(parser, "}")) {
        Type type;
        read_qualifiers(parser);
        parser_accept_type(parser, &type);
        do {
            Symbol member = {
                .kind = SYMBOL_MEMBER, .name = parser_take(parser)->word, .owner = name, .type = type};
            parser_read_array(parser, &member.type);
            parser_declare(parser, &member);
            add_parameter(&structure, member.type);
        } while (parser_accept(parser, ","));
        parser_accept(parser, ";");
    }
    parser_accept(parser, "}");
    parser_declare(parser, &structure);
    return structure.type;
}

/* Files often define such a function only `#ifndef GL_ES`. So the new name is a macro for the old one until a
 * definition is compiled. */
static void rename_function(Shader *shader, Token *name)
{
    const Word word = name->word;
    text_append(&shader->first->before, "\n#define " OWN_FUNCTION_PREFIX "%.*s %.*s\n#line %d\n", word.length,
                word.start, word.length, word.start, shader->first->line);
    text_append(&name->before, "\n#undef " OWN_FUNCTION_PREFIX "%.*s\n#line %d\n", word.length, word.start,
                name->line);
    expression_rename(name);
}

/* Starts after the opening bracket. */
static void read_function(Shader *shader, Token *name, Type result)
{
    Parser *parser = &shader->parser;
    const size_t outer_symbols = parser->symbol_count;
    Symbol function = {.kind = SYMBOL_FUNCTION, .name = name->word, .type = result};
    parser_accept(parser, "void");
    while (!is_at_end(parser, ") { ;")) {
        Head head = read_qualifiers(parser);
        if (!parser_accept_type(parser, &head.type))
            parser_take(parser);
        const Word parameter = parser_is_at(parser, ", )") ? (Word){0} : parser_take(parser)->word;
        parser_read_array(parser, &head.type);
        parser_declare(parser, &(Symbol){.kind = SYMBOL_VARIABLE, .name = parameter, .type = head.type});
        add_parameter(&function, head.is_output ? (Type){0} : head.type);
        parser_accept(parser, ",");
    }
    parser_accept(parser, ")");
    if (built_in_named(name->word))
        rename_function(shader, name);
    if (word_is(name->word, "main") && parser_is_at(parser, "{") && !shader->has_main) {
        text_append(&name->before, "isf_set_globals(); void ");
        text_append(&parser->next->after, " isf_set_globals();");
        shader->has_main = true;
    }
    shader->result = result.base;
    read_statement(shader, false);
    parser->symbol_count = outer_symbols;
    parser_declare(parser, &function);
}

/* Turns `NAME = VALUE` into `NAME; void isf_set_N() { NAME = VALUE; }`. The macro tells isf_set_globals that
 * no #if dropped it. */
static void move_initialiser(Shader *shader, const Head *head, const Token *name, Token *equals)
{
    const int number = shader->initialisers++;
    Token *end = shader->parser.next;
    text_append(&equals->before, "; void isf_set_%d() { %.*s ", number, name->text.length, name->text.start);
    text_append(&end->before, "; }\n#define isf_has_%d\n#line %d\n", number, end->line);
    if (word_is(end->word, ","))
        text_append(&end->before, "%.*s ", head->type_name->text.length, head->type_name->text.start);
    end->is_dropped = true;
    if (head->uniform)
        head->uniform->is_dropped = true;
}

static void read_variables(Shader *shader, const Head *head, Token *name, bool is_global)
{
    Parser *parser = &shader->parser;
    for (;; name = parser_take(parser)) {
        Symbol variable = {.kind = SYMBOL_VARIABLE, .name = name->word, .type = head->type};
        /* An array may take its size from its initialiser, which then has to stay. */
        const bool must_stay = parser_read_array(parser, &variable.type) || head->type.is_array;
        if (parser_accept(parser, "=")) {
            Token *equals = parser->last;
            expression_convert(expression_read_one(parser), head->type.base);
            if (is_global && !head->is_constant && !must_stay && parser_is_at(parser, ", ;"))
                move_initialiser(shader, head, name, equals);
        }
        parser_declare(parser, &variable);
        if (!parser_accept(parser, ","))
            return;
    }
}

static bool accept_declaration(Shader *shader, bool is_global)
{
    Parser *parser = &shader->parser;
    Head head = read_qualifiers(parser);
    if (parser_accept(parser, "struct"))
        head.type = read_struct(parser);
    else if (!parser_accept_type(parser, &head.type))
        return false;
    if (parser_is_at(parser, "(")) { /* a constructor, which begins an expression */
        parser->next = head.type_name;
        return false;
    }
    if (word_is_name(parser->next->word)) {
        Token *name = parser_take(parser);
        if (is_global && parser_accept(parser, "("))
            read_function(shader, name, head.type);
        else
            read_variables(shader, &head, name, is_global);
    }
    return true;
}

/* Each of these has a scope of its own. */
static bool accept_compound(Shader *shader)
{
    Parser *parser = &shader->parser;
    const size_t outer_symbols = parser->symbol_count;
    if (parser_accept(parser, "{")) {
        while (!is_at_end(parser, "}"))
            read_statement(shader, false);
        parser_accept(parser, "}");
    } else if (parser_accept(parser, "if for while switch")) {
        parser_accept(parser, "(");
        while (!is_at_end(parser, ")"))
            read_statement(shader, false);
        parser_accept(parser, ")");
        read_statement(shader, false);
        if (parser_accept(parser, "else"))
            read_statement(shader, false);
    } else {
        return false;
    }
    parser->symbol_count = outer_symbols;
    return true;
}

/* Always takes a token, if any is left. */
static void read_statement(Shader *shader, bool is_global)
{
    Parser *parser = &shader->parser;
    const Token *first = parser->next;
    parser->nesting++;
    if (parser->nesting < MAX_NESTING && !accept_compound(shader)) {
        if (parser_accept(parser, "return"))
            expression_convert(expression_read(parser), shader->result);
        else if (!parser_accept(parser, "do else case") && !accept_declaration(shader, is_global))
            expression_read(parser);
        parser_accept(parser, ";");
    }
    parser->nesting--;
    if (parser->next == first)
        parser_take(parser);
}

static void declare_language(Parser *parser)
{
    static const struct {
        const char *name;
        Type type;
    } variables[] = {{"gl_FragCoord", {.base = BASE_FLOAT, .size = 4}},
                     {"gl_Position", {.base = BASE_FLOAT, .size = 4}},
                     {"gl_VertexID", {.base = BASE_INT, .size = 1}}};
    for (int i = 0; i < COUNT_OF(variables); i++)
        parser_declare(parser, &(Symbol){.kind = SYMBOL_VARIABLE,
                                         .name = word_at(variables[i].name),
                                         .type = variables[i].type});
}

Text glsl_make_portable(const char *shader)
{
    char *glsl = copy_string(shader);
    glsl_blank_comments(glsl);
    Tokens tokens = tokens_read(glsl);
    Shader read = {.parser = {.tokens = tokens.items, .next = tokens.items, .last = tokens.items}};
    while (read.parser.next->in_directive)
        read.parser.next++;
    read.first = read.parser.next;
    declare_language(&read.parser);
    while (read.parser.next->text.length)
        read_statement(&read, true);
    free(read.parser.symbols);

    Text text = tokens_write(&tokens);
    free(glsl);
    text_append(&text, "\nvoid isf_set_globals()\n{\n");
    for (int number = 0; number < read.initialisers; number++)
        text_append(&text, "#ifdef isf_has_%d\nisf_set_%d();\n#endif\n", number, number);
    text_append(&text, "}\n");
    return text;
}
