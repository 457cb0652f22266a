/* Paints the drainage network onto the boxes in view, as line segments that widen downstream. */
#include "base/maths.h"
#include "land/ground/lit_ground.h"

#include <cglm/struct.h>

/* A stream starts where it drains MIN_DRAINED_CELLS or, in a wide view, a fraction of the view's area. */
static const float MIN_DRAINED_CELLS = 170, MIN_DRAINED_NODES = 10, MIN_SHARE_OF_VIEW = 1 / 420.0F;

/* In cells. Views wider than FULL_SPAN scale these up, or rivers would be too thin to see. */
static const float SPRING_RADIUS = 0.55F, MAX_RADIUS = 3.6F, BANK_WIDTH = 3, FULL_SPAN = 400;
static const float WIDENING = 0.3F; /* width grows as this power of the drained area */

/* In views up to CRISP_SPAN a box is all water or all land; from SOFT_SPAN on, edges are blended. */
static const float CRISP_SPAN = 90, SOFT_SPAN = 220;
static const float UNBROKEN_RADIUS = 0.72F; /* in boxes: a thinner line of whole boxes would have gaps */

static const float MAX_CUT = 1.5F; /* in boxes: how far a river may lower the ground that it covers */
static const float SHALLOWS_STOP = -10, DEEPS_STOP = -42; /* values in the biome's palette */

static const float SKY_SHARE = 0.5F; /* of a river's colour, so it stands out from green banks */

static const float RAPIDS_SLOPE = 0.4F, FALLS_SLOPE = 1.3F; /* as drawn */

typedef struct {
    const RiverLayer *layer;
    const Waterways *waterways;
    const Terrain *terrain;
    float box_cells, min_area; /* the area is in nodes */
    float unit;                /* boxes drawn for each cell of a river's width */
    float softness;
    Cell map_corner; /* the unwrapped corner of the copy of the map being painted */
} RiverPainter;

/* A point on a river. */
typedef struct {
    vec2s place; /* in cells from the map's corner */
    float height, to_outlet;
} RiverPoint;

/* How a segment of river looks. Lengths are in boxes. */
typedef struct {
    float radius, bank_width;
    float strength; /* opacity: a stream fades in from its spring */
    float depth;
} Channel;

static float softness_of(const RiverLayer *layer)
{
    return smooth_step(CRISP_SPAN, SOFT_SPAN, layer->span);
}

static vec2s on_lattice(const RiverPainter *painter, vec2s place)
{
    return lattice_from_map(painter->layer->lattice, painter->map_corner.x + (double)place.x,
                            painter->map_corner.y + (double)place.y);
}

static void paint_segment(const RiverPainter *painter, const Channel *channel, RiverPoint from, RiverPoint to)
{
    const Lattice *lattice = painter->layer->lattice;
    const vec2s start = on_lattice(painter, from.place), end = on_lattice(painter, to.place);
    const vec2s course = glms_vec2_sub(end, start);
    const float length_squared = max_float(glms_vec2_norm2(course), 1e-6F);
    const vec2s flow = glms_vec2_normalize(course);
    const float slope =
        (from.height - to.height) * painter->layer->relief / (sqrtf(length_squared) * painter->box_cells);
    const float foam = smooth_step(RAPIDS_SLOPE, FALLS_SLOPE, slope) * (1 - 0.7F * painter->softness);
    const float blur = max_float(painter->softness, 0.01F), reach = channel->radius + channel->bank_width;

    const int margin = painter->layer->margin, stride = lattice->columns + 2 * margin;
    const int first_column = max_int((int)(min_float(start.x, end.x) - reach), 0);
    const int last_column = min_int((int)(max_float(start.x, end.x) + reach), lattice->columns - 1);
    const int last_row = min_int((int)(max_float(start.y, end.y) + reach), lattice->rows - 1);
    for (int row = max_int((int)(min_float(start.y, end.y) - reach), 0); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            const vec2s offset = {{(float)column + 0.5F - start.x, (float)row + 0.5F - start.y}};
            const float along = glms_vec2_dot(offset, course) / length_squared,
                        share = clamp_float(along, 0, 1);
            const float inside = channel->radius - glms_vec2_distance(offset, glms_vec2_scale(course, share));
            RiverSpot *spot = &painter->layer->spots[(ptrdiff_t)(row + margin) * stride + column + margin];
            spot->bank =
                max_float(channel->strength * min_float(1 + inside / channel->bank_width, 1), spot->bank);

            const float cover = channel->strength * clamp_float(0.5F + inside / blur, 0, 1);
            const float depth = channel->depth * clamp_float(0.25F + inside / channel->radius, 0.01F, 1);
            if (cover <= 0 || cover + depth <= spot->cover + spot->depth)
                continue;
            const float ripples =
                lerp(from.to_outlet, to.to_outlet, along) / (RIPPLE_BOXES * painter->box_cells);
            *spot = (RiverSpot){
                cover, spot->bank, depth, foam, ceilf(ripples) - ripples, lerp(from.height, to.height, share),
                flow};
        }
    }
}

/* The lowest point on a line across the middle of a segment. */
static RiverPoint valley_floor_between(const RiverPainter *painter, RiverPoint from, RiverPoint to)
{
    static const float sideways[] = {0, 0.12F, -0.12F, 0.24F, -0.24F, 0.4F, -0.4F};
    const Heightmap *map = &painter->terrain->map;
    const vec2s middle = glms_vec2_lerp(from.place, to.place, 0.5F);
    const vec2s across = {{from.place.y - to.place.y, to.place.x - from.place.x}};
    RiverPoint floor = {middle, INFINITY, (from.to_outlet + to.to_outlet) / 2};
    for (size_t i = 0; i < sizeof sideways / sizeof *sideways; i++) {
        const vec2s place = glms_vec2_add(middle, glms_vec2_scale(across, sideways[i]));
        const float height = pyramid_height(&painter->terrain->pyramid, painter->layer->lattice->level,
                                            clamp_int((int)place.x, 0, map->width - 1),
                                            clamp_int((int)place.y, 0, map->height - 1));
        if (height < floor.height)
            floor = (RiverPoint){place, height, floor.to_outlet};
    }
    floor.height = min_float(floor.height, max_float(from.height, to.height));
    return floor;
}

/* Close up, nodes are many boxes apart. Subdivides the segment between them so that it follows the valley. */
static void follow_valley(const RiverPainter *painter, const Channel *channel, RiverPoint from, RiverPoint to)
{
    if (glms_vec2_distance(from.place, to.place) < 2.5F * painter->box_cells) {
        paint_segment(painter, channel, from, to);
        return;
    }
    const RiverPoint middle = valley_floor_between(painter, from, to);
    follow_valley(painter, channel, from, middle);
    follow_valley(painter, channel, middle, to);
}

/* Where nodes are about a box apart, moves each halfway to the next, which smooths out the zigzag. */
static RiverPoint point_of(const RiverPainter *painter, uint32_t node)
{
    const Waterways *waterways = painter->waterways;
    const FlowGrid *flow = &waterways->drainage.flow;
    const bool close_together = waterways->level <= painter->layer->lattice->level + 1;
    const uint32_t next = close_together ? flow_receiver(flow, node) : node;
    const Cell here = waterways->places[node], there = waterways->places[next];
    const float lake = waterways->lake_levels[node];
    return (RiverPoint){
        {{(float)(here.x + there.x + 1) / 2, (float)(here.y + there.y + 1) / 2}},
        max_float((waterways->beds[node] + waterways->beds[next]) / 2, max_float(lake, waterways->sea)),
        flow->directions[node] == OUTLET ? 0 : waterways->to_outlet[node]};
}

static Channel channel_of(const RiverPainter *painter, uint32_t area)
{
    const float size = (float)area / painter->min_area;
    const float cells = min_float(SPRING_RADIUS * powf(size, WIDENING), MAX_RADIUS);
    return (Channel){
        .radius = max_float(cells * painter->unit, UNBROKEN_RADIUS * (1 - painter->softness / 2)),
        .bank_width = (BANK_WIDTH / 2 + cells) * painter->unit,
        .strength = lerp(1, smooth_step(0.7F, 2.2F, size), painter->softness),
        .depth = 0.2F + 0.8F * smooth_step(SPRING_RADIUS, MAX_RADIUS * 0.6F, cells),
    };
}

/* `view` is in cells from the corner of this copy of the map, and may reach outside it. */
static void paint_map_copy(const RiverPainter *painter, CellRect view)
{
    const Waterways *waterways = painter->waterways;
    const FlowGrid *flow = &waterways->drainage.flow;
    const int level = waterways->level;
    const int first_x = max_int(view.x0, 0) >> level, end_x = min_int((view.x1 >> level) + 1, flow->width);
    const int end_y = min_int((view.y1 >> level) + 1, flow->height);
    const uint32_t min_area = (uint32_t)painter->min_area;
    for (int y = max_int(view.y0, 0) >> level; y < end_y; y++) {
        for (int x = first_x; x < end_x; x++) {
            const uint32_t node = (uint32_t)(y * flow->width + x), area = waterways->drainage.areas[node];
            if (area < min_area || flow->directions[node] == OUTLET)
                continue;
            const Channel channel = channel_of(painter, area);
            follow_valley(painter, &channel, point_of(painter, node),
                          point_of(painter, flow_receiver(flow, node)));
        }
    }
}

void rivers_paint(const RiverLayer *layer, const Waterways *waterways, const Terrain *terrain)
{
    const Lattice *lattice = layer->lattice;
    const Heightmap *map = &terrain->map;
    const int node_cells = 1 << waterways->level;
    const float min_cells = max_float(MIN_DRAINED_CELLS, layer->span * layer->span * MIN_SHARE_OF_VIEW);
    RiverPainter painter = {
        .layer = layer,
        .waterways = waterways,
        .terrain = terrain,
        .box_cells = lattice_box_cells(lattice),
        .min_area = max_float(min_cells / (float)(node_cells * node_cells), MIN_DRAINED_NODES),
        .unit = layer->width * max_float(layer->span / FULL_SPAN, 1) / lattice_box_cells(lattice),
        .softness = softness_of(layer),
    };
    if (painter.min_area > (float)flow_cell_count(&waterways->drainage.flow))
        return;

    /* Rivers just outside the view can reach into it. */
    const float widest = (2 * MAX_RADIUS + BANK_WIDTH) * painter.unit * painter.box_cells;
    const int reach = 3 * node_cells + (int)widest;
    const Cell near = lattice_cell(lattice, lattice->columns, lattice->rows),
               far = lattice_cell(lattice, -1, -1);
    const CellRect view = {min_int(near.x, far.x) - reach, min_int(near.y, far.y) - reach,
                           max_int(near.x, far.x) + reach, max_int(near.y, far.y) + reach};
    for (int y = view.y0 - wrap(view.y0, map->height); y < view.y1; y += map->height) {
        for (int x = view.x0 - wrap(view.x0, map->width); x < view.x1; x += map->width) {
            painter.map_corner = (Cell){x, y};
            paint_map_copy(&painter, (CellRect){view.x0 - x, view.y0 - y, view.x1 - x, view.y1 - y});
        }
    }
}

void rivers_carve(const RiverLayer *layer, const Surface *surfaces, const Projection *projection, float *z)
{
    const int count =
        (layer->lattice->columns + 2 * layer->margin) * (layer->lattice->rows + 2 * layer->margin);
    const float crispness = 1 - softness_of(layer);
    for (int i = 0; i < count; i++) {
        RiverSpot *spot = &layer->spots[i];
        if (spot->bank > 0 && surfaces[i].water)
            *spot = (RiverSpot){0};
        if (spot->cover > 0) {
            const float level = clamp_float(projection_z(projection, spot->level), z[i] - MAX_CUT, z[i]);
            z[i] = lerp(z[i], level, spot->cover * crispness);
        }
    }
}

RiverColours rivers_colours(const Colouring *colouring)
{
    const Ramp *ramp = &colouring->biome_ramp;
    return (RiverColours){
        .shallows =
            glms_vec3_lerp(glms_vec3(ramp_colour(ramp, SHALLOWS_STOP)), (vec3s){{92, 190, 232}}, SKY_SHARE),
        .deeps = glms_vec3_lerp(glms_vec3(ramp_colour(ramp, DEEPS_STOP)), (vec3s){{40, 128, 204}}, SKY_SHARE),
        .lush = {{78, 152, 66}},
        .lushness = colouring_is_biome(colouring) ? 0.6F : 0,
    };
}

vec3s rivers_tint(const RiverColours *colours, vec3s ground, const RiverSpot *spot)
{
    const vec3s white_water = {{236, 247, 252}};
    const float snow = smooth_step(170, 215, ground.z); /* nothing grows on snow */
    const vec3s bank = glms_vec3_lerp(ground, colours->lush, colours->lushness * spot->bank * (1 - snow));
    const vec3s water = glms_vec3_lerp(colours->shallows, colours->deeps, spot->depth);
    return glms_vec3_lerp(bank, glms_vec3_lerp(water, white_water, 0.6F * spot->foam), spot->cover);
}
