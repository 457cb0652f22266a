/* What keeps the user folder from one run to the next: a disk, or a browser's storage. */
#pragma once

#include "base/error.h"

/* A browser stores a file some time after it is written, so it can fail when the writer has moved on. Gives
 * the oldest such failure that has not been taken, worded for the player. */
bool user_storage_take_failure(Error *failure);
