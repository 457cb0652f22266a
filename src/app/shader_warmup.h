/* Compiles shaders before they are needed. A driver takes up to half a second over an effect that it has
 * never seen, and a few milliseconds once that is in its cache on disk.
 *
 * The window has another process do it: Mesa's software driver can crash when two threads compile at once. */
#pragma once

#include "base/error.h"
#include "platform/process.h"

/* Runs `isoterra effects --compile`. */
void shader_warmup_start(Process *process);

/* Draws once with every built-in shader, without a window. */
bool shader_warmup_run(Error *error);
