/* The kinds of piece: what each does to the water, and what it needs from it, and what its sign says. */
#include "headwaters/rules/board.h"

/* Water is green when each ink makes up at least this much of it. */
enum { LEAST_INK = WATER_FULL_DYE / 8 };

static int32_t depth_at(const WaterView *water, int index)
{
    return water->depth[index * water->stride];
}

static int32_t ground_at(const WaterView *water, int index)
{
    return water->ground[index * water->stride];
}

static int32_t surface_at(const WaterView *water, int index)
{
    return ground_at(water, index) + depth_at(water, index);
}

static Ink ink_at(const WaterView *water, int index)
{
    const int32_t dye = water->dye[index * water->stride];
    if (dye < LEAST_INK)
        return INK_BLUE;
    return dye > WATER_FULL_DYE - LEAST_INK ? INK_YELLOW : INK_GREEN;
}

/* A garden needs water of its ink on one side, high enough to touch its top block. */
static Trouble garden_trouble(const WaterView *water, const Board *board, const Piece *garden)
{
    const int index = board_index(board, garden->cell);
    Trouble trouble = TROUBLE_DRY;
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(board, index, way);
        if (depth_at(water, beside) < WET_DEPTH)
            continue;
        if (surface_at(water, beside) < ground_at(water, index) - WATER_BLOCK + WET_DEPTH)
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

static Trouble cottage_trouble(const WaterView *water, const Board *board, const Piece *cottage)
{
    return depth_at(water, board_index(board, cottage->cell)) >= WET_DEPTH ? TROUBLE_FLOODED : TROUBLE_NONE;
}

static const char *cottage_complaint(const Piece *cottage, Trouble trouble)
{
    (void)cottage, (void)trouble;
    return "Flooded";
}

static Trouble paddy_trouble(const WaterView *water, const Board *board, const Piece *paddy)
{
    return depth_at(water, board_index(board, paddy->cell)) < WATER_BLOCK ? TROUBLE_SHALLOW : TROUBLE_NONE;
}

static const char *paddy_complaint(const Piece *paddy, Trouble trouble)
{
    (void)paddy, (void)trouble;
    return "Needs deeper water";
}

const Piece *well_partner(const Board *board, const Piece *well)
{
    const Piece *waiting = NULL;
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        if (piece->kind != PIECE_WELL)
            continue;
        if (waiting && (waiting == well || piece == well))
            return piece == well ? waiting : piece;
        waiting = waiting ? NULL : piece;
    }
    return NULL;
}

static const char *describe_well(const WaterView *water, const Board *board, const Piece *well)
{
    (void)water;
    const Piece *partner = well_partner(board, well);
    if (!partner)
        return "Needs a second well";
    if (piece_pours(well))
        return "A spring and a well: it pours here, and feeds its twin";
    return piece_pours(partner) ? "Fed underground by the spring in the other well"
                                : "Joined underground to the other well";
}

int32_t gate_ground(const Board *board, const Piece *gate, bool moved)
{
    const bool shut = (gate->kind == PIECE_SHUT_GATE) != moved;
    return (board->blocks.at[board_index(board, gate->cell)] + (shut ? GATE_BLOCKS : 0)) * WATER_BLOCK;
}

bool gate_is_shut(WaterView water, const Board *board, const Piece *gate)
{
    const int index = board_index(board, gate->cell);
    return ground_at(&water, index) > board->blocks.at[index] * WATER_BLOCK;
}

static const char *describe_gate(const WaterView *water, const Board *board, const Piece *gate)
{
    const bool shut = gate_is_shut(*water, board, gate);
    if (gate->kind == PIECE_SHUT_GATE)
        return shut ? "Shut. It opens while the wheel turns" : "Open while the wheel turns";
    return shut ? "Shut while the wheel turns" : "Open. It shuts while the wheel turns";
}

bool gates_have_moved(WaterView water, const Board *board)
{
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        if (piece_is_gate(piece))
            return gate_is_shut(water, board, piece) != (piece->kind == PIECE_SHUT_GATE);
    return false;
}

/* It needs water that falls half a block or more as it leaves. */
bool wheel_turns(WaterView water, const Board *board)
{
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        const int index = board_index(board, piece->cell);
        if (piece->kind != PIECE_WHEEL || depth_at(&water, index) < WET_DEPTH)
            continue;
        for (int way = 0; way < 4; way++)
            if (surface_at(&water, index) - surface_at(&water, board_neighbour(board, index, way)) >=
                WATER_BLOCK / 2)
                return true;
    }
    return false;
}

static Trouble wheel_trouble(const WaterView *water, const Board *board, const Piece *wheel)
{
    (void)wheel;
    return gates_have_moved(*water, board) && !wheel_turns(*water, board) ? TROUBLE_FLAPPING : TROUBLE_NONE;
}

static const char *describe_wheel(const WaterView *water, const Board *board, const Piece *wheel)
{
    if (wheel_turns(*water, board))
        return "Turning, as its water falls away";
    const bool is_dry = depth_at(water, board_index(board, wheel->cell)) < WET_DEPTH;
    return is_dry ? "Still: it is dry" : "Still: its water has nowhere to fall";
}

static const char *wheel_complaint(const Piece *wheel, Trouble trouble)
{
    (void)wheel, (void)trouble;
    return "Flapping: it moves the gate, and that stops it";
}

// clang-format off
const PieceType piece_types[PIECE_KIND_COUNT] = {
    [PIECE_SPRING] = {
        "spring", "springs", "The spring stays where it is",
        "Spring", "A spring pours water",
        .last_ink = INK_YELLOW, .default_ink = INK_BLUE, .pours = true,
    },
    [PIECE_GARDEN] = {
        "garden", "gardens", "Gardens stay where they are: lead the water to one's side",
        "Garden", "A garden blooms when water is beside it",
        .last_ink = INK_GREEN, .is_goal = true, .trouble = garden_trouble,
        .complaint = garden_complaint, .content = "in bloom", .recovers = "bloom", .suffers = "dry up",
    },
    [PIECE_COTTAGE] = {
        "cottage", "cottages", "Someone lives here",
        "Cottage", "A cottage must stay dry",
        .trouble = cottage_trouble,
        .complaint = cottage_complaint, .content = "dry", .recovers = "dry out", .suffers = "flood",
    },
    [PIECE_PADDY] = {
        "paddy", "paddies", "Paddies stay where they are: flood this one a block deep",
        "Paddy", "A paddy needs water a block deep: put it in a hollow",
        .is_goal = true, .trouble = paddy_trouble,
        .complaint = paddy_complaint, .content = "full", .recovers = "fill", .suffers = "drain",
    },
    [PIECE_WELL] = {
        "well", "wells", "The well stays where it is",
        "Well", "Wells come in pairs: water goes in one and out of the other",
        .last_ink = INK_YELLOW, .pours = true, .describe = describe_well,
    },
    [PIECE_WHEEL] = {
        "wheel", "wheels", "The wheel stays where it is",
        "Wheel", "A wheel moves the gates while water falls from it",
        .trouble = wheel_trouble, .describe = describe_wheel,
        .complaint = wheel_complaint, .content = "steady", .recovers = "stop flapping", .suffers = "flap",
    },
    [PIECE_SHUT_GATE] = {
        "shut-gate", "shut gates", "Only the wheel moves a gate",
        "Shut gate", "This gate is shut, and opens while the wheel turns",
        .describe = describe_gate,
    },
    [PIECE_OPEN_GATE] = {
        "open-gate", "open gates", "Only the wheel moves a gate",
        "Open gate", "This gate is open, and shuts while the wheel turns",
        .describe = describe_gate,
    },
};
// clang-format on

Trouble piece_trouble(WaterView water, const Board *board, const Piece *piece)
{
    const PieceType *type = &piece_types[piece->kind];
    return type->trouble ? type->trouble(&water, board, piece) : TROUBLE_NONE;
}
