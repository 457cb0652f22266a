/* How each kind of piece looks: the part that is baked, and the part that moves. */
#pragma once

#include "headwaters/draw/live.h"
#include "ui/icons.h"

/* The last two may be NULL. `foot` is the middle of the piece's ground. */
typedef struct {
    void (*build)(IslandMesh *mesh, const Board *board, const Piece *piece);
    void (*animate)(Live *live, const Piece *piece, vec3s foot);
    void (*connect)(Live *live, const Piece *piece); /* to another piece, under all that is animated */
} PieceLook;

extern const PieceLook spring_look, cottage_look; /* buildings.c */
extern const PieceLook garden_look, paddy_look;   /* crops.c */
extern const PieceLook well_look;                 /* wells.c */
extern const PieceLook wheel_look, gate_look;     /* mill.c */

Icon piece_icon(PieceKind kind);

void piece_build(IslandMesh *mesh, const Board *board, const Piece *piece);
void live_add_pieces(Live *live);

vec3s piece_foot(const Live *live, const Piece *piece);

/* The z of the water on it, or of its ground where it is dry. */
float piece_surface(const Live *live, const Piece *piece);

/* Rises to 1 while the piece has no trouble. */
static inline float piece_growth(const Live *live, const Piece *piece)
{
    return live->view->growth[piece - live->view->board->pieces];
}
