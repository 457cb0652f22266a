#include "platform/clock.h"

#include <SDL.h>
#include <time.h>

double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

Date clock_date(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    struct tm local;
    if (!localtime_r(&now.tv_sec, &local))
        return (Date){0};
    return (Date){.year = local.tm_year + 1900,
                  .month = local.tm_mon + 1,
                  .day = local.tm_mday,
                  .seconds =
                      (local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec + (double)now.tv_nsec / 1e9};
}
