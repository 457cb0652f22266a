/* The water wheel, the gates that it moves, and the ropes between them. */
#include "headwaters/draw/pieces.h"

enum { PADDLES = 16, SLATS = 4, ROPE_LINKS = 14 };
enum { WHEEL_SLACK = 16 }; /* units of flow, so that a ripple does not turn it about */
static const float WHEEL_RADIUS = 0.66F, WHEEL_HALF_WIDTH = 0.12F, AXLE_HEIGHT = 0.7F, MAST_HEIGHT = 1.5F;
static const float DOOR_HEIGHT = GATE_BLOCKS * BLOCK_HEIGHT, BEAM_HEIGHT = 1.02F, SIGN_HEIGHT = 1.3F;

/* Unit vectors along and across a piece's channel, each on the camera's side. */
typedef struct {
    vec3s along, across;
} Channel;

static Channel channel_of(const Live *live, const Piece *piece)
{
    const vec3s eye = live->projection->eye, east = XYZ(copysignf(1, eye.x), 0, 0),
                south = XYZ(0, copysignf(1, eye.y), 0);
    return channel_axis(live->view->board, piece->cell) ? (Channel){south, east} : (Channel){east, south};
}

/* The stone that its trestles stand on. */
static void build_wheel(IslandMesh *mesh, const Board *board, const Piece *wheel)
{
    (void)board, (void)wheel;
    mesh_drum(mesh, 0, 0.05F, (vec2s){{0.48F, 0.44F}}, paint_of(0xb8a8a4));
    mesh_drum(mesh, 0.05F, 0.06F, (vec2s){{0.44F, 0}}, paint_of(0xd8ccc4));
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(0, 0, AXLE_HEIGHT), XYZ(0.3F, 0, 0));
    mesh_fixture(mesh, FIXTURE_LAMP, XYZ(0, 0, 0.5F), GLMS_VEC3_ZERO);
}

/* From the axle to the rim, in the wheel's plane. */
static vec3s spoke(vec3s along, float angle, float radius)
{
    return glms_vec3_muladds(along, radius * cosf(angle), XYZ(0, 0, radius * sinf(angle)));
}

/* Streaks round its rim, and water thrown from its paddles. */
static void add_wheel_spray(Live *live, vec3s hub, vec3s downstream, float surface)
{
    const float seconds = live->view->seconds, radius = WHEEL_RADIUS * 1.36F;
    live_panel(live, SPRITE_STREAKS, live_in_front(live, hub),
               spoke(downstream, 0.1F * sinf(6 * seconds), radius),
               spoke(downstream, GLM_PI_2f + 0.1F * sinf(6 * seconds), radius), live_glowing(0xffffff, 1));
    Random random = {3};
    for (int i = 0; i < 14; i++) {
        const float age = fmodf(1.2F * seconds + random_unit(&random), 1), leap = 0.5F + random_unit(&random);
        vec3s drop = glms_vec3_muladds(downstream, 0.25F + 0.5F * age, hub);
        drop = glms_vec3_muladds(XYZ(-downstream.y, downstream.x, 0), 0.6F * (random_unit(&random) - 0.6F),
                                 drop);
        drop.z = surface + 2.4F * leap * age * (1 - age);
        live_sprite(live, SPRITE_BUBBLE, drop, 0.2F - 0.08F * leap, live_glowing(0xffffff, 4 - 4 * age));
    }
}

static void add_trestle(Live *live, vec3s axle, vec3s along)
{
    for (int side = -1; side <= 1; side += 2)
        live_line(live, axle,
                  glms_vec3_muladds(along, 0.28F * (float)side, XYZ(axle.x, axle.y, axle.z - AXLE_HEIGHT)),
                  0.085F, live_lit(live, DARK_WOOD, 1));
}

/* Along its channel, but swung towards the camera far enough to look round. */
static vec3s downstream_of(const Live *live, const Piece *wheel)
{
    const BoardView *view = live->view;
    const int index = board_index(view->board, wheel->cell), axis = channel_axis(view->board, wheel->cell);
    const bool runs_back =
        water_outflow(view->water, index, axis) + WHEEL_SLACK < water_outflow(view->water, index, axis + 2);
    vec3s way = GLMS_VEC3_ZERO;
    way.raw[axis] = runs_back ? -1 : 1;
    const float facing = glms_vec3_dot(way, live->projection->right);
    return glms_vec3_normalize(
        glms_vec3_muladds(live->projection->right, copysignf(1 - fabsf(facing), facing), way));
}

static void animate_wheel(Live *live, const Piece *wheel, vec3s foot)
{
    const BoardView *view = live->view;
    const bool turns = wheel_turns(water_view(view->water), view->board);
    const float angle = turns ? 1.8F * view->seconds : 0;
    const vec3s eye = live->projection->eye, downstream = downstream_of(live, wheel),
                across = XYZ(-downstream.y, downstream.x, 0);
    const vec3s aside = glms_vec3_scale(across, copysignf(WHEEL_HALF_WIDTH, glms_vec3_dot(across, eye)));
    const vec3s hub = XYZ(foot.x, foot.y, foot.z + AXLE_HEIGHT), near = glms_vec3_add(hub, aside),
                far = glms_vec3_sub(hub, aside);
    const vec3s right = spoke(downstream, angle, WHEEL_RADIUS),
                up = spoke(downstream, angle + GLM_PI_2f, WHEEL_RADIUS);

    /* It shows faintly through any bank that stands before it. */
    live_panel(live, SPRITE_WHEEL, live_in_front(live, near), right, up, live_lit(live, 0xffffff, 0.55F));
    live->water_z = piece_surface(live, wheel);
    add_trestle(live, far, downstream);
    live_line(live, hub, XYZ(hub.x, hub.y, foot.z + MAST_HEIGHT), 0.07F, live_lit(live, DARK_WOOD, 1));
    live_panel(live, SPRITE_WHEEL, far, right, up, live_lit(live, 0x907070, 1));
    for (int i = 0; i < 2 * PADDLES; i++) {
        const vec3s out = spoke(downstream, angle + 2 * GLM_PIf * (float)i / PADDLES, 1);
        if ((glms_vec3_dot(out, eye) > 0) == (i >= PADDLES))
            live_panel(live, SPRITE_PLANK, glms_vec3_muladds(out, 0.88F * WHEEL_RADIUS, hub),
                       glms_vec3_scale(aside, 1.25F), glms_vec3_scale(out, 0.14F),
                       live_lit(live, 0xd85438, 1));
    }
    live_panel(live, SPRITE_WHEEL, near, right, up, live_lit(live, 0xffffff, 1));
    add_trestle(live, near, downstream);
    live_sprite(live, SPRITE_BUBBLE, near, 0.17F, live_lit(live, CORAL, 1));
    live->water_z = 0;
    if (turns)
        add_wheel_spray(live, near, downstream, piece_surface(live, wheel));
}

/* A rope to each gate, hung with pennants. It is slack while the wheel is still. */
static void connect_wheel(Live *live, const Piece *wheel)
{
    const Board *board = live->view->board;
    const bool turns = wheel_turns(water_view(live->view->water), board);
    const vec3s from = glms_vec3_add(piece_foot(live, wheel), XYZ(0, 0, MAST_HEIGHT));
    for (const Piece *gate = board->pieces; gate < board->pieces + board->piece_count; gate++) {
        if (!piece_is_gate(gate))
            continue;
        const vec3s to = glms_vec3_add(piece_foot(live, gate), XYZ(0, 0, SIGN_HEIGHT));
        const float length = glms_vec3_distance(from, to), sag = length * (turns ? 0.08F : 0.4F);
        vec3s last = live_in_front(live, from);
        for (int i = 1; i <= ROPE_LINKS; i++) {
            const float share = (float)i / ROPE_LINKS;
            vec3s next = live_in_front(live, glms_vec3_lerp(from, to, share));
            next.z -= sag * share * (1 - share);
            live_line(live, last, next, 0.045F, live_lit(live, DARK_WOOD, 1));
            if (i % 2)
                live_panel(live, SPRITE_ARROW, XYZ(next.x, next.y, next.z - 0.08F), XYZ(0, 0, -0.13F),
                           glms_vec3_scale(live->projection->right, 0.1F),
                           live_glowing(i % 4 == 1 ? CORAL : PLASTER, 1));
            last = next;
        }
    }
}

/* A sill, two piers and a beam. */
static void build_gate(IslandMesh *mesh, const Board *board, const Piece *gate)
{
    mesh_place(mesh, mesh->origin, channel_axis(board, gate->cell) ? GLM_PI_2f : 0, 1);
    mesh_box(mesh, GLMS_VEC3_ZERO, XYZ(0.36F, 0.96F, 0.03F), paint_of(0xd8ccc4));
    for (int side = -1; side <= 1; side += 2) {
        const float y = 0.45F * (float)side;
        mesh_box(mesh, XYZ(0, y, 0), XYZ(0.3F, 0.14F, DOOR_HEIGHT + 0.04F), paint_of(0xf0e4d8));
        mesh_box(mesh, XYZ(0, y, 0), XYZ(0.13F, 0.11F, BEAM_HEIGHT), paint_of(WOOD));
    }
    mesh_box(mesh, XYZ(0, 0, BEAM_HEIGHT), XYZ(0.15F, 1.16F, 0.09F), paint_of(PALE_WOOD));
    mesh_fixture(mesh, FIXTURE_LAMP, XYZ(0, 0, 0.5F), GLMS_VEC3_ZERO);
}

static bool gates_flap(const BoardView *view)
{
    for (int i = 0; i < view->board->piece_count; i++)
        if (view->board->pieces[i].kind == PIECE_WHEEL && !view->blooming[i])
            return gates_have_moved(water_view(view->water), view->board);
    return false;
}

/* The door is slats that stack under the beam, so that an open one hides nothing. A sign says how it stands.
 */
static void animate_gate(Live *live, const Piece *gate, vec3s foot)
{
    const BoardView *view = live->view;
    const Channel channel = channel_of(live, gate);
    const bool flaps = gates_flap(view);
    const float beat = sinf(9 * view->seconds), half = DOOR_HEIGHT / SLATS / 2;
    const float shut =
        flaps ? 0.5F + 0.35F * beat : smooth_step(0, 1, view->shut[gate - view->board->pieces]);
    const vec3s across = glms_vec3_scale(channel.across, 0.43F),
                face = glms_vec3_muladds(channel.along, GATE_HALF_DEPTH, foot);
    const int near_way =
        channel_axis(view->board, gate->cell) + (channel.along.x + channel.along.y < 0 ? 2 : 0);
    const int before = board_neighbour(view->board, board_index(view->board, gate->cell), near_way);
    live->water_z =
        board_view_depth(view, before) > 0 ? island_z(live->island, board_view_surface(view, before)) : 0;
    float z = 0;
    for (int slat = 0; slat < SLATS; slat++) {
        z = lerp(BEAM_HEIGHT - half - 0.02F * (float)(SLATS - slat), half * (float)(2 * slat + 1), shut);
        const float tilt = flaps ? 0.07F * cosf(9 * view->seconds + (float)slat) : 0;
        live_panel(live, SPRITE_PLANK, XYZ(face.x, face.y, foot.z + z), XYZ(across.x, across.y, tilt),
                   XYZ(0, 0, 1.2F * half), live_lit(live, slat % 2 ? 0xe8503c : 0xffe8d8, 1));
    }
    live->water_z = 0;
    const vec3s top = XYZ(foot.x, foot.y, foot.z + z + half);
    live_panel(live, SPRITE_SOLID, top, across, glms_vec3_scale(channel.along, 1.15F * GATE_HALF_DEPTH),
               live_lit(live, 0xff8468, 1));
    for (int side = -1; side <= 1; side += 2) {
        const vec3s hook = glms_vec3_muladds(across, 0.5F * (float)side, top);
        live_line(live, hook, XYZ(hook.x, hook.y, foot.z + BEAM_HEIGHT), 0.03F, live_lit(live, DARK_WOOD, 1));
    }
    live_sprite(live,
                flaps         ? SPRITE_FLAPPING
                : shut > 0.5F ? SPRITE_SHUT
                              : SPRITE_OPEN,
                XYZ(foot.x, foot.y, foot.z + SIGN_HEIGHT + (flaps ? 0.03F * beat : 0)), flaps ? 0.56F : 0.36F,
                live_glowing(0xffffff, live->view->flooded_with_colour ? 0 : 1));
}

const PieceLook wheel_look = {build_wheel, animate_wheel, connect_wheel};
const PieceLook gate_look = {.build = build_gate, .animate = animate_gate};
