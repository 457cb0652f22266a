/* The kinds of piece: what each does to the water, and what it needs from it, and what its sign says. */
#include "headwaters/rules/board.h"

/* Water is green when each ink makes up at least this much of it. */
enum { LEAST_INK = WATER_FULL_DYE / 8 };

static void spring_step(FlowingWater *water, const Piece *spring, int index)
{
    flowing_water_pour(water, index, SPRING_FLOW, spring->ink == INK_YELLOW ? WATER_FULL_DYE : 0);
}

static Ink ink_at(const FlowingWater *water, int index)
{
    if (water->dye[index] < LEAST_INK)
        return INK_BLUE;
    return water->dye[index] > WATER_FULL_DYE - LEAST_INK ? INK_YELLOW : INK_GREEN;
}

/* A garden needs water of its ink on one side, high enough to touch its top block. */
static Trouble garden_trouble(const FlowingWater *water, const Board *board, const Piece *garden)
{
    const int index = board_index(board, garden->cell);
    Trouble trouble = TROUBLE_DRY;
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(board, index, way);
        if (water->depth[beside] < WET_DEPTH)
            continue;
        const int32_t surface = water->ground[beside] + water->depth[beside];
        if (surface < water->ground[index] - WATER_BLOCK + WET_DEPTH)
            trouble = trouble == TROUBLE_DRY ? TROUBLE_TOO_LOW : trouble;
        else if (garden->ink != INK_ANY && garden->ink != ink_at(water, beside))
            trouble = TROUBLE_WRONG_INK;
        else
            return TROUBLE_NONE;
    }
    return trouble;
}

static const char *garden_complaint(const Piece *garden, Trouble trouble)
{
    static const char *const needs[] = {"Needs water", "Needs blue", "Needs yellow", "Needs green"};
    return trouble == TROUBLE_TOO_LOW ? "Water too low" : needs[garden->ink];
}

static Trouble cottage_trouble(const FlowingWater *water, const Board *board, const Piece *cottage)
{
    return water->depth[board_index(board, cottage->cell)] >= WET_DEPTH ? TROUBLE_FLOODED : TROUBLE_NONE;
}

static const char *cottage_complaint(const Piece *cottage, Trouble trouble)
{
    (void)cottage, (void)trouble;
    return "Flooded";
}

// clang-format off
const PieceType piece_types[PIECE_KIND_COUNT] = {
    [PIECE_SPRING] = {
        "spring", "springs", "The spring stays where it is",
        .last_ink = INK_YELLOW, .default_ink = INK_BLUE, .required = true, .step = spring_step,
    },
    [PIECE_GARDEN] = {
        "garden", "gardens", "Gardens stay where they are: lead the water to one's side",
        .last_ink = INK_GREEN, .required = true, .is_goal = true, .trouble = garden_trouble,
        .complaint = garden_complaint, .content = "in bloom", .recovers = "bloom", .suffers = "dry up",
    },
    [PIECE_COTTAGE] = {
        "cottage", "cottages", "Someone lives here",
        .trouble = cottage_trouble,
        .complaint = cottage_complaint, .content = "dry", .recovers = "dry out", .suffers = "flood",
    },
};
// clang-format on

Trouble piece_trouble(const FlowingWater *water, const Board *board, const Piece *piece)
{
    const PieceType *type = &piece_types[piece->kind];
    return type->trouble ? type->trouble(water, board, piece) : TROUBLE_NONE;
}
