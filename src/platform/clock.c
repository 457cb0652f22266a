/* The monotonic clock and the local date. */
#include "platform/clock.h"

#include <SDL.h>
#include <sys/time.h>
#include <time.h>

double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

Date clock_date(void)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    const time_t seconds = now.tv_sec;
    struct tm local;
    if (!localtime_r(&seconds, &local))
        return (Date){0};
    return (Date){.year = local.tm_year + 1900,
                  .month = local.tm_mon + 1,
                  .day = local.tm_mday,
                  .seconds =
                      (local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec + (double)now.tv_usec / 1e6};
}
