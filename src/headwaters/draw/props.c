/* What stands on a board: its pieces, a few trees, and the grass and flowers that come with the colour. */
#include "base/maths.h"
#include "base/random.h"
#include "headwaters/draw/painter.h"

#include <cglm/struct.h>

static const vec3s WOOD = {{150, 104, 66}}, STONE = {{214, 210, 204}}, LOAM = {{96, 66, 48}},
                   STRAW = {{176, 160, 120}};
static const vec3s GRASS = {{84, 190, 70}}, BLOSSOM = {{255, 132, 184}}, WHITE = {{255, 255, 255}};
static const vec3s PLASTER = {{255, 246, 228}}, TILES = {{222, 78, 58}};

enum { CELLS_A_TREE = 17, GARDEN_FLOWERS = 9, SPRING_DROPS = 9 };

static vec3s moved(vec3s place, float east, float south, float up)
{
    return (vec3s){{place.x + east, place.y + south, place.z + up}};
}

static vec3s square(float width, float height)
{
    return (vec3s){{width, width, height}};
}

static vec3s somewhere_on(vec3s foot, Random *random)
{
    const float east = 0.74F * (random_unit(random) - 0.5F);
    return moved(foot, east, 0.74F * (random_unit(random) - 0.5F), 0);
}

/* From 0 to 1, overshooting on the way. */
static float ease_out_back(float share)
{
    const float left = clamp_float(share, 0, 1) - 1;
    return 1 + left * left * (3 * left + 2);
}

static void paint_flower(Painter *painter, vec3s foot, float size, vec3s colour)
{
    const float sway = 0.12F * size * sinf(2 * painter->seconds + 3 * foot.x + foot.y);
    const float rise = size * painter->projection.unit / painter->projection.rise;
    paint_blade(painter, foot, 0.2F * size, size, sway, GRASS);
    const vec3s head = moved(foot, -sway * painter->towards_sun.x, -sway * painter->towards_sun.y, rise);
    paint_dot(painter, head, 0.38F * size, colour, 1);
    if (size > 0.25F)
        paint_dot(painter, head, 0.12F * size, (vec3s){{255, 236, 130}}, 1);
}

static void paint_garden(Painter *painter, vec3s foot, const Piece *piece, Random *random)
{
    const float growth = painter->view->growth[piece - painter->view->board->pieces];
    const vec3s petals = piece->ink == INK_ANY ? BLOSSOM : board_ink_colour(piece->ink);
    painter->colour_share = 1;
    paint_box(painter, foot, square(0.96F, 0.34F), glms_vec3_lerp(petals, WHITE, 0.25F), 1);
    foot.z += 0.34F;
    paint_level(
        painter, glms_vec2(foot), (vec2s){{0.76F, 0.76F}}, foot.z,
        paint_colour(painter, glms_vec3_lerp(LOAM, GRASS, 0.6F * growth), paint_top_light(painter), 1));
    for (int i = 0; i < GARDEN_FLOWERS; i++) {
        const Cell place = {i % 3 - 1, i / 3 - 1};
        const vec3s root = moved(foot, (painter->near_ways[0] ? -0.26F : 0.26F) * (float)place.x,
                                 (painter->near_ways[1] == 1 ? 0.26F : -0.26F) * (float)place.y, 0);
        const float variety = random_unit(random),
                    size = ease_out_back(growth * 1.6F - 0.6F * variety) * (0.36F + 0.26F * variety);
        if (size > 0.1F)
            paint_flower(painter, root, size,
                         glms_vec3_lerp(petals, WHITE, i % 3 == 1 ? 0.7F : 0.1F * variety));
        else
            paint_blade(painter, root, 0.05F, 0.16F + 0.1F * variety, 0.3F * (variety - 0.5F), STRAW);
    }
}

static void paint_spring(Painter *painter, vec3s foot, const Piece *piece, Random *random)
{
    foot.z += board_view_depth(painter->view, board_index(painter->view->board, piece->cell));
    const vec3s ink = board_ink_colour(painter->view->water->dyed ? piece->ink : INK_ANY);
    painter->colour_share = 1;
    paint_box(painter, foot, square(0.62F, 0.5F), STONE, 1);
    paint_level(painter, glms_vec2(foot), (vec2s){{0.44F, 0.44F}}, foot.z + 0.5F,
                paint_colour(painter, ink, GLMS_VEC3_ONE, 1));
    paint_box(painter, moved(foot, 0, 0, 0.5F), square(0.1F, 1.2F), glms_vec3_lerp(ink, WHITE, 0.6F), 0.9F);
    for (int i = 0; i < SPRING_DROPS; i++) {
        const float phase = fmodf(painter->seconds * 1.1F + random_unit(random), 1), angle = 2.4F * (float)i;
        const vec3s drop = moved(foot, 0.55F * phase * cosf(angle), 0.55F * phase * sinf(angle),
                                 1.6F + phase * (3 - 4.4F * phase));
        paint_dot(painter, drop, 0.065F, glms_vec3_lerp(ink, WHITE, 0.7F), 2 - 2 * phase);
    }
}

static void paint_cottage(Painter *painter, vec3s foot, const Piece *piece, Random *random)
{
    (void)piece, (void)random;
    painter->colour_share = max_float(painter->colour_share, 0.75F);
    paint_box(painter, foot, square(0.7F, 1.25F), PLASTER, 1);
    for (int i = 0; i < 2; i++) {
        const int way = painter->near_ways[i];
        vec2s size = {{0.7F, 0.7F}};
        size.raw[!(way % 2)] = 0.2F;
        const Rgba opening =
            paint_colour(painter, i ? WOOD : (vec3s){{255, 206, 96}}, painter->side_light[way], 1);
        paint_side(painter, glms_vec2(foot), size, way, foot.z + 0.8F, foot.z + (i ? 0 : 0.35F), opening,
                   opening);
    }
    paint_pyramid(painter, moved(foot, 0, 0, 1.2F), square(0.92F, 1.15F), TILES);
}

static Sign garden_sign(const Piece *garden, Trouble trouble)
{
    static const char *const needs[] = {"Needs water", "Needs blue", "Needs yellow", "Needs green"};
    if (trouble == TROUBLE_TOO_LOW)
        return (Sign){ICON_UP, "Water too low", UI_ACCENT};
    const vec3s ink = glms_vec3_lerp(board_ink_colour(garden->ink), WHITE, 0.35F);
    const Rgba colour = {(uint8_t)ink.x, (uint8_t)ink.y, (uint8_t)ink.z, 255};
    return (Sign){ICON_WATER, needs[garden->ink], garden->ink == INK_ANY ? WATER_LABEL_COLOUR : colour};
}

static Sign cottage_sign(const Piece *cottage, Trouble trouble)
{
    (void)cottage, (void)trouble;
    return (Sign){ICON_HOME, "Flooded", UI_BAD};
}

const PieceLook piece_looks[PIECE_KIND_COUNT] = {
    [PIECE_SPRING] = {.paint = paint_spring},
    [PIECE_GARDEN] = {paint_garden, garden_sign, "On its way…", "Will not last"},
    [PIECE_COTTAGE] = {paint_cottage, cottage_sign, "Draining…", "Will flood"},
};

static void paint_tree(Painter *painter, vec3s foot, float size)
{
    const vec3s leaves = painter->palette->leaves;
    painter->colour_share = max_float(painter->colour_share, 0.4F); /* or it would pass for a boulder */
    switch (painter->palette->tree) {
    case TREE_ROUND:
        paint_box(painter, foot, square(0.12F * size, 0.7F * size), WOOD, 1);
        paint_box(painter, moved(foot, 0, 0, 0.7F * size), square(0.56F * size, 0.9F * size), leaves, 1);
        paint_box(painter, moved(foot, 0, 0, 1.6F * size), square(0.34F * size, 0.35F * size),
                  glms_vec3_scale(leaves, 1.2F), 1);
        break;
    case TREE_CACTUS:
        paint_box(painter, moved(foot, 0, 0, 0.6F * size), (vec3s){{0.5F * size, 0.1F * size, 0.22F * size}},
                  leaves, 1);
        for (int i = -1; i <= 1; i++) {
            const float along = (painter->near_ways[0] ? -0.2F : 0.2F) * size * (float)i;
            paint_box(painter, moved(foot, along, 0, i ? 0.8F * size : 0),
                      square((i ? 0.11F : 0.17F) * size, (i ? 0.5F : 1.7F) * size), leaves, 1);
        }
        break;
    case TREE_CONIFER:
        paint_box(painter, foot, square(0.11F * size, 0.4F * size), WOOD, 1);
        paint_pyramid(painter, moved(foot, 0, 0, 0.4F * size), square(0.6F * size, 1.6F * size), leaves);
        paint_pyramid(painter, moved(foot, 0, 0, 1.2F * size), square(0.42F * size, 1.5F * size),
                      glms_vec3_scale(leaves, 1.2F));
        break;
    case TREE_PALM:
        paint_box(painter, foot, square(0.09F * size, 1.9F * size), WOOD, 1);
        for (int i = -3; i <= 3; i += 2)
            paint_blade(painter, moved(foot, 0, 0, 1.8F * size), 0.34F * size,
                        (abs(i) == 3 ? -0.16F : 0.26F) * size, (i < 0 ? -0.44F : 0.44F) * size, leaves);
        break;
    }
}

/* Trees keep to ground that hides nothing of the puzzle: high, level, and with only plain earth round it. */
static bool suits_a_tree(const Board *board, int index)
{
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(board, index, way);
        if (board_is_land(board, beside) && (board->blocks.at[beside] < board->blocks.at[index] ||
                                             board_piece_at(board, board_cell(board, beside))))
            return false;
    }
    return true;
}

static void paint_undergrowth(Painter *painter, vec3s foot, float growth, Random *random)
{
    const int kind = random_below(random, 8);
    if (kind < 3 && growth > 0) {
        const vec3s root = somewhere_on(foot, random);
        for (int blade = -1; blade <= 1; blade += 2)
            paint_blade(painter, root, 0.07F, 0.19F * growth, 0.07F * (float)blade,
                        glms_vec3_lerp(GRASS, painter->palette->leaves, 0.5F));
    } else if (kind < 6 && growth > 0) {
        paint_flower(painter, somewhere_on(foot, random), 0.17F * growth,
                     painter->palette->flowers[kind % 3]);
    }
}

/* Grains, pebbles and boulders tell the grounds apart, even in the gray. */
static void paint_texture(Painter *painter, vec3s foot, Material material, Random *random)
{
    if (material == MATERIAL_ROCK) {
        const float width = 0.16F + 0.2F * random_unit(random);
        paint_box(painter, glms_vec3_lerp(foot, somewhere_on(foot, random), 0.7F), square(width, width),
                  glms_vec3_scale(painter->palette->rock, 1.3F), 1);
        return;
    }
    const bool is_sand = material == MATERIAL_SAND;
    for (int i = 0; i < 4; i++) {
        const float radius = is_sand ? 0.025F : 0.03F + 0.035F * random_unit(random);
        paint_dot(painter, somewhere_on(foot, random), radius,
                  is_sand ? glms_vec3_scale(painter->palette->sand, 0.62F) : STONE, is_sand ? 1 : 0.7F);
    }
}

void board_props_paint(Painter *painter, Cell cell)
{
    const BoardView *view = painter->view;
    const Board *board = view->board;
    const int index = board_index(board, cell);
    const vec3s foot = {{(float)cell.x + 0.5F, (float)cell.y + 0.5F, view->heights[index]}};
    Random random = {hash_cell(cell.x + board->width, cell.y)};
    const Piece *piece = board_piece_at(board, cell);
    if (piece)
        piece_looks[piece->kind].paint(painter, foot, piece, &random);
    if (piece || !board_is_land(board, index) || board_view_depth(view, index) > 0 ||
        view->blocks->at[index] != board->blocks.at[index])
        return;

    if (board->materials[index] != MATERIAL_EARTH)
        paint_texture(painter, foot, board->materials[index], &random);
    else if (random_below(&random, CELLS_A_TREE) == 0 && suits_a_tree(board, index))
        paint_tree(painter, foot, 0.85F + 0.3F * random_unit(&random));
    else
        paint_undergrowth(painter, foot, ease_out_back(painter->colour_share * 2.5F - 1.5F), &random);
}
