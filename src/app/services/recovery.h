/* Keeps a journal of the unsaved edits, in the background, so that a crash loses only the last moment. */
#pragma once

#include "app/app.h"
#include "app/recovery_file.h"

/* A finished stroke is written at once, and a long one this often. */
enum { RECOVERY_INTERVAL_TICKS = TICKS_PER_SECOND };

/* These wait: the first for the write that is under way, the second until every edit is on the disk. */
void recovery_wait(App *app);
void recovery_flush(App *app);

bool recovery_is_up_to_date(const App *app);

/* Takes over the journal that the open document was restored from. That journal is never written to: further
 * edits start another, and only one that restored whole is ever removed. */
void recovery_adopt(App *app, const Restoration *restoration, RecoveryFile *file);
