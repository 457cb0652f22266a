/* Scanning GLSL, expanding its includes, and mapping errors back to their files. */
#include "effects/glsl.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/embedded.h"

#include <ctype.h>
#include <string.h>

enum { MAX_SOURCE_BYTES = 1 << 20, MAX_FILES = 60 /* each needs a bit of `included`, with a few to spare */ };

typedef struct {
    Word *words;
    size_t count, capacity;
} WordList;

Word word_at(const char *text)
{
    Word word = {.start = text};
    while (isalnum((unsigned char)text[word.length]) || text[word.length] == '_')
        word.length++;
    return word;
}

bool word_is(Word word, const char *text)
{
    return strncmp(word.start, text, (size_t)word.length) == 0 && !text[word.length];
}

bool words_match(Word a, Word b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, (size_t)a.length) == 0);
}

bool word_is_among(Word word, const char *list)
{
    while (*list) {
        const Word item = {list, (int)strcspn(list, " ")};
        if (words_match(word, item))
            return true;
        list += item.length + (list[item.length] == ' ');
    }
    return false;
}

bool word_is_name(Word word)
{
    return word.length && (isalpha((unsigned char)*word.start) || *word.start == '_');
}

size_t glsl_comment_length(const char *text)
{
    if (text[0] == '/' && text[1] == '/')
        return strcspn(text, "\r\n");
    if (text[0] != '/' || text[1] != '*')
        return 0;
    const char *end = strstr(text + 2, "*/");
    return end ? (size_t)(end + 2 - text) : strlen(text);
}

void glsl_blank_comments(char *glsl)
{
    while ((glsl = strchr(glsl, '/'))) {
        const size_t length = glsl_comment_length(glsl);
        for (size_t i = 0; i < length; i++)
            if (glsl[i] != '\n' && glsl[i] != '\r')
                glsl[i] = ' ';
        glsl++;
    }
}

/* The word or the single symbol that follows `token`; empty at the end of the text. */
static Word next_token(Word token)
{
    const char *at = token.start + token.length;
    while (isspace((unsigned char)*at))
        at++;
    const Word word = word_at(at);
    return word.length ? word : (Word){at, *at != '\0'};
}

static Word first_token(const char *glsl)
{
    return next_token((Word){glsl, 0});
}

bool glsl_mentions(const char *glsl, const char *identifier)
{
    for (const char *at = glsl; (at = strstr(at, identifier)); at++)
        if (word_is(word_at(at), identifier) && (at == glsl || !word_at(at - 1).length))
            return true;
    return false;
}

static void list_add(WordList *list, Word word)
{
    list->words = reserve(list->words, &list->capacity, list->count + 1, sizeof word);
    list->words[list->count++] = word;
}

static bool list_has(const WordList *list, Word word)
{
    for (size_t i = 0; i < list->count; i++)
        if (words_match(list->words[i], word))
            return true;
    return false;
}

/* Notes the macro that the directive defines, if any, and returns the whole directive as one token. */
static Word skip_directive(WordList *names, Word hash)
{
    const Word keyword = next_token(hash);
    if (word_is(keyword, "define"))
        list_add(names, next_token(keyword));
    return (Word){hash.start, (int)strcspn(hash.start, "\n")};
}

/* The top-level declarations: outside all brackets, a name that follows a type or a comma and precedes one of
 * ( = ; , [ {. */
static WordList declared_names(const char *glsl)
{
    WordList names = {0};
    int depth = 0;
    bool after_type = false;
    for (Word token = first_token(glsl); token.length; token = next_token(token)) {
        const char symbol = *token.start, following = *next_token(token).start;
        if (symbol == '#')
            token = skip_directive(&names, token);
        else if (depth == 0 && after_type && word_is_name(token) && following && strchr("(=;,[{", following))
            list_add(&names, token);
        depth += (strchr("({[", symbol) != NULL) - (strchr(")}]", symbol) != NULL);
        after_type = (word_is_name(token) && !word_is(token, "const")) || symbol == ',' || symbol == ']';
    }
    return names;
}

void glsl_append_avoiding(Text *out, const char *glsl, const char *other, const char *prefix)
{
    const WordList names = declared_names(glsl), taken = declared_names(other);
    const char *copied = glsl;
    bool is_member = false;
    for (Word token = first_token(glsl); token.length; token = next_token(token)) {
        if (!is_member && list_has(&names, token) && list_has(&taken, token)) {
            text_append(out, "%.*s%s", (int)(token.start - copied), copied, prefix);
            copied = token.start;
        }
        is_member = *token.start == '.';
    }
    text_append(out, "%s", copied);
    free(names.words);
    free(taken.words);
}

void glsl_append_prefixed(Text *out, const char *glsl, const char *prefix)
{
    glsl_append_avoiding(out, glsl, glsl, prefix);
}

int source_files_add(SourceFiles *files, const char *path, bool embedded)
{
    for (size_t i = 0; i < files->count; i++)
        if (files->files[i].embedded == embedded && strcmp(files->files[i].path, path) == 0)
            return (int)i;
    files->files = reserve(files->files, &files->capacity, files->count + 1, sizeof *files->files);
    files->files[files->count] = (SourceFile){copy_string(path), embedded, embedded ? 0 : file_stamp(path)};
    return (int)files->count++;
}

static const EmbeddedFile *find_embedded(const SourceFile *file)
{
    return embedded_find(BUILT_IN_EFFECTS, file->path, "");
}

bool source_file_exists(const SourceFile *file)
{
    return file->embedded ? find_embedded(file) != NULL : file->stamp != 0;
}

char *source_file_read(const SourceFile *file, Inputs *inputs, Error *error)
{
    if (file->embedded)
        return copy_string((const char *)find_embedded(file)->bytes);
    char *text = file_read_text(file->path, inputs, MAX_SOURCE_BYTES, error);
    if (!text)
        fail_within(error, file->path);
    return text;
}

void source_files_free(SourceFiles *files)
{
    for (size_t i = 0; i < files->count; i++)
        free(files->files[i].path);
    free(files->files);
    *files = (SourceFiles){0};
}

void path_from_file(char out[PATH_SIZE], const char *path, const char *name)
{
    path_beside(out, path_is_absolute(name) ? "" : path, strncmp(name, "./", 2) == 0 ? name + 2 : name);
}

static void append_line(Source *source, const char *line, SourcePlace place)
{
    text_append(&source->glsl, "%s\n", line);
    source->places = reserve(source->places, &source->capacity, source->line_count + 1, sizeof place);
    source->places[source->line_count++] = place;
}

/* The index of the file that an #include in `from` means, or -1. */
static int find_include(SourceFiles *files, int from, const char *name)
{
    char path[PATH_SIZE];
    path_from_file(path, files->files[from].path, name);
    int file = source_files_add(files, path, files->files[from].embedded);
    if (!source_file_exists(&files->files[file])) {
        path_from_file(path, "include/", name);
        file = source_files_add(files, path, true);
    }
    return source_file_exists(&files->files[file]) ? file : -1;
}

static bool include(Source *source, SourceFiles *files, SourcePlace place, const char *argument, Error *error)
{
    const char *from = files->files[place.file].path;
    char name[256];
    if (sscanf(argument, " %*1[\"<]%255[^\">]", name) != 1)
        return fail(error, "%s:%d: #include needs a file's name in quotes", from, place.line);
    if (files->count >= MAX_FILES || source->glsl.length > MAX_SOURCE_BYTES)
        return fail(error, "%s:%d: too much is included: the limits are %d files and %d KiB", from,
                    place.line, MAX_FILES, MAX_SOURCE_BYTES / 1024);
    const int file = find_include(files, place.file, name);
    if (file < 0)
        return fail(error, "%s:%d: there is no %s beside this file or built in", from, place.line, name);
    if (source->included >> file & 1)
        return true;

    char *text = source_file_read(&files->files[file], files->inputs, error);
    const bool ok = text && source_append(source, files, file, text, error);
    free(text);
    return ok;
}

/* The word after a line's opening #, or an empty one. */
static Word directive_of(const char *line)
{
    line += strspn(line, " \t");
    return *line == '#' ? word_at(line + 1 + strspn(line + 1, " \t")) : (Word){line, 0};
}

/* Always `enable`, never `require`: WebGL 1's extensions are part of this language version, so the driver may
 * not list them. */
static void add_extension(Source *source, const char *arguments)
{
    const Word name = word_at(arguments + strspn(arguments, " \t"));
    if (name.length > 0 && !word_is(name, "all") && !strstr(arguments, "disable"))
        text_append(&source->extensions, "#extension %.*s : enable\n", name.length, name.start);
}

bool source_append(Source *source, SourceFiles *files, int file, char *text, Error *error)
{
    source->included |= UINT64_C(1) << file;
    glsl_blank_comments(text);
    SourcePlace place = {file, 1};
    for (const char *line; (line = text_next_line(&text)); place.line++) {
        const Word directive = directive_of(line);
        const bool includes = word_is(directive, "include");
        /* The host sets the version and numbers the lines. */
        const bool dropped = includes || word_is(directive, "version") || word_is(directive, "extension") ||
                             word_is(directive, "line");
        if (word_is(directive, "extension"))
            add_extension(source, directive.start + directive.length);
        append_line(source, dropped ? "" : line, place);
        if (includes && !include(source, files, place, directive.start + directive.length, error))
            return false;
    }
    return true;
}

void source_free(Source *source)
{
    text_free(&source->glsl);
    text_free(&source->extensions);
    free(source->places);
    *source = (Source){0};
}

/* Parses an error line in the format of Mesa, NVIDIA, or AMD, Intel and Apple. Returns its message, or NULL.
 */
static const char *parse_log_line(const char *line, int *number)
{
    int start = 0;
    sscanf(line, "%*9d:%9d(%*9d): error: %n", number, &start);
    if (!start)
        sscanf(line, "%*9d:%9d(%*9d): preprocessor error: %n", number, &start);
    if (!start)
        sscanf(line, "%*9d(%9d) : error %*[^:]: %n", number, &start);
    if (!start)
        sscanf(line, "ERROR: %*9d:%9d: %n", number, &start);
    return start ? line + start : NULL;
}

/* The first error's message, or NULL. Cuts `log` into lines in place. */
static const char *first_error(char *log, int *number)
{
    const char *message = NULL;
    *number = 0;
    for (const char *line; !message && (line = text_next_line(&log));)
        message = parse_log_line(line, number);
    return message;
}

int log_error_line(Error log)
{
    int number;
    return first_error(log.message, &number) ? number : 0;
}

void source_explain_log(const Source *source, const SourceFiles *files, int lines_before, Error *error)
{
    Error log = *error;
    int number;
    const char *message = first_error(log.message, &number);
    if (message && number > lines_before && source->line_count) {
        const SourcePlace place = source->places[min_int(number - lines_before, (int)source->line_count) - 1];
        error_set(error, "%s:%d: %s", files->files[place.file].path, place.line, message);
    } else {
        error_set(error, "%s: %s", files->files[0].path, message ? message : log.message);
    }
}
