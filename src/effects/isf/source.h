/* An effect's GLSL with its includes in place, and where each line of it came from. */
#pragma once

#include "base/text.h"
#include "platform/file.h"

#define BUILT_IN_EFFECTS "shaders/effects"
#define HOST_SHADERS BUILT_IN_EFFECTS "/host"

typedef struct {
    char *path; /* owned */
    bool embedded;
    uint64_t stamp; /* taken before it was read; 0 if there was no such file */
} SourceFile;

/* Every file that an effect was made from, or looked for. Starts as {0}. */
typedef struct {
    SourceFile *files; /* owned; the effect's own comes first */
    size_t count, capacity;
    Inputs *inputs; /* lists each as it is read */
} SourceFiles;

typedef struct {
    int file, line; /* an index into SourceFiles, and a number from 1 */
} SourcePlace;

/* Starts as {0}. */
typedef struct {
    Text glsl;           /* without comments, #include, #version or #extension */
    Text extensions;     /* its #extension lines, which must come before the host's declarations */
    SourcePlace *places; /* owned; one for each line of `glsl` */
    size_t line_count, capacity;
    uint64_t taken; /* a bit for each file that is in it */
} Source;

/* Returns the file's index. */
int source_files_add(SourceFiles *files, const char *path, bool embedded);
bool source_file_exists(const SourceFile *file);

/* Owned, or NULL. Messages name the file. */
char *source_file_read(const SourceFile *file, Inputs *inputs, Error *error);

bool source_file_changed(const SourceFile *file);
bool source_files_changed(const SourceFiles *files);

/* After a failed reload: watches the files of `attempt` too, and takes every change so far as seen. */
void source_files_absorb(SourceFiles *files, const SourceFiles *attempt);
void source_files_free(SourceFiles *files);

/* The path of `name` as a file at `path` means it: beside that file, unless it is absolute. */
void path_from_file(char out[PATH_SIZE], const char *path, const char *name);

/* Appends `text`, the content of that file, which this overwrites. An #include is looked for beside the
 * file and then among the built-in ones, and is taken once. */
bool source_append(Source *source, SourceFiles *files, int file, char *text, Error *error);
void source_free(Source *source);

/* The line of the shader that a driver's log first complains of, or 0. */
int log_error_line(Error log);

/* Turns a driver's log into "file:line: message". `lines_before` came before the source in the shader. */
void source_explain_log(const Source *source, const SourceFiles *files, int lines_before, Error *error);
