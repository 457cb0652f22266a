#include "headwaters/draw/pieces.h"

#include <stdlib.h>

static const PieceLook *const piece_looks[PIECE_KIND_COUNT] = {
    [PIECE_SPRING] = &spring_look,  [PIECE_GARDEN] = &garden_look,  [PIECE_COTTAGE] = &cottage_look,
    [PIECE_PADDY] = &paddy_look,    [PIECE_WELL] = &well_look,      [PIECE_WHEEL] = &wheel_look,
    [PIECE_SHUT_GATE] = &gate_look, [PIECE_OPEN_GATE] = &gate_look,
};

void piece_build(IslandMesh *mesh, const Board *board, const Piece *piece)
{
    piece_looks[piece->kind]->build(mesh, board, piece);
}

vec3s piece_foot(const Live *live, const Piece *piece)
{
    const int height = live->view->blocks->at[board_index(live->view->board, piece->cell)];
    return XYZ((float)piece->cell.x + 0.5F, (float)piece->cell.y + 0.5F,
               island_z(live->island, (float)height));
}

float piece_surface(const Live *live, const Piece *piece)
{
    return island_z(live->island,
                    board_view_surface(live->view, board_index(live->view->board, piece->cell)));
}

/* On the corner of the first garden's cell that is on the left of the screen. */
static void add_gardener(Live *live, vec3s garden)
{
    const BoardView *view = live->view;
    const vec3s right = live->projection->right;
    const bool cheers = view->flooded_with_colour;
    const float hop = cheers ? 0.12F * fabsf(sinf(5 * view->seconds)) : 0.008F * sinf(2 * view->seconds);
    live_sprite(live, cheers ? SPRITE_CHEERING : SPRITE_GARDENER,
                XYZ(garden.x - copysignf(0.44F, right.x), garden.y - copysignf(0.44F, right.y),
                    garden.z + 0.44F + hop),
                0.76F, live_lit(live, 0xffffff, 1));
}

typedef struct {
    const Piece *piece;
    float nearness;
} PieceInView;

static int compare_nearness(const void *a, const void *b)
{
    return compare_floats(&((const PieceInView *)a)->nearness, &((const PieceInView *)b)->nearness);
}

void live_add_pieces(Live *live)
{
    const Board *board = live->view->board;
    PieceInView pieces[BOARD_MAX_PIECES];
    const Piece *tended = NULL;
    for (int i = 0; i < board->piece_count; i++) {
        const Piece *piece = &board->pieces[i];
        pieces[i] = (PieceInView){
            piece, glms_vec2_dot(glms_vec2(piece_foot(live, piece)), glms_vec2(live->projection->eye))};
        tended = !tended && piece->kind == PIECE_GARDEN ? piece : tended;
        if (piece_looks[piece->kind]->connect)
            piece_looks[piece->kind]->connect(live, piece);
    }
    qsort(pieces, (size_t)board->piece_count, sizeof *pieces, compare_nearness);
    for (int i = 0; i < board->piece_count; i++) {
        const Piece *piece = pieces[i].piece;
        if (piece_looks[piece->kind]->animate)
            piece_looks[piece->kind]->animate(live, piece, piece_foot(live, piece));
        if (piece == tended)
            add_gardener(live, piece_foot(live, piece));
    }
}
