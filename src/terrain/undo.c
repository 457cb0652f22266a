#include "terrain/undo.h"

#include "base/memory.h"

#include <string.h>

typedef struct Tile {
    struct Tile *next;
    CellRect area;
    float heights[]; /* as they were on the other side of the stroke */
} Tile;

struct Stroke {
    uint32_t id; /* also names the state of the map after it */
    Tile *tiles;
    size_t bytes;
};

static void stroke_free(UndoHistory *history, Stroke *stroke)
{
    for (Tile *tile = stroke->tiles, *next; tile; tile = next) {
        next = tile->next;
        free(tile);
    }
    history->bytes -= stroke->bytes;
}

void undo_free(UndoHistory *history)
{
    while (history->count > 0)
        stroke_free(history, &history->strokes[--history->count]);
    free(history->strokes);
    free(history->kept_by);
    change_log_free(&history->changes);
    *history = (UndoHistory){.budget = history->budget};
}

static void open_stroke(UndoHistory *history)
{
    while (history->count > history->done)
        stroke_free(history, &history->strokes[--history->count]);
    history->strokes = reserve(history->strokes, &history->capacity, history->count + 1, sizeof(Stroke));
    history->strokes[history->count] = (Stroke){.id = ++history->last_id};
    history->done = ++history->count;
    history->open = true;
}

static void forget_oldest(UndoHistory *history)
{
    history->base_id = history->strokes[0].id;
    stroke_free(history, &history->strokes[0]);
    history->done = --history->count;
    memmove(history->strokes, history->strokes + 1, history->count * sizeof(Stroke));
}

/* Copies the map's heights into the tile and, if `both_ways`, the tile's old ones into the map. */
static void exchange(Tile *tile, const Heightmap *map, bool both_ways)
{
    float *kept = tile->heights;
    for (int y = tile->area.y0; y < tile->area.y1; y++) {
        for (int x = tile->area.x0; x < tile->area.x1; x++, kept++) {
            float *sample = &map->samples[heightmap_index(map, x, y)];
            const float current = *sample;
            if (both_ways)
                *sample = *kept;
            *kept = current;
        }
    }
}

static bool keep_tile(UndoHistory *history, const Heightmap *map, int x, int y, Error *error)
{
    const CellRect area = edit_tile_area(map, x, y);
    const size_t bytes = sizeof(Tile) + (size_t)(area.x1 - x) * (size_t)(area.y1 - y) * sizeof(float);
    while (history->bytes + bytes > history->budget && history->count > 1)
        forget_oldest(history);
    if (history->bytes + bytes > history->budget)
        return fail(error, "This stroke is as long as can be undone: let go, and start another");
    Tile *tile = try_allocate(bytes, 1, error);
    if (!tile)
        return false;

    Stroke *stroke = &history->strokes[history->count - 1];
    tile->next = stroke->tiles;
    tile->area = area;
    exchange(tile, map, false);
    stroke->tiles = tile;
    stroke->bytes += bytes;
    history->bytes += bytes;
    return true;
}

bool undo_keep(UndoHistory *history, const Heightmap *map, CellRect area, Error *error)
{
    if (area.x0 >= area.x1 || area.y0 >= area.y1)
        return true;
    if (!history->kept_by)
        history->kept_by = allocate(edit_tile_count(map), sizeof *history->kept_by);
    if (!history->open)
        open_stroke(history);

    const CellRect first = edit_tile_area(map, area.x0, area.y0);
    for (int y = first.y0; y < area.y1; y += EDIT_TILE_SIDE) {
        for (int x = first.x0; x < area.x1; x += EDIT_TILE_SIDE) {
            uint32_t *kept_by = &history->kept_by[edit_tile_index(map, x, y)];
            if (*kept_by != history->last_id && !keep_tile(history, map, x, y, error))
                return false;
            *kept_by = history->last_id;
            change_log_add(&history->changes, map, x, y);
        }
    }
    return true;
}

void undo_end_stroke(UndoHistory *history)
{
    history->open = false;
}

static void flip(UndoHistory *history, const Stroke *stroke, Terrain *terrain)
{
    for (Tile *tile = stroke->tiles; tile; tile = tile->next) {
        exchange(tile, &terrain->map, true);
        terrain_refresh(terrain, tile->area);
        change_log_add(&history->changes, &terrain->map, tile->area.x0, tile->area.y0);
    }
}

bool undo_stroke(UndoHistory *history, Terrain *terrain)
{
    undo_end_stroke(history);
    if (history->done == 0)
        return false;
    flip(history, &history->strokes[--history->done], terrain);
    return true;
}

bool redo_stroke(UndoHistory *history, Terrain *terrain)
{
    if (history->done == history->count)
        return false;
    flip(history, &history->strokes[history->done++], terrain);
    return true;
}

static uint32_t current_id(const UndoHistory *history)
{
    return history->done > 0 ? history->strokes[history->done - 1].id : history->base_id;
}

uint32_t undo_state(const UndoHistory *history)
{
    return history->open ? UNDO_NO_STATE : current_id(history);
}

void undo_mark_saved(UndoHistory *history, uint32_t state)
{
    history->saved_id = state;
}

bool undo_has_unsaved(const UndoHistory *history)
{
    return current_id(history) != history->saved_id;
}
