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
    float across_weight, down_weight; /* of each neighbour in a row, and in a column, as a cell creeps */
    float *cut;                       /* the heights after the rivers' part of a step */
} Eroding;

/* From the outlets upstream, so that each cell's receiver already has its new height. */
static void cut_channels(Eroding *eroding)
{
    const FlowGrid flow = eroding->drainage.flow;
    const uint32_t *areas = eroding->drainage.areas;
    const float sea = eroding->power->descent.sea, silting = eroding->power->silting;
    const float cutting = eroding->power->cutting, talus = eroding->power->talus;
    const float grade = eroding->power->grade, crest = eroding->power->crest;
    const float most_raised = eroding->power->only_cuts ? 0 : INFINITY;
    float *cut = eroding->cut;
    memcpy(cut, eroding->map->samples, heightmap_cells(eroding->map) * sizeof *cut);
    for (size_t i = flow.order_count; i-- > 0;) {
        const uint32_t cell = flow.order[i];
        const float below = cut[flow_receiver(&flow, cell)], base = max_float(below, sea);
        if (flow_stands_for_twin(&flow, cell)) {
            cut[cell] = below;
            continue;
        }
        const float water = sqrtf((float)(int32_t)areas[cell]), rise = cut[cell] - base;
        const float graded = min_float(grade / sqrtf(water), rise);
        const float length = eroding->lengths[flow.directions[cell]],
                    force = cutting * max_float(water - crest, 0) / length;
        const float worn = (rise + force * graded) / (1 + force);
        const float excess = max_float(worn - talus * length, 0);
        cut[cell] = min_float(base + max_float(worn - SLIDING * excess, silting), cut[cell] + most_raised);
    }
}

/* An outlet on land has no receiver to sink towards. It sinks as its neighbours did, or it would be left
 * standing as a rim. */
static void lower_outlet(const Eroding *eroding, int x, int y)
{
    const Heightmap *map = eroding->map;
    float sum = 0, count = 0;
    for (int direction = 0; direction < NEIGHBOURS; direction++) {
        const Cell step = direction_step(direction);
        const size_t neighbour = heightmap_index(map, clamp_int(x + step.x, 0, map->width - 1),
                                                 clamp_int(y + step.y, 0, map->height - 1));
        if (eroding->drainage.flow.directions[neighbour] != OUTLET) {
            sum += max_float(map->samples[neighbour] - eroding->cut[neighbour], 0);
            count++;
        }
    }
    float *height = &eroding->cut[heightmap_index(map, x, y)];
    const float shore = min_float(eroding->power->descent.sea + eroding->power->silting, *height);
    if (count > 0)
        *height = max_float(*height - sum / count, shore);
}

static void lower_outlets_in_row(void *shared, int y)
{
    const Eroding *eroding = shared;
    const size_t start = heightmap_index(eroding->map, 0, y);
    const uint8_t *directions = eroding->drainage.flow.directions + start;
    const float *heights = eroding->map->samples + start, sea = eroding->power->descent.sea;
    for (int x = 0; x < eroding->map->width; x++)
        if (directions[x] == OUTLET && heights[x] > sea)
            lower_outlet(eroding, x, y);
}

typedef struct {
    float share, across_weight, down_weight, sea;
} Creep;

/* The sea counts at its surface, so that the coast stays where it is. */
static inline float crept(float height, float west, float east, float north, float south, Creep creep)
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
    const Eroding *eroding = shared;
    const Heightmap *map = eroding->map;
    const float *row = eroding->cut + heightmap_index(map, 0, y);
    const float *north = y > 0 ? row - map->width : row,
                *south = y < map->height - 1 ? row + map->width : row;
    const Creep creep = {eroding->power->creep, eroding->across_weight, eroding->down_weight,
                         eroding->power->descent.sea};
    const int last = map->width - 1;
    float *restrict out = map->samples + heightmap_index(map, 0, y);
    for (int x = 1; x < last; x++)
        out[x] = crept(row[x], row[x - 1], row[x + 1], north[x], south[x], creep);
    out[0] = crept(row[0], row[0], row[min_int(1, last)], north[0], south[0], creep);
    out[last] = crept(row[last], row[max_int(last - 1, 0)], row[last], north[last], south[last], creep);
}

typedef struct {
    const FlowGrid *flow;
    float *heights;
} Twins;

static void copy_twin(void *data, uint32_t cell)
{
    const Twins *twins = data;
    twins->heights[cell] = twins->heights[flow_receiver(twins->flow, cell)];
}

static void copy_twins(const Eroding *eroding, float *heights)
{
    flow_grid_for_twins(&eroding->drainage.flow, copy_twin, &(Twins){&eroding->drainage.flow, heights});
}

static bool take_step(Eroding *eroding, int steps_left, Error *error)
{
    Heightmap *map = eroding->map;
    Descent descent = eroding->power->descent;
    descent.seed = hash_mix(descent.seed + (uint64_t)steps_left);
    const float deepest = eroding->power->keeps_hollows ? eroding->power->deepest_opened : INFINITY;
    copy_twins(eroding, map->samples);
    if (steps_left % eroding->power->open_every != 0)
        drainage_find_closed(&eroding->drainage, map->samples, &descent);
    else if (!drainage_find_shallow(&eroding->drainage, map->samples, &descent, deepest, error))
        return false;

    cut_channels(eroding);
    for_each_row(NULL, map->height, lower_outlets_in_row, eroding);
    copy_twins(eroding, eroding->cut);
    /* Creep dams narrow valleys, so the last step goes without. */
    if (steps_left > 0)
        for_each_row(descent.parallel, map->height, creep_row, eroding);
    else
        memcpy(map->samples, eroding->cut, heightmap_cells(map) * sizeof *map->samples);
    return true;
}

static void measure_cells(Eroding *eroding, float aspect)
{
    const float width_squared = 1 / aspect, length_squared = aspect;
    for (int direction = 0; direction < NEIGHBOURS; direction++) {
        const Cell step = direction_step(direction);
        eroding->lengths[direction] = sqrtf((step.x ? width_squared : 0) + (step.y ? length_squared : 0));
    }
    eroding->across_weight = length_squared / (width_squared + length_squared) / 2;
    eroding->down_weight = 0.5F - eroding->across_weight;
}

bool stream_power_erode(Heightmap *map, const StreamPower *power, const Progress *progress, Error *error)
{
    Eroding eroding = {.map = map, .power = power};
    if (!drainage_init(&eroding.drainage, map->width, map->height, error))
        return false;
    flow_grid_wrap(&eroding.drainage.flow, power->wraps);
    measure_cells(&eroding, power->descent.aspect > 0 ? power->descent.aspect : 1);
    eroding.cut = try_allocate(heightmap_cells(map), sizeof *eroding.cut, error);
    bool ok = eroding.cut != NULL;
    for (int left = power->steps - 1; ok && left >= 0; left--) {
        if (progress && progress->cancelled)
            ok = fail(error, "cancelled");
        else
            ok = take_step(&eroding, left, error);
    }
    free(eroding.cut);
    drainage_free(&eroding.drainage);
    return ok;
}
