/* Undo and redo by stroke. A stroke keeps only the tiles that it touched. */
#pragma once

#include "terrain/terrain.h"

enum { HISTORY_DEFAULT_BUDGET = 256 << 20 };

typedef struct Stroke Stroke;

/* Starts as {.budget = BYTES}, and serves one map. Past the budget, the oldest strokes are forgotten. */
typedef struct {
    size_t budget, bytes;
    Stroke *strokes; /* oldest first: `done` that can be undone, then those that can be redone */
    size_t done, count, capacity;
    bool open;         /* the last stroke is still being painted */
    uint32_t *kept_by; /* for each tile of the map, the last stroke that kept it */
    uint32_t last_id, base_id, saved_id;
} History;

void history_free(History *history);

/* Call before changing `area`. Opens a stroke if none is open. Fails if it alone would pass the budget. */
bool history_keep(History *history, const Heightmap *map, CellRect area, Error *error);
void history_end_stroke(History *history);

/* These return false when there is nothing to undo, or redo. */
bool history_undo(History *history, Terrain *terrain);
bool history_redo(History *history, Terrain *terrain);

void history_mark_saved(History *history);
bool history_has_unsaved(const History *history);
