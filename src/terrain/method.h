/* Which way a map is resized, filled and eroded. Stored recordings, journals and links name a map and what
 * was done to it, not its heights, so a method that has been released never changes. */
#pragma once

typedef enum {
    METHOD_CURRENT,
    METHOD_FIRST, /* isoterra 2.0's */
} Method;
