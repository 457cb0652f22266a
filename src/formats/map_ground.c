/* Prints and parses the ground record, and derives a map's Ground from that and its georeference. */
#include "formats/map_ground.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "terrain/units.h"

#include <stdio.h>
#include <string.h>

static const double MIN_METRES = 1e-30, MAX_METRES = 1e30;

static const char *guess_mark(FactSource source)
{
    return source == FACT_GUESSED ? "?" : "";
}

void ground_record_print(char text[GROUND_RECORD_SIZE], const GroundRecord *record)
{
    const Ground *ground = &record->ground;
    Text fields = {0};
    if (ground->cell_source)
        text_append(&fields, " cell=%.17g,%.17g%s", ground->cell.width, ground->cell.length,
                    guess_mark(ground->cell_source));
    if (record->has_local_grid)
        text_append(&fields, " place=none");
    if (ground->unit_source)
        text_append(&fields, " unit=%.17g%s", ground->metres_per_unit, guess_mark(ground->unit_source));
    if (ground->sea_source)
        text_append(&fields, " sea=%.9g%s", ground->sea, guess_mark(ground->sea_source));
    if (ground->is_real)
        text_append(&fields, " heights=elevations");
    if (*record->look.palette)
        text_append(&fields, " palette=%s", record->look.palette);
    if (record->look.has_hour)
        text_append(&fields, " hour=%.9g", record->look.hour);
    *text = '\0';
    if (fields.chars)
        snprintf(text, GROUND_RECORD_SIZE, "version=%d size=%d,%d type=%s%s", GROUND_RECORD_VERSION,
                 record->size.width, record->size.height, number_name(record->type), fields.chars);
    text_free(&fields);
}

typedef struct {
    char key[16], value[80];
} RecordField;

/* Reads `count` comma-separated numbers, each from `low` to `high`. A trailing ? marks a guess. */
static FactSource parse_numbers(const RecordField *field, double *numbers, int count, double low, double high)
{
    const char *text = field->value;
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtod(text, &end);
        if (end == text || !(numbers[i] >= low && numbers[i] <= high))
            return FACT_UNKNOWN;
        text = end + (*end == ',');
    }
    return *text == '?' ? FACT_GUESSED : FACT_STATED;
}

static bool is_key(const RecordField *field, const char *key)
{
    return strcmp(field->key, key) == 0;
}

static void parse_field(GroundRecord *record, const RecordField *field)
{
    double numbers[2];
    if (is_key(field, "version") && parse_numbers(field, numbers, 1, 1, INT32_MAX))
        record->version = (int)numbers[0];
    if (is_key(field, "size") && parse_numbers(field, numbers, 2, 1, INT32_MAX))
        record->size = (Size){(int)numbers[0], (int)numbers[1]};
    if (is_key(field, "type") && number_type_named(field->value))
        record->type = number_type_named(field->value);
    if (is_key(field, "place"))
        record->has_local_grid = strcmp(field->value, "none") == 0;
    if (is_key(field, "palette"))
        sscanf(field->value, "%23[a-z]", record->look.palette);
    if (is_key(field, "hour") && (record->look.has_hour = parse_numbers(field, numbers, 1, 0, 24)))
        record->look.hour = (float)numbers[0];
    Ground *ground = &record->ground;
    if (is_key(field, "cell") &&
        (ground->cell_source = parse_numbers(field, numbers, 2, MIN_METRES, MAX_METRES)))
        ground->cell = (CellSize){numbers[0], numbers[1]};
    if (is_key(field, "unit") &&
        (ground->unit_source = parse_numbers(field, numbers, 1, MIN_METRES, MAX_METRES)))
        ground->metres_per_unit = numbers[0];
    if (is_key(field, "sea") &&
        (ground->sea_source = parse_numbers(field, numbers, 1, -MAX_METRES, MAX_METRES)))
        ground->sea = (float)numbers[0];
    if (is_key(field, "heights"))
        ground->is_real = strcmp(field->value, "elevations") == 0;
}

GroundRecord ground_record_parse(const char *text)
{
    GroundRecord record = {0};
    RecordField field;
    for (int length = 0; sscanf(text, " %15[a-z_]=%79[^ <]%n", field.key, field.value, &length) == 2;
         text += length)
        parse_field(&record, &field);
    record.ground.is_real = record.ground.is_real && record.ground.unit_source && record.ground.sea_source;
    return record.version == GROUND_RECORD_VERSION ? record : (GroundRecord){.version = record.version};
}

/* A projection whose scale is this close to 1 is taken as exact, as its users take it. */
static const double PROJECTION_TOLERANCE = 0.015;

static const double MAX_CELL_ASPECT = 1000; /* a greater ratio is a mistake in the file */

/* Measures the cell in the middle of `row`, which may be fractional. */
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
           fmax(cell.width / cell.length, cell.length / cell.width) < MAX_CELL_ASPECT;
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
    const bool map_is_true = fabs(on_ground.width / on_map.width - 1) < PROJECTION_TOLERANCE &&
                             fabs(on_ground.length / on_map.length - 1) < PROJECTION_TOLERANCE;
    const bool is_certain = is_measured && system.kind != SYSTEM_NOT_GIVEN &&
                            system.kind != SYSTEM_UNKNOWN_SCALE &&
                            (!place->degrees_are_inferred || crs_is_given(place));

    Ground *ground = &file->map.ground;
    ground->cell = is_measured && !map_is_true ? on_ground : on_map;
    ground->cell_source = is_certain ? FACT_FROM_PLACE : FACT_GUESSED;
    if (!is_plausible(ground->cell)) {
        ground->cell = (CellSize){0};
        ground->cell_source = FACT_UNKNOWN;
    }
}

/* Recordings depend on this ratio, so it must keep its rough formula: a sphere, and degrees only where the
 * file declares them. */
static float play_aspect(const MapFile *file)
{
    const Georeference *place = &file->place;
    const double latitude =
        place->origin[1] + (place->across[1] * file->map.width + place->down[1] * file->map.height) / 2;
    const bool narrows = place->in_degrees && !place->degrees_are_inferred && fabs(latitude) < 90;
    const double east = narrows ? cos(latitude * M_PI / 180) : 1;
    const double aspect =
        hypot(place->down[0] * east, place->down[1]) / hypot(place->across[0] * east, place->across[1]);
    return place->placed && aspect > 1 / MAX_CELL_ASPECT && aspect < MAX_CELL_ASPECT ? (float)aspect : 0;
}

/* The mean rise between neighbouring cells, over a sample of rows. */
static double mean_rise(const Heightmap *map)
{
    enum { MAX_ROWS = 64 };
    double sum = 0, count = 0;
    for (int y = 0; y < map->height; y += 1 + map->height / MAX_ROWS) {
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

/* A map with no coordinate system is probably in degrees if it fits on the globe, and would be all cliffs in
 * metres. */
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
    const double rise = mean_rise(&file->map);
    if (cell < FINEST_METRES)
        return rise == 0 || rise > STEEPEST_LAND * cell;
    /* A grid that was never placed starts at 0, 0, and its cells are 1 wide. */
    const bool starts_at_0 = fabs(west) <= cell && fmin(fabs(south), fabs(north)) <= cell;
    const bool is_whole_globe = east - west > 350;
    return rise > STEEPEST_LAND * cell && (is_whole_globe || (cell < 1 && !starts_at_0));
}

/* Heights are metres unless the file names another unit, or its x and y are in feet: surveys in those systems
 * give heights in feet too. */
static void resolve_height_unit(MapFile *file, bool is_elevation)
{
    const Georeference *place = &file->place;
    Heightmap *map = &file->map;
    const bool is_survey = is_elevation || (place->placed && !file->has_world_file && !map->colours);
    const double metres = place->unit[0] ? unit_in_metres(place->unit) : is_survey;
    map->play = (PlayFacts){.is_real = metres > 0, .has_sea = is_elevation};
    map->ground = (Ground){.sea_source = is_elevation ? FACT_FROM_PLACE : FACT_UNKNOWN};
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

void map_ground_resolve(MapFile *file, bool is_elevation, const GroundRecord *record)
{
    Georeference *place = &file->place;
    if (place->placed && crs_system(place).kind == SYSTEM_NOT_GIVEN && seems_in_degrees(file))
        place->in_degrees = place->degrees_are_inferred = true;
    resolve_height_unit(file, is_elevation);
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
