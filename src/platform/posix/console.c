/* The command line, stderr and signals on POSIX systems. */
#include "platform/host.h"
#include "platform/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTNEXTLINE(readability-non-const-parameter): Windows changes them
void host_start(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    /* By the XDG rules an empty value counts as none, but SDL would put the user folder at the root. */
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && !*data_home)
        unsetenv("XDG_DATA_HOME");
}

void host_append_word(Text *text, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
    if (*word && !word[strspn(word, plain)]) {
        text_append(text, "%s", word);
        return;
    }
    text_append(text, "'");
    for (; *word; word++)
        text_append(text, *word == '\'' ? "'\\''" : "%c", *word);
    text_append(text, "'");
}

void terminal_write(const char *text)
{
    fputs(text, stderr);
}

void signals_survive_file_limits(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

static void terminate(int hangup)
{
    (void)hangup;
    raise(SIGTERM);
}

void signals_quit_on_hangup(void)
{
    struct sigaction inherited;
    if (sigaction(SIGHUP, NULL, &inherited) == 0 && inherited.sa_handler == SIG_DFL)
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = terminate}, NULL);
}

void signals_hold(bool held)
{
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    sigaddset(&endings, SIGHUP);
    pthread_sigmask(held ? SIG_BLOCK : SIG_UNBLOCK, &endings, NULL);
}
