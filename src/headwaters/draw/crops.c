/* The goals: gardens and paddies. */
#include "headwaters/draw/pieces.h"

enum { BAMBOO = 0xf4dc8c };
static const float PADDY_HALF = 0.42F; /* from its middle to its posts */

/* A fenced bed of withered stalks. The fence is in the colour of the ink that it needs. */
static void build_garden(IslandMesh *mesh, const Board *board, const Piece *piece)
{
    (void)board;
    const Ink ink = piece->ink;
    const Paint fence = paint_of(ink == INK_ANY ? PLASTER : ink_colour(ink)),
                knob = paint_of(ink_colour(ink));
    mesh_place(mesh, mesh->origin, 0, 0.92F);
    mesh_box(mesh, GLMS_VEC3_ZERO, XYZ(0.76F, 0.76F, 0.08F), paint_of(0x70442e));
    mesh->finish = FINISH_BRIGHT;
    for (int i = 0; i < 4; i++) {
        const float x = i % 2 ? 0.39F : -0.39F, y = i < 2 ? 0.39F : -0.39F;
        mesh_box(mesh, XYZ(x, y, 0), XYZ(0.085F, 0.085F, 0.24F), fence);
        mesh_blob(mesh, XYZ(x, y, 0.28F), (vec2s){{0.07F, 0.07F}},
                  (const Paint[]){paint_scaled(knob, 0.9F), knob}, GLMS_VEC3_ZERO);
        mesh_box(mesh, i < 2 ? XYZ(x, 0, 0) : XYZ(0, x, 0),
                 i < 2 ? XYZ(0.06F, 0.78F, 0.13F) : XYZ(0.78F, 0.06F, 0.13F), fence);
    }
    mesh->finish = FINISH_LEAF;
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        const float x = 0.23F * (float)(i % 3 - 1), y = 0.23F * (float)(row - 1);
        mesh_stick(mesh, XYZ(x, y, 0.08F), XYZ(x + 0.01F, y, 0.22F), 0.012F, paint_of(0xd9b878));
        mesh_stick(mesh, XYZ(x + 0.01F, y, 0.22F), XYZ(x + 0.06F, y - 0.03F, 0.18F), 0.017F,
                   paint_of(0xe8cc90));
    }
}

/* From 0 to 1, overshooting on the way, as a thing that springs up does. */
static float sprung(float share)
{
    const float left = clamp_float(share, 0, 1) - 1;
    return 1 + left * left * (3 * left + 2);
}

static void add_butterfly(Live *live, vec3s garden, float alpha)
{
    const float time = live->view->seconds + 3 * garden.x + garden.y;
    const vec3s place =
        XYZ(0.45F * cosf(0.9F * time), 0.45F * sinf(1.3F * time), 0.85F + 0.06F * sinf(5 * time));
    live_panel(live, SPRITE_BUTTERFLY, glms_vec3_add(garden, place),
               glms_vec3_scale(live->projection->right, 0.08F + 0.03F * sinf(16 * time)), XYZ(0, 0, 0.13F),
               live_glowing(0xffe860, alpha));
}

static void animate_garden(Live *live, const Piece *piece, vec3s foot)
{
    static const uint32_t mixed[3][4] = {{0xff5d8f, 0xffa3c0, 0xffffff, 0xff7aa0},
                                         {0xb478f0, 0xff8fb8, 0xe0c0ff, 0xd070e0},
                                         {0xff6450, 0xffa080, 0xffffff, 0xf04860}};
    const float growth = piece_growth(live, piece);
    const vec3s eye = live->projection->eye;
    Random random = {hash_cell(piece->cell.x, piece->cell.y)};
    if (growth < 1)
        live_waterline(live, piece->cell, 1 - growth);
    for (int i = 0; i < 9 && growth > 0; i++) {
        const int row = i / 3;
        const float variety = random_unit(&random), size = 0.76F * sprung(1.6F * growth - 0.6F * variety);
        const vec3s root = XYZ(foot.x + copysignf(0.2F, eye.x) * (float)(i % 3 - 1),
                               foot.y + copysignf(0.2F, eye.y) * (float)(row - 1), foot.z + 0.08F);
        live_sprite(live, SPRITE_LEAVES, XYZ(root.x, root.y, root.z + 0.15F * size), 0.36F * size,
                    live_lit(live, 0xffffff, 1));
        const float sway = 0.02F * sinf(2 * live->view->seconds + 6 * variety);
        const vec3s head = glms_vec3_muladds(live->projection->right, sway,
                                             XYZ(root.x, root.y, root.z + (0.26F + 0.14F * variety) * size));
        const uint32_t petals = piece->ink == INK_ANY ? mixed[(piece->cell.x + 2 * piece->cell.y) % 3][i % 4]
                                : i % 2 == 1          ? 0xffffff
                                                      : ink_colour(piece->ink);
        live_sprite(live, SPRITE_FLOWER, head, 0.3F * size, live_glowing(petals, 1));
        live_sprite(live, SPRITE_BUBBLE, head, 0.075F * size,
                    live_glowing(petals == ink_colour(INK_YELLOW) ? 0x9a5a2a : 0xffdf60, 1));
    }
    add_butterfly(live, foot, live->view->fair_weather * growth);
}

/* Furrowed mud inside a bund, with a post at each corner that is blue as far up as the water must come. */
static void build_paddy(IslandMesh *mesh, const Board *board, const Piece *piece)
{
    (void)board, (void)piece;
    const float waterline = (1 + WATER_LIFT) * BLOCK_HEIGHT;
    mesh_box(mesh, GLMS_VEC3_ZERO, XYZ(0.84F, 0.84F, 0.04F), paint_of(0x6c4a3c));
    for (int furrow = -1; furrow <= 1; furrow++)
        mesh_box(mesh, XYZ(0, 0.25F * (float)furrow, 0), XYZ(0.72F, 0.12F, 0.06F), paint_of(0x8c6448));
    mesh->finish = FINISH_BRIGHT;
    for (int i = 0; i < 4; i++) {
        const float x = i % 2 ? PADDY_HALF : -PADDY_HALF, y = i < 2 ? PADDY_HALF : -PADDY_HALF;
        mesh_box(mesh, i < 2 ? XYZ(x, 0, 0) : XYZ(0, x, 0),
                 i < 2 ? XYZ(0.07F, 0.84F, 0.1F) : XYZ(0.84F, 0.07F, 0.1F), paint_of(BAMBOO));
        mesh_box(mesh, XYZ(x, y, 0), XYZ(0.07F, 0.07F, waterline), paint_of(WATERLINE_BLUE));
        mesh_box(mesh, XYZ(x, y, waterline), XYZ(0.075F, 0.075F, 0.16F), paint_of(PLASTER));
        mesh_box(mesh, XYZ(x, y, waterline + 0.16F), XYZ(0.1F, 0.1F, 0.05F), paint_of(CORAL));
    }
}

/* Two of its four sides: a bamboo boom that floats, and the dashed line that the water must reach. */
static void add_paddy_sides(Live *live, vec3s foot, float surface, float growth, bool near)
{
    for (int axis = 0; axis < 2; axis++) {
        const vec3s along = axis ? XYZ(PADDY_HALF, 0, 0) : XYZ(0, PADDY_HALF, 0);
        vec3s middle = XYZ(foot.x, foot.y, foot.z + (1 + WATER_LIFT) * BLOCK_HEIGHT);
        middle.raw[axis] +=
            copysignf(PADDY_HALF + 0.04F, live->projection->eye.raw[axis]) * (near ? 1.0F : -1.0F);
        const vec3s waterline = middle;
        middle.z = max_float(surface + 0.03F, foot.z + 0.08F);
        const vec3s from = glms_vec3_sub(middle, glms_vec3_scale(along, 1.1F)),
                    to = glms_vec3_muladds(along, 1.1F, middle);
        live_line(live, from, to, 0.1F, live_lit(live, 0x9c7838, 1));
        live_line(live, from, to, 0.06F, live_glowing(BAMBOO, 1));
        /* Its posts go down to the bed, so that it is not taken for a raft. */
        live->water_z = surface;
        for (int end = -1; end <= 1; end += 2) {
            const vec3s post = glms_vec3_muladds(along, (float)end, middle);
            live_line(live, XYZ(post.x, post.y, foot.z), XYZ(post.x, post.y, surface + 0.2F), 0.09F,
                      live_lit(live, WOOD, growth));
        }
        live->water_z = 0;
        live_dashes(live, waterline, along, 0.045F, 1 - growth);
    }
}

/* The rice stands on the water, however deep that is. */
static void animate_paddy(Live *live, const Piece *piece, vec3s foot)
{
    const float growth = piece_growth(live, piece), surface = piece_surface(live, piece);
    const vec3s eye = live->projection->eye;
    Random random = {hash_cell(piece->cell.x, piece->cell.y)};
    const float drowned = smooth_step(0, 0.06F, surface - foot.z);
    live_panel(live, SPRITE_SOLID, XYZ(foot.x, foot.y, surface + 0.01F), XYZ(0.48F, 0, 0), XYZ(0, 0.48F, 0),
               live_lit(live, 0x70503c, 0.5F * drowned * (1 - growth)));
    live_panel(live, SPRITE_SOLID, XYZ(foot.x, foot.y, surface + 0.01F), XYZ(0.48F, 0, 0), XYZ(0, 0.48F, 0),
               live_lit(live, 0x58c890, 0.3F * growth));
    add_paddy_sides(live, foot, surface, growth, false);
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        const float variety = random_unit(&random), size = 0.42F * sprung(1.6F * growth - 0.6F * variety);
        const vec3s root =
            XYZ(foot.x + copysignf(0.27F, eye.x) * (float)(i % 3 - 1),
                foot.y + copysignf(0.27F, eye.y) * (float)(row - 1), max_float(surface, foot.z + 0.05F));
        const float sway = 0.012F * sinf(2 * live->view->seconds + 6 * variety);
        live_sprite(live, SPRITE_STRAW, XYZ(root.x, root.y, root.z + 0.16F), variety < 0.5F ? 0.3F : -0.3F,
                    live_glowing(0xffffff, 1 - 2 * growth));
        live_sprite(live, SPRITE_RICE, XYZ(root.x + sway, root.y, root.z + 0.56F * size),
                    variety < 0.5F ? size : -size, live_glowing(0xffffff, 1));
    }
    add_paddy_sides(live, foot, surface, growth, true);
}

const PieceLook garden_look = {.build = build_garden, .animate = animate_garden};
const PieceLook paddy_look = {.build = build_paddy, .animate = animate_paddy};
