#include "platform/signals.h"

#include <signal.h>
#include <stddef.h>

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
