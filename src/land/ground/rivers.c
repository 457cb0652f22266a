#include "land/ground/rivers.h"

#include "base/maths.h"

#include <cglm/struct.h>

/* A stream starts where it drains LEAST_CELLS, or in a wide view a share of what the view holds. */
static const float LEAST_CELLS = 170, LEAST_NODES = 10, LEAST_SHARE_OF_VIEW = 1 / 420.0F;

/* In cells, and more in views wider than FULL_SPAN, where true widths would vanish. */
static const float SPRING_RADIUS = 0.55F, GREATEST_RADIUS = 3.6F, BANK_WIDTH = 3, FULL_SPAN = 400;
static const float WIDENING = 0.3F; /* a river's width goes as this power of what it drains */

/* In views up to CRISP_SPAN a box is water or it is not; from SOFT_SPAN on, edges are blended. */
static const float CRISP_SPAN = 90, SOFT_SPAN = 220;
static const float UNBROKEN_RADIUS = 0.72F; /* in boxes: a thinner line of whole boxes would have gaps */

static const float DEEPEST_CUT =
    1.5F; /* in boxes: how far a river may sink a bank that it is wide enough to cover */
static const float SHALLOWS_STOP = -10, DEEPS_STOP = -42; /* on the biome's scale of depths */

static const float SKY_SHARE = 0.5F; /* of a river's colour: it must stand out from its green banks */

static const float RAPIDS_SLOPE = 0.4F, FALLS_SLOPE = 1.3F; /* as drawn */

typedef struct {
    const RiverSheet *sheet;
    const Waterways *waterways;
    const Terrain *terrain;
    float box_cells, least_area; /* the area is in nodes */
    float unit;                  /* boxes to a cell of a river's width */
    float softness;
    Cell repeat; /* the corner of the copy of the map that is being laid, on the unwrapped plane */
} Laying;

/* A point on a river. */
typedef struct {
    vec2s place; /* in cells from the map's corner */
    float height, to_outlet;
} RiverPoint;

/* How a stretch of river looks. Lengths are in boxes. */
typedef struct {
    float radius, bank_width;
    float strength; /* a stream fades in from its spring */
    float greatness;
} Channel;

static float softness_of(const RiverSheet *sheet)
{
    return smooth_step(CRISP_SPAN, SOFT_SPAN, sheet->span);
}

static vec2s on_lattice(const Laying *laying, vec2s place)
{
    return lattice_place(laying->sheet->lattice, laying->repeat.x + (double)place.x,
                         laying->repeat.y + (double)place.y);
}

static void paint_stretch(const Laying *laying, const Channel *channel, RiverPoint from, RiverPoint to)
{
    const Lattice *lattice = laying->sheet->lattice;
    const vec2s start = on_lattice(laying, from.place), end = on_lattice(laying, to.place);
    const vec2s course = glms_vec2_sub(end, start);
    const float length_squared = max_float(glms_vec2_norm2(course), 1e-6F);
    const vec2s flow = glms_vec2_normalize(course);
    const float slope =
        (from.height - to.height) * laying->sheet->relief / (sqrtf(length_squared) * laying->box_cells);
    const float foam = smooth_step(RAPIDS_SLOPE, FALLS_SLOPE, slope) * (1 - 0.7F * laying->softness);
    const float blur = max_float(laying->softness, 0.01F), reach = channel->radius + channel->bank_width;

    const int margin = laying->sheet->margin, stride = lattice->columns + 2 * margin;
    const int first_column = max_int((int)(min_float(start.x, end.x) - reach), 0);
    const int last_column = min_int((int)(max_float(start.x, end.x) + reach), lattice->columns - 1);
    const int last_row = min_int((int)(max_float(start.y, end.y) + reach), lattice->rows - 1);
    for (int row = max_int((int)(min_float(start.y, end.y) - reach), 0); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            const vec2s offset = {{(float)column + 0.5F - start.x, (float)row + 0.5F - start.y}};
            const float along = glms_vec2_dot(offset, course) / length_squared,
                        share = clamp_float(along, 0, 1);
            const float inside = channel->radius - glms_vec2_distance(offset, glms_vec2_scale(course, share));
            RiverSpot *spot = &laying->sheet->spots[(ptrdiff_t)(row + margin) * stride + column + margin];
            spot->bank =
                max_float(channel->strength * min_float(1 + inside / channel->bank_width, 1), spot->bank);

            const float cover = channel->strength * clamp_float(0.5F + inside / blur, 0, 1);
            const float depth = channel->greatness * clamp_float(0.25F + inside / channel->radius, 0.01F, 1);
            if (cover <= 0 || cover + depth <= spot->cover + spot->depth)
                continue;
            const float ripples =
                lerp(from.to_outlet, to.to_outlet, along) / (RIPPLE_BOXES * laying->box_cells);
            *spot = (RiverSpot){
                cover, spot->bank, depth, foam, ceilf(ripples) - ripples, lerp(from.height, to.height, share),
                flow};
        }
    }
}

/* The lowest ground on a line across the middle of a stretch. */
static RiverPoint valley_floor_between(const Laying *laying, RiverPoint from, RiverPoint to)
{
    static const float sideways[] = {0, 0.12F, -0.12F, 0.24F, -0.24F, 0.4F, -0.4F};
    const Heightmap *map = &laying->terrain->map;
    const vec2s middle = glms_vec2_lerp(from.place, to.place, 0.5F);
    const vec2s across = {{from.place.y - to.place.y, to.place.x - from.place.x}};
    RiverPoint floor = {middle, INFINITY, (from.to_outlet + to.to_outlet) / 2};
    for (size_t i = 0; i < sizeof sideways / sizeof *sideways; i++) {
        const vec2s place = glms_vec2_add(middle, glms_vec2_scale(across, sideways[i]));
        const float height = pyramid_height(&laying->terrain->pyramid, laying->sheet->lattice->level,
                                            clamp_int((int)place.x, 0, map->width - 1),
                                            clamp_int((int)place.y, 0, map->height - 1));
        if (height < floor.height)
            floor = (RiverPoint){place, height, floor.to_outlet};
    }
    floor.height = min_float(floor.height, max_float(from.height, to.height));
    return floor;
}

/* Close up, nodes lie many boxes apart, and the river between them is halved until it lies in its valley. */
static void follow_valley(const Laying *laying, const Channel *channel, RiverPoint from, RiverPoint to)
{
    if (glms_vec2_distance(from.place, to.place) < 2.5F * laying->box_cells) {
        paint_stretch(laying, channel, from, to);
        return;
    }
    const RiverPoint middle = valley_floor_between(laying, from, to);
    follow_valley(laying, channel, from, middle);
    follow_valley(laying, channel, middle, to);
}

/* Where nodes are about a box apart, each moves halfway to the next, which takes the zigzag out. */
static RiverPoint point_of(const Laying *laying, uint32_t node)
{
    const Waterways *waterways = laying->waterways;
    const FlowGrid *flow = &waterways->drainage.flow;
    const bool close_together = waterways->level <= laying->sheet->lattice->level + 1;
    const uint32_t next = close_together ? flow_receiver(flow, node) : node;
    const Cell here = waterways->places[node], there = waterways->places[next];
    const float lake = waterways->lake_levels[node];
    return (RiverPoint){
        {{(float)(here.x + there.x + 1) / 2, (float)(here.y + there.y + 1) / 2}},
        max_float((waterways->beds[node] + waterways->beds[next]) / 2, max_float(lake, waterways->sea)),
        flow->directions[node] == OUTLET ? 0 : waterways->to_outlet[node]};
}

static Channel channel_of(const Laying *laying, uint32_t area)
{
    const float size = (float)area / laying->least_area;
    const float cells = min_float(SPRING_RADIUS * powf(size, WIDENING), GREATEST_RADIUS);
    return (Channel){
        .radius = max_float(cells * laying->unit, UNBROKEN_RADIUS * (1 - laying->softness / 2)),
        .bank_width = (BANK_WIDTH / 2 + cells) * laying->unit,
        .strength = lerp(1, smooth_step(0.7F, 2.2F, size), laying->softness),
        .greatness = 0.2F + 0.8F * smooth_step(SPRING_RADIUS, GREATEST_RADIUS * 0.6F, cells),
    };
}

/* `view` is in cells from the corner of this copy of the map, and may reach outside it. */
static void lay_repeat(const Laying *laying, CellRect view)
{
    const Waterways *waterways = laying->waterways;
    const FlowGrid *flow = &waterways->drainage.flow;
    const int level = waterways->level;
    const int first_x = max_int(view.x0, 0) >> level, end_x = min_int((view.x1 >> level) + 1, flow->width);
    const int end_y = min_int((view.y1 >> level) + 1, flow->height);
    const uint32_t least_area = (uint32_t)laying->least_area;
    for (int y = max_int(view.y0, 0) >> level; y < end_y; y++) {
        for (int x = first_x; x < end_x; x++) {
            const uint32_t node = (uint32_t)(y * flow->width + x), area = waterways->drainage.areas[node];
            if (area < least_area || flow->directions[node] == OUTLET)
                continue;
            const Channel channel = channel_of(laying, area);
            follow_valley(laying, &channel, point_of(laying, node),
                          point_of(laying, flow_receiver(flow, node)));
        }
    }
}

void rivers_lay(const RiverSheet *sheet, const Waterways *waterways, const Terrain *terrain)
{
    const Lattice *lattice = sheet->lattice;
    const Heightmap *map = &terrain->map;
    const int node_cells = 1 << waterways->level;
    const float least_cells = max_float(LEAST_CELLS, sheet->span * sheet->span * LEAST_SHARE_OF_VIEW);
    Laying laying = {
        .sheet = sheet,
        .waterways = waterways,
        .terrain = terrain,
        .box_cells = lattice_box_cells(lattice),
        .least_area = max_float(least_cells / (float)(node_cells * node_cells), LEAST_NODES),
        .unit = max_float(sheet->span / FULL_SPAN, 1) / lattice_box_cells(lattice),
        .softness = softness_of(sheet),
    };
    if (laying.least_area > (float)flow_cell_count(&waterways->drainage.flow))
        return;

    /* Rivers just outside the view can reach into it. */
    const float widest = (2 * GREATEST_RADIUS + BANK_WIDTH) * laying.unit * laying.box_cells;
    const int reach = 3 * node_cells + (int)widest;
    const Cell near = lattice_cell(lattice, lattice->columns, lattice->rows),
               far = lattice_cell(lattice, -1, -1);
    const CellRect view = {min_int(near.x, far.x) - reach, min_int(near.y, far.y) - reach,
                           max_int(near.x, far.x) + reach, max_int(near.y, far.y) + reach};
    for (int y = view.y0 - wrap(view.y0, map->height); y < view.y1; y += map->height) {
        for (int x = view.x0 - wrap(view.x0, map->width); x < view.x1; x += map->width) {
            laying.repeat = (Cell){x, y};
            lay_repeat(&laying, (CellRect){view.x0 - x, view.y0 - y, view.x1 - x, view.y1 - y});
        }
    }
}

void rivers_settle(const RiverSheet *sheet, const Surface *surfaces, const Projection *projection, float *z)
{
    const int count =
        (sheet->lattice->columns + 2 * sheet->margin) * (sheet->lattice->rows + 2 * sheet->margin);
    const float crispness = 1 - softness_of(sheet);
    for (int i = 0; i < count; i++) {
        RiverSpot *spot = &sheet->spots[i];
        if (spot->bank > 0 && surfaces[i].water)
            *spot = (RiverSpot){0};
        if (spot->cover > 0) {
            const float level = clamp_float(projection_z(projection, spot->level), z[i] - DEEPEST_CUT, z[i]);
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
    const float snow = smooth_step(170, 215, ground.z); /* nothing grows on it */
    const vec3s bank = glms_vec3_lerp(ground, colours->lush, colours->lushness * spot->bank * (1 - snow));
    const vec3s water = glms_vec3_lerp(colours->shallows, colours->deeps, spot->depth);
    return glms_vec3_lerp(bank, glms_vec3_lerp(water, white_water, 0.6F * spot->foam), spot->cover);
}
