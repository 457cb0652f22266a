/* Compiles shaders before they are needed, on a thread and a context of its own. A driver takes up to
 * half a second over an effect that it has never seen, and a few milliseconds once that is in its cache. */
#pragma once

#include "platform/window.h"

#include <stdatomic.h>

/* Starts as {0}. */
typedef struct {
    Context context;
    SDL_Thread *thread;
    atomic_bool cancelled, finished;
} ShaderWarmup;

/* `main` stays current. If there can be no second context, it is finished at once. */
void shader_warmup_start(ShaderWarmup *warmup, const Context *main);

/* Waits for the shader in hand. May be called again. */
void shader_warmup_stop(ShaderWarmup *warmup);
