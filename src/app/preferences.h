/* What the window remembers from one start to the next, in the user's folder. docs/controls.md describes the
 * file. Whatever is missing from it, or out of range, reads as unset. */
#pragma once

#include "app/app.h"
#include "land/view.h"
#include "platform/path.h"

enum { PREFERENCES_VERSION = 1, MAX_REMEMBERED_MAPS = 64 };

typedef struct {
    Size window;  /* 0x0 if unset */
    float volume; /* NaN if unset */
    bool muted, still;
    char effects[PATH_SIZE]; /* the stack file that was last saved, or "" */
} Preferences;

Preferences preferences_read(void);
/* Writes only what differs from `before`, so that two windows do not undo each other's changes. */
bool preferences_write(const Preferences *now, const Preferences *before, Error *error);

/* A look is a view's camera and scenery, stored under a name for its map. Returns false, and changes nothing,
 * if that map has none. */
bool preferences_recall_look(View *view, const char *map);
/* The look as JSON, for comparing and storing. The caller frees it. */
char *preferences_describe_look(const View *view);
bool preferences_store_look(const char *map, const char *description, Error *error);

/* The rest belongs to the preferences service. */

Size preferences_window_size(const Settings *settings);
/* Replaces the effects with the stack that was last saved, or else the built-in one. */
void preferences_recall_effects(App *app);
void preferences_keep_effects(App *app, const char *stack_file);
