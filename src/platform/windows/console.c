/* The program is built for the desktop, so that a double click opens no console. Started from one, it joins
 * it. */
#include "base/memory.h"
#include "platform/host.h"
#include "platform/signals.h"
#include "platform/terminal.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <string.h>

static bool is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void join_console(void)
{
    const bool has_output = is_connected(STD_OUTPUT_HANDLE), has_errors = is_connected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        SetConsoleOutputCP(CP_UTF8);
        if (!has_output)
            freopen("CONOUT$", "w", stdout);
        if (!has_errors)
            freopen("CONOUT$", "w", stderr);
    }
    /* What goes into a file or a pipe is the same as on any system. */
    if (has_output)
        _setmode(_fileno(stdout), _O_BINARY);
}

void host_start(int *count, char ***arguments)
{
    join_console();
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), count);
    *arguments = allocate((size_t)*count + 1, sizeof **arguments);
    for (int i = 0; i < *count; i++) {
        char word[PATH_SIZE];
        narrow_text(word, words[i]);
        /* In "C:\my maps\", the last backslash escapes the quote. No name can hold a quote. */
        char *quote = strchr(word, '"');
        if (quote && !quote[1])
            *quote = '\\';
        (*arguments)[i] = copy_string(word);
    }
    LocalFree(words);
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

/* Windows has no such signals. */
void signals_survive_file_limits(void)
{
}

void signals_quit_on_hangup(void)
{
}
