/* The cottage, the houses in the woods, the spring's shrine and the lantern. */
#include "headwaters/draw/pieces.h"

enum { WINDOW_GLASS = 0x4a4660 };
static const float SHRINE_SCALE = 1.08F;
enum { TALLEST_PLINTH = 3 }; /* in blocks */

void lantern_add(IslandMesh *mesh, vec3s foot)
{
    const vec3s lamp = XYZ(foot.x, foot.y, foot.z + 0.42F);
    mesh_stick(mesh, foot, lamp, 0.022F, paint_of(DARK_WOOD));
    mesh_rod(mesh, XYZ(lamp.x, lamp.y, lamp.z + 0.13F), XYZ(lamp.x, lamp.y, lamp.z + 0.22F),
             (vec2s){{0.11F, 0}}, (const Paint[]){paint_of(DARK_WOOD), paint_of(DARK_WOOD)}, 6);
    mesh->finish = FINISH_LAMP;
    mesh_box(mesh, lamp, XYZ(0.1F, 0.1F, 0.13F), paint_of(0xffd98a));
    mesh_fixture(mesh, FIXTURE_LAMP, XYZ(lamp.x, lamp.y, lamp.z + 0.06F), XYZ(0.4F, 0, 0));
}

/* `place` is the middle of its sill, on a wall that looks along x or along y. */
static void add_window(IslandMesh *mesh, vec3s place, bool looks_along_x)
{
    const vec3s frame = looks_along_x ? XYZ(0.03F, 0.17F, 0.2F) : XYZ(0.17F, 0.03F, 0.2F);
    const vec3s pane = looks_along_x ? XYZ(0.04F, 0.12F, 0.15F) : XYZ(0.12F, 0.04F, 0.15F);
    mesh_box(mesh, XYZ(place.x, place.y, place.z - 0.025F), frame, paint_of(WOOD));
    mesh_box(mesh, place, pane, paint_of(WINDOW_GLASS));
    place.raw[!looks_along_x] += copysignf(0.035F, place.raw[!looks_along_x]);
    place.z += 0.075F;
    mesh_fixture(mesh, FIXTURE_WINDOW, place, looks_along_x ? XYZ(0, 0.07F, 0.085F) : XYZ(0.07F, 0, 0.085F));
}

static void add_tiled_roof(IslandMesh *mesh, vec3s walls, Paint roof, int snowy_rows)
{
    const float ridge = 0.58F * walls.y, eave = walls.y / 2 + 0.085F;
    for (int side = -1; side <= 1; side += 2) {
        const float way = (float)side, x = way * walls.x / 2;
        const vec3s peak = XYZ(x, 0, walls.z + ridge);
        mesh->holds_snow = false;
        mesh_quad(mesh,
                  (const vec3s[]){XYZ(x, -walls.y / 2, walls.z), XYZ(x, walls.y / 2, walls.z), peak, peak},
                  XYZ(0, 0, walls.z), paint_of(PLASTER));
        const vec3s slope = XYZ(0, way * eave, -ridge * eave / (walls.y / 2));
        const vec3s normal = glms_vec3_normalize(XYZ(0, way * ridge, walls.y / 2));
        const vec3s axes[3] = {XYZ(walls.x / 2 + 0.07F, 0, 0),
                               glms_vec3_muladds(normal, 0.013F, glms_vec3_scale(slope, 0.14F)),
                               glms_vec3_scale(normal, 0.022F)};
        for (int row = 0; row < 4; row++) {
            mesh->holds_snow = row < snowy_rows;
            mesh_slab(mesh, glms_vec3_muladds(slope, ((float)row + 0.5F) / 4, XYZ(0, 0, peak.z + 0.03F)),
                      axes, paint_scaled(roof, 1.06F - 0.05F * (float)row + (row % 2 ? 0.03F : 0)));
        }
    }
    const vec3s chimney = XYZ(-0.22F * walls.x, -0.08F, walls.z + 0.4F * ridge);
    const float top = walls.z + ridge + 0.17F;
    mesh_box(mesh, chimney, XYZ(0.13F, 0.13F, top - chimney.z), paint_of(0xe9d5c0));
    mesh_box(mesh, XYZ(chimney.x, chimney.y, top), XYZ(0.17F, 0.17F, 0.04F), paint_of(0x9a6a58));
    mesh_fixture(mesh, FIXTURE_CHIMNEY, XYZ(chimney.x, chimney.y, top + 0.08F), GLMS_VEC3_ZERO);
}

static void add_dwelling(IslandMesh *mesh, vec3s walls, Paint roof, int snowy_rows)
{
    mesh_box(mesh, GLMS_VEC3_ZERO, XYZ(walls.x + 0.04F, walls.y + 0.04F, 0.09F), paint_of(0xa9a3ac));
    mesh_box(mesh, GLMS_VEC3_ZERO, walls, paint_of(PLASTER));
    for (int side = -1; side <= 1; side += 2) {
        const float way = (float)side;
        mesh_box(mesh, XYZ(-0.2F * way * walls.x, way * walls.y / 2, 0.04F), XYZ(0.17F, 0.04F, 0.3F),
                 paint_of(0x2f7f8f));
        add_window(mesh, XYZ(0.22F * way * walls.x, way * walls.y / 2, 0.19F), false);
        add_window(mesh, XYZ(way * walls.x / 2, 0, 0.22F), true);
    }
    add_tiled_roof(mesh, walls, roof, snowy_rows);
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(0, 0, walls.z + 0.4F), XYZ(0.42F, 0, 0));
    mesh_fixture(mesh, FIXTURE_LAMP, XYZ(0.2F, 0.4F, 0.3F), GLMS_VEC3_ZERO);
}

static void build_cottage(IslandMesh *mesh, const Board *board, const Piece *piece)
{
    (void)board, (void)piece;
    add_dwelling(mesh, XYZ(0.66F, 0.52F, 0.44F), paint_hue(mesh, HUE_ROOF), 1);
}

/* Only the cottages that must be kept dry have red roofs. */
void house_add(IslandMesh *mesh, Biome biome)
{
    static const uint32_t roofs[BIOME_COUNT][2] = {
        [BIOME_MEADOW] = {0x3c90c0, 0xf8c050},   [BIOME_DESERT] = {0x30a8b0, 0x4888d0},
        [BIOME_HIGHLAND] = {0x88a0e0, 0xb8c0f0}, [BIOME_TROPICS] = {0xf0c060, 0x40a8c8},
        [BIOME_AUTUMN] = {0x4c88b8, 0x48a098},   [BIOME_BLOSSOM] = {0x5888c8, 0x58a8a8}};
    const Paint roof = paint_of(roofs[biome][mesh_random(mesh, 0, 1) < 0.4F]);
    add_dwelling(mesh, XYZ(0.64F, 0.52F, mesh_random(mesh, 0.48F, 0.58F)), roof, 3);
}

/* How far a shrine is raised to stand clear of its pond, whose banks are taken to be the highest soil near
 * it. On rock it is a tower. */
static float shrine_plinth(const Board *board, Cell cell)
{
    const int floor = (uint8_t)board->blocks.at[board_index(board, cell)];
    int bank = floor + (board->materials[board_index(board, cell)] == MATERIAL_ROCK ? TALLEST_PLINTH : 0);
    for (int i = 0; i < 25; i++) {
        const Cell around = {cell.x + i % 5 - 2, cell.y + i / 5 - 2};
        if (board_holds(board, around) && cell_is_workable(board, board_index(board, around)))
            bank = max_int(bank, board->blocks.at[board_index(board, around)]);
    }
    return BLOCK_HEIGHT * (float)min_int(bank - floor, TALLEST_PLINTH) * 0.8F;
}

/* A small shrine, with an arch on every side and a dome in the colour of its ink. */
static void build_spring(IslandMesh *mesh, const Board *board, const Piece *piece)
{
    const Ink ink = piece->ink;
    const Paint dome = paint_of(ink == INK_YELLOW ? 0xf0b030 : 0x35b0c0);
    const float plinth = shrine_plinth(board, piece->cell);
    const vec3s origin = glms_vec3_add(mesh->origin, XYZ(0, 0, plinth));
    mesh_place(mesh, origin, 0, SHRINE_SCALE);
    mesh->finish = FINISH_BRIGHT;
    mesh_drum(mesh, -plinth, 0.78F, (vec2s){{0.3F, 0.28F}}, paint_of(PLASTER));
    mesh->finish = FINISH_PLAIN;
    mesh_drum(mesh, 0.7F, 0.78F, (vec2s){{0.29F, 0.35F}}, paint_of(CORAL));
    mesh_drum(mesh, 0.78F, 0.82F, (vec2s){{0.35F, 0.24F}}, paint_scaled(paint_of(CORAL), 1.1F));
    mesh_blob(mesh, XYZ(0, 0, 0.87F), (vec2s){{0.27F, 0.27F}},
              (const Paint[]){paint_scaled(dome, 0.8F), paint_scaled(dome, 1.25F)}, GLMS_VEC3_ZERO);
    mesh_drum(mesh, 1.1F, 1.34F, (vec2s){{0.035F, 0}}, paint_of(0xffd050));
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(0, 0, 1.05F), XYZ(0.3F, 0, 0));
    mesh_fixture(mesh, FIXTURE_LAMP, XYZ(0, 0, 0.5F), GLMS_VEC3_ZERO);
    for (int side = 0; side < 4; side++) {
        mesh_place(mesh, origin, GLM_PI_2f * (float)side, SHRINE_SCALE);
        const bool is_lit = mesh->setting->snow > 0;
        mesh->finish = is_lit ? FINISH_LAMP : FINISH_BRIGHT;
        for (int i = 0; i < 6; i++) {
            const float from = GLM_PIf * (float)i / 6, to = GLM_PIf * (float)(i + 1) / 6, radius = 0.115F;
            const vec3s arch[4] = {XYZ(0.305F, radius * cosf(from), 0), XYZ(0.305F, radius * cosf(to), 0),
                                   XYZ(0.305F, radius * cosf(to), 0.42F + radius * sinf(to)),
                                   XYZ(0.305F, radius * cosf(from), 0.42F + radius * sinf(from))};
            mesh_quad(mesh, arch, GLMS_VEC3_ZERO,
                      paint_of(is_lit              ? 0xffd060
                               : ink == INK_YELLOW ? 0xc88818
                                                   : 0x1f6f9c));
        }
    }
}

/* A jet that curves from an arch down to the water, where it foams. */
static void add_jet(Live *live, vec3s arch, vec3s out, float drop, Ink ink)
{
    enum { JOINTS = 4, BUBBLES = 5 };
    const vec3s aside = XYZ(-out.y, out.x, 0);
    vec3s from = arch;
    for (int joint = 1; joint <= JOINTS; joint++) {
        const float share = (float)joint / JOINTS;
        const vec3s to =
            glms_vec3_muladds(out, 0.2F * share, XYZ(arch.x, arch.y, arch.z - drop * share * share));
        const vec3s middle = glms_vec3_lerp(from, to, 0.5F), down = glms_vec3_sub(to, middle);
        live_panel(live, SPRITE_SOLID, middle, glms_vec3_scale(aside, 0.095F + 0.04F * share), down,
                   live_glowing(ink == INK_YELLOW ? 0xffe478 : 0x80e4f4, 1));
        for (int streak = -1; streak <= 1; streak++) {
            const float pulse = sinf(7 * (share - live->view->seconds) + 2.3F * (float)streak);
            live_panel(live, SPRITE_SOLID, glms_vec3_muladds(aside, 0.07F * (float)streak, middle),
                       glms_vec3_scale(aside, 0.016F), down,
                       live_glowing(0xffffff, 0.45F + 0.3F * pulse + 0.3F * share));
        }
        from = to;
    }
    for (int i = 0; i < BUBBLES; i++) {
        const float age = fmodf(1.3F * live->view->seconds + 0.618F * (float)i, 1);
        const vec3s place =
            glms_vec3_muladds(aside, 0.065F * (float)(i - 2), glms_vec3_muladds(out, 0.08F * age, from));
        live_sprite(live, SPRITE_BUBBLE, XYZ(place.x, place.y, place.z + 0.03F), 0.1F + 0.08F * age,
                    live_glowing(0xffffff, 3 - 3 * age));
    }
}

static void animate_spring(Live *live, const Piece *piece, vec3s foot)
{
    const float surface = max_float(piece_surface(live, piece), foot.z);
    const float lip = max_float(foot.z + shrine_plinth(live->view->board, piece->cell) + 0.42F, surface);
    for (int side = 0; side < 4; side++) {
        const vec3s out = XYZ(cosf(GLM_PI_2f * (float)side), sinf(GLM_PI_2f * (float)side), 0);
        const int beside =
            board_neighbour(live->view->board, board_index(live->view->board, piece->cell), side);
        if (island_z(live->island, live->view->blocks->at[beside]) < surface)
            add_jet(live, glms_vec3_muladds(out, 0.32F, XYZ(foot.x, foot.y, lip)), out, lip - surface,
                    piece->ink);
    }
}

const PieceLook spring_look = {.build = build_spring, .animate = animate_spring};
const PieceLook cottage_look = {.build = build_cottage};
