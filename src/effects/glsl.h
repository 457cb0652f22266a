/* GLSL as text: scanning and renaming it, resolving its includes, and making it portable. Nothing here needs
 * OpenGL. */
#pragma once

#include "base/text.h"
#include "platform/file.h"

#define BUILT_IN_EFFECTS "shaders/effects"
#define HOST_SHADERS BUILT_IN_EFFECTS "/host"

/* A slice of a string. */
typedef struct {
    const char *start;
    int length;
} Word;

/* The run of letters, digits and underscores at `text`, which may be empty. */
Word word_at(const char *text);
bool word_is(Word word, const char *text);
bool words_match(Word a, Word b);
bool word_is_among(Word word, const char *list); /* `list` is separated by spaces */
bool word_is_name(Word word);                    /* it starts with a letter or an underscore */

/* The length of the comment at `text`, or 0. An unclosed one runs to the end. */
size_t glsl_comment_length(const char *text);
/* Overwrites comments with spaces, keeping their line breaks. The next three need this done first. */
void glsl_blank_comments(char *glsl);

bool glsl_mentions(const char *glsl, const char *identifier);
/* Appends `glsl`, adding `prefix` to every variable, function, struct and macro that it declares at the top
 * level, so that several shaders can be joined into one. */
void glsl_append_prefixed(Text *out, const char *glsl, const char *prefix);
/* The same, but only for the names that `other` also declares. */
void glsl_append_avoiding(Text *out, const char *glsl, const char *other, const char *prefix);

/* Rewrites constructs that desktop drivers accept and browsers refuse, which published effects often use:
 *
 *   float x = 1;                      float x = float(1);                and every other implicit conversion
 *   float sign(vec2 a, vec2 b)        float isf_own_sign(vec2 a, vec2 b) and the calls to it
 *   float ratio = RENDERSIZE.x;       float ratio;                       assigned at the start of main
 *   uniform float gain = 2.0;         the same
 *
 * It takes a whole shader and keeps its line numbers. What it cannot parse is left for the driver to judge.
 * The caller frees the result. */
Text glsl_make_portable(const char *shader);

typedef struct {
    char *path; /* owned */
    bool embedded;
    uint64_t stamp; /* taken before it was read; 0 if it was missing */
} SourceFile;

/* Every file that an effect was built from or looked for. Starts as {0}. */
typedef struct {
    SourceFile *files; /* owned; the effect's own comes first */
    size_t count, capacity;
    Inputs *inputs; /* each file is added to these as it is read */
} SourceFiles;

/* Returns the file's index, adding it if it is new. */
int source_files_add(SourceFiles *files, const char *path, bool embedded);
void source_files_free(SourceFiles *files);

bool source_file_exists(const SourceFile *file);
/* Returns text for the caller to free, or NULL. Messages name the file. */
char *source_file_read(const SourceFile *file, Inputs *inputs, Error *error);

/* Resolves `name` as written in the file at `path`: relative to that file, unless it is absolute. */
void path_from_file(char out[PATH_SIZE], const char *path, const char *name);

typedef struct {
    int file, line; /* an index into SourceFiles, and a line counted from 1 */
} SourcePlace;

/* One stage's GLSL with its includes expanded, and where each line came from. Starts as {0}. */
typedef struct {
    Text glsl;           /* without comments, #include, #version or #extension */
    Text extensions;     /* its #extension lines, which must come before the host's declarations */
    SourcePlace *places; /* owned; one for each line of `glsl` */
    size_t line_count, capacity;
    uint64_t included; /* a bit for each file that is in it */
} Source;

/* Appends `text`, the content of `file`, and overwrites it. Each #include is searched for beside the file and
 * then among the built-in ones, and is included only once. */
bool source_append(Source *source, SourceFiles *files, int file, char *text, Error *error);
void source_free(Source *source);

/* The line number of the first error in a driver's log, or 0. */
int log_error_line(Error log);
/* Rewrites the driver's log in `error` as "file:line: message". The shader has `lines_before` lines before
 * the source. */
void source_explain_log(const Source *source, const SourceFiles *files, int lines_before, Error *error);
