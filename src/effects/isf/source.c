#include "effects/isf/source.h"

#include "base/maths.h"
#include "base/memory.h"
#include "effects/isf/glsl_text.h"
#include "platform/embedded.h"

#include <string.h>

enum { MAX_SOURCE_BYTES = 1 << 20, MAX_FILES = 60 /* with a few to spare, each has a bit in `taken` */ };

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

bool source_file_changed(const SourceFile *file)
{
    return !file->embedded && file_stamp(file->path) != file->stamp;
}

bool source_files_changed(const SourceFiles *files)
{
    for (size_t i = 0; i < files->count; i++)
        if (source_file_changed(&files->files[i]))
            return true;
    return false;
}

void source_files_absorb(SourceFiles *files, const SourceFiles *attempt)
{
    for (size_t i = 0; i < files->count; i++)
        if (!files->files[i].embedded)
            files->files[i].stamp = file_stamp(files->files[i].path);
    /* The attempt's stamps are the older ones, so a save made while it ran is not missed. */
    for (size_t i = 0; i < attempt->count; i++) {
        const int file = source_files_add(files, attempt->files[i].path, attempt->files[i].embedded);
        files->files[file].stamp = attempt->files[i].stamp;
    }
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
    if (source->taken >> file & 1)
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

/* Never required: what WebGL 1 needed an extension for is in the language here. */
static void add_extension(Source *source, const char *arguments)
{
    const Word name = word_at(arguments + strspn(arguments, " \t"));
    if (name.length > 0 && !word_is(name, "all") && !strstr(arguments, "disable"))
        text_append(&source->extensions, "#extension %.*s : enable\n", name.length, name.start);
}

bool source_append(Source *source, SourceFiles *files, int file, char *text, Error *error)
{
    source->taken |= UINT64_C(1) << file;
    glsl_blank_comments(text);
    SourcePlace place = {file, 1};
    for (const char *line; (line = text_next_line(&text)); place.line++) {
        const Word directive = directive_of(line);
        const bool includes = word_is(directive, "include");
        /* The host chooses the language, and numbers the lines. */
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

/* Reads one line of a log as Mesa, NVIDIA, or AMD, Intel and Apple word an error. NULL if it is not one. */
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

/* The first error of a log, which this cuts into lines, or NULL. */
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
