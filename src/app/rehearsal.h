/* Compiles shaders before they are needed, on a thread and a context of its own. A driver takes up to
 * half a second over an effect that it has never seen, and a few milliseconds once that is in its cache. */
#pragma once

#include "gl/context.h"

#include <stdatomic.h>

/* Starts as {0}. */
typedef struct {
    Context context;
    SDL_Thread *thread;
    atomic_bool cancelled, finished;
} Rehearsal;

/* `main` stays current. If there can be no second context, it is finished at once. */
void rehearsal_start(Rehearsal *rehearsal, const Context *main);

/* Waits for the shader in hand. May be called again. */
void rehearsal_stop(Rehearsal *rehearsal);
