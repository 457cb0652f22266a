/* A stroke keeps the old heights of each tile that it touches. Undo and redo swap them with the map's. */
#include "terrain/undo.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

/* Tiles are numbered row by row. */
static size_t edit_tile_index(const Heightmap *map, int x, int y)
{
    const size_t across = (size_t)(map->width + EDIT_TILE_SIDE - 1) / EDIT_TILE_SIDE;
    return (size_t)(y / EDIT_TILE_SIDE) * across + (size_t)(x / EDIT_TILE_SIDE);
}

CellRect edit_tile_area(const Heightmap *map, int x, int y)
{
    const int left = x - x % EDIT_TILE_SIDE, top = y - y % EDIT_TILE_SIDE;
    return (CellRect){left, top, min_int(left + EDIT_TILE_SIDE, map->width),
                      min_int(top + EDIT_TILE_SIDE, map->height)};
}

static size_t edit_tile_count(const Heightmap *map)
{
    return edit_tile_index(map, map->width - 1, map->height - 1) + 1;
}

void change_log_free(ChangeLog *log)
{
    free(log->tiles);
    free(log->places);
    *log = (ChangeLog){0};
}

void change_log_add(ChangeLog *log, const Heightmap *map, int x, int y)
{
    if (!log->places)
        log->places = allocate(edit_tile_count(map), sizeof *log->places);
    uint32_t *place = &log->places[edit_tile_index(map, x, y)];
    if (*place == 0) {
        log->tiles = reserve(log->tiles, &log->capacity, log->count + 1, sizeof *log->tiles);
        *place = (uint32_t)++log->count;
    }
    log->tiles[*place - 1] = (ChangedTile){edit_tile_area(map, x, y), ++log->revision};
}

typedef struct Tile {
    struct Tile *next;
    CellRect area;
    float heights[]; /* from before the stroke; once it is undone, from after it */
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

static void swap_with_map(Tile *tile, Heightmap *map)
{
    float current[EDIT_TILE_SIDE * EDIT_TILE_SIDE];
    heightmap_read_area(map, tile->area, current);
    heightmap_write_area(map, tile->area, tile->heights);
    const Size size = cell_rect_size(tile->area);
    memcpy(tile->heights, current, (size_t)size.width * (size_t)size.height * sizeof *current);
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
    heightmap_read_area(map, area, tile->heights);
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

void undo_forget_all(UndoHistory *history, const Heightmap *map)
{
    open_stroke(history); /* its id names the new state */
    undo_end_stroke(history);
    while (history->count > 0)
        forget_oldest(history);
    for (int y = 0; y < map->height; y += EDIT_TILE_SIDE)
        for (int x = 0; x < map->width; x += EDIT_TILE_SIDE)
            change_log_add(&history->changes, map, x, y);
}

static void swap_stroke(UndoHistory *history, const Stroke *stroke, Terrain *terrain)
{
    for (Tile *tile = stroke->tiles; tile; tile = tile->next) {
        swap_with_map(tile, &terrain->map);
        terrain_refresh(terrain, tile->area);
        change_log_add(&history->changes, &terrain->map, tile->area.x0, tile->area.y0);
    }
}

bool undo_stroke(UndoHistory *history, Terrain *terrain)
{
    undo_end_stroke(history);
    if (history->done == 0)
        return false;
    swap_stroke(history, &history->strokes[--history->done], terrain);
    return true;
}

bool redo_stroke(UndoHistory *history, Terrain *terrain)
{
    if (history->done == history->count)
        return false;
    swap_stroke(history, &history->strokes[history->done++], terrain);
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
