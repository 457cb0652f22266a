/* The console and the command line on Windows.
 *
 * This is a GUI program, so that a double click opens no console; started from one, it attaches to it. Text
 * goes there as UTF-16. The code page is never changed, since the shell shares it and a crash would leave it
 * changed. */
#include "base/memory.h"
#include "platform/file.h"
#include "platform/host.h"
#include "platform/process.h"
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <string.h>

static bool is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static bool is_console(DWORD stream)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

static void write_to_console(const char *text, int size)
{
    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    wchar_t *wide = allocate((size_t)size, sizeof *wide);
    DWORD written;
    WriteConsoleW(console, wide, (DWORD)MultiByteToWideChar(CP_UTF8, 0, text, size, wide, size), &written,
                  NULL);
    free(wide);
    CloseHandle(console);
}

static void flush_buffered_stdout(void)
{
    fflush(stdout);
    const int descriptor = _fileno(stdout), size = (int)_filelength(descriptor);
    if (size <= 0)
        return;
    char *text = allocate((size_t)size, 1);
    _lseek(descriptor, 0, SEEK_SET);
    write_to_console(text, _read(descriptor, text, (unsigned)size));
    free(text);
}

/* Collects stdout in a file, to convert it at exit. Commands print their results last, so nothing is delayed.
 */
static void buffer_stdout(void)
{
    FILE *buffer = stream_open_temporary();
    if (freopen("CONOUT$", "w", stdout) && buffer && _dup2(_fileno(buffer), _fileno(stdout)) == 0)
        atexit(flush_buffered_stdout);
    if (buffer)
        fclose(buffer);
}

static void attach_console(void)
{
    const bool has_output = is_connected(STD_OUTPUT_HANDLE), has_errors = is_connected(STD_ERROR_HANDLE);
    const bool joined = AttachConsole(ATTACH_PARENT_PROCESS);
    if (joined && !has_errors)
        freopen("CONOUT$", "w", stderr);
    if ((joined && !has_output) || is_console(STD_OUTPUT_HANDLE))
        buffer_stdout();
    else if (has_output) /* files and pipes get the same bytes as on other systems */
        _setmode(_fileno(stdout), _O_BINARY);
}

/* Windows shells leave * and ? to each program. The system's matching will not do: it also matches 8.3 names,
 * so *.tif would find a .tiff. The C library's skips a pattern that is quoted for its spaces. */

/* The expanded command line, which is never freed. */
typedef struct {
    char **items; /* ends with NULL */
    size_t count, capacity;
} Arguments;

static void add_argument(Arguments *list, const char *word)
{
    list->items = reserve(list->items, &list->capacity, list->count + 2, sizeof *list->items);
    list->items[list->count++] = copy_string(word);
    list->items[list->count] = NULL;
}

static Wide upper_case(const char *text)
{
    Wide wide = wide_text(text);
    CharUpperW(wide.chars);
    return wide;
}

/* On a mismatch, backtracks so that the last star takes one more letter. */
static bool matches(const wchar_t *pattern, const wchar_t *name)
{
    const wchar_t *after_star = NULL, *star_end = NULL;
    while (*name) {
        if (*pattern == L'*') {
            after_star = ++pattern;
            star_end = name;
        } else if (*pattern == L'?' || *pattern == *name) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++star_end;
        } else {
            return false;
        }
    }
    return !pattern[wcsspn(pattern, L"*")];
}

typedef struct {
    Arguments *list;
    Wide pattern;     /* of one name */
    const char *rest; /* of the path, from the slash after that name */
} Search;

static void add_existing(Arguments *list, const char *path);

static void add_if_matching(void *data, const char *sibling)
{
    const Search *search = data;
    const Wide name = upper_case(path_name(sibling));
    if ((*name.chars == L'.' && *search->pattern.chars != L'.') ||
        !matches(search->pattern.chars, name.chars))
        return;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", sibling, search->rest);
    add_existing(search->list, path);
}

/* The question mark of a long path's \\?\ is no wildcard. */
static const char *first_wildcard(const char *path)
{
    return strpbrk(strncmp(path, "\\\\?\\", 4) == 0 ? path + 4 : path, "*?");
}

static void add_existing(Arguments *list, const char *path)
{
    const char *wildcard = first_wildcard(path);
    if (!wildcard) {
        if (path_exists(path))
            add_argument(list, path);
        return;
    }
    const char *rest = wildcard + strcspn(wildcard, "/\\");
    char start[PATH_SIZE];
    snprintf(start, sizeof start, "%.*s", (int)(rest - path), path);
    Error no_folder;
    path_visit_siblings(start, add_if_matching, &(Search){list, upper_case(path_name(start)), rest},
                        &no_folder);
}

static int compare_names(const void *a, const void *b)
{
    return _stricmp(*(char *const *)a, *(char *const *)b);
}

/* Adds the matching paths in name order or, like a Unix shell, the pattern itself if none matches. */
static void add_expanded(Arguments *list, const char *pattern)
{
    const size_t first = list->count;
    if (first_wildcard(pattern))
        add_existing(list, pattern);
    if (list->count == first)
        add_argument(list, pattern);
    qsort(list->items + first, list->count - first, sizeof *list->items, compare_names);
}

static bool names_output(const char *option)
{
    return strcmp(option, "-o") == 0 || strcmp(option, "--output") == 0;
}

void host_start(int *count, char ***arguments)
{
    attach_console();
    wchar_t **given = CommandLineToArgvW(GetCommandLineW(), count);
    Arguments list = {0};
    for (int i = 0; i < *count; i++) {
        char word[PATH_SIZE];
        narrow_text(word, given[i]);
        /* In "C:\my maps\", the last backslash escapes the quote. No name can hold a quote. */
        char *quote = strchr(word, '"');
        if (quote && !quote[1])
            *quote = '\\';
        /* A pattern must not pick a file to be written over. */
        if (i == 0 || names_output(list.items[list.count - 1]))
            add_argument(&list, word);
        else
            add_expanded(&list, word);
    }
    LocalFree(given);
    *count = (int)list.count;
    *arguments = list.items;
}

void host_show_failure(const Error *error)
{
    const Wide text = wide_text(error->message);
    if (!is_connected(STD_ERROR_HANDLE))
        MessageBoxW(NULL, text.chars, L"isoterra", MB_ICONERROR);
}

/* Commas and the like are quoted too, since PowerShell gives them a meaning. */
void host_append_word(Text *text, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+:./";
    text_append(text, *word && !word[strspn(word, plain)] ? "%s" : "\"%s\"", word);
}

bool terminal_is_interactive(void)
{
    DWORD mode;
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void terminal_write(const char *text)
{
    if (is_console(STD_ERROR_HANDLE))
        write_to_console(text, (int)strlen(text));
    else
        fputs(text, stderr);
}

/* Windows has no such signals. */
void signals_survive_file_limits(void)
{
}

void signals_quit_on_hangup(void)
{
}

void signals_hold(bool held)
{
    (void)held;
}
