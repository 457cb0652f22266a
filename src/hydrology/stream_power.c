#include "hydrology/stream_power.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <string.h>

/* The share of a slope's excess over the talus that goes in one step. */
static const float SLIDING = 0.35F;

typedef struct {
    Heightmap *map;
    const StreamPower *power;
    Drainage drainage;
    float lengths[NEIGHBOURS];        /* of a step in each direction, where a cell has an area of 1 */
    float across_weight, down_weight; /* in creep, of each neighbour in the row and in the column */
    float *cut;                       /* the heights after the rivers' part of a step */
} StreamJob;

/* From the outlets upstream, so that each cell's receiver already has its new height. */
static void cut_channels(StreamJob *job)
{
    const FlowGrid flow = job->drainage.flow;
    const uint32_t *areas = job->drainage.areas;
    const float sea = job->power->descent.sea, silting = job->power->silting;
    const float cutting = job->power->cutting, talus = job->power->talus;
    const float grade = job->power->grade, crest = job->power->crest;
    const float max_raise = job->power->only_cuts ? 0 : INFINITY;
    float *cut = job->cut;
    memcpy(cut, job->map->samples, heightmap_cells(job->map) * sizeof *cut);
    for (size_t i = flow.order_count; i-- > 0;) {
        const uint32_t cell = flow.order[i];
        const float below = cut[flow_receiver(&flow, cell)], base = max_float(below, sea);
        if (flow_is_ghost(&flow, cell)) {
            cut[cell] = below;
            continue;
        }
        const float water = sqrtf((float)(int32_t)areas[cell]), rise = cut[cell] - base;
        const float graded = min_float(grade / sqrtf(water), rise);
        const float length = job->lengths[flow.directions[cell]],
                    force = cutting * max_float(water - crest, 0) / length;
        const float worn = (rise + force * graded) / (1 + force);
        const float excess = max_float(worn - talus * length, 0);
        cut[cell] = min_float(base + max_float(worn - SLIDING * excess, silting), cut[cell] + max_raise);
    }
}

/* An outlet on land has no receiver to sink towards. Lower it as much as its neighbours, or it would be left
 * standing as a rim. */
static void lower_outlet(const StreamJob *job, int x, int y)
{
    const Heightmap *map = job->map;
    float sum = 0, count = 0;
    for (int direction = 0; direction < NEIGHBOURS; direction++) {
        const Cell step = direction_step(direction);
        const size_t neighbour = heightmap_index(map, clamp_int(x + step.x, 0, map->width - 1),
                                                 clamp_int(y + step.y, 0, map->height - 1));
        if (job->drainage.flow.directions[neighbour] != OUTLET) {
            sum += max_float(map->samples[neighbour] - job->cut[neighbour], 0);
            count++;
        }
    }
    float *height = &job->cut[heightmap_index(map, x, y)];
    const float shore = min_float(job->power->descent.sea + job->power->silting, *height);
    if (count > 0)
        *height = max_float(*height - sum / count, shore);
}

static void lower_outlets_in_row(void *shared, int y)
{
    const StreamJob *job = shared;
    const size_t start = heightmap_index(job->map, 0, y);
    const uint8_t *directions = job->drainage.flow.directions + start;
    const float *heights = job->map->samples + start, sea = job->power->descent.sea;
    for (int x = 0; x < job->map->width; x++)
        if (directions[x] == OUTLET && heights[x] > sea)
            lower_outlet(job, x, y);
}

typedef struct {
    float share, across_weight, down_weight, sea;
} Creep;

/* The sea counts at its surface, so that the coast stays where it is. */
static inline float creep_cell(float height, float west, float east, float north, float south, Creep creep)
{
    const float sea = creep.sea;
    const float around = (max_float(sea, west) + max_float(sea, east)) * creep.across_weight +
                         (max_float(sea, north) + max_float(sea, south)) * creep.down_weight;
    const float moved = lerp(height, around, creep.share);
    const float on_land = height > sea ? moved : height;
    return on_land > sea ? on_land : height; /* false, too, beside a missing cell */
}

static void creep_row(void *shared, int y)
{
    const StreamJob *job = shared;
    const Heightmap *map = job->map;
    const float *row = job->cut + heightmap_index(map, 0, y);
    const float *north = y > 0 ? row - map->width : row,
                *south = y < map->height - 1 ? row + map->width : row;
    const Creep creep = {job->power->creep, job->across_weight, job->down_weight, job->power->descent.sea};
    const int last = map->width - 1;
    float *restrict out = map->samples + heightmap_index(map, 0, y);
    for (int x = 1; x < last; x++)
        out[x] = creep_cell(row[x], row[x - 1], row[x + 1], north[x], south[x], creep);
    out[0] = creep_cell(row[0], row[0], row[min_int(1, last)], north[0], south[0], creep);
    out[last] = creep_cell(row[last], row[max_int(last - 1, 0)], row[last], north[last], south[last], creep);
}

typedef struct {
    const FlowGrid *flow;
    float *heights;
} GhostCopy;

static void copy_to_ghost(void *data, uint32_t cell)
{
    const GhostCopy *copy = data;
    copy->heights[cell] = copy->heights[flow_receiver(copy->flow, cell)];
}

static void update_ghosts(const StreamJob *job, float *heights)
{
    flow_grid_for_ghosts(&job->drainage.flow, copy_to_ghost, &(GhostCopy){&job->drainage.flow, heights});
}

static bool take_step(StreamJob *job, int steps_left, Error *error)
{
    Heightmap *map = job->map;
    Descent descent = job->power->descent;
    descent.seed = hash_mix(descent.seed + (uint64_t)steps_left);
    const float deepest = job->power->keeps_hollows ? job->power->deepest_opened : INFINITY;
    update_ghosts(job, map->samples);
    if (steps_left % job->power->open_every != 0)
        drainage_find_closed(&job->drainage, map->samples, &descent);
    else if (!drainage_find_shallow(&job->drainage, map->samples, &descent, deepest, error))
        return false;

    cut_channels(job);
    for_each_row(NULL, map->height, lower_outlets_in_row, job);
    update_ghosts(job, job->cut);
    /* Creep dams narrow valleys, so the last step skips it. */
    if (steps_left > 0)
        for_each_row(descent.parallel, map->height, creep_row, job);
    else
        memcpy(map->samples, job->cut, heightmap_cells(map) * sizeof *map->samples);
    return true;
}

static void measure_cells(StreamJob *job, float aspect)
{
    const float width_squared = 1 / aspect, length_squared = aspect;
    for (int direction = 0; direction < NEIGHBOURS; direction++) {
        const Cell step = direction_step(direction);
        job->lengths[direction] = sqrtf((step.x ? width_squared : 0) + (step.y ? length_squared : 0));
    }
    job->across_weight = length_squared / (width_squared + length_squared) / 2;
    job->down_weight = 0.5F - job->across_weight;
}

bool stream_power_erode(Heightmap *map, const StreamPower *power, const Progress *progress, Error *error)
{
    StreamJob job = {.map = map, .power = power};
    if (!drainage_init(&job.drainage, map->width, map->height, error))
        return false;
    flow_grid_wrap(&job.drainage.flow, power->wraps);
    measure_cells(&job, power->descent.aspect > 0 ? power->descent.aspect : 1);
    job.cut = try_allocate(heightmap_cells(map), sizeof *job.cut, error);
    bool ok = job.cut != NULL;
    for (int left = power->steps - 1; ok && left >= 0; left--) {
        if (progress && progress->cancelled)
            ok = fail(error, "cancelled");
        else
            ok = take_step(&job, left, error);
    }
    free(job.cut);
    drainage_free(&job.drainage);
    return ok;
}
