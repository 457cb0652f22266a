/* Sprites, and the marks that answer the player. */
#include "headwaters/draw/live.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

enum { SHEET_COLUMNS = 8, SHEET_ROWS = 4 };
enum { DIG_MARK = 0xf0664a, BUILD_MARK = 0xffb030, HINT_MARK = 0xff4fa8, REFUSED_MARK = 0x9a94a8 };

/* A quad's corners, in order round it. */
static const vec2s CORNERS[4] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};

LiveVertex *live_quad(Live *live, LiveLayer layer)
{
    Quads *quads = &live->layers[layer];
    quads->vertices = reserve(quads->vertices, &quads->capacity, quads->count + 4, sizeof(LiveVertex));
    quads->count += 4;
    return memset(quads->vertices + quads->count - 4, 0, 4 * sizeof(LiveVertex));
}

static Rgba to_rgba(vec3s colour, float alpha)
{
    const vec3s bytes = glms_vec3_scale(glms_vec3_clamp(colour, 0, 1), 255);
    return (Rgba){(uint8_t)bytes.x, (uint8_t)bytes.y, (uint8_t)bytes.z,
                  (uint8_t)(255 * clamp_float(alpha, 0, 1))};
}

Rgba live_glowing(uint32_t rgb, float alpha)
{
    return to_rgba(hex_colour(rgb), alpha);
}

Rgba live_lit(const Live *live, uint32_t rgb, float alpha)
{
    const vec3s light = glms_vec3_lerp(live->setting->hues[HUE_SUN], GLMS_VEC3_ONE, 0.45F);
    return to_rgba(glms_vec3_mul(hex_colour(rgb), light), alpha);
}

void live_panel(Live *live, BoardSprite sprite, vec3s centre, vec3s right, vec3s up, Rgba colour)
{
    if (colour.a == 0)
        return;
    const int column = (int)sprite % SHEET_COLUMNS, row = (int)sprite / SHEET_COLUMNS;
    const float reach = sprite == SPRITE_SOLID ? 0.47F : 0.5F;
    LiveVertex *quad = live_quad(live, LAYER_SPRITES);
    for (int i = 0; i < 4; i++)
        quad[i] = (LiveVertex){
            .place = glms_vec3_muladds(right, CORNERS[i].x, glms_vec3_muladds(up, -CORNERS[i].y, centre)),
            .shape = {((float)column + 0.5F + reach * CORNERS[i].x) / SHEET_COLUMNS,
                      ((float)row + 0.5F + reach * CORNERS[i].y) / SHEET_ROWS, 1, live->water_z},
            .colour = colour};
}

void live_line(Live *live, vec3s from, vec3s to, float width, Rgba colour)
{
    /* A little too long, for the sprite's soft ends. */
    const vec3s along = glms_vec3_scale(glms_vec3_sub(to, from), 0.54F);
    live_panel(live, SPRITE_SOLID, glms_vec3_lerp(from, to, 0.5F), along,
               glms_vec3_scale_as(glms_vec3_cross(along, live->projection->eye), width / 2), colour);
}

vec3s live_in_front(const Live *live, vec3s place)
{
    return glms_vec3_muladds(live->projection->eye, 8, place);
}

void live_sprite(Live *live, BoardSprite sprite, vec3s centre, float size, Rgba colour)
{
    /* Along the line of sight it keeps its place on screen, and clears the ground that it stands on. */
    const vec3s eye = live->projection->eye;
    const float upright = hypotf(eye.x, eye.y);
    live_panel(live, sprite, glms_vec3_muladds(eye, 0.1F + 0.4F * fabsf(size), centre),
               glms_vec3_scale(live->projection->right, size / 2), XYZ(0, 0, fabsf(size) / 2 / upright),
               colour);
}

void live_spun_sprite(Live *live, BoardSprite sprite, vec3s centre, float size, float angle, Rgba colour)
{
    const vec3s eye = live->projection->eye, right = glms_vec3_scale(live->projection->right, size / 2),
                up = glms_vec3_cross(right, eye);
    const float cosine = cosf(angle), sine = sinf(angle);
    live_panel(live, sprite, glms_vec3_muladds(eye, 0.4F * size, centre),
               glms_vec3_muladds(right, cosine, glms_vec3_scale(up, sine)),
               glms_vec3_muladds(right, -sine, glms_vec3_scale(up, cosine)), colour);
}

static void add_glow(Live *live, vec3s centre, float size, Rgba colour)
{
    Quads *sprites = &live->layers[LAYER_SPRITES];
    const size_t first = sprites->count;
    live_sprite(live, SPRITE_MIST, centre, size, colour);
    for (size_t i = first; i < sprites->count; i++)
        sprites->vertices[i].shape[2] = 0;
}

void live_add_fixture(Live *live, const Fixture *fixture)
{
    const float won = smooth_step(0.45F, 0.7F, live->view->wave), night = live->setting->night;
    const float lit = max_float(won, 0.55F * night);
    if (fixture->kind == FIXTURE_LAMP && fixture->size.x > 0) {
        add_glow(live, fixture->place, 2 * fixture->size.x, live_glowing(0xffa040, 0.5F * night));
    } else if (fixture->kind == FIXTURE_SAILS) {
        live_spun_sprite(live, SPRITE_MILL_SAILS, fixture->place, fixture->size.x,
                         0.5F * live->view->seconds + 0.6F, live_lit(live, 0xffffff, 1));
    } else if (fixture->kind == FIXTURE_WINDOW && lit > 0) {
        live_panel(live, SPRITE_SOLID, fixture->place, XYZ(fixture->size.x, fixture->size.y, 0),
                   XYZ(0, 0, fixture->size.z), live_glowing(0xffd66e, lit));
        add_glow(live, fixture->place, 0.6F, live_glowing(0xffa040, 0.6F * won * night));
    }
    for (int puff = 0; fixture->kind == FIXTURE_CHIMNEY && puff < 4; puff++) {
        const float age = fmodf(0.2F * live->view->seconds + (float)puff / 4, 1);
        live_sprite(live, SPRITE_BUBBLE,
                    glms_vec3_add(fixture->place, XYZ(0.3F * age * age, -0.3F * age * age, 0.6F * age)),
                    0.1F + 0.2F * age, live_lit(live, 0xffffff, 0.7F * won * (1 - age)));
    }
}

void live_dashes(Live *live, vec3s middle, vec3s along, float half_height, float alpha)
{
    enum { DASHES = 4 };
    live_panel(live, SPRITE_SOLID, middle, along, XYZ(0, 0, half_height),
               live_glowing(WATERLINE_BLUE, alpha));
    for (int dash = 0; dash < DASHES; dash++)
        live_panel(live, SPRITE_SOLID, glms_vec3_muladds(along, 0.48F * ((float)dash - 1.5F), middle),
                   glms_vec3_scale(along, 0.16F), XYZ(0, 0, half_height / 2), live_glowing(0xffffff, alpha));
}

void live_waterline(Live *live, Cell cell, float alpha)
{
    const Board *board = live->view->board;
    const int index = board_index(board, cell);
    const float height = (float)live->view->blocks->at[index] - 1 + WATER_LIFT;
    for (int way = 0; way < 4; way++) {
        if (board_view_surface(live->view, board_neighbour(board, index, way)) > height - 0.1F)
            continue;
        const vec3s out = XYZ((float)((way == 0) - (way == 2)), (float)((way == 1) - (way == 3)), 0);
        const vec3s along = XYZ(-out.y, out.x, 0);
        const vec3s middle = glms_vec3_muladds(
            out, 0.55F, XYZ((float)cell.x + 0.5F, (float)cell.y + 0.5F, island_z(live->island, height)));
        live_dashes(live, middle, glms_vec3_scale(along, 0.5F), 0.06F, alpha);
    }
}

/* A rounded outline. `right` and `down` are half of its sides. */
static void add_outline(Live *live, vec3s centre, vec3s right, vec3s down, Rgba colour, float fill)
{
    LiveVertex *quad = live_quad(live, LAYER_MARKS);
    for (int i = 0; i < 4; i++)
        quad[i] = (LiveVertex){
            .place = glms_vec3_muladds(right, CORNERS[i].x, glms_vec3_muladds(down, CORNERS[i].y, centre)),
            .shape = {CORNERS[i].x, CORNERS[i].y, fill, 0.55F},
            .colour = colour};
}

/* The top of the block that would go, or a ghost of the one that would come. */
static void add_mark(Live *live, BlockMark mark, Rgba colour)
{
    const Board *board = live->view->board;
    if (!board_holds(board, mark.cell) || !board_is_land(board, board_index(board, mark.cell)))
        return;
    const int index = board_index(board, mark.cell);
    const float ground = (float)live->view->blocks->at[index];
    const float top =
        max_float(board_view_surface(live->view, index), ground + (mark.change > 0 ? 1.0F : 0.0F));
    const vec3s centre =
        XYZ((float)mark.cell.x + 0.5F, (float)mark.cell.y + 0.5F, island_z(live->island, top) + 0.02F);
    for (int axis = 0; mark.change > 0 && axis < 2; axis++) {
        vec3s side = XYZ(centre.x, centre.y, island_z(live->island, ground + 0.5F));
        side.raw[axis] += copysignf(0.48F, live->projection->eye.raw[axis]);
        add_outline(live, side, axis ? XYZ(0.5F, 0, 0) : XYZ(0, 0.5F, 0), XYZ(0, 0, BLOCK_HEIGHT / 2), colour,
                    0.55F);
    }
    add_outline(live, centre, XYZ(0.52F, 0, 0), XYZ(0, 0.52F, 0), colour, mark.change > 0 ? 0.45F : 0.16F);
}

/* Clods fly out of a hole, or fall onto a new block, in a ring of dust. */
static void add_impact(Live *live, const Impact *impact)
{
    const Cell cell = impact->block.cell;
    const float age = 1 - (float)impact->ticks_left / IMPACT_TICKS;
    const vec3s top =
        XYZ((float)cell.x + 0.5F, (float)cell.y + 0.5F,
            island_z(live->island, live->view->blocks->at[board_index(live->view->board, cell)]));
    const bool dug = impact->block.change < 0;
    Random random = {hash_cell(cell.x, cell.y)};
    for (int i = 0; i < 9; i++) {
        const float angle = 0.7F * (float)i, speed = 0.5F + random_unit(&random);
        const vec3s out = XYZ(cosf(angle), sinf(angle), 0);
        vec3s dust = glms_vec3_muladds(out, 0.45F + 0.4F * sqrtf(age), top);
        dust.z += dug ? BLOCK_HEIGHT : 0.2F * age - 0.2F;
        live_sprite(live, SPRITE_MIST, dust, 0.45F + 0.4F * age, live_lit(live, 0xfff0d8, 0.8F * (1 - age)));
        vec3s clod = glms_vec3_muladds(out, 0.15F + (dug ? 0.7F : 0.5F) * speed * age, top);
        clod.z += dug ? BLOCK_HEIGHT + age * (3.2F * speed - 3.4F * age) : age * (1.2F * speed - 1.6F * age);
        live_sprite(live, SPRITE_CLOD, clod, (dug ? 0.26F : 0.15F) * (1.5F - 0.5F * speed) * (1 - age * age),
                    live_lit(live, 0xd8905c, 1));
    }
}

void live_add_marks(Live *live)
{
    const BoardView *view = live->view;
    if (view->hint.change != 0)
        add_mark(live, view->hint, live_glowing(HINT_MARK, 0.8F + 0.2F * sinf(5 * view->seconds)));
    const int radius = view->cursor_radius, change = view->cursor.change;
    for (int y = -radius; y <= radius && view->has_cursor; y++)
        for (int x = -radius; x <= radius; x++)
            if (cursor_covers(radius, x, y))
                add_mark(live, (BlockMark){{view->cursor.cell.x + x, view->cursor.cell.y + y}, change},
                         live_glowing(change > 0   ? BUILD_MARK
                                      : change < 0 ? DIG_MARK
                                                   : REFUSED_MARK,
                                      1));
    for (const Impact *impact = view->impacts; impact < view->impacts + MAX_IMPACTS; impact++)
        if (impact->ticks_left > 0)
            add_impact(live, impact);
}
