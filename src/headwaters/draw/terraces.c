/* The ground's mesh, by marching squares. Round each corner of a cell, the four heights that meet there give
 * up to four outlines, and a wall's profile is swept along each. */
#include "base/maths.h"
#include "headwaters/draw/mesh.h"

enum { PROFILE_POINTS = 5, CORNER_POINTS = 6 };
static const float OUTER_RADIUS = 0.25F, RIM_RADIUS = 0.4F, INNER_RADIUS = 0.16F;

/* The four cells round a corner, in order round it. */
static const vec2s QUADRANTS[4] = {{{1, 1}}, {{-1, 1}}, {{-1, -1}}, {{1, -1}}};

typedef struct {
    float out, down; /* from the outline; `down` stops at the wall's foot */
    float up;        /* the z of its normal */
} ProfilePoint;

static const ProfilePoint TURF[PROFILE_POINTS] = {
    {-0.045F, 0, 1}, {0.004F, 0.016F, 0.7F}, {0.016F, 0.06F, 0}, {0, 0.1F, -0.1F}, {0, INFINITY, 0}};
static const ProfilePoint DUNE[PROFILE_POINTS] = {{-0.12F, 0, 1},
                                                  {-0.02F, 0.018F, 0.94F},
                                                  {0.14F, 0.068F, 0.88F},
                                                  {0.32F, 0.128F, 0.92F},
                                                  {0.5F, INFINITY, 0.95F}};
static const ProfilePoint WALL[PROFILE_POINTS] = {
    {0, 0, 1}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, INFINITY, 0}};

typedef struct {
    vec2s place, outwards;
    bool is_top; /* the ground ends at this outline's level, and does not go on up */
} OutlinePoint;

/* The part of a corner's square between two levels. */
typedef struct {
    IslandMesh *mesh;
    vec2s corner;
    int level, foot;
    bool solid[4], is_top[4], is_rim[4];
} Band;

/* The ground's shader takes these in place of a colour. */
static Paint wall_facts(int level, bool is_top)
{
    return (Paint){.dry = XYZ((float)level / 255, is_top, 0)};
}

static vec2s cell_centre(const Band *band, int quadrant)
{
    return glms_vec2_muladds(QUADRANTS[quadrant], 0.5F, band->corner);
}

static uint32_t add_top_vertex(const Band *band, vec2s place)
{
    return mesh_vertex(band->mesh, XYZ(place.x, place.y, level_z(band->level)), XYZ(0, 0, 1),
                       wall_facts(band->level, true));
}

/* The top is a fan about `hub`. `ends`, if not NULL, are more of its corners, beyond the outline's ends. */
static void sweep(const Band *band, const OutlinePoint *outline, int count, vec2s hub, const vec2s *ends)
{
    IslandMesh *mesh = band->mesh;
    const float top = level_z(band->level), foot = band->foot > 0 ? level_z(band->foot) : -0.03F;
    const uint32_t first = (uint32_t)mesh->vertex_count,
                   last = first + (uint32_t)(count - 1) * PROFILE_POINTS;
    for (const OutlinePoint *point = outline; point < outline + count; point++) {
        const ProfilePoint *profile = !point->is_top ? WALL : band->level == 1 ? DUNE : TURF;
        /* A slight wander keeps the edges from looking ruled. */
        const vec2s wander = {{0.02F * sinf(point->place.y * 2.3F + point->place.x),
                               0.02F * sinf(point->place.x * 2.1F + point->place.y)}};
        for (int i = 0; i < PROFILE_POINTS; i++) {
            const vec2s place =
                glms_vec2_muladds(point->outwards, profile[i].out, glms_vec2_add(point->place, wander));
            const vec2s facing = glms_vec2_scale(point->outwards, sqrtf(1 - profile[i].up * profile[i].up));
            mesh_vertex(mesh, XYZ(place.x, place.y, max_float(top - profile[i].down, foot)),
                        XYZ(facing.x, facing.y, profile[i].up), wall_facts(band->level, point->is_top));
        }
    }
    mesh_grid(mesh, first, count, PROFILE_POINTS);

    const uint32_t centre = add_top_vertex(band, hub);
    for (uint32_t brow = first; brow < last; brow += PROFILE_POINTS)
        mesh_triangle(mesh, centre, brow, brow + PROFILE_POINTS);
    for (int end = 0; ends && end < 2; end++)
        mesh_triangle(mesh, centre, add_top_vertex(band, ends[end]), end ? last : first);
}

/* Round one solid cell, or for a `bay` round the one cell that is not. */
static void add_corner(const Band *band, int quadrant, bool bay)
{
    const int next = (quadrant + 1) % 4, previous = (quadrant + 3) % 4;
    const int across_x = quadrant % 2 ? previous : next, across_y = quadrant % 2 ? next : previous;
    const float radius = bay ? INNER_RADIUS : band->is_rim[quadrant] ? RIM_RADIUS : OUTER_RADIUS;
    OutlinePoint outline[CORNER_POINTS];
    for (int i = 0; i < CORNER_POINTS; i++) {
        const float angle = GLM_PI_2f * (float)clamp_int(i - 1, 0, CORNER_POINTS - 3) / (CORNER_POINTS - 3);
        const vec2s round = {{cosf(angle), sinf(angle)}};
        const vec2s offset = {
            {i == CORNER_POINTS - 1 ? 0.5F : radius * (1 - round.x), i == 0 ? 0.5F : radius * (1 - round.y)}};
        const int owner = !bay ? quadrant : i < CORNER_POINTS / 2 ? across_x : across_y;
        outline[i] = (OutlinePoint){glms_vec2_muladd(QUADRANTS[quadrant], offset, band->corner),
                                    glms_vec2_scale(glms_vec2_mul(QUADRANTS[quadrant], round), bay ? 1 : -1),
                                    band->is_top[owner]};
    }
    const vec2s ends[2] = {cell_centre(band, across_x), cell_centre(band, across_y)};
    sweep(band, outline, CORNER_POINTS, cell_centre(band, bay ? (quadrant + 2) % 4 : quadrant),
          bay ? ends : NULL);
}

/* Along two solid cells: `quadrant` and the next. */
static void add_straight(const Band *band, int quadrant)
{
    static const float stops[] = {0, 0.47F, 0.53F, 1};
    const int next = (quadrant + 1) % 4;
    const vec2s ends[2] = {cell_centre(band, quadrant), cell_centre(band, next)};
    const vec2s outwards = glms_vec2_sub(cell_centre(band, (quadrant + 3) % 4), ends[0]);
    OutlinePoint outline[4];
    int count = 0;
    for (int i = 0; i < 4; i += band->is_top[quadrant] == band->is_top[next] ? 3 : 1)
        outline[count++] =
            (OutlinePoint){glms_vec2_muladds(outwards, 0.5F, glms_vec2_lerp(ends[0], ends[1], stops[i])),
                           outwards, band->is_top[i < 2 ? quadrant : next]};
    sweep(band, outline, count, glms_vec2_lerp(ends[0], ends[1], 0.5F), ends);
}

static void add_band(const Band *band)
{
    const bool *solid = band->solid;
    const int count = solid[0] + solid[1] + solid[2] + solid[3];
    if (count == 4) {
        const uint32_t first = (uint32_t)band->mesh->vertex_count;
        for (int i = 0; i < 4; i++)
            add_top_vertex(band, cell_centre(band, i ^ (i >> 1)));
        mesh_grid(band->mesh, first, 2, 2);
        return;
    }
    for (int i = 0; i < 4; i++) {
        const bool next = solid[(i + 1) % 4], previous = solid[(i + 3) % 4];
        if (solid[i] ? !next && !previous : count == 3)
            add_corner(band, i, !solid[i]);
        else if (count == 2 && solid[i] && next)
            add_straight(band, i);
    }
}

/* Stone is a prop, which stands on ground no higher than any beside it. */
static int soil_level(const Island *island, int x, int y)
{
    const Plot plot = island_plot(island, x, y);
    return plot_is_stone(plot) ? min_int(plot.level - 1, island_lowest_around(island, x, y)) : plot.level;
}

void terraces_add(IslandMesh *mesh, const Island *island, int x, int y)
{
    int levels[4], highest = 0;
    bool is_rim[4];
    for (int i = 0; i < 4; i++) {
        const Cell cell = {x - (QUADRANTS[i].x < 0), y - (QUADRANTS[i].y < 0)};
        levels[i] = soil_level(island, cell.x, cell.y);
        const Plot plot = island_plot(island, cell.x, cell.y);
        is_rim[i] = !plot_is_in_play(plot) || plot.kind == PLOT_WOOD;
        highest = max_int(highest, levels[i]);
    }
    mesh_place(mesh, GLMS_VEC3_ZERO, 0, 1);
    for (int level = highest; level > 0;) {
        Band band = {.mesh = mesh, .corner = {{(float)x, (float)y}}, .level = level};
        for (int i = 0; i < 4; i++) {
            band.solid[i] = levels[i] >= level;
            band.is_top[i] = levels[i] == level;
            band.is_rim[i] = is_rim[i] || level == 1;
            band.foot = band.solid[i] ? band.foot : max_int(band.foot, levels[i]);
        }
        add_band(&band);
        level = band.foot;
    }
}
