/* Laplace's equation by multigrid: relaxing each cell towards its neighbours' mean smooths fine ripples at
 * once but broad ones very slowly, so the broad part of the error is solved on a grid of half the size. */
#include "terrain/voids.h"

#include "base/maths.h"
#include "base/memory.h"
#include "terrain/statistics.h"

enum { MAX_LEVELS = 17, SWEEPS = 3, MAX_CYCLES = 16 };

static const float SETTLED_SHARE = 1e-6F; /* of the map's range: the last change of a finished cell */

typedef struct {
    uint16_t x, y;
} Hole;

/* Level 0 holds the heights. Each later level holds corrections to the one before, which are 0 but in its
 * holes: the cells that lie wholly over holes. */
typedef struct {
    int width, height;
    float *values;
    float *excess; /* what each hole should exceed its neighbours by, in sum; NULL for 0 */
    Hole *holes;
    size_t count;
} Level;

static size_t index_of(const Level *level, int x, int y)
{
    return (size_t)y * (size_t)level->width + (size_t)x;
}

/* How far a hole is from its equation. Past the map's edge, its neighbour is itself. */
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

/* Returns the greatest change of the last sweep. */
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

static void hand_down(const Level *fine, const Level *coarse)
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

static void correct(const Level *fine, const Level *coarse)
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

static float cycle(const Level *levels, int count)
{
    for (int i = 0; i + 1 < count; i++) {
        relax(&levels[i]);
        hand_down(&levels[i], &levels[i + 1]);
    }
    for (int i = count - 1; i > 0; i--) {
        relax(&levels[i]);
        correct(&levels[i - 1], &levels[i]);
    }
    return relax(&levels[0]);
}

/* Until the first guess, holes are NaN at every level. */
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

/* Joins the two banks of each gap in a row or a column with a straight line. */
static void bridge(float *line, ptrdiff_t stride, int length)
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

static void guess(Heightmap *map)
{
    bool has_empty_row = false;
    for (int y = 0; y < map->height; y++) {
        bridge(map->samples + heightmap_index(map, 0, y), 1, map->width);
        has_empty_row = has_empty_row || isnan(map->samples[heightmap_index(map, 0, y)]);
    }
    for (int x = 0; has_empty_row && x < map->width; x++)
        bridge(map->samples + x, map->width, map->height);
}

static void solve(Heightmap *map, const Level *levels, int count, Statistics known)
{
    guess(map);
    for (int i = 0; i < MAX_CYCLES; i++)
        if (cycle(levels, count) <= (known.max - known.min) * SETTLED_SHARE)
            break;
    /* A correction may overshoot a little. */
    for (const Hole *hole = levels->holes; hole < levels->holes + levels->count; hole++) {
        float *height = &map->samples[heightmap_index(map, hole->x, hole->y)];
        *height = clamp_float(*height, known.min, known.max);
    }
}

bool voids_fill(Heightmap *map, size_t *filled, Error *error)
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
