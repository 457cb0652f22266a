/* A board's water: darker with depth, streaked along its flow, and white where it falls. */
#include "base/maths.h"
#include "base/random.h"
#include "headwaters/draw/painter.h"

#include <cglm/struct.h>

static const vec2s ONE_CELL = {{1, 1}};
static const vec3s SHALLOW = {{104, 220, 240}}, DEEP = {{22, 96, 200}}, FOAM = {{244, 252, 255}},
                   SEA = {{58, 160, 208}};

static const vec3s SUNKEN_EARTH = {{250, 190, 110}}; /* a built block shows through the water */
static const float DEEPEST_SHADE = 2.2F;             /* blocks, from which water is no darker */
static const float BRISK_FLOW = 700;                 /* units a step, that streak and foam in full */
static const float LOST_FALL = 4; /* blocks that water falls past the board before it fades */
enum { RAINDROPS = 260 };

/* Water shines by itself a little, so that it stays the brightest thing in any light. */
static vec3s water_light(const Painter *painter)
{
    return glms_vec3_lerp(paint_top_light(painter), GLMS_VEC3_ONE, 0.7F);
}

static int32_t flow_towards(const FlowingWater *water, int index, int way)
{
    const int32_t flows[4] = {water->east[index], water->south[index], -water->east[index - 1],
                              -water->south[index - water->columns]};
    return flows[way];
}

static vec3s water_colour(const BoardView *view, int index, float depth)
{
    const float gloom = sqrtf(min_float(depth / DEEPEST_SHADE, 1));
    if (!view->water->dyed)
        return glms_vec3_lerp(SHALLOW, DEEP, gloom);
    /* Most mixtures count as green, and so they look it. */
    const float yellow = (float)view->water->dye[index] / WATER_FULL_DYE;
    vec3s ink = glms_vec3_lerp(board_ink_colour(INK_BLUE), board_ink_colour(INK_GREEN),
                               smooth_step(0.06F, 0.19F, yellow));
    ink = glms_vec3_lerp(ink, board_ink_colour(INK_YELLOW), smooth_step(0.81F, 0.94F, yellow));
    return glms_vec3_scale(glms_vec3_lerp(ink, FOAM, 0.22F * (1 - gloom)), 1 - 0.25F * gloom);
}

/* The mean depth of the cells at a corner that lie in the same pool. */
static float corner_depth(const BoardView *view, int index, int corner)
{
    const int across = corner == 1 || corner == 2 ? 1 : -1,
              down = (corner < 2 ? -1 : 1) * board_columns(view->board);
    const int cells[4] = {index, index + across, index + down, index + across + down};
    float sum = 0;
    for (int i = 0; i < 4; i++) {
        const bool same_pool =
            fabsf(board_view_surface(view, cells[i]) - board_view_surface(view, index)) < 0.4F;
        sum += same_pool ? board_view_depth(view, cells[i]) : 0.75F * board_view_depth(view, index);
    }
    return sum / 4;
}

/* From 0 to 1 at the two corners of a side over which water falls in. */
static void find_foam(const BoardView *view, int index, float foam[4])
{
    for (int way = 0; way < 4; way++) {
        if (view->heights[board_neighbour(view->board, index, way)] < board_view_surface(view, index) + 0.15F)
            continue;
        const float amount =
            sqrtf(clamp_float((float)-flow_towards(view->water, index, way) / BRISK_FLOW, 0, 1));
        for (int corner = way + 1; corner <= way + 2; corner++)
            foam[corner % 4] = max_float(foam[corner % 4], 0.8F * amount);
    }
}

/* Dashes drift along the flow, bright at the head. On still water they are glints. */
static void paint_streaks(Painter *painter, vec2s centre, float z, vec2s flow, Random *random)
{
    const float strength = sqrtf(min_float(glms_vec2_norm(flow) / BRISK_FLOW, 1));
    const bool still = strength < 0.15F;
    const vec2s along = still ? painter->towards_sun : glms_vec2_normalize(flow),
                across = {{-along.y, along.x}};
    for (int i = 0; i < (strength > 0.4F ? 3 : 1); i++) {
        const float phase = fmodf(painter->seconds * (still ? 0.3F : 1.5F) + random_unit(random), 1);
        const float length = still ? 0.1F : 0.08F + 0.16F * strength, width = 0.022F;
        const float travel = still ? random_unit(random) - 0.5F : phase - 0.5F;
        const vec2s middle = glms_vec2_muladds(across, 0.7F * (random_unit(random) - 0.5F),
                                               glms_vec2_muladds(along, 0.6F * travel, centre));
        const float alpha = 4 * phase * (1 - phase) * (0.45F + 0.5F * strength);
        Face *face = paint_face(painter);
        for (int corner = 0; corner < 4; corner++) {
            const bool is_head = corner < 2;
            const vec2s place =
                glms_vec2_muladds(across, corner % 3 ? width : -width,
                                  glms_vec2_muladds(along, is_head ? length : -length, middle));
            face->corners[corner] = board_project(&painter->projection, place.x, place.y, z);
            face->colours[corner] = paint_colour(painter, FOAM, GLMS_VEC3_ONE, is_head || still ? alpha : 0);
        }
    }
}

static void paint_fall(Painter *painter, vec2s centre, int index, int way, vec3s colour, Random *random)
{
    const BoardView *view = painter->view;
    const int beside = board_neighbour(view->board, index, way);
    const bool is_lost = view->board->materials[beside] == MATERIAL_NONE;
    const float top = board_view_surface(view, index),
                foot = is_lost ? -LOST_FALL : board_view_surface(view, beside);
    if (top - foot < 0.04F)
        return;
    const float strength =
        sqrtf(clamp_float((float)flow_towards(view->water, index, way) / BRISK_FLOW, 0, 1));
    const vec3s light = glms_vec3_scale(water_light(painter), way == painter->near_ways[0] ? 0.86F : 0.94F);
    const float alpha = min_float(0.5F + strength, 1);
    paint_side(painter, centre, ONE_CELL, way, top, foot, paint_colour(painter, colour, light, alpha),
               paint_colour(painter, glms_vec3_lerp(colour, FOAM, top - foot > 0.4F ? 0.7F * strength : 0),
                            light, is_lost ? 0 : alpha));

    const int axis = way % 2, streaks = (int)(min_float(top - foot, 5) * (0.8F + 2.4F * strength));
    for (int i = 0; i < streaks; i++) {
        const float phase = fmodf(painter->seconds * 4 / (top - foot + 1) + random_unit(random), 1);
        const float head = lerp(top, foot, phase);
        vec2s middle = centre, size = ONE_CELL;
        middle.raw[!axis] += 0.84F * (random_unit(random) - 0.5F);
        size.raw[!axis] = 0.06F;
        paint_side(painter, middle, size, way, min_float(head + 0.8F, top), head,
                   paint_colour(painter, FOAM, light, 0),
                   paint_colour(painter, FOAM, GLMS_VEC3_ONE, is_lost ? 1 - phase : 0.9F));
    }
}

static void paint_sea(Painter *painter, vec2s centre, int index, Random *random)
{
    const BoardView *view = painter->view;
    const float z = view->heights[index];
    Face *top =
        paint_level(painter, centre, ONE_CELL, z, paint_colour(painter, SEA, water_light(painter), 1));
    for (int way = 0; way < 4; way++)
        for (int corner = way + 1;
             corner <= way + 2 && board_is_land(view->board, board_neighbour(view->board, index, way));
             corner++)
            top->colours[corner % 4] =
                paint_colour(painter, glms_vec3_lerp(SHALLOW, FOAM, 0.3F), water_light(painter), 1);
    for (int i = 0; i < 2; i++)
        if (view->board->materials[board_neighbour(view->board, index, painter->near_ways[i])] ==
            MATERIAL_NONE)
            paint_side(painter, centre, ONE_CELL, painter->near_ways[i], z, max_float(z - 1.5F, -0.5F),
                       paint_colour(painter, SEA, painter->side_light[painter->near_ways[i]], 1),
                       paint_colour(painter, DEEP, painter->side_light[painter->near_ways[i]], 1));
    if (random_below(random, 3) == 0)
        paint_streaks(painter, centre, z, GLMS_VEC2_ZERO, random);
}

void board_water_paint(Painter *painter, Cell cell)
{
    const BoardView *view = painter->view;
    const int index = board_index(view->board, cell);
    const vec2s centre = {{(float)cell.x + 0.5F, (float)cell.y + 0.5F}};
    Random random = {hash_cell(cell.x, cell.y)};
    if (view->board->materials[index] == MATERIAL_SEA)
        paint_sea(painter, centre, index, &random);
    const float depth = board_view_depth(view, index), z = board_view_surface(view, index);
    if (depth == 0)
        return;

    painter->colour_share = 1;
    for (int i = 0; i < 2; i++)
        paint_fall(painter, centre, index, painter->near_ways[i], water_colour(view, index, depth),
                   &(Random){random_next(&random)});
    const bool is_built = view->blocks->at[index] > view->board->blocks.at[index];
    float foam[4] = {0};
    find_foam(view, index, foam);
    Face *top = paint_level(painter, centre, ONE_CELL, z, (Rgba){0});
    for (int corner = 0; corner < 4; corner++) {
        const vec3s colour = glms_vec3_lerp(water_colour(view, index, corner_depth(view, index, corner)),
                                            SUNKEN_EARTH, is_built ? 0.45F : 0);
        const float churn = 0.85F + 0.15F * sinf(11 * painter->seconds + (float)(corner + index) * 2);
        top->colours[corner] = paint_colour(painter, glms_vec3_lerp(colour, FOAM, foam[corner] * churn),
                                            water_light(painter), 1);
    }
    const FlowingWater *water = view->water;
    const vec2s flow = {{(float)(flow_towards(water, index, 0) - flow_towards(water, index, 2)) / 2,
                         (float)(flow_towards(water, index, 1) - flow_towards(water, index, 3)) / 2}};
    paint_streaks(painter, centre, z, flow, &random);
}

void board_water_paint_rain(Painter *painter)
{
    const Board *board = painter->view->board;
    Random random = {1};
    painter->colour_share = 1;
    for (int i = 0; i < RAINDROPS; i++) {
        const float x = random_unit(&random) * (float)board->width,
                    y = random_unit(&random) * (float)board->height;
        const float phase = fmodf(painter->seconds * 1.7F + random_unit(&random), 1);
        const float z = painter->view->heights[board_index(board, (Cell){(int)x, (int)y})] + 18 * (1 - phase);
        paint_side(painter, (vec2s){{x, y}}, (vec2s){{0.05F, 0.05F}}, painter->near_ways[0], z + 3, z,
                   paint_colour(painter, FOAM, GLMS_VEC3_ONE, 0),
                   paint_colour(painter, FOAM, GLMS_VEC3_ONE, 0.7F * phase));
    }
}
