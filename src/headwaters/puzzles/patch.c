#include "headwaters/puzzles/patch.h"

#include "base/maths.h"

enum { LOWEST_BLOCK = 3 }; /* leaves room to dig */

/* Bilinear, so that a small map gives slopes and not steps. */
static Surface interpolate_surface(const Terrain *terrain, float sea, int level, float x, float y)
{
    const float size = (float)(1 << level), column = floorf(x / size - 0.5F), row = floorf(y / size - 0.5F);
    float heights[4];
    for (int i = 0; i < 4; i++) {
        const Cell cell = {((int)column + i % 2) * (1 << level), ((int)row + i / 2) * (1 << level)};
        heights[i] = terrain_play_surface_at(terrain, sea, level, cell).height;
    }
    const float across = x / size - 0.5F - column, down = y / size - 0.5F - row;
    Surface surface = terrain_play_surface_at(terrain, sea, level, (Cell){(int)floorf(x), (int)floorf(y)});
    surface.height = lerp(lerp(heights[0], heights[1], across), lerp(heights[2], heights[3], across), down);
    return surface;
}

void land_patch_cut(LandPatch *patch, const Terrain *terrain, float sea, Cell corner, int span, int side)
{
    int level = 0;
    while (side << (level + 1) <= span)
        level++;
    corner = (Cell){wrap(corner.x, terrain->map.width), wrap(corner.y, terrain->map.height)};
    const float spacing = (float)(span - 1) / (float)(side - 1);
    float heights[BOARD_MAX_SIDE * BOARD_MAX_SIDE], low = INFINITY, high = -INFINITY;
    for (int i = 0; i < side * side; i++) {
        const Cell cell = {i % side, i / side};
        const Surface surface =
            interpolate_surface(terrain, sea, level, (float)corner.x + 0.5F + spacing * (float)cell.x,
                                (float)corner.y + 0.5F + spacing * (float)cell.y);
        heights[i] = surface.height;
        patch->sea[i] = surface.water;
        low = min_float(low, heights[i]);
        high = max_float(high, heights[i]);
    }
    patch->side = side;
    patch->range = high - low;
    for (int i = 0; i < side * side; i++)
        patch->heights[i] = (int)(PATCH_SCALE * clamp_float((heights[i] - low) / (high - low), 0, 1));
}

void board_from_heights(Board *board, const int *heights, int side, int blocks)
{
    *board = (Board){.width = side, .height = side};
    int low = INT32_MAX, high = INT32_MIN;
    for (int i = 0; i < side * side; i++) {
        low = min_int(low, heights[i]);
        high = max_int(high, heights[i]);
    }
    for (int i = 0; i < side * side; i++) {
        const int index = board_index(board, (Cell){i % side, i / side});
        board->blocks.at[index] =
            (int8_t)(LOWEST_BLOCK + (heights[i] - low) * (blocks + 1) / (high - low + 1));
        board->materials[index] = MATERIAL_EARTH;
    }
}

void land_board_plain(Board *board, const LandPatch *patch, int blocks)
{
    board_from_heights(board, patch->heights, patch->side, blocks);
    for (int i = 0; i < patch->side * patch->side; i++) {
        const int index = board_index(board, (Cell){i % patch->side, i / patch->side});
        if (patch->sea[i] && patch->range > 0) {
            board->materials[index] = MATERIAL_SEA;
            board->blocks.at[index]--;
        }
    }
}
