/* What is drawn afresh in each frame, over the baked island: water, surf, marks and sprites. All of it is
 * quads, which the baked depth hides where the island is in front. */
#pragma once

#include "headwaters/draw/mesh.h"

/* In the order of drawing. */
typedef enum {
    LAYER_SURF,
    LAYER_POOLS,
    LAYER_FALLS,
    LAYER_PREVIEW,
    LAYER_MARKS,
    LAYER_SPRITES,
    LIVE_LAYER_COUNT
} LiveLayer;

/* What the last four mean is up to the layer's shader. */
typedef struct {
    vec3s place;
    float shape[4];
    Rgba colour;
    uint8_t edges[4], corners[4];
} LiveVertex;

typedef struct {
    LiveVertex *vertices; /* four to a quad, in order round it */
    size_t count, capacity;
} Quads;

/* Starts as {0}, and keeps its memory from frame to frame. The pointers are the frame's. */
typedef struct {
    Quads layers[LIVE_LAYER_COUNT];
    const BoardView *view;
    const Island *island;
    const BoardProjection *projection;
    const Setting *setting;
    Size picture;
    float water_z; /* sprites that are added are faint below it, as if under water */
} Live;

/* In the order of assets/board_sprites.svg. */
typedef enum {
    SPRITE_MIST,
    SPRITE_BUBBLE,
    SPRITE_SOLID,
    SPRITE_FLOWER,
    SPRITE_LEAVES,
    SPRITE_DUCK,
    SPRITE_GARDENER,
    SPRITE_CHEERING,
    SPRITE_SAILS,
    SPRITE_GULL,
    SPRITE_CLOD,
    SPRITE_SPARKLE,
    SPRITE_WHEEL,
    SPRITE_STREAKS,
    SPRITE_PLANK,
    SPRITE_OPEN,
    SPRITE_SHUT,
    SPRITE_FLAPPING,
    SPRITE_RICE,
    SPRITE_STRAW,
    SPRITE_RING,
    SPRITE_ARROW,
    SPRITE_DIAMOND,
    SPRITE_FOUNTAIN,
    SPRITE_FOUNTAIN_EDGE,
    SPRITE_LEAF,
    SPRITE_PETAL,
    SPRITE_BUTTERFLY,
    SPRITE_LILY,
    SPRITE_MILL_SAILS,
    SPRITE_SKY_LANTERN,
} BoardSprite;

/* Returns four zeroed vertices, which are valid until the layer's next quad. */
LiveVertex *live_quad(Live *live, LiveLayer layer);

/* Upright and facing the camera, `size` cells wide. A negative size mirrors it. */
void live_sprite(Live *live, BoardSprite sprite, vec3s centre, float size, Rgba colour);

void live_spun_sprite(Live *live, BoardSprite sprite, vec3s centre, float size, float angle, Rgba colour);

/* In any plane: `right` and `up` are half of its sides. */
void live_panel(Live *live, BoardSprite sprite, vec3s centre, vec3s right, vec3s up, Rgba colour);
void live_line(Live *live, vec3s from, vec3s to, float width, Rgba colour);

/* The same place on screen, where the island cannot hide it. */
vec3s live_in_front(const Live *live, vec3s place);

/* A colour as it is, or in the board's light. `alpha` is held to 0..1. */
Rgba live_glowing(uint32_t rgb, float alpha);
Rgba live_lit(const Live *live, uint32_t rgb, float alpha);

enum { WATERLINE_BLUE = 0x18a8f0 };

/* A stretch of waterline. `along` is half of its length. */
void live_dashes(Live *live, vec3s middle, vec3s along, float half_height, float alpha);

/* A dashed line round a cell's walls, at the height that water must reach to feed a garden there. */
void live_waterline(Live *live, Cell cell, float alpha);

/* water.c: pools, falls and their spray, and the view's preview. */
void live_add_water(Live *live);

/* The cursor, the hint, and earth that has just been moved. */
void live_add_marks(Live *live);

/* wildlife.c: the gardener, wild flowers, ducks, gulls, boats and the weather. */
void live_add_wildlife(Live *live);
void live_add_fixture(Live *live, const Fixture *fixture);
