/* Joins georeferenced tiles of one grid into one map. */
#include "base/maths.h"
#include "base/memory.h"
#include "export/preparation.h"
#include "formats/geo/georeference.h"

static const double SLACK_CELLS = 0.02; /* for coordinates that a file has rounded */

/* Tiles that cover less of the joined map than this probably include a wrong file. */
enum { MAX_CELLS_PER_COVERED = 16 };

enum { MAX_WIDTH_RATIO = 10 }; /* Copernicus tiles by the poles have cells this many times as wide */

/* Where a tile lies on the joined map's grid. */
typedef struct {
    CellRect area;
    ResampleAxis columns; /* from its own to the area's; the step is 1 unless its cells are wider */
} Slot;

/* Where a corner of one of the tile's cells lies, in the cells of `grid`. */
static void place_in_grid(const Georeference *grid, const Georeference *own, Cell corner, double out[2])
{
    double point[2];
    georeference_place_of(own, corner.x, corner.y, point);
    georeference_cell_of(grid, point, out);
}

/* Towards the poles, tiles in degrees have fewer and wider columns. The narrowest give the grid. */
static const TileShape *finest_of(const TileShape *tiles, int count)
{
    const TileShape *finest = tiles;
    for (const TileShape *tile = tiles; tile < tiles + count; tile++)
        if (tile->place->placed && fabs(tile->place->across[0]) < fabs(finest->place->across[0]) * 0.99)
            finest = tile;
    return finest;
}

/* The grid's columns whose centres the tile covers. `west` is its edge, and `width` that of its cells. */
static void fit_wider_columns(Slot *slot, const TileShape *tile, double west, double width)
{
    const double margin = tile->place->point_cells ? width / 2 - SLACK_CELLS : 0;
    slot->area.x0 = (int)ceil(west + margin - 0.5);
    slot->area.x1 = (int)floor(west + width * tile->size.width - margin - 0.5) + 1;
    slot->columns = (ResampleAxis){(slot->area.x0 + 0.5 - west) / width - 0.5, 1 / width, false};
}

static bool find_slot(Slot *slot, const TileShape *tile, const TileShape *finest, Error *error)
{
    const Georeference *grid = finest->place;
    const Georeference own = georeference_beside(tile->place, tile->size, grid, finest->size);
    double corner[2], east[2], south[2];
    place_in_grid(grid, &own, (Cell){0, 0}, corner);
    place_in_grid(grid, &own, (Cell){tile->size.width, 0}, east);
    place_in_grid(grid, &own, (Cell){0, tile->size.height}, south);
    const double width = (east[0] - corner[0]) / tile->size.width;
    const bool is_wider = fabs(width - 1) * tile->size.width >= SLACK_CELLS;
    const bool has_same_rows =
        fabs(east[1] - corner[1]) < SLACK_CELLS &&
        hypot(south[0] - corner[0], south[1] - corner[1] - tile->size.height) < SLACK_CELLS;
    if (!has_same_rows || (is_wider && !(width > 1.01 && width < MAX_WIDTH_RATIO + 0.01)))
        return fail(
            error,
            "its cell size or direction (%.9g x %.9g) is not that of %s (%.9g x %.9g); gdalwarp can put "
            "both on one grid",
            own.across[0], own.down[1], finest->name, grid->across[0], grid->down[1]);
    if (!(fmax(fabs(corner[0]), fabs(corner[1])) <= HEIGHTMAP_MAX_SIDE))
        return fail(error, "lies too far from %s to be part of one map", finest->name);
    const Cell near = {(int)lround(corner[0]), (int)lround(corner[1])};
    if (hypot(is_wider ? 0 : corner[0] - near.x, corner[1] - near.y) > SLACK_CELLS)
        return fail(error,
                    "is not on the grid of %s: it is off by %.2f and %.2f of a cell; gdalwarp can put both "
                    "on one grid",
                    finest->name, corner[0] - near.x, corner[1] - near.y);
    *slot = (Slot){{near.x, near.y, near.x + tile->size.width, near.y + tile->size.height}, {0, 1, false}};
    if (is_wider)
        fit_wider_columns(slot, tile, corner[0], width);
    return true;
}

/* `all` is on the finest tile's grid. */
static bool find_slots(Slot *slots, CellRect *all, const TileShape *tiles, int count, Error *error)
{
    const TileShape *finest = finest_of(tiles, count);
    *all = (CellRect){0};
    for (int i = 0; i < count; i++) {
        if (!tiles[i].place->placed)
            return fail(error, "%s: is not georeferenced, so it has no place among the other tiles",
                        tiles[i].name);
        if (!find_slot(&slots[i], &tiles[i], finest, error))
            return fail_within(error, tiles[i].name);
        const CellRect area = slots[i].area;
        *all = (CellRect){min_int(all->x0, area.x0), min_int(all->y0, area.y0), max_int(all->x1, area.x1),
                          max_int(all->y1, area.y1)};
    }
    return true;
}

static bool check_size(const Slot *slots, CellRect all, int count, Error *error)
{
    double covered = 0;
    for (int i = 0; i < count; i++)
        covered += (double)cell_rect_size(slots[i].area).width * cell_rect_size(slots[i].area).height;
    const Size size = cell_rect_size(all);
    if ((double)size.width * size.height > covered * MAX_CELLS_PER_COVERED)
        return fail(error, "the tiles lie too far apart: they would cover little of a map of %dx%d",
                    size.width, size.height);
    return heightmap_check_size(size.width, size.height, error) || fail_within(error, "the joined map");
}

bool tiles_check_size(const TileShape *tiles, int count, Error *error)
{
    Slot *slots = allocate((size_t)count, sizeof *slots);
    CellRect all;
    const bool ok =
        !find_slots(slots, &all, tiles, count, &(Error){0}) || check_size(slots, all, count, error);
    free(slots);
    return ok;
}

/* From the first tile's grid, on which it lies at `first`, to the joined map's. */
static Resampling shift_to_joined(CellRect first, CellRect all)
{
    return (Resampling){{all.x0 - first.x0, 1, false}, {all.y0 - first.y0, 1, false}};
}

/* A map across 180 degrees continues eastwards, whichever tile came first. */
static void continue_eastwards(Georeference *place)
{
    if (place->in_degrees && place->origin[0] < -180 - fabs(place->across[0]))
        place->origin[0] += 360;
}

/* The part of `area` that lies in `within`, counted from the corner of `origin`. It may be inside out. */
static CellRect overlap_from(CellRect area, CellRect within, CellRect origin)
{
    return (CellRect){max_int(area.x0, within.x0) - origin.x0, max_int(area.y0, within.y0) - origin.y0,
                      min_int(area.x1, within.x1) - origin.x0, min_int(area.y1, within.y1) - origin.y0};
}

/* The cells that the crop keeps of a joined map with that place, on the grid that `all` is on. */
static CellRect kept_cells(const Georeference *joined, CellRect all, const Preparation *preparation)
{
    if (!preparation_crops(preparation))
        return all;
    const Size size = cell_rect_size(all);
    const CellRect kept = preparation->crop.x1 > 0
                              ? preparation->crop
                              : georeference_cells_in(joined, size, preparation->area, &(bool){false});
    return overlap_from(kept, (CellRect){0, 0, size.width, size.height}, (CellRect){-all.x0, -all.y0, 0, 0});
}

static CellRect part_of_tile(const TileShape *tile, const Slot *slot, CellRect kept)
{
    const CellRect part = overlap_from(slot->area, kept, slot->area);
    if (part.x0 >= part.x1 || part.y0 >= part.y1)
        return (CellRect){0, 0, 1, 1};
    return slot->columns.step == 1 ? part : (CellRect){0, 0, tile->size.width, tile->size.height};
}

void tiles_find_parts(CellRect *parts, const TileShape *tiles, int count, const Preparation *preparation)
{
    Slot *slots = allocate((size_t)count, sizeof *slots);
    CellRect all;
    for (int i = 0; i < count; i++)
        parts[i] = (CellRect){0, 0, tiles[i].size.width, tiles[i].size.height};
    if (find_slots(slots, &all, tiles, count, &(Error){0})) {
        Georeference place = *tiles[0].place;
        if (slots[0].columns.step != 1)
            reshape_move_place(&place, (Resampling){slots[0].columns, {0, 1, false}});
        reshape_move_place(&place, shift_to_joined(slots[0].area, all));
        continue_eastwards(&place);
        const CellRect kept = kept_cells(&place, all, preparation);
        for (int i = 0; i < count; i++)
            parts[i] = part_of_tile(&tiles[i], &slots[i], kept);
    }
    free(slots);
}

static bool check_same_kind(const Tile *tile, const Tile *first, Error *error)
{
    const Ground *own = &tile->file.map.ground, *wanted = &first->file.map.ground;
    if (!tile->file.place.placed || !first->file.place.placed)
        return true; /* find_slots has the better message */
    if (crs_differ(&tile->file.place, &first->file.place))
        return fail(error, "%s: has another coordinate system than %s; gdalwarp can reproject it", tile->name,
                    first->name);
    return (fabs(own->metres_per_unit - wanted->metres_per_unit) < 1e-5 && own->sea == wanted->sea) ||
           fail(error, "%s: has its heights in another unit than %s", tile->name, first->name);
}

/* `part` is in the tile's cells. Returns the number in which it disagrees with an earlier tile. */
static size_t paste_tile(Heightmap *map, const Heightmap *tile, Cell corner, CellRect part)
{
    size_t disagreements = 0;
    for (int y = part.y0; y < part.y1; y++) {
        const float *from = tile->samples + heightmap_index(tile, 0, y);
        float *to = map->samples + heightmap_index(map, corner.x, corner.y + y);
        for (int x = part.x0; x < part.x1; x++) {
            disagreements += (size_t)((to[x] < from[x]) | (to[x] > from[x]));
            to[x] = isnan(to[x]) ? from[x] : to[x];
        }
    }
    return disagreements;
}

static void paste_tiles(MapFile *joined, const Tile *tiles, const Slot *slots, int count, CellRect all,
                        CellRect kept)
{
    Heightmap *map = &joined->map;
    for (int y = kept.y0; y < kept.y1; y++)
        for (int x = kept.x0; x < kept.x1; x++)
            map->samples[heightmap_index(map, x - all.x0, y - all.y0)] = NAN;
    size_t disagreements = 0;
    for (int i = 0; i < count; i++) {
        const MapFile *file = &tiles[i].file;
        const CellRect area = slots[i].area;
        disagreements += paste_tile(map, &file->map, (Cell){area.x0 - all.x0, area.y0 - all.y0},
                                    overlap_from(area, kept, area));
        if (file->stored_as != joined->stored_as || file->map.type != map->type) {
            map->type = SAMPLES_FLOAT;
            joined->stored_as = NUMBER_F32;
        }
        /* One tile's mark for a void may be a height in another. */
        if (file->no_data != joined->no_data)
            joined->no_data = NAN;
    }
    if (disagreements > 0)
        map_file_note(joined, "overlapping tiles differ in %zu cells; the first named gives those",
                      disagreements);
}

static bool narrow_columns(MapFile *file, const Slot *slot, Error *error)
{
    return slot->columns.step == 1 || reshape_resample(file, cell_rect_size(slot->area),
                                                       (Resampling){slot->columns, {0, 1, false}}, error);
}

/* The joined map copies its metadata from the first tile, which lies at `first`. */
static bool start_joined(MapFile *joined, const MapFile *like, CellRect first, CellRect all, Error *error)
{
    Heightmap plain = like->map, map;
    plain.colours = NULL;
    if (!heightmap_init_like(&map, &plain, cell_rect_size(all), error))
        return false;
    *joined = *like;
    joined->map = (Heightmap){0};
    joined->stored = stored_pixels_share(joined->stored);
    joined->note_count = 0;
    reshape_adopt(joined, map, shift_to_joined(first, all));
    joined->source = (SourceGrid){0};
    continue_eastwards(&joined->place);
    return true;
}

bool tiles_join(MapFile *joined, Tile *tiles, int count, const Preparation *preparation, Error *error)
{
    Slot *slots = allocate((size_t)count, sizeof *slots);
    TileShape *shapes = allocate((size_t)count, sizeof *shapes);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        shapes[i] = tile_shape(&tiles[i]);
        ok = check_same_kind(&tiles[i], &tiles[0], error);
    }
    CellRect all;
    ok = ok && find_slots(slots, &all, shapes, count, error) && check_size(slots, all, count, error);
    int narrowed = 0;
    for (int i = 0; ok && i < count; i++) {
        narrowed += slots[i].columns.step != 1;
        ok = narrow_columns(&tiles[i].file, &slots[i], error);
    }
    ok = ok && start_joined(joined, &tiles[0].file, slots[0].area, all, error);
    if (ok)
        paste_tiles(joined, tiles, slots, count, all, kept_cells(&joined->place, all, preparation));
    if (ok && narrowed > 0)
        map_file_note(joined, "tiles with wider cells (%d) are resampled to the narrowest", narrowed);
    free(shapes);
    free(slots);
    return ok;
}
