#include "scene/board_palette.h"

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
