/* Paints a board as a list of flat, shaded faces. Colours are red, green and blue from 0 to 255. */
#pragma once

#include "base/random.h"
#include "base/types.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/rules/board.h"
#include "ui/ui.h"

#include <cglm/types-struct.h>
#include <stddef.h>

typedef enum { TREE_ROUND, TREE_CACTUS, TREE_CONIFER, TREE_PALM } TreeShape;

typedef struct {
    const char *name; /* of its chapter */
    float hour;
    vec3s lowland, upland, summit; /* the ground's top, by height */
    vec3s soil, subsoil;           /* its sides, block by block in turn */
    vec3s gravel, rock, sand, leaves;
    vec3s flowers[3];
    TreeShape tree;
} BoardPalette;

const BoardPalette *board_palette(Biome biome);

/* The top of a cell, before light. `share` is its height, from 0 at the board's lowest to 1 at its highest.
 */
vec3s board_ground_colour(const BoardPalette *palette, Material material, float share);

/* The colour that stands for an ink. */
vec3s board_ink_colour(Ink ink);

/* The grayscale effect's own formula, at a strength of 1 - `colour_share`. */
vec3s board_drain_colour(vec3s colour, float colour_share);

/* A convex shape in pixels, with its corners in order round it. A triangle repeats its last corner. */
typedef struct {
    vec2s corners[4];
    Rgba colours[4];
    bool is_water;
} Face;

/* From back to front. Starts as {0}, and keeps its memory from frame to frame. */
typedef struct {
    Face *items;
    size_t count, capacity;
} FaceList;

typedef struct {
    FaceList *faces;
    const BoardView *view;
    const BoardPalette *palette;
    BoardProjection projection;
    vec3s sun, shade;    /* what direct and scattered light multiply a colour by */
    vec2s towards_sun;   /* on the board; the sun keeps its place on screen */
    vec3s side_light[4]; /* on a face that looks east, south, west and north */
    int near_ways[2];    /* the two of those that the camera sees */
    float seconds;       /* the clock of all that moves by itself */
    float colour_share;  /* of what is being painted: 0 is gray */
} Painter;

Painter painter_for(FaceList *faces, const BoardView *view, const BoardProjection *projection);

/* A colour in a light, drained as the painter says. Alpha is from 0 to 1. */
Rgba paint_colour(const Painter *painter, vec3s colour, vec3s light, float alpha);

/* On level ground in full sun. */
vec3s paint_top_light(const Painter *painter);

Face *paint_face(Painter *painter);

/* A level rectangle. Its corners go north-west, north-east, south-east, south-west. */
Face *paint_level(Painter *painter, vec2s centre, vec2s size, float z, Rgba colour);

/* The upright side, looking `way`, of a rectangle: from one colour at `top` to another at `bottom`. */
void paint_side(Painter *painter, vec2s centre, vec2s size, int way, float top, float bottom, Rgba upper,
                Rgba lower);

/* `foot` is the middle of the underside, and `size` is in cells, cells and blocks. */
void paint_box(Painter *painter, vec3s foot, vec3s size, vec3s colour, float alpha);
void paint_pyramid(Painter *painter, vec3s foot, vec3s size, vec3s colour);

/* These face the camera. Lengths are in cells. */
void paint_blade(Painter *painter, vec3s foot, float width, float height, float lean, vec3s colour);
void paint_dot(Painter *painter, vec3s centre, float radius, vec3s colour, float alpha);

/* Paints the whole board, replacing what the list held. */
void board_faces_fill(FaceList *faces, const BoardView *view, const BoardProjection *projection);

/* Call after the cell's ground. */
void board_water_paint(Painter *painter, Cell cell);

void board_water_paint_rain(Painter *painter);

/* Call after the cell's ground and water. */
void board_props_paint(Painter *painter, Cell cell);

/* A label that the HUD floats over a cell. */
typedef struct {
    Icon icon;
    const char *text;
    Rgba colour;
} Sign;

/* How one kind of piece is drawn and labelled. */
typedef struct {
    /* `foot` is the middle of the cell's ground. */
    void (*paint)(Painter *painter, vec3s foot, const Piece *piece, Random *random);

    /* Only a kind that can have trouble needs these. */
    Sign (*trouble_sign)(const Piece *piece, Trouble trouble);
    const char *trouble_ending, *trouble_coming; /* shown while the water has yet to settle */
} PieceLook;

extern const PieceLook piece_looks[PIECE_KIND_COUNT];

#define WATER_LABEL_COLOUR ((Rgba){150, 214, 255, 255})
