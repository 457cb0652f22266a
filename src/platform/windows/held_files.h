/* A virus scanner, an indexer or a sync client opens each new file for a moment, and meanwhile nobody else
 * may replace or remove it. These try again for a few seconds. All set errno when they fail: EBUSY if the
 * file is still held. */
#pragma once

#include "platform/windows/wide.h"

/* As open_shared, for a file that exists. */
HANDLE open_when_free(const char *path, DWORD access);
/* `flags` are MoveFileExW's. */
bool move_when_free(const char *from, const char *to, DWORD flags);
bool remove_when_free(const char *path);
