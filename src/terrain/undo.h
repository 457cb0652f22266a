/* Undo and redo by stroke, and a log of what has changed. Both work in square tiles of the map, so that their
 * cost follows the edits and not the map's size. */
#pragma once

#include "base/types.h"
#include "terrain/heightmap.h"
#include "terrain/terrain.h"

enum { EDIT_TILE_SIDE = 32 };

typedef struct {
    CellRect area;
    uint64_t revision; /* of its last change */
} ChangedTile;

/* Which tiles have changed, and when. Starts as {0}, and serves one map. To keep a copy up to date, note
 * `revision`, and later copy each tile with a greater one. */
typedef struct {
    uint64_t revision;
    ChangedTile *tiles; /* owned; each at most once */
    size_t count, capacity;
    uint32_t *places; /* owned; for each tile of the map, one more than its index in `tiles`, or 0 */
} ChangeLog;

void change_log_free(ChangeLog *log);

/* Notes a change to the tile that holds this cell. */
void change_log_add(ChangeLog *log, const Heightmap *map, int x, int y);

/* The tile that holds this cell, which must be inside the map. */
CellRect edit_tile_area(const Heightmap *map, int x, int y);

enum { UNDO_DEFAULT_BUDGET = 256 << 20 };

typedef struct Stroke Stroke;

/* Starts as {.budget = BYTES}, and serves one map. Past the budget, the oldest strokes are forgotten. */
typedef struct {
    size_t budget, bytes;
    Stroke *strokes; /* oldest first: `done` that can be undone, then those that can be redone */
    size_t done, count, capacity;
    bool open;         /* the last stroke is still being painted */
    uint32_t *kept_by; /* for each tile of the map, the last stroke that kept it */
    uint32_t last_id, base_id, saved_id;
    ChangeLog changes; /* by strokes, undos and redos alike */
} UndoHistory;

void undo_free(UndoHistory *history);

/* Call before changing `area`. Opens a stroke if none is open. Fails if it alone would pass the budget. */
bool undo_keep(UndoHistory *history, const Heightmap *map, CellRect area, Error *error);
void undo_end_stroke(UndoHistory *history);

/* Call in place of undo_keep before a change to the whole map that is too large to keep. It counts as an
 * unsaved edit of every tile, and nothing before it can be undone. */
void undo_forget_all(UndoHistory *history, const Heightmap *map);

/* These return false when there is nothing to undo, or redo. */
bool undo_stroke(UndoHistory *history, Terrain *terrain);
bool redo_stroke(UndoHistory *history, Terrain *terrain);

/* A state that no undo or redo leads to. */
#define UNDO_NO_STATE UINT32_MAX

/* Identifies the map's current state, for a save that ends later. In the middle of a stroke it is
 * UNDO_NO_STATE. */
uint32_t undo_state(const UndoHistory *history);
void undo_mark_saved(UndoHistory *history, uint32_t state);
bool undo_has_unsaved(const UndoHistory *history);
