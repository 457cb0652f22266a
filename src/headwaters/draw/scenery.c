/* What stands on the island besides its pieces: rocks, trees, bushes, lanterns, a jetty, grass and flowers.
 * Each cell's hash chooses, so the same board always looks the same. */
#include "base/maths.h"
#include "base/memory.h"
#include "headwaters/draw/pieces.h"

#include <stdlib.h>

/* No two stones are quite alike: some are warmer, and some more violet. */
static Paint stone_paint(IslandMesh *mesh, float tone)
{
    const Paint tint = paint_of(mesh_random(mesh, 0, 1) < 0.5F ? 0xc8b4b0 : 0x9490c4);
    return paint_scaled(paint_mix(paint_hue(mesh, HUE_ROCK), tint, mesh_random(mesh, 0, 0.4F)),
                        tone + mesh_random(mesh, -0.04F, 0.04F));
}

/* Two boulders side by side. A crag's are rougher, for they need not show a height. */
static void add_boulders(IslandMesh *mesh, float foot, float top, float tone, bool is_crag)
{
    const float split = mesh_random(mesh, 0.05F, 0.2F);
    mesh->holds_snow = is_crag;
    for (int side = -1; side <= 1; side += 2) {
        const float half = (0.52F - (float)side * split) / 2,
                    sunk = side > 0 ? mesh_random(mesh, 0.03F, is_crag ? 0.35F : 0.07F) : 0;
        mesh_stone(mesh, XYZ(0, split + (float)side * half, foot),
                   XYZ(side > 0 ? 0.49F : 0.53F, half + 0.025F, max_float(top - foot - sunk, 0.15F)),
                   is_crag ? 0.1F : 0.07F, stone_paint(mesh, tone));
    }
}

/* Boulders whose top is at the cell's height, on courses of broader stones. */
static void add_rock(IslandMesh *mesh, const Island *island, int x, int y)
{
    const Plot plot = island_plot(island, x, y);
    const bool is_crag = plot.kind == PLOT_CRAG || (plot.level > island->highest_soil + 1 && !plot.piece);
    const int lowest = min_int(plot.level - 1, island_lowest_around(island, x, y));
    const float tone =
                    1.06F - 0.06F * (float)clamp_int(island->highest_soil - plot.level, 0, is_crag ? 1 : 4),
                skew = is_crag ? 0.25F : 0.07F;
    for (int level = plot.level, foot = 0; level > lowest; level = foot) {
        foot = max_int(level - 1 - (mesh_random(mesh, 0, 1) < 0.75F), lowest);
        const float bottom = level_z(foot) - 0.1F, top = level_z(level);
        const float angle = GLM_PI_2f * floorf(mesh_random(mesh, 0, 4)) + mesh_random(mesh, -skew, skew);
        mesh_place(mesh, XYZ((float)x + 0.5F, (float)y + 0.5F, 0), angle, 1);
        if (level == plot.level && (is_crag || (!plot.piece && mesh_random(mesh, 0, 1) < 0.4F)))
            add_boulders(mesh, bottom, top, tone, is_crag);
        else
            mesh_stone(mesh, XYZ(0, 0, bottom), XYZ(0.55F, 0.54F, top - bottom), 0.075F,
                       stone_paint(mesh, tone));
    }
}

/* Ground that the player needs to see. */
static bool is_field(Plot plot)
{
    return plot_is_in_play(plot) && (plot.kind != PLOT_WOOD || plot.piece);
}

static void add_skerry(IslandMesh *mesh, const Island *island, int x, int y)
{
    int land = 0;
    for (int i = 0; i < 9; i++) {
        const Plot plot = island_plot(island, x + i % 3 - 1, y + i / 3 - 1);
        const bool may_pour = plot.kind == PLOT_BED || plot.kind == PLOT_FRESH ||
                              (i % 2 && is_field(plot) && plot.level <= island->lowest + 2);
        land += may_pour ? -9 : plot.level > 1;
    }
    if (mesh_random(mesh, 0, 1) > (land > 0 ? 0.3F : 0))
        return;
    const float radius = mesh_random(mesh, 0.12F, 0.26F), east = mesh_random(mesh, 0.3F, 0.7F);
    mesh_place(mesh, XYZ((float)x + east, (float)y + mesh_random(mesh, 0.3F, 0.7F), 0), 3 * east, 1);
    mesh->is_offshore = mesh->holds_snow = true;
    mesh_stone(mesh, XYZ(0, 0, -0.02F), XYZ(radius, radius, radius * mesh_random(mesh, 0.9F, 1.7F)),
               0.4F * radius, paint_hue(mesh, HUE_ROCK));
    mesh_fixture(mesh, FIXTURE_SKERRY, GLMS_VEC3_ZERO, XYZ(radius, 0, 0));
}

static void add_rowing_boat(IslandMesh *mesh, vec3s place)
{
    enum { RIBS = 9, STRAKES = 7 };
    static const float across[STRAKES] = {-0.7F, -1, -0.8F, 0, 0.8F, 1, 0.7F};
    static const uint32_t colours[STRAKES] = {0xe2573f, PLASTER, PLASTER, WOOD, PLASTER, PLASTER, 0xe2573f};
    mesh_place(mesh, place, 1.3F, 0.75F);
    mesh->two_sided = mesh->is_offshore = true;
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (int rib = 0; rib < RIBS; rib++) {
        const float along = (float)rib / 4 - 1, bow = along * along,
                    width = 0.2F * (1 - bow * bow) * (1 - 0.2F * bow);
        for (int i = 0; i < STRAKES; i++) {
            const bool is_keel = i == 0 || i == STRAKES - 1;
            mesh_vertex(mesh,
                        XYZ(0.48F * along, across[i] * width,
                            is_keel  ? -0.02F
                            : i == 3 ? 0.04F
                                     : 0.14F + 0.06F * bow),
                        is_keel ? glms_vec3_normalize(XYZ(0, across[i], 0.3F)) : XYZ(0, 0, 1),
                        paint_of(colours[i]));
        }
    }
    mesh_grid(mesh, first, RIBS, STRAKES);
    mesh_box(mesh, XYZ(0.1F, 0, 0.1F), XYZ(0.09F, 0.32F, 0.02F), paint_of(PALE_WOOD));
}

static void add_jetty(IslandMesh *mesh)
{
    mesh->is_offshore = true;
    for (int plank = 0; plank < 8; plank++)
        mesh_box(mesh, XYZ(0, 0.35F + 0.15F * (float)plank, 0.04F), XYZ(0.46F, 0.13F, 0.035F),
                 paint_of(plank % 2 ? PALE_WOOD : 0xb98250));
    for (int post = 0; post < 4; post++) {
        const float x = post % 2 ? 0.23F : -0.23F, y = post < 2 ? 0.85F : 1.4F;
        mesh_stick(mesh, XYZ(x, y, -0.2F), XYZ(x, y, 0.17F), 0.035F, paint_of(WOOD));
    }
    add_rowing_boat(mesh, XYZ(mesh->origin.x + 0.55F, mesh->origin.y + 1.25F, 0));
}

/* Whether a tree here would hide only the rim, cliffs, or rock that nothing can flow over. */
static bool hides_nothing(const Island *island, int x, int y)
{
    /* The camera looks more along one axis than the other. Each row is: along it, across it, and the blocks
     * by which that cell must be higher to show over the tree. */
    static const int covered[][3] = {{1, 0, 3}, {1, 1, 3}, {2, 1, 1}, {3, 2, -2}};
    const Plot own = island_plot(island, x, y);
    const int axis = island->away.x == island->away.y;
    if (island_plot(island, x + island->away.x, y).piece)
        return false;
    for (int i = 0; i < COUNT_OF(covered); i++) {
        const Plot behind = island_plot(island, x + island->away.x * covered[i][axis],
                                        y + island->away.y * covered[i][!axis]);
        const bool is_wall = behind.kind == PLOT_ROCK && behind.level >= own.level && !behind.piece;
        if (is_field(behind) && !is_wall && behind.level <= own.level + covered[i][2])
            return false;
    }
    return true;
}

static void begin_cell(IslandMesh *mesh, const Island *island, int x, int y, uint64_t salt)
{
    mesh->random = (Random){hash_cell(x + island->columns, y + island->rows) + salt};
    mesh_place(mesh, XYZ((float)x + 0.5F, (float)y + 0.5F, level_z(island_plot(island, x, y).level)), 0, 1);
}

/* Trees would hide a landmark from the cells before it. */
static bool is_before_landmark(const Island *island, int x, int y)
{
    const Cell gap = {(island->landmark.x - x) * island->away.x, (island->landmark.y - y) * island->away.y};
    return island->has_landmark && gap.x >= 0 && gap.y >= 0 && max_int(gap.x, gap.y) == 1;
}

/* A wheel's mill is in the woods to its west, or else to its north or east. */
static bool has_mill(const Island *island, int x, int y)
{
    static const Cell sides[] = {{-1, 0}, {0, -1}, {1, 0}};
    for (const Piece *wheel = island->board->pieces;
         wheel < island->board->pieces + island->board->piece_count; wheel++) {
        for (int i = 0; i < COUNT_OF(sides) && wheel->kind == PIECE_WHEEL; i++) {
            const Cell site = {wheel->cell.x + sides[i].x, wheel->cell.y + sides[i].y};
            if (island_plot(island, site.x, site.y).kind == PLOT_WOOD)
                return cell_equal(site, (Cell){x, y});
        }
    }
    return false;
}

/* A few, never side by side, and neither on the summit nor down by the near shore. */
static bool has_house(const Island *island, int x, int y)
{
    return island->has_landmark && island_plot(island, x, y).level > island->lowest + 1 && x + y > 2 &&
           wrap(x + 3 * y, 7) == 5;
}

static void add_wood(IslandMesh *mesh, const Island *island, int x, int y)
{
    const vec3s middle = mesh->origin;
    const bool is_own = island_plot(island, x, y).kind == PLOT_WOOD,
               has_room = hides_nothing(island, x, y) && !is_before_landmark(island, x, y);
    const float chance = mesh_random(mesh, 0, 1), angle = mesh_random(mesh, 0, 6);
    const bool has_mill_room = !is_field(island_plot(island, x, y + island->away.y));
    if ((has_room && has_house(island, x, y)) || (has_mill_room && has_mill(island, x, y))) {
        mesh_place(mesh, middle, x > y ? 0 : GLM_PI_2f, 1);
        house_add(mesh, island->biome);
        return;
    }
    /* Trees thin out towards the camera, so that the terraces show. */
    const bool is_near = (2 * x + 1 - island->board->width) * island->away.x +
                             (2 * y + 1 - island->board->height) * island->away.y <
                         -2;
    const bool has_tree = has_room && chance < (is_near ? 0.25F : 0.58F);
    if (has_tree) {
        mesh_place(mesh, XYZ(middle.x + 0.14F * cosf(angle), middle.y + 0.14F * sinf(angle), middle.z), angle,
                   mesh_random(mesh, 0.85F, 1.2F));
        tree_add(mesh, island->biome);
    }
    mesh_place(mesh, middle, angle + 0.8F, 0.95F);
    if (island->biome == BIOME_HIGHLAND && !has_tree && (x + 2 * y) % 5 == 0)
        lantern_add(mesh, GLMS_VEC3_ZERO);
    else if (!has_tree && mesh_random(mesh, 0, 1) < (is_own ? 0.6F : 0.3F))
        bushes_add(mesh, island->biome);
}

/* Whether a terrace ends at that cell's south-east corner, with room enough behind it. */
static bool is_headland(const Island *island, int x, int y)
{
    const int level = island_plot(island, x, y).level;
    return island_plot(island, x + 1, y).level < level && island_plot(island, x, y + 1).level < level &&
           max_int(island_plot(island, x - 1, y).level, island_plot(island, x, y - 1).level) == level;
}

/* Players take a cell with a prop on it for one that cannot be dug, so only a wide landscape has any. A
 * lantern keeps to the very corner. */
static void add_field(IslandMesh *mesh, const Island *island, int x, int y)
{
    if (island->biome == BIOME_HIGHLAND && (x + y) % 3 > 0 && is_headland(island, x, y) &&
        !island_is_wide(island)) {
        lantern_add(mesh, XYZ(0.28F, 0.28F, 0));
    }
    if (!island_is_wide(island))
        return;
    const float chance = mesh_random(mesh, 0, 1), angle = mesh_random(mesh, 0, 6);
    const bool is_far_shore = !plot_is_in_play(island_plot(island, x + island->away.x, y)) ||
                              !plot_is_in_play(island_plot(island, x, y + island->away.y));
    mesh_place(mesh, mesh->origin, angle, 0.9F);
    if (chance < (is_far_shore ? 0.6F : 0.045F))
        tree_add(mesh, island->biome);
    else if (chance > 0.95F)
        bushes_add(mesh, island->biome);
}

/* Only the highest rock is sure to stay dry. Where there are woods, it stands bare among them. */
static void add_rock_garden(IslandMesh *mesh, const Island *island, int x, int y)
{
    const float chance = mesh_random(mesh, 0, 1), angle = mesh_random(mesh, 0, 6);
    if (island_plot(island, x, y).level < island->highest - 1 || board_has_woods(island->board))
        return;
    mesh_place(mesh, mesh->origin, angle, mesh_random(mesh, 0.65F, 0.85F));
    if (chance < 0.36F && hides_nothing(island, x, y))
        tree_add(mesh, island->biome);
    else if (chance > 0.85F && island->biome == BIOME_HIGHLAND)
        lantern_add(mesh, GLMS_VEC3_ZERO);
    else if (chance > 0.75F)
        bushes_add(mesh, island->biome);
}

static void add_beach(IslandMesh *mesh, const Island *island, int x, int y)
{
    const bool has_palms = island->biome == BIOME_TROPICS || island->biome == BIOME_DESERT;
    const float chance = mesh_random(mesh, 0, 1);
    mesh_place(mesh, mesh->origin, mesh_random(mesh, 0, 6), 1);
    if (chance < 0.3F && has_palms && hides_nothing(island, x, y)) {
        palm_add(mesh);
    } else if (chance > 0.8F) {
        mesh->holds_snow = true;
        mesh_stone(mesh, XYZ(0.15F, 0, -0.05F), XYZ(0.17F, 0.14F, 0.22F), 0.06F, paint_hue(mesh, HUE_ROCK));
        mesh_stone(mesh, XYZ(-0.1F, 0.17F, -0.05F), XYZ(0.09F, 0.1F, 0.14F), 0.04F,
                   paint_hue(mesh, HUE_ROCK));
    }
}

void scenery_add(IslandMesh *mesh, const Island *island, int x, int y)
{
    const Plot plot = island_plot(island, x, y);
    if (plot_is_stone(plot)) {
        begin_cell(mesh, island, x, y, 2);
        add_rock(mesh, island, x, y);
    }
    begin_cell(mesh, island, x, y, 0);
    if (plot.piece)
        piece_build(mesh, island->board, board_piece_at(island->board, (Cell){x, y}));
    else if (plot.kind == PLOT_SEA)
        add_skerry(mesh, island, x, y);
    else if (island->has_landmark && cell_equal(island->landmark, (Cell){x, y}))
        landmark_add(mesh, island->biome);
    else if (plot_is_wooded(plot))
        add_wood(mesh, island, x, y);
    else if (plot.kind == PLOT_SOIL)
        add_field(mesh, island, x, y);
    else if (plot.kind == PLOT_ROCK)
        add_rock_garden(mesh, island, x, y);
    else if (island->has_jetty && cell_equal(island->jetty, (Cell){x, y}))
        add_jetty(mesh);
    else if (plot.kind == PLOT_BEACH)
        add_beach(mesh, island, x, y);
}

static void add_tuft(IslandMesh *mesh, float x, float y)
{
    const Paint root = leaf_paint(mesh, 0xb98848, HUE_GREEN_LOW),
                tip = leaf_paint(mesh, 0xf6e0a8, HUE_GREEN_HIGH);
    mesh->finish = FINISH_LEAF;
    mesh->two_sided = true;
    for (int blade = 0; blade < 4; blade++) {
        const float angle = mesh_random(mesh, 0, 6.28F), east = cosf(angle), south = sinf(angle);
        const uint32_t first =
            mesh_vertex(mesh, XYZ(x - 0.02F * south, y + 0.02F * east, 0), XYZ(0, 0, 1), root);
        mesh_vertex(mesh, XYZ(x + 0.02F * south, y - 0.02F * east, 0), XYZ(0, 0, 1), root);
        mesh_vertex(mesh, XYZ(x + 0.06F * east, y + 0.06F * south, mesh_random(mesh, 0.09F, 0.15F)),
                    XYZ(0, 0, 1), tip);
        mesh_triangle(mesh, first, first + 1, first + 2);
    }
}

/* They pass for grit until they are watered. */
static void add_daisies(IslandMesh *mesh, vec2s middle)
{
    static const uint32_t colours[] = {0xffffff, 0xffe066, 0xffc0d8, 0xffffff};
    const Paint paint = {glms_vec3_scale(mesh->setting->hues[HUE_DRY_LOW], 0.9F),
                         hex_colour(colours[random_below(&mesh->random, 4)])};
    mesh->finish = FINISH_LEAF;
    mesh->two_sided = false;
    for (int i = 0; i < 5; i++) {
        const float x = middle.x + mesh_random(mesh, -0.17F, 0.17F),
                    y = middle.y + mesh_random(mesh, -0.17F, 0.17F);
        mesh_rod(mesh, XYZ(x, y, 0.015F), XYZ(x, y, 0.035F), (vec2s){{0.027F, 0}},
                 (const Paint[]){paint, paint}, 5);
    }
}

void scenery_add_details(IslandMesh *mesh, const Island *island, int x, int y)
{
    const Plot plot = island_plot(island, x, y);
    if (plot.piece || (plot.kind != PLOT_SOIL && !plot_is_wooded(plot)))
        return;
    begin_cell(mesh, island, x, y, 1);
    for (int i = 0; i < 3; i++) {
        const float east = mesh_random(mesh, -0.25F, 0.25F), south = mesh_random(mesh, -0.25F, 0.25F);
        if (mesh_random(mesh, 0, 1) > 0.7F)
            continue;
        if (i == 0)
            add_daisies(mesh, (vec2s){{east, south}});
        else if (mesh->setting->snow == 0)
            add_tuft(mesh, 1.4F * east, 1.4F * south);
    }
}
