/* What moves by itself round a board. All of it follows from the view's clock, so a picture can be drawn
 * again. */
#include "base/maths.h"
#include "headwaters/draw/live.h"

enum { RAINDROPS = 240, SNOWFLAKES = 110, DRIFTERS = 16, SKY_LANTERNS = 10, GULLS = 5 };

static const float GROWTH_UNIT = 22; /* pixels to a cell, under which wild flowers are too small to see */

static vec3s top_of(const Live *live, Cell cell, float height)
{
    return XYZ((float)cell.x + 0.5F, (float)cell.y + 0.5F, island_z(live->island, height));
}

/* At the jetty's end, or else on the nearest beach: out of the way of the game. */
static bool find_gardeners_place(const Live *live, vec3s *place)
{
    const Island *island = live->island;
    if (island->has_jetty && live->projection->eye.y > 0) {
        *place = XYZ((float)island->jetty.x + 0.5F, (float)island->jetty.y + 1.6F, 0.08F);
        return true;
    }
    float nearest = -INFINITY;
    for (int i = 0; i < island->columns * island->rows; i++) {
        const Cell cell = {i % island->columns - ISLAND_MARGIN, i / island->columns - ISLAND_MARGIN};
        const vec3s beach = XYZ((float)cell.x + 0.5F, (float)cell.y + 0.5F, level_z(1));
        const float nearness = glms_vec3_dot(beach, live->projection->eye);
        if (island->plots[i].kind == PLOT_BEACH && nearness > nearest) {
            nearest = nearness;
            *place = beach;
        }
    }
    return isfinite(nearest);
}

/* On dry, level soil beside a garden. */
static bool find_place_in_gardens(const Live *live, vec3s *place)
{
    const BoardView *view = live->view;
    const Board *board = view->board;
    for (const Piece *piece = board->pieces + board->piece_count; piece-- > board->pieces;) {
        const int garden = board_index(board, piece->cell);
        for (int way = 0; way < 4 && piece_types[piece->kind].is_goal; way++) {
            const int beside = board_neighbour(board, garden, way);
            if (cell_is_workable(board, beside) && board_view_depth(view, beside) == 0 &&
                view->blocks->at[beside] >= view->blocks->at[garden]) {
                *place = top_of(live, board_cell(board, beside), view->blocks->at[beside]);
                return true;
            }
        }
    }
    return false;
}

static void add_gardener(Live *live)
{
    const BoardView *view = live->view;
    vec3s place = GLMS_VEC3_ZERO;
    const bool cheers = view->flooded_with_colour;
    if (!board_has_goal(view->board) ||
        !((cheers && find_place_in_gardens(live, &place)) || find_gardeners_place(live, &place)))
        return;
    place.z += 0.36F + (cheers ? 0.12F * fabsf(sinf(5 * view->seconds)) : 0.008F * sinf(2 * view->seconds));
    live_sprite(live, cheers ? SPRITE_CHEERING : SPRITE_GARDENER, place, 0.62F, live_lit(live, 0xffffff, 1));
}

/* The wet cell with most of its own pool round it, and nothing on it; or 0. */
static int duck_pond(const BoardView *view)
{
    const Board *board = view->board;
    int best = 0, best_room = 0;
    for (int i = 0; i < board_cells(board); i++) {
        if (board_view_depth(view, i) == 0 || board_piece_at(board, board_cell(board, i)))
            continue;
        int room = board_view_depth(view, i) > 0.5F ? 3 : 0;
        for (int way = 0; way < 4; way++) {
            const int beside = board_neighbour(board, i, way);
            room += board_view_depth(view, beside) > 0 &&
                    fabsf(board_view_surface(view, beside) - board_view_surface(view, i)) < 0.5F;
        }
        if (room > best_room) {
            best = i;
            best_room = room;
        }
    }
    return best;
}

static void add_ducks(Live *live, vec3s pond, float size)
{
    const float seconds = live->view->seconds;
    for (int i = 2; i >= 0; i--) {
        const float lag = (float)i, own_size = size * (i ? 0.24F : 0.42F);
        vec3s place = glms_vec3_muladds(live->projection->right,
                                        0.22F - 0.27F * lag + 0.05F * sinf(0.8F * seconds - lag), pond);
        place.z += 0.36F * own_size + 0.012F * sinf(2.5F * seconds + 2 * lag);
        live_sprite(live, SPRITE_DUCK, place, own_size, live_lit(live, i ? 0xffdc50 : 0xffffff, 1));
    }
}

/* At a place across and down the screen, as shares of the board's size from its middle. */
static vec3s out_at_sea(const Live *live, float across, float down, float z)
{
    const Board *board = live->view->board;
    const vec3s right = live->projection->right, nearer = XYZ(-right.y, right.x, 0);
    const float radius = hypotf((float)board->width, (float)board->height) / 2;
    return glms_vec3_muladds(
        right, across * radius,
        glms_vec3_muladds(nearer, down * radius, XYZ((float)board->width / 2, (float)board->height / 2, z)));
}

static void add_fair_weather(Live *live, float alpha)
{
    const float seconds = live->view->seconds, size = max_float(1, (float)live->view->board->width / 14);
    const vec2s pixel = {{(0.91F + 0.012F * sinf(0.11F * seconds)) * (float)live->picture.width,
                          0.53F * (float)live->picture.height}};
    const vec2s boat = board_unproject(
        live->projection,
        glms_vec2_sub(pixel, board_project(live->projection, 0, 0, live->island->sea_height)));
    const Cell under = {(int)floorf(boat.x), (int)floorf(boat.y)};
    bool is_afloat = true;
    for (int i = 0; i < 9; i++)
        is_afloat &= island_plot(live->island, under.x + i % 3 - 1, under.y + i / 3 - 1).level == 0;
    for (int side = -1; side <= 1 && is_afloat; side += 2) {
        const vec3s right = live->projection->right,
                    stern = glms_vec3_muladds(right, -0.3F * size, XYZ(boat.x, boat.y, 0));
        const vec3s spread = XYZ(-0.2F * (float)side * right.y, 0.2F * (float)side * right.x, 0);
        live_line(live, stern, glms_vec3_muladds(glms_vec3_sub(spread, right), 0.8F * size, stern), 0.035F,
                  live_lit(live, 0xffffff, 0.5F * alpha));
    }
    live_sprite(live, SPRITE_SAILS, XYZ(boat.x, boat.y, 0.55F * size + 0.02F * sinf(2 * seconds)),
                1.05F * size, live_lit(live, 0xffffff, is_afloat ? alpha : 0));
    for (int i = 0; i < GULLS && live->setting->night < 0.5F; i++) {
        const float own = (float)i,
                    z = level_z(live->island->highest_soil) + 0.3F + 0.35F * (float)(i * 5 % 3);
        const float across = (i < 3 ? -1.05F : 0.7F) + 0.08F * own + 0.04F * sinf(0.3F * seconds + own);
        live_sprite(live, SPRITE_GULL,
                    out_at_sea(live, across, -0.35F, z + 0.04F * sinf(3 * seconds + 2 * own)), 0.45F * size,
                    live_lit(live, 0xffffff, alpha));
    }
}

static void add_sparkles(Live *live)
{
    const BoardView *view = live->view;
    for (int i = 0; i < board_cells(view->board); i++) {
        const float age = (view->wave - view->wave_arrival[i]) / 0.1F;
        if (age <= 0 || age >= 1 || !board_is_land(view->board, i))
            continue;
        const Cell cell = board_cell(view->board, i);
        Random random = {hash_cell(cell.x, cell.y)};
        vec3s place = top_of(live, cell, board_view_surface(view, i));
        place.x += random_unit(&random) - 0.5F;
        place.z += 0.2F + 0.7F * age;
        live_sprite(live, SPRITE_SPARKLE, place, 0.42F * sinf(GLM_PIf * age), live_glowing(0xfff8c0, 1));
    }
}

static void add_precipitation(Live *live, bool is_rain)
{
    const float top = level_z(live->island->highest) + 4,
                size = max_float(1, 0.07F * (float)live->picture.height / live->projection->unit);
    Random random = {2};
    for (int i = 0; i < (is_rain ? RAINDROPS : SNOWFLAKES); i++) {
        const float age = fmodf(live->view->seconds * (is_rain ? 1.1F : 0.05F) + random_unit(&random), 1);
        const float across = (2 * random_unit(&random) - 1) * (is_rain ? 0.9F : 1.6F),
                    down = 2 * random_unit(&random) - 0.9F;
        const vec3s place = out_at_sea(live, across, down, top * (1 - age));
        live_sprite(live, SPRITE_BUBBLE, place, size * (0.04F + 0.04F * random_unit(&random)),
                    live_glowing(0xf0faff, 0.75F));
        LiveVertex *drop = live->layers[LAYER_SPRITES].vertices + live->layers[LAYER_SPRITES].count - 4;
        for (int corner = 0; is_rain && corner < 2; corner++)
            drop[corner].place.z += 0.4F * size;
    }
}

/* Leaves or petals, which tumble down the wind. */
static void add_drift(Live *live, BoardSprite sprite, const uint32_t colours[3])
{
    const float top = level_z(live->island->highest) + 3, seconds = live->view->seconds;
    Random random = {4};
    for (int i = 0; i < (live->view->flooded_with_colour ? 2 * DRIFTERS : DRIFTERS); i++) {
        const float age = fmodf(0.06F * seconds + random_unit(&random), 1),
                    spin = 1.4F * seconds + 2.4F * (float)i;
        const float across = 3 * random_unit(&random) - 1.7F + 0.4F * age + 0.02F * sinf(spin),
                    down = 2 * random_unit(&random) - 0.9F;
        live_spun_sprite(live, sprite, out_at_sea(live, across, down, top * (1 - age)),
                         0.12F + 0.08F * random_unit(&random), spin,
                         live_lit(live, colours[i % 3], 8 * min_float(age, 1 - age)));
    }
}

/* They rise on both sides of the board, and leave it clear. */
static void add_sky_lanterns(Live *live)
{
    const float top = level_z(live->island->highest) + 1.5F, shown = smooth_step(0.4F, 1, live->view->wave);
    Random random = {5};
    for (int i = 0; i < SKY_LANTERNS; i++) {
        const float age = fmodf(0.025F * live->view->seconds + random_unit(&random), 1),
                    side = i % 2 ? 1.0F : -1.0F;
        const float across = side * (0.95F + 0.75F * random_unit(&random)) + 0.04F * sinf(9 * age + (float)i);
        const float size = (0.25F + 0.25F * random_unit(&random)) * (1 - 0.5F * age),
                    alpha = shown * min_float(10 * min_float(age, 1 - age), 1);
        const vec3s place = out_at_sea(live, across, 0.5F * random_unit(&random), 0.3F + top * age);
        live_sprite(live, SPRITE_MIST, place, 1.6F * size, live_glowing(0xffe0a0, 0.8F * alpha));
        live_sprite(live, SPRITE_SKY_LANTERN, place, size, live_glowing(0xffffff, alpha));
    }
}

static void add_lily(Live *live, vec3s place, float size, Random *random)
{
    const float angle = 6 * random_unit(random) + 0.2F * sinf(0.7F * live->view->seconds),
                radius = 0.16F * size;
    const vec3s out = XYZ(radius * cosf(angle), radius * sinf(angle), 0);
    live_panel(live, SPRITE_LILY, XYZ(place.x, place.y, place.z + 0.02F), out, XYZ(-out.y, out.x, 0),
               live_lit(live, 0xffffff, 1));
    if (random_unit(random) < 0.6F)
        live_sprite(live, SPRITE_FLOWER, XYZ(place.x, place.y, place.z + 0.06F), 0.15F * size,
                    live_glowing(0xffb8d8, 1));
}

/* Smaller than a garden's, and never in a bed. */
static void add_wildflowers(Live *live, vec3s place, float size, Random *random)
{
    static const uint32_t colours[BIOME_COUNT][2] = {
        [BIOME_MEADOW] = {0xffffff, 0xff6858},   [BIOME_DESERT] = {0xff78b0, 0xffe050},
        [BIOME_HIGHLAND] = {0xb890ff, 0xffffff}, [BIOME_TROPICS] = {0xff5080, 0xffffff},
        [BIOME_AUTUMN] = {0xffc030, 0xe84830},   [BIOME_BLOSSOM] = {0xffffff, 0xffa8d0}};
    const Rgba petals = live_lit(live, colours[live->view->board->biome][random_below(random, 2)], 1);
    live_sprite(live, SPRITE_LEAVES, XYZ(place.x, place.y, place.z + 0.1F * size), 0.26F * size,
                live_lit(live, 0xffffff, 1));
    for (int i = 0; i < 3; i++) {
        const float sway = 0.012F * sinf(2 * live->view->seconds + 9 * place.x + (float)i);
        const vec3s head =
            glms_vec3_muladds(live->projection->right, 0.1F * size * (float)(i - 1) + sway,
                              XYZ(place.x, place.y, place.z + (i == 1 ? 0.27F : 0.19F) * size));
        live_sprite(live, SPRITE_FLOWER, head, 0.125F * size, petals);
    }
}

/* Behind a win's wave, flowers spring up on the green and lilies on the ponds. */
static void add_new_growth(Live *live)
{
    const BoardView *view = live->view;
    const Board *board = view->board;
    for (int n = 0; n < board->width * board->height; n++) {
        const Cell cell = board_cell_in_order(board, live->projection, n);
        const int index = board_index(board, cell);
        const Plot plot = island_plot(live->island, cell.x, cell.y);
        const float size = smooth_step(0, 0.1F, view->wave - view->wave_arrival[index]),
                    depth = board_view_depth(view, index);
        Random random = {hash_cell(cell.x, cell.y) + 1};
        if (size == 0 || plot.piece || random_unit(&random) > 0.3F)
            continue;
        vec3s place = top_of(live, cell, board_view_surface(view, index));
        place.x += 0.5F * random_unit(&random) - 0.25F;
        place.y += 0.5F * random_unit(&random) - 0.25F;
        if (depth > 0.7F)
            add_lily(live, place, size, &random);
        else if (depth == 0 && plot.kind == PLOT_SOIL && view->green[index] > FULL_GREEN / 2)
            add_wildflowers(live, place, 0.75F * size, &random);
    }
}

void live_add_wildlife(Live *live)
{
    const BoardView *view = live->view;
    if (view->wave > 0 && live->projection->unit >= GROWTH_UNIT)
        add_new_growth(live);
    add_gardener(live);
    const int pond = view->wave > 0 ? duck_pond(view) : 0;
    const Cell jetty = live->island->jetty;
    if (pond)
        add_ducks(live, top_of(live, board_cell(view->board, pond), board_view_surface(view, pond)),
                  smooth_step(0.2F, 0.5F, view->wave));
    else if (live->island->has_jetty && live->projection->eye.y > 0)
        add_ducks(live, XYZ((float)jetty.x - 0.5F, (float)jetty.y + 2.1F, 0), 1);
    if (view->fair_weather > 0)
        add_fair_weather(live, view->fair_weather);
    if (view->wave > 0 && view->wave < 1)
        add_sparkles(live);
    if (view->board->biome == BIOME_AUTUMN)
        add_drift(live, SPRITE_LEAF, (const uint32_t[]){0xffb830, 0xf07020, 0xd83030});
    if (view->board->biome == BIOME_BLOSSOM)
        add_drift(live, SPRITE_PETAL, (const uint32_t[]){0xffffff, 0xffd0e4, 0xffa8cc});
    if (view->board->biome == BIOME_BLOSSOM && view->wave > 0)
        add_sky_lanterns(live);
    if (view->raining || live->setting->snow > 0)
        add_precipitation(live, view->raining);
}
