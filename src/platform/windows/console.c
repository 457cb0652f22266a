/* The program is built for the desktop, so that a double click opens no console. Started from one, it joins
 * it. The console's code page is the shell's too, and would outlast a crash, so it is never changed: text
 * goes there as UTF-16. */
#include "base/memory.h"
#include "platform/host.h"
#include "platform/signals.h"
#include "platform/stream.h"
#include "platform/terminal.h"
#include "platform/windows/wide.h"
#include "platform/windows/wildcards.h"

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

static void show_held_output(void)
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

/* Commands print their results last, so nothing is lost by gathering those in a file until the end. */
static void hold_output(void)
{
    FILE *held = stream_open_temporary();
    if (freopen("CONOUT$", "w", stdout) && held && _dup2(_fileno(held), _fileno(stdout)) == 0)
        atexit(show_held_output);
    if (held)
        fclose(held);
}

static void join_console(void)
{
    const bool has_output = is_connected(STD_OUTPUT_HANDLE), has_errors = is_connected(STD_ERROR_HANDLE);
    const bool joined = AttachConsole(ATTACH_PARENT_PROCESS);
    if (joined && !has_errors)
        freopen("CONOUT$", "w", stderr);
    if ((joined && !has_output) || is_console(STD_OUTPUT_HANDLE))
        hold_output();
    else if (has_output) /* what goes into a file or a pipe is the same as on any system */
        _setmode(_fileno(stdout), _O_BINARY);
}

static bool names_output(const char *option)
{
    return strcmp(option, "-o") == 0 || strcmp(option, "--output") == 0;
}

void host_start(int *count, char ***arguments)
{
    join_console();
    wchar_t **given = CommandLineToArgvW(GetCommandLineW(), count);
    Words words = {0};
    for (int i = 0; i < *count; i++) {
        char word[PATH_SIZE];
        narrow_text(word, given[i]);
        /* In "C:\my maps\", the last backslash escapes the quote. No name can hold a quote. */
        char *quote = strchr(word, '"');
        if (quote && !quote[1])
            *quote = '\\';
        /* A pattern must not pick a file to be written over. */
        if (i == 0 || names_output(words.items[words.count - 1]))
            words_add(&words, word);
        else
            words_add_matches(&words, word);
    }
    LocalFree(given);
    *count = (int)words.count;
    *arguments = words.items;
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

bool terminal_is_watching(void)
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
