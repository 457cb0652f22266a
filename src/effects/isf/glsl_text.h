/* Just enough reading of GLSL to host it: comments, words, and the names that it declares. */
#pragma once

#include "base/text.h"

/* A piece of a longer string. */
typedef struct {
    const char *start;
    int length;
} Word;

/* The letters, digits and underscores at `text`, which may be none. */
Word word_at(const char *text);
bool word_is(Word word, const char *text);
bool words_match(Word a, Word b);
/* `list` has spaces between its words. */
bool word_is_among(Word word, const char *list);
bool word_is_name(Word word);

bool glsl_is_identifier(const char *text);

/* The length of the comment at `text`, or 0. One that is never closed runs to the end. */
size_t glsl_comment_length(const char *text);

/* Overwrites comments with spaces, and keeps their line ends. */
void glsl_blank_comments(char *glsl);

/* The rest take text without comments. */
bool glsl_mentions(const char *glsl, const char *identifier);

/* Appends `glsl` with `prefix` before every use of a variable, function, struct or macro that it declares
 * at the top level, so that the text of several shaders can stand in one. */
void glsl_append_prefixed(Text *out, const char *glsl, const char *prefix);
/* The same, but only for the names that `other` declares too. */
void glsl_append_avoiding(Text *out, const char *glsl, const char *other, const char *prefix);
