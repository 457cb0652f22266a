#include "formats/map_ground.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/crs.h"
#include "terrain/units.h"

#include <stdio.h>

/* A projection's own metres are taken as true where they are this near it, as its users take them. */
static const double PROJECTION_SLACK = 0.015;

static const double MOST_CELL_ASPECT = 1000; /* beyond it the numbers are a mistake */

/* In the middle column of a row, which may lie between two. */
static CellSize measure_cell(const MapFile *file, const CoordinateSystem *system, double row)
{
    const Georeference *place = &file->place;
    double middle[2];
    georeference_place_of(place, file->map.width / 2.0, row + 0.5, middle);
    return (CellSize){coordinate_system_distance(system, middle, place->across),
                      coordinate_system_distance(system, middle, place->down)};
}

static double middle_row(const MapFile *file)
{
    return (file->map.height - 1) / 2.0;
}

static bool is_plausible(CellSize cell)
{
    return isnormal(cell.width) && isnormal(cell.length) && fmax(cell.width, cell.length) < 1e30 &&
           fmax(cell.width / cell.length, cell.length / cell.width) < MOST_CELL_ASPECT;
}

static void measure_ground(MapFile *file)
{
    const Georeference *place = &file->place;
    const CoordinateSystem system = crs_system(place);
    const double unit = system.kind == SYSTEM_GEOGRAPHIC ? 1 : system.unit;
    const CellSize on_map = {unit * hypot(place->across[0], place->across[1]),
                             unit * hypot(place->down[0], place->down[1])};
    const CellSize on_ground = measure_cell(file, &system, middle_row(file));
    const bool is_measured = is_plausible(on_ground);
    const bool map_is_true = fabs(on_ground.width / on_map.width - 1) < PROJECTION_SLACK &&
                             fabs(on_ground.length / on_map.length - 1) < PROJECTION_SLACK;
    const bool is_sure = is_measured && system.kind != SYSTEM_NOT_GIVEN && system.kind != SYSTEM_UNMEASURED &&
                         (!place->degrees_are_inferred || crs_is_given(place));

    Ground *ground = &file->map.ground;
    ground->cell = is_measured && !map_is_true ? on_ground : on_map;
    ground->cell_source = is_sure ? FACT_FROM_PLACE : FACT_GUESSED;
    if (!is_plausible(ground->cell)) {
        ground->cell = (CellSize){0};
        ground->cell_source = FACT_UNKNOWN;
    }
}

/* Recordings rest on this shape, so it stays a rough one: a sphere, and only the degrees that a file
 * declares. */
static float play_aspect(const MapFile *file)
{
    const Georeference *place = &file->place;
    const double latitude =
        place->origin[1] + (place->across[1] * file->map.width + place->down[1] * file->map.height) / 2;
    const bool narrows = place->in_degrees && !place->degrees_are_inferred && fabs(latitude) < 90;
    const double east = narrows ? cos(latitude * M_PI / 180) : 1;
    const double aspect =
        hypot(place->down[0] * east, place->down[1]) / hypot(place->across[0] * east, place->across[1]);
    return place->placed && aspect > 1 / MOST_CELL_ASPECT && aspect < MOST_CELL_ASPECT ? (float)aspect : 0;
}

/* The mean rise from one cell to the next, along some rows. */
static double typical_rise(const Heightmap *map)
{
    enum { MOST_ROWS = 64 };
    double sum = 0, count = 0;
    for (int y = 0; y < map->height; y += 1 + map->height / MOST_ROWS) {
        for (int x = 0; x < map->width; x++) {
            const double here = heightmap_at(map, x, y);
            const double rise = hypot(heightmap_at(map, min_int(x + 1, map->width - 1), y) - here,
                                      heightmap_at(map, x, min_int(y + 1, map->height - 1)) - here);
            sum += rise > 0 ? rise : 0;
            count += rise > 0;
        }
    }
    return count > 0 ? sum / count : 0;
}

/* For a map with no coordinate system: it would fit on the globe, and in metres it would be all cliffs. */
static bool seems_in_degrees(const MapFile *file)
{
    const double STEEPEST_LAND = 4, FINEST_METRES = 0.01;
    double first[2], last[2];
    georeference_place_of(&file->place, 0.5, 0.5, first);
    georeference_place_of(&file->place, file->map.width - 0.5, file->map.height - 0.5, last);
    const double cell = hypot(file->place.down[0], file->place.down[1]);
    const double west = fmin(first[0], last[0]), east = fmax(first[0], last[0]);
    const double south = fmin(first[1], last[1]), north = fmax(first[1], last[1]);
    if (west < -180 - cell || east > 360 + cell || south < -90 - cell || north > 90 + cell)
        return false;
    const double rise = typical_rise(&file->map);
    if (cell < FINEST_METRES)
        return rise == 0 || rise > STEEPEST_LAND * cell;
    /* A grid that was never placed starts at 0, 0, and its cells are 1 wide. */
    const bool starts_at_0 = fabs(west) <= cell && fmin(fabs(south), fabs(north)) <= cell;
    const bool is_whole_globe = east - west > 350;
    return rise > STEEPEST_LAND * cell && (is_whole_globe || (cell < 1 && !starts_at_0));
}

/* Heights are metres unless the file names another unit. One whose x and y are in feet is taken to have its
 * heights in feet too, as surveys in those systems have. */
static void settle_heights(MapFile *file, bool says_metres)
{
    const Georeference *place = &file->place;
    Heightmap *map = &file->map;
    const bool is_survey = says_metres || (place->placed && !file->has_world_file && !map->colours);
    const double metres = place->unit[0] ? unit_in_metres(place->unit) : is_survey;
    map->play = (PlayFacts){.is_real = metres > 0, .has_sea = says_metres};
    map->ground = (Ground){.sea_source = says_metres ? FACT_FROM_PLACE : FACT_UNKNOWN};
    if (metres == 0)
        return;
    ground_set_elevations(&map->ground, metres, FACT_FROM_PLACE);
    const CoordinateSystem system = crs_system(place);
    const bool is_in_feet = system.kind != SYSTEM_GEOGRAPHIC && metres_are_a_foot(system.unit);
    if (is_in_feet && !place->unit[0] && system.height_unit == 0) {
        map->ground.metres_per_unit = system.unit;
        map->ground.unit_source = FACT_GUESSED;
    }
}

static void apply_record(MapFile *file, const GroundRecord *record)
{
    Heightmap *map = &file->map;
    const Ground *recorded = &record->ground;
    if (record->version > GROUND_RECORD_VERSION)
        map_file_note(file, "its record of its size and sea is from a later isoterra, and is ignored");
    file->look = record->look;

    const bool same_size =
        record->size.width == 0 || (record->size.width == map->width && record->size.height == map->height);
    if (recorded->cell_source && same_size && is_plausible(recorded->cell)) {
        map->ground.cell = recorded->cell;
        map->ground.cell_source = recorded->cell_source;
    } else if (recorded->cell_source && !file->place.placed) {
        map_file_note(file, "another program has resized it, so the size of its cells is no longer known");
    }

    if (!recorded->unit_source && !recorded->sea_source)
        return;
    if (record->type != file->stored_as) {
        map_file_note(file,
                      "another program has changed its depth, so its recorded unit and sea are ignored");
        return;
    }
    const Ground cells = ground_cells_only(&map->ground);
    map->ground = *recorded;
    map->ground.cell = cells.cell;
    map->ground.cell_source = cells.cell_source;
    map->play = play_facts_from(recorded, map->play.cell_aspect);
}

/* Cells of a known size need some height unit to go with them. */
static void guess_unit(Ground *ground)
{
    if (!ground->cell_source || ground->unit_source)
        return;
    ground->metres_per_unit = 1;
    ground->unit_source = FACT_GUESSED;
}

void map_ground_settle(MapFile *file, bool says_metres, const GroundRecord *record)
{
    Georeference *place = &file->place;
    if (place->placed && crs_system(place).kind == SYSTEM_NOT_GIVEN && seems_in_degrees(file))
        place->in_degrees = place->degrees_are_inferred = true;
    settle_heights(file, says_metres);
    map_ground_regrid(file, 1, 1);
    apply_record(file, record);
    guess_unit(&file->map.ground);
}

void map_ground_regrid(MapFile *file, double step_x, double step_y)
{
    Ground *ground = &file->map.ground;
    ground->cell.width *= step_x;
    ground->cell.length *= step_y;
    if (file->place.placed && ground->cell_source != FACT_STATED)
        measure_ground(file);
    file->map.play.cell_aspect = play_aspect(file);
}

void map_ground_state_cell(MapFile *file, CellSize cell)
{
    file->map.ground.cell = cell;
    file->map.ground.cell_source = FACT_STATED;
    guess_unit(&file->map.ground);
}

void map_ground_state_unit(MapFile *file, double metres_per_unit)
{
    Heightmap *map = &file->map;
    const float datum = ground_datum(&map->ground);
    ground_set_elevations(&map->ground, metres_per_unit, FACT_STATED);
    map->ground.sea = datum;
    map->play = play_facts_from(&map->ground, map->play.cell_aspect);
    snprintf(file->place.unit, sizeof file->place.unit, "%s", unit_name(metres_per_unit));
}

static CellSize row_scale(const MapFile *file, const CoordinateSystem *system, int row)
{
    if (!file->place.placed || file->map.ground.cell_source == FACT_STATED)
        return (CellSize){1, 1};
    const CellSize here = measure_cell(file, system, row),
                   middle = measure_cell(file, system, middle_row(file));
    const CellSize scale = {here.width / middle.width, here.length / middle.length};
    return isnormal(scale.width) && isnormal(scale.length) ? scale : (CellSize){1, 1};
}

CellSize *map_ground_row_scales(const MapFile *file)
{
    const CoordinateSystem system = crs_system(&file->place);
    CellSize *scales = allocate((size_t)file->map.height, sizeof *scales);
    for (int row = 0; row < file->map.height; row++)
        scales[row] = row_scale(file, &system, row);
    return scales;
}

CellSize map_ground_row_scale(const MapFile *file, int row)
{
    const CoordinateSystem system = crs_system(&file->place);
    return row_scale(file, &system, row);
}

static const char *why_cell_is_guessed(const Georeference *place)
{
    if (!place->placed)
        return "its source did not say how wide its cells are";
    if (crs_system(place).kind == SYSTEM_NOT_GIVEN)
        return "it names no coordinate system, so its x and y are taken as metres";
    if (!crs_is_given(place))
        return "it names no coordinate system, and its x and y look like degrees";
    return "the scale of its coordinate system cannot be worked out here, so its x and y are taken as true";
}

void map_ground_note_guesses(MapFile *file)
{
    const Ground *ground = &file->map.ground;
    if (ground->cell_source == FACT_GUESSED)
        map_file_note_hinted(file, "--cell-size overrides this", "%s: a cell is %.4g x %.4g m",
                             why_cell_is_guessed(&file->place), ground->cell.width, ground->cell.length);
    if (ground->unit_source != FACT_GUESSED)
        return;
    if (metres_are_a_foot(ground->metres_per_unit))
        map_file_note_hinted(file, "--height-unit m overrides this",
                             "it names no unit of height, so heights are taken as feet, like its x and y");
    else
        map_file_note_hinted(file, "--height-unit overrides this",
                             "it names no unit of height, so one is taken as %.4g m",
                             ground->metres_per_unit);
}
