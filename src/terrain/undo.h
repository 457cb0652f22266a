/* Undo and redo by stroke. A stroke keeps only the tiles that it touched. */
#pragma once

#include "terrain/changes.h"
#include "terrain/terrain.h"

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

/* These return false when there is nothing to undo, or redo. */
bool undo_stroke(UndoHistory *history, Terrain *terrain);
bool redo_stroke(UndoHistory *history, Terrain *terrain);

/* One that no undo or redo leads to. */
#define UNDO_NO_STATE UINT32_MAX

/* Names the map as it stands, for a save that ends later. Half way through a stroke, it is UNDO_NO_STATE. */
uint32_t undo_state(const UndoHistory *history);
void undo_mark_saved(UndoHistory *history, uint32_t state);
bool undo_has_unsaved(const UndoHistory *history);
