#include "headwaters/draw/pieces.h"

#include <stdlib.h>

static const struct {
    const PieceLook *look;
    Icon icon;
} piece_looks[PIECE_KIND_COUNT] = {
    [PIECE_SPRING] = {&spring_look, ICON_SPRING},     [PIECE_GARDEN] = {&garden_look, ICON_GARDEN},
    [PIECE_COTTAGE] = {&cottage_look, ICON_HOME},     [PIECE_PADDY] = {&paddy_look, ICON_PADDY},
    [PIECE_WELL] = {&well_look, ICON_WELL},           [PIECE_WHEEL] = {&wheel_look, ICON_WHEEL},
    [PIECE_SHUT_GATE] = {&gate_look, ICON_SHUT_GATE}, [PIECE_OPEN_GATE] = {&gate_look, ICON_OPEN_GATE},
};

Icon piece_icon(PieceKind kind)
{
    return piece_looks[kind].icon;
}

void piece_build(IslandMesh *mesh, const Board *board, const Piece *piece)
{
    piece_looks[piece->kind].look->build(mesh, board, piece);
}

vec3s piece_foot(const Live *live, const Piece *piece)
{
    const float height = live->view->blocks->at[board_index(live->view->board, piece->cell)];
    return XYZ((float)piece->cell.x + 0.5F, (float)piece->cell.y + 0.5F, island_z(live->island, height));
}

float piece_surface(const Live *live, const Piece *piece)
{
    return island_z(live->island,
                    board_view_surface(live->view, board_index(live->view->board, piece->cell)));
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
    for (int i = 0; i < board->piece_count; i++) {
        const Piece *piece = &board->pieces[i];
        pieces[i] = (PieceInView){
            piece, glms_vec2_dot(glms_vec2(piece_foot(live, piece)), glms_vec2(live->projection->eye))};
        if (piece_looks[piece->kind].look->connect)
            piece_looks[piece->kind].look->connect(live, piece);
    }
    qsort(pieces, (size_t)board->piece_count, sizeof *pieces, compare_nearness);
    for (int i = 0; i < board->piece_count; i++) {
        const Piece *piece = pieces[i].piece;
        if (piece_looks[piece->kind].look->animate)
            piece_looks[piece->kind].look->animate(live, piece, piece_foot(live, piece));
    }
}
