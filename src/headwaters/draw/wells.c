/* Wells, and the way under the ground between each pair. A pair has a colour and a mark of its own. */
#include "base/memory.h"
#include "headwaters/draw/pieces.h"

enum { STILL_FLOW = SPRING_FLOW / 24 };
static const float RING_RADIUS = 0.4F, RING_HEIGHT = 0.3F, MARK_SPACING = 0.34F;

typedef struct {
    uint32_t colour;
    BoardSprite mark;
} PairLook;

static PairLook look_of_pair(const Board *board, const Piece *well)
{
    static const PairLook looks[] = {{0x8c64d0, SPRITE_BUBBLE},
                                     {0xff7420, SPRITE_DIAMOND},
                                     {0xf03890, SPRITE_FLOWER},
                                     {0x10a890, SPRITE_SPARKLE}};
    int earlier = 0;
    for (const Piece *piece = board->pieces; piece < well; piece++)
        earlier += piece->kind == PIECE_WELL;
    return looks[earlier / 2 % COUNT_OF(looks)];
}

/* Two posts and a winch with its bucket. A roof would hide the cell behind. */
static void add_winch(IslandMesh *mesh, Paint posts)
{
    mesh_stick(mesh, XYZ(-0.42F, 0, 0.62F), XYZ(0.42F, 0, 0.62F), 0.04F, paint_of(PALE_WOOD));
    mesh_stick(mesh, XYZ(0, 0, 0.62F), XYZ(0, 0, 0.46F), 0.012F, paint_of(PLASTER));
    mesh_drum(mesh, 0.36F, 0.48F, (vec2s){{0.055F, 0.075F}}, paint_of(PALE_WOOD));
    for (int side = -1; side <= 1; side += 2)
        mesh_box(mesh, XYZ(0.34F * (float)side, 0, RING_HEIGHT), XYZ(0.08F, 0.08F, 0.42F), posts);
}

static void build_well(IslandMesh *mesh, const Board *board, const Piece *well)
{
    enum { STONES = 10, COURSES = 3 };
    const Paint own = paint_of(look_of_pair(board, well).colour);
    mesh->finish = FINISH_BRIGHT;
    for (int i = 0; i < COURSES * STONES; i++) {
        const int course = i / STONES;
        const bool is_coping = course == COURSES - 1;
        const float angle = 2 * GLM_PIf * ((float)i + 0.5F * (float)course) / STONES,
                    half = RING_HEIGHT / COURSES / 2;
        const vec3s out = XYZ(cosf(angle), sinf(angle), 0);
        const vec3s axes[3] = {glms_vec3_scale(out, is_coping ? 0.075F : 0.055F),
                               XYZ(-0.113F * out.y, 0.113F * out.x, 0), XYZ(0, 0, 0.92F * half)};
        mesh_slab(mesh,
                  glms_vec3_muladds(out, RING_RADIUS - 0.07F, XYZ(0, 0, half * (float)(2 * course + 1))),
                  axes,
                  paint_scaled(is_coping && i % 2 ? own : paint_of(0xf0e4d8),
                               i % 2 ? 1.08F : mesh_random(mesh, 0.82F, 0.95F)));
    }
    mesh_drum(mesh, 0, 0.19F, (vec2s){{0.35F, 0.35F}}, paint_of(0x706478));
    mesh_drum(mesh, 0.19F, 0.2F, (vec2s){{0.3F, 0}}, paint_of(0x241c40));
    if (!piece_pours(well))
        add_winch(mesh, own);
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(0, 0, RING_HEIGHT), XYZ(RING_RADIUS, 0, 0));
}

/* The top of its ring, or the water over that. */
static vec3s mouth_of(const Live *live, const Piece *well)
{
    vec3s mouth = piece_foot(live, well);
    mouth.z = max_float(mouth.z + RING_HEIGHT, piece_surface(live, well)) + 0.02F;
    return mouth;
}

static void add_fountain(Live *live, vec3s mouth, Ink ink)
{
    const float seconds = live->view->seconds, size = 0.86F + 0.03F * sinf(7 * seconds);
    const vec3s middle = XYZ(mouth.x, mouth.y, mouth.z + 0.52F * size);
    live_sprite(live, SPRITE_FOUNTAIN_EDGE, middle, size, live_glowing(0xffffff, 1));
    live_sprite(live, SPRITE_FOUNTAIN, middle, size,
                live_glowing(ink == INK_YELLOW ? 0xffc020 : 0x38b8f8, 1));
    for (int i = 0; i < 8; i++) {
        const float age = fmodf(0.9F * seconds + 0.37F * (float)i, 1), angle = 2.4F * (float)i,
                    out = 0.2F + 0.25F * age;
        live_sprite(live, SPRITE_BUBBLE,
                    glms_vec3_add(
                        mouth, XYZ(out * cosf(angle), out * sinf(angle), 0.85F + age * (0.5F - 1.35F * age))),
                    0.07F, live_glowing(0xffffff, 3 - 3 * age));
    }
}

/* A drowned well is drawn again on the water, which would hide it. */
static void animate_well(Live *live, const Piece *well, vec3s foot)
{
    const vec3s mouth = mouth_of(live, well), east = XYZ(0.46F, 0, 0), south = XYZ(0, 0.46F, 0);
    const float depth = piece_surface(live, well) - foot.z,
                drowned = smooth_step(-0.08F, 0, depth - RING_HEIGHT);
    const uint32_t colour = look_of_pair(live->view->board, well).colour;
    if (depth > 0)
        live_panel(live, SPRITE_BUBBLE, XYZ(mouth.x, mouth.y, mouth.z - 0.06F), XYZ(0.32F, 0, 0),
                   XYZ(0, 0.32F, 0), live_glowing(0x202858, 0.6F));
    live_panel(live, SPRITE_RING, XYZ(mouth.x, mouth.y, mouth.z - 0.015F), glms_vec3_scale(east, 1.12F),
               glms_vec3_scale(south, 1.12F), live_glowing(0xffffff, drowned));
    live_panel(live, SPRITE_RING, mouth, east, south, live_glowing(colour, drowned));
    if (piece_pours(well))
        add_fountain(live, mouth, well->ink);
}

/* What a well is given in a step, other than by its partner. */
static int32_t inflow_of(const BoardView *view, const Piece *well)
{
    int32_t inflow = piece_pours(well) ? SPRING_FLOW : 0;
    for (int way = 0; way < 4; way++)
        inflow -= water_outflow(view->water, board_index(view->board, well->cell), way);
    return inflow;
}

/* A bowed trail of the pair's marks, which turn to arrows and run along it while water does. A won
 * board needs no explaining. */
static void connect_wells(Live *live, const Piece *well)
{
    const BoardView *view = live->view;
    const Piece *partner = well_partner(view->board, well);
    if (!partner || partner < well || view->flooded_with_colour)
        return;
    const PairLook look = look_of_pair(view->board, well);
    const int32_t flow = (inflow_of(view, well) - inflow_of(view, partner)) / 2;
    const float way = flow > STILL_FLOW ? 1.0F : flow < -STILL_FLOW ? -1.0F : 0.0F;
    const vec3s from = mouth_of(live, well), span = glms_vec3_sub(mouth_of(live, partner), from);
    const float length = glms_vec3_norm(span), count = ceilf(length / MARK_SPACING);
    vec3s bow = glms_vec3_scale(XYZ(-span.y, span.x, 0), 0.5F);
    bow = glms_vec3_dot(bow, live->projection->eye) < 0 ? glms_vec3_negate(bow) : bow;
    for (int i = 0; i < (int)count; i++) {
        const float share =
            ((float)i + glm_clamp_zo(0.5F + way * (fmodf(1.5F * view->seconds, 1) - 0.5F))) / count;
        const float alpha = smooth_step(0.35F, 0.55F, length * min_float(share, 1 - share));
        const vec3s place = live_in_front(
            live, glms_vec3_muladds(bow, share * (1 - share), glms_vec3_muladds(span, share, from)));
        const vec3s ahead = glms_vec3_scale_as(glms_vec3_muladds(bow, 1 - 2 * share, span), way);
        for (int coat = 0; coat < 2; coat++) {
            const Rgba colour = live_glowing(coat ? look.colour : 0xffffff, alpha);
            const float size = coat ? 0.15F : 0.22F;
            if (way != 0)
                live_panel(live, SPRITE_ARROW, place, glms_vec3_scale(ahead, 0.9F * size),
                           glms_vec3_scale(XYZ(-ahead.y, ahead.x, 0), 0.9F * size), colour);
            else
                live_sprite(live, look.mark, place, size, colour);
        }
    }
}

const PieceLook well_look = {build_well, animate_well, connect_wells};
