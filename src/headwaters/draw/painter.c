/* Each biome's colours, and the shapes that a board is painted with. */
#include "headwaters/draw/painter.h"

#include "base/maths.h"
#include "base/memory.h"
#include "stage/sky.h"

#include <cglm/struct.h>

// clang-format off
static const BoardPalette palettes[BIOME_COUNT] = {
    [BIOME_MEADOW] = {
        .name = "The Meadow", .hour = 10,
        .lowland = {{96, 184, 84}}, .upland = {{156, 212, 92}}, .summit = {{222, 232, 132}},
        .soil = {{166, 118, 78}}, .subsoil = {{146, 101, 68}},
        .gravel = {{126, 100, 78}}, .rock = {{112, 114, 128}}, .sand = {{246, 226, 164}}, .leaves = {{58, 142, 70}},
        .flowers = {{{255, 255, 255}}, {{255, 214, 64}}, {{255, 120, 160}}}, .tree = TREE_ROUND,
    },
    [BIOME_DESERT] = {
        .name = "The Dry Country", .hour = 16.2F,
        .lowland = {{214, 128, 74}}, .upland = {{236, 156, 88}}, .summit = {{248, 190, 124}},
        .soil = {{200, 108, 68}}, .subsoil = {{172, 86, 60}},
        .gravel = {{122, 84, 64}}, .rock = {{110, 88, 98}}, .sand = {{255, 236, 178}}, .leaves = {{76, 156, 92}},
        .flowers = {{{255, 72, 140}}, {{255, 236, 110}}, {{190, 110, 255}}}, .tree = TREE_CACTUS,
    },
    [BIOME_HIGHLAND] = {
        .name = "The Villages", .hour = 7.5F,
        .lowland = {{88, 174, 122}}, .upland = {{152, 202, 128}}, .summit = {{238, 244, 246}},
        .soil = {{140, 116, 104}}, .subsoil = {{118, 98, 94}},
        .gravel = {{120, 98, 84}}, .rock = {{100, 108, 130}}, .sand = {{236, 222, 180}}, .leaves = {{36, 112, 88}},
        .flowers = {{{130, 140, 255}}, {{255, 255, 255}}, {{255, 190, 80}}}, .tree = TREE_CONIFER,
    },
    [BIOME_TROPICS] = {
        .name = "The Ink Islands", .hour = 16.9F,
        .lowland = {{178, 136, 204}}, .upland = {{222, 140, 178}}, .summit = {{255, 208, 200}},
        .soil = {{128, 92, 124}}, .subsoil = {{106, 76, 112}},
        .gravel = {{112, 84, 82}}, .rock = {{80, 74, 96}}, .sand = {{255, 238, 206}}, .leaves = {{30, 164, 130}},
        .flowers = {{{255, 255, 255}}, {{255, 96, 80}}, {{110, 240, 230}}}, .tree = TREE_PALM,
    },
};
// clang-format on

const BoardPalette *board_palette(Biome biome)
{
    return &palettes[biome];
}

vec3s board_ground_colour(const BoardPalette *palette, Material material, float share)
{
    if (material == MATERIAL_ROCK)
        return glms_vec3_scale(palette->rock, 0.95F + 0.25F * share);
    if (material == MATERIAL_GRAVEL)
        return glms_vec3_scale(palette->gravel, 0.9F + 0.3F * share);
    if (material == MATERIAL_SAND)
        return glms_vec3_scale(palette->sand, 0.93F + 0.07F * share);
    if (share < 0.55F)
        return glms_vec3_lerp(palette->lowland, palette->upland, share / 0.55F);
    return glms_vec3_lerp(palette->upland, palette->summit, (share - 0.55F) / 0.45F);
}

vec3s board_ink_colour(Ink ink)
{
    static const vec3s colours[] = {[INK_ANY] = {{64, 176, 240}},
                                    [INK_BLUE] = {{48, 136, 255}},
                                    [INK_YELLOW] = {{255, 214, 40}},
                                    [INK_GREEN] = {{44, 200, 104}}};
    return colours[ink];
}

vec3s board_drain_colour(vec3s colour, float colour_share)
{
    const float luma = glms_vec3_dot(colour, (vec3s){{0.299F, 0.587F, 0.114F}});
    return glms_vec3_lerp(glms_vec3_broadcast(luma), colour, colour_share);
}

static const vec2s OUTWARDS[4] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};

/* A rectangle's corners about its middle. The side that looks `way` runs from corner way + 1 to way + 2. */
static const vec2s CORNERS[4] = {{{-0.5F, -0.5F}}, {{0.5F, -0.5F}}, {{0.5F, 0.5F}}, {{-0.5F, 0.5F}}};

Painter painter_for(FaceList *faces, const BoardView *view, const BoardProjection *projection)
{
    const Daylight daylight = daylight_at(board_stage.hour(view));
    Painter painter = {
        .faces = faces,
        .view = view,
        .palette = board_palette(view->board->biome),
        .projection = *projection,
        .sun = daylight.sun,
        .shade = daylight.shade,
        .towards_sun = glms_vec2_normalize((vec2s){{-projection->east.x, -projection->south.x}}),
        .near_ways = {projection->east.y >= 0 ? 0 : 2, projection->south.y >= 0 ? 1 : 3},
        .seconds = view->seconds,
        .colour_share = 1,
    };
    for (int way = 0; way < 4; way++) {
        const float facing = 0.5F + 0.5F * glms_vec2_dot(OUTWARDS[way], painter.towards_sun);
        painter.side_light[way] = glms_vec3_muladds(painter.sun, 0.08F + 0.78F * facing, painter.shade);
    }
    return painter;
}

Rgba paint_colour(const Painter *painter, vec3s colour, vec3s light, float alpha)
{
    const vec3s lit = glms_vec3_minv(glms_vec3_mul(colour, light), glms_vec3_broadcast(255));
    const vec3s shown = glms_vec3_adds(board_drain_colour(lit, painter->colour_share), 0.49F);
    return (Rgba){(uint8_t)shown.x, (uint8_t)shown.y, (uint8_t)shown.z,
                  (uint8_t)(255 * clamp_float(alpha, 0, 1))};
}

vec3s paint_top_light(const Painter *painter)
{
    return glms_vec3_add(painter->sun, painter->shade);
}

Face *paint_face(Painter *painter)
{
    FaceList *faces = painter->faces;
    if (faces->count == faces->capacity)
        faces->items = reserve(faces->items, &faces->capacity, faces->count + 1, sizeof(Face));
    faces->items[faces->count].is_water = false;
    return &faces->items[faces->count++];
}

static vec2s corner_point(const Painter *painter, vec2s centre, vec2s size, int corner, float z)
{
    const vec2s place = glms_vec2_muladd(CORNERS[corner % 4], size, centre);
    return board_project(&painter->projection, place.x, place.y, z);
}

Face *paint_level(Painter *painter, vec2s centre, vec2s size, float z, Rgba colour)
{
    Face *face = paint_face(painter);
    for (int corner = 0; corner < 4; corner++) {
        face->corners[corner] = corner_point(painter, centre, size, corner, z);
        face->colours[corner] = colour;
    }
    return face;
}

void paint_side(Painter *painter, vec2s centre, vec2s size, int way, float top, float bottom, Rgba upper,
                Rgba lower)
{
    *paint_face(painter) = (Face){.corners = {corner_point(painter, centre, size, way + 1, top),
                                              corner_point(painter, centre, size, way + 2, top),
                                              corner_point(painter, centre, size, way + 2, bottom),
                                              corner_point(painter, centre, size, way + 1, bottom)},
                                  .colours = {upper, upper, lower, lower}};
}

void paint_box(Painter *painter, vec3s foot, vec3s size, vec3s colour, float alpha)
{
    const vec2s centre = glms_vec2(foot), base = glms_vec2(size);
    for (int i = 0; i < 2; i++) {
        const int way = painter->near_ways[i];
        const Rgba side =
            paint_colour(painter, colour, glms_vec3_scale(painter->side_light[way], 0.92F), alpha);
        paint_side(painter, centre, base, way, foot.z + size.z, foot.z, side, side);
    }
    paint_level(painter, centre, base, foot.z + size.z,
                paint_colour(painter, colour, paint_top_light(painter), alpha));
}

void paint_pyramid(Painter *painter, vec3s foot, vec3s size, vec3s colour)
{
    const vec2s centre = glms_vec2(foot), base = glms_vec2(size);
    const vec2s tip = board_project(&painter->projection, foot.x, foot.y, foot.z + size.z);
    for (int i = 0; i < 4; i++) {
        const int way = i < 2 ? (painter->near_ways[i] + 2) % 4 : painter->near_ways[i - 2];
        const Rgba side = paint_colour(painter, colour, glms_vec3_scale(painter->side_light[way], 1.05F), 1);
        *paint_face(painter) =
            (Face){.corners = {corner_point(painter, centre, base, way + 1, foot.z),
                               corner_point(painter, centre, base, way + 2, foot.z), tip, tip},
                   .colours = {side, side, side, side}};
    }
}

void paint_blade(Painter *painter, vec3s foot, float width, float height, float lean, vec3s colour)
{
    const float unit = painter->projection.unit;
    const vec2s root = board_project(&painter->projection, foot.x, foot.y, foot.z);
    const vec2s tip = {{root.x + lean * unit, root.y - height * unit}};
    const Rgba lit = paint_colour(painter, colour, paint_top_light(painter), 1);
    *paint_face(painter) = (Face){
        .corners = {{{root.x - width * unit / 2, root.y}}, {{root.x + width * unit / 2, root.y}}, tip, tip},
        .colours = {lit, lit, lit, lit}};
}

void paint_dot(Painter *painter, vec3s centre, float radius, vec3s colour, float alpha)
{
    const vec2s middle = board_project(&painter->projection, centre.x, centre.y, centre.z);
    const Rgba lit = paint_colour(painter, colour, paint_top_light(painter), alpha);
    Face *face = paint_face(painter);
    for (int corner = 0; corner < 4; corner++) {
        face->corners[corner] =
            glms_vec2_muladds(OUTWARDS[corner], radius * painter->projection.unit, middle);
        face->colours[corner] = lit;
    }
}
