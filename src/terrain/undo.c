#include "terrain/undo.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

enum { TILE_SIDE = 32 };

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
    const CellRect area = {x, y, min_int(x + TILE_SIDE, map->width), min_int(y + TILE_SIDE, map->height)};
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
    const int tiles_across = map->width / TILE_SIDE + 1, tiles_down = map->height / TILE_SIDE + 1;
    if (!history->kept_by)
        history->kept_by = allocate((size_t)tiles_across * (size_t)tiles_down, sizeof *history->kept_by);
    if (!history->open)
        open_stroke(history);

    for (int row = area.y0 / TILE_SIDE; row * TILE_SIDE < area.y1; row++) {
        for (int column = area.x0 / TILE_SIDE; column * TILE_SIDE < area.x1; column++) {
            uint32_t *kept_by = &history->kept_by[row * tiles_across + column];
            if (*kept_by != history->last_id &&
                !keep_tile(history, map, column * TILE_SIDE, row * TILE_SIDE, error))
                return false;
            *kept_by = history->last_id;
        }
    }
    return true;
}

void undo_end_stroke(UndoHistory *history)
{
    history->open = false;
}

static void flip(const Stroke *stroke, Terrain *terrain)
{
    for (Tile *tile = stroke->tiles; tile; tile = tile->next) {
        exchange(tile, &terrain->map, true);
        terrain_refresh(terrain, tile->area);
    }
}

bool undo_stroke(UndoHistory *history, Terrain *terrain)
{
    undo_end_stroke(history);
    if (history->done == 0)
        return false;
    flip(&history->strokes[--history->done], terrain);
    return true;
}

bool redo_stroke(UndoHistory *history, Terrain *terrain)
{
    if (history->done == history->count)
        return false;
    flip(&history->strokes[history->done++], terrain);
    return true;
}

static uint32_t current_id(const UndoHistory *history)
{
    return history->done > 0 ? history->strokes[history->done - 1].id : history->base_id;
}

void undo_mark_saved(UndoHistory *history)
{
    undo_end_stroke(history);
    history->saved_id = current_id(history);
}

bool undo_has_unsaved(const UndoHistory *history)
{
    return current_id(history) != history->saved_id;
}
