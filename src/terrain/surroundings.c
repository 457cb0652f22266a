#include "terrain/surroundings.h"

#include "base/maths.h"
#include "base/memory.h"
#include "terrain/voids.h"

static const double LARGE_SHARE = 0.02; /* of the map's cells */
static const double LONG_SHARE = 0.1;   /* of the cells on its edge */
static const float SHORE_SHARE = 0.03F; /* of its range: banks this near the lowest land are a shore */
static const float COAST_SHARE = 0.1F;  /* of its range: land that comes this near the sea has a coast */
static const float FOOT_SHARE = 1 / 256.0F;

/* Missing cells of one row, from `first` up to but not including `end`. */
typedef struct {
    int y, first, end;
} Run;

typedef struct {
    const Heightmap *map;
    Surroundings found; /* holes too, until the search ends */
    float shore;
    Run *runs; /* of the holes so far, and then of the region being followed */
    size_t count, capacity;
} Search;

static void flip_run(Search *search, Run run)
{
    const size_t row = heightmap_index(search->map, 0, run.y);
    for (size_t cell = row + (size_t)run.first; cell < row + (size_t)run.end; cell++)
        search->found.bits[cell / 8] ^= (uint8_t)(1 << cell % 8);
}

/* Adds the runs of row `y` that have a cell between `first` and `end`, and are new. */
static void add_runs(Search *search, int y, int first, int end)
{
    const Heightmap *map = search->map;
    if (y < 0 || y >= map->height)
        return;
    const size_t row = heightmap_index(map, 0, y);
    const float *heights = map->samples + row;
    for (int x = max_int(first, 0); x < min_int(end, map->width); x++) {
        if (!isnan(heights[x]) || surroundings_hold(&search->found, row + (size_t)x))
            continue;
        Run run = {y, x, x};
        while (run.first > 0 && isnan(heights[run.first - 1]))
            run.first--;
        while (run.end < map->width && isnan(heights[run.end]))
            run.end++;
        flip_run(search, run);
        search->runs = reserve(search->runs, &search->capacity, search->count + 1, sizeof run);
        search->runs[search->count++] = run;
        x = run.end;
    }
}

typedef struct {
    size_t cells, on_edge, banks, shore_banks;
} Region;

static void measure_run(Region *region, const Search *search, Run run)
{
    const Heightmap *map = search->map;
    const size_t length = (size_t)(run.end - run.first);
    region->cells += length;
    if (run.y == 0 || run.y == map->height - 1)
        region->on_edge += length;
    const int beside[] = {run.first - 1, run.end};
    for (int i = 0; i < COUNT_OF(beside); i++) {
        const bool is_bank = beside[i] >= 0 && beside[i] < map->width;
        region->on_edge += !is_bank;
        region->banks += is_bank;
        region->shore_banks +=
            is_bank && map->samples[heightmap_index(map, beside[i], run.y)] <= search->shore;
    }
}

/* Corners join cells too, so that no hole touches the surroundings. */
static void follow_region(Search *search, int x, int y)
{
    const Heightmap *map = search->map;
    const size_t first = search->count;
    Region region = {0};
    add_runs(search, y, x, x + 1);
    for (size_t i = first; i < search->count; i++) {
        const Run run = search->runs[i];
        measure_run(&region, search, run);
        add_runs(search, run.y - 1, run.first - 1, run.end + 1);
        add_runs(search, run.y + 1, run.first - 1, run.end + 1);
    }
    const bool is_large = (double)region.cells > LARGE_SHARE * (double)heightmap_cells(map);
    const bool is_long = (double)region.on_edge > LONG_SHARE * 2 * (map->width + map->height);
    /* A cell or two is a flaw, however small the map. */
    enum { MOST_CELLS_OF_A_FLAW = 4 };
    if (region.cells > MOST_CELLS_OF_A_FLAW &&
        (is_large || is_long || 2 * region.shore_banks > region.banks)) {
        search->found.count += region.cells;
        search->count = first;
    }
}

static bool has_coast(const Heightmap *map, const Survey *survey)
{
    return map->ground.is_real && survey->sea >= survey->low - COAST_SHARE * (survey->high - survey->low);
}

bool surroundings_find(Surroundings *surroundings, const Heightmap *map, const Survey *survey, Error *error)
{
    *surroundings = (Surroundings){0};
    if (survey->statistics.missing == 0)
        return true;
    const float lowest_land = max_float(survey->sea, survey->low);
    Search search = {.map = map,
                     .found.bits = try_allocate(heightmap_cells(map) / 8 + 1, 1, error),
                     .shore =
                         has_coast(map, survey) ? lerp(lowest_land, survey->high, SHORE_SHARE) : -INFINITY};
    if (!search.found.bits)
        return false;
    for (int y = 0; y < map->height; y++) {
        const int step = y == 0 || y == map->height - 1 ? 1 : max_int(map->width - 1, 1);
        for (int x = 0; x < map->width; x += step)
            follow_region(&search, x, y);
    }
    for (size_t i = 0; i < search.count; i++)
        flip_run(&search, search.runs[i]);
    free(search.runs);
    *surroundings = search.found;
    if (surroundings->count == 0)
        surroundings_free(surroundings);
    return true;
}

void surroundings_free(Surroundings *surroundings)
{
    free(surroundings->bits);
    *surroundings = (Surroundings){0};
}

float surroundings_level(const Heightmap *map, const Survey *survey)
{
    if (has_coast(map, survey))
        return survey->sea;
    const float foot = survey->low - FOOT_SHARE * (survey->high - survey->low);
    if (map->type == SAMPLES_FLOAT)
        return foot;
    return map->type == SAMPLES_SIGNED_OR_WIDE ? floorf(foot) : max_float(floorf(foot), 0);
}

static void set_surroundings(Heightmap *map, const Surroundings *surroundings, float height)
{
    for (size_t i = 0; surroundings->count > 0 && i < heightmap_cells(map); i++)
        map->samples[i] = surroundings_hold(surroundings, i) ? height : map->samples[i];
}

bool holes_fill(Heightmap *map, const Survey *survey, size_t *filled, Error *error)
{
    *filled = 0;
    Surroundings surroundings = {0};
    /* voids_fill refuses a map with no ground at all. */
    const bool has_ground = survey->statistics.missing < heightmap_cells(map);
    if (has_ground && !surroundings_find(&surroundings, map, survey, error))
        return false;
    bool ok = true;
    if (surroundings.count < survey->statistics.missing) {
        set_surroundings(map, &surroundings, survey->statistics.min);
        ok = voids_fill(map, filled, error);
        set_surroundings(map, &surroundings, NAN);
    }
    surroundings_free(&surroundings);
    return ok;
}

size_t missing_cells_level(Heightmap *map, float height)
{
    const size_t cells = heightmap_cells(map);
    size_t count = 0;
    for (size_t i = 0; i < cells; i++) {
        count += isnan(map->samples[i]) ? 1 : 0;
        map->samples[i] = isnan(map->samples[i]) ? height : map->samples[i];
    }
    return count;
}

bool missing_cells_fill(Heightmap *map, Method method, FilledCells *filled, Error *error)
{
    *filled = (FilledCells){0};
    if (method == METHOD_FIRST)
        return voids_fill(map, &filled->holes, error);
    const Survey survey = survey_of(map);
    if (!holes_fill(map, &survey, &filled->holes, error))
        return false;
    filled->surroundings = missing_cells_level(map, surroundings_level(map, &survey));
    return true;
}
