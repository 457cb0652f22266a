#include "terrain/voids.h"

#include "base/maths.h"
#include "base/memory.h"

static const double LARGE_SHARE = 0.02;     /* of the map's cells */
static const double LONG_SHARE = 0.1;       /* of the cells on its edge */
static const float SHORE_SHARE = 0.03F;     /* of its range: land this near the lowest is shore */
static const float COAST_SHARE = 0.1F;      /* of its range: land that comes this near the sea has a coast */
static const float FOOT_SHARE = 1 / 256.0F; /* of its range: how far below the lowest land, with no coast */

/* Missing cells of one row, from `first` up to but not including `end`. */
typedef struct {
    int y, first, end;
} Run;

typedef struct {
    const Heightmap *map;
    Surroundings found; /* includes the holes until the search ends */
    float shore;
    Run *runs; /* of the holes so far, and then of the current region */
    size_t count, capacity;
} Search;

static void toggle_run(Search *search, Run run)
{
    const size_t row = heightmap_index(search->map, 0, run.y);
    for (size_t cell = row + (size_t)run.first; cell < row + (size_t)run.end; cell++)
        search->found.bits[cell / 8] ^= (uint8_t)(1 << cell % 8);
}

/* Adds the unvisited runs of row `y` that have a cell between `first` and `end`. */
static void add_runs(Search *search, int y, int first, int end)
{
    const Heightmap *map = search->map;
    if (y < 0 || y >= map->height)
        return;
    const size_t row = heightmap_index(map, 0, y);
    const float *heights = map->samples + row;
    for (int x = max_int(first, 0); x < min_int(end, map->width); x++) {
        if (!isnan(heights[x]) || surroundings_contain(&search->found, row + (size_t)x))
            continue;
        Run run = {y, x, x};
        while (run.first > 0 && isnan(heights[run.first - 1]))
            run.first--;
        while (run.end < map->width && isnan(heights[run.end]))
            run.end++;
        toggle_run(search, run);
        search->runs = reserve(search->runs, &search->capacity, search->count + 1, sizeof run);
        search->runs[search->count++] = run;
        x = run.end;
    }
}

typedef struct {
    size_t cells, on_edge;
    size_t banks, shore_banks; /* cells at the ends of its runs, and those of them that are shore */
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

/* Flood-fills and classifies the region at x, y. Diagonal neighbours count, so that no hole touches the
 * surroundings. */
static void flood_region(Search *search, int x, int y)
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
    /* A few cells are always a hole, however small the map. */
    enum { MAX_TINY_HOLE = 4 };
    if (region.cells > MAX_TINY_HOLE && (is_large || is_long || 2 * region.shore_banks > region.banks)) {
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
            flood_region(&search, x, y);
    }
    for (size_t i = 0; i < search.count; i++)
        toggle_run(&search, search.runs[i]);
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

/* Holes are filled with the smoothest surface that meets their edges: the solution of Laplace's equation, by
 * multigrid. Relaxing each cell towards its neighbours' mean removes fine error at once but broad error very
 * slowly, so the broad part is solved on a grid of half the size. */

enum { MAX_LEVELS = 17, SWEEPS = 3, MAX_CYCLES = 16 };

static const float TOLERANCE = 1e-6F; /* of the map's range: a smaller change ends the iteration */

typedef struct {
    uint16_t x, y;
} Hole;

/* A grid of the multigrid solver. Level 0 holds the heights. Each later level holds corrections to the one
 * before, which are 0 except in its holes: the cells that lie wholly over holes. */
typedef struct {
    int width, height;
    float *values;
    float *excess; /* the right-hand side of each hole's equation; NULL for 0 */
    Hole *holes;
    size_t count;
} Level;

static size_t index_of(const Level *level, int x, int y)
{
    return (size_t)y * (size_t)level->width + (size_t)x;
}

/* The error in a hole's equation. Past the map's edge, its neighbour is itself. */
static float residual(const Level *level, Hole hole)
{
    const size_t i = index_of(level, hole.x, hole.y);
    const float *here = level->values + i;
    const float west = here[hole.x > 0 ? -1 : 0], east = here[hole.x + 1 < level->width ? 1 : 0];
    const float north = here[hole.y > 0 ? -level->width : 0];
    const float south = here[hole.y + 1 < level->height ? level->width : 0];
    const float excess = level->excess ? level->excess[i] : 0;
    return (east - *here) + (north - *here) + (south - *here) + excess + (west - *here);
}

/* Gauss-Seidel sweeps. Returns the greatest change in the last one. */
static float relax(const Level *level)
{
    float greatest = 0;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        greatest = 0;
        for (const Hole *hole = level->holes; hole < level->holes + level->count; hole++) {
            const float change = residual(level, *hole) / 4;
            level->values[index_of(level, hole->x, hole->y)] += change;
            greatest = max_float(fabsf(change), greatest);
        }
    }
    return greatest;
}

static void restrict_residuals(const Level *fine, const Level *coarse)
{
    for (const Hole *hole = coarse->holes; hole < coarse->holes + coarse->count; hole++) {
        float sum = 0;
        for (int y = 2 * hole->y; y < min_int(2 * hole->y + 2, fine->height); y++)
            for (int x = 2 * hole->x; x < min_int(2 * hole->x + 2, fine->width); x++)
                sum += residual(fine, (Hole){(uint16_t)x, (uint16_t)y});
        coarse->excess[index_of(coarse, hole->x, hole->y)] = sum;
        coarse->values[index_of(coarse, hole->x, hole->y)] = 0;
    }
}

static void apply_correction(const Level *fine, const Level *coarse)
{
    for (const Hole *hole = fine->holes; hole < fine->holes + fine->count; hole++) {
        const int x = hole->x / 2, beside = clamp_int(x + hole->x % 2 * 2 - 1, 0, coarse->width - 1);
        const int y = hole->y / 2, across = clamp_int(y + hole->y % 2 * 2 - 1, 0, coarse->height - 1);
        const float *own = coarse->values + index_of(coarse, 0, y);
        const float *other = coarse->values + index_of(coarse, 0, across);
        fine->values[index_of(fine, hole->x, hole->y)] +=
            lerp(lerp(own[x], own[beside], 0.25F), lerp(other[x], other[beside], 0.25F), 0.25F);
    }
}

static float v_cycle(const Level *levels, int count)
{
    for (int i = 0; i + 1 < count; i++) {
        relax(&levels[i]);
        restrict_residuals(&levels[i], &levels[i + 1]);
    }
    for (int i = count - 1; i > 0; i--) {
        relax(&levels[i]);
        apply_correction(&levels[i - 1], &levels[i]);
    }
    return relax(&levels[0]);
}

/* Until first_guess, holes are NaN at every level. */
static bool lies_over_holes(const Level *fine, Hole first)
{
    if (first.x % 2 || first.y % 2)
        return false;
    const float *upper = fine->values + index_of(fine, 0, first.y);
    const float *lower = fine->values + index_of(fine, 0, min_int(first.y + 1, fine->height - 1));
    const int east = min_int(first.x + 1, fine->width - 1);
    return isnan(upper[east]) && isnan(lower[first.x]) && isnan(lower[east]);
}

static bool coarsen(Level *coarse, const Level *fine, Error *error)
{
    *coarse = (Level){.width = (fine->width + 1) / 2, .height = (fine->height + 1) / 2};
    const size_t cells = index_of(coarse, 0, coarse->height);
    coarse->values = try_allocate(cells, sizeof *coarse->values, error);
    coarse->excess = try_allocate(cells, sizeof *coarse->excess, error);
    coarse->holes = try_allocate(fine->count, sizeof *coarse->holes, error);
    if (!coarse->values || !coarse->excess || !coarse->holes)
        return false;
    for (const Hole *hole = fine->holes; hole < fine->holes + fine->count; hole++) {
        if (!lies_over_holes(fine, *hole))
            continue;
        coarse->holes[coarse->count++] = (Hole){hole->x / 2, hole->y / 2};
        coarse->values[index_of(coarse, hole->x / 2, hole->y / 2)] = NAN;
    }
    return true;
}

static bool list_holes(Level *level, size_t count, Error *error)
{
    level->holes = try_allocate(count, sizeof *level->holes, error);
    for (int y = 0; level->holes && y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (isnan(level->values[index_of(level, x, y)]))
                level->holes[level->count++] = (Hole){(uint16_t)x, (uint16_t)y};
    return level->holes != NULL;
}

/* Fills each gap in a row or a column by linear interpolation. */
static void interpolate_gaps(float *line, ptrdiff_t stride, int length)
{
    for (int bank = -1, end = 0; end <= length; end++) {
        if (end < length && isnan(line[end * stride]))
            continue;
        if (bank < 0 && end == length)
            return;
        const float from = line[(bank < 0 ? end : bank) * stride];
        const float to = end < length ? line[end * stride] : from;
        for (int i = bank + 1; i < end; i++)
            line[i * stride] = lerp(from, to, (float)(i - bank) / (float)(end - bank));
        bank = end;
    }
}

static void first_guess(Heightmap *map)
{
    bool has_empty_row = false;
    for (int y = 0; y < map->height; y++) {
        interpolate_gaps(map->samples + heightmap_index(map, 0, y), 1, map->width);
        has_empty_row = has_empty_row || isnan(map->samples[heightmap_index(map, 0, y)]);
    }
    for (int x = 0; has_empty_row && x < map->width; x++)
        interpolate_gaps(map->samples + x, map->width, map->height);
}

static void solve(Heightmap *map, const Level *levels, int count, Statistics known)
{
    first_guess(map);
    for (int i = 0; i < MAX_CYCLES; i++)
        if (v_cycle(levels, count) <= (known.max - known.min) * TOLERANCE)
            break;
    /* A correction may overshoot a little. */
    for (const Hole *hole = levels->holes; hole < levels->holes + levels->count; hole++) {
        float *height = &map->samples[heightmap_index(map, hole->x, hole->y)];
        *height = clamp_float(*height, known.min, known.max);
    }
}

/* Fills every missing cell. On failure the map is unchanged. */
static bool interpolate_missing(Heightmap *map, size_t *filled, Error *error)
{
    const Statistics known = statistics_of(map);
    *filled = known.missing;
    if (known.missing == 0)
        return true;
    if (known.missing == heightmap_cells(map))
        return fail(error, "every cell is missing, so there is no ground to fill them from");

    Level levels[MAX_LEVELS] = {{.width = map->width, .height = map->height, .values = map->samples}};
    bool ok = list_holes(levels, known.missing, error);
    int count = 1;
    for (; ok && count < MAX_LEVELS && levels[count - 1].count > 0; count++)
        ok = coarsen(&levels[count], &levels[count - 1], error);
    if (ok)
        solve(map, levels, count, known);

    free(levels[0].holes);
    for (int i = 1; i < count; i++) {
        free(levels[i].values);
        free(levels[i].excess);
        free(levels[i].holes);
    }
    return ok;
}

static void set_surroundings(Heightmap *map, const Surroundings *surroundings, float height)
{
    for (size_t i = 0; surroundings->count > 0 && i < heightmap_cells(map); i++)
        map->samples[i] = surroundings_contain(surroundings, i) ? height : map->samples[i];
}

bool holes_fill(Heightmap *map, const Survey *survey, size_t *filled, Error *error)
{
    *filled = 0;
    Surroundings surroundings = {0};
    /* If every cell is missing, interpolate_missing gives the error. */
    const bool has_ground = survey->statistics.missing < heightmap_cells(map);
    if (has_ground && !surroundings_find(&surroundings, map, survey, error))
        return false;
    bool ok = true;
    if (surroundings.count < survey->statistics.missing) {
        set_surroundings(map, &surroundings, survey->statistics.min);
        ok = interpolate_missing(map, filled, error);
        set_surroundings(map, &surroundings, NAN);
    }
    surroundings_free(&surroundings);
    return ok;
}

size_t missing_cells_set(Heightmap *map, float height)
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
        return interpolate_missing(map, &filled->holes, error);
    const Survey survey = survey_of(map);
    if (!holes_fill(map, &survey, &filled->holes, error))
        return false;
    filled->surroundings = missing_cells_set(map, surroundings_level(map, &survey));
    return true;
}
