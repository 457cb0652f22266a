/* How a long job on one thread talks to whoever waits for it on another. */
#pragma once

#include "base/error.h"

#include <stdatomic.h>

typedef struct {
    atomic_int thousandths; /* written by the job */
    atomic_bool cancelled;  /* written by the waiter */
    void (*give_way)(void); /* where there are no threads, this lets the waiter run; otherwise NULL */
} Progress;

/* Fails once the job is cancelled. `progress` may be NULL. */
static inline bool progress_report(Progress *progress, double done, double total, Error *error)
{
    if (!progress)
        return true;
    progress->thousandths = (int)(1000 * done / total);
    if (progress->give_way)
        progress->give_way();
    return !progress->cancelled || fail(error, "cancelled");
}
