/* The live water as quads: a surface for each wet cell, and a ribbon for each fall.
 *
 * A surface's `shape` is its place from the cell's middle, then its flow. `edges` and `corners` say what lies
 * beyond it, and `colour` holds its depth, its share of yellow ink, its churn, and what its bed is. A
 * fall's `shape` is its place across from -1 to 1, the share of its drop, its place along the brink, and its
 * strength. */
#include "base/maths.h"
#include "headwaters/draw/live.h"

/* Water runs on over an open edge, has a crest at a brink, foams against a bank, and thins away on a level
 * shore. shaders/board_water.frag knows these values. */
enum { EDGE_OPEN = 0, EDGE_BRINK = 48, EDGE_BANK = 128, EDGE_SHORE = 255 };
enum { BED_EARTH = 0, BED_ROCK = 128, BED_SAND = 255 };
enum { FALL_ROWS = 5, DEEPEST_SHADE = 4 };

static const float OPEN_WATER_SHADE = 0.8F; /* blocks: water looks that much deeper away from its banks */
static const float SAME_POOL = 0.5F;        /* blocks between two surfaces */
static const float BRISK_FLOW = 600;        /* units a step, that streak and foam in full */
static const float UNDER_BANK = 0.12F; /* cells: a surface reaches into the rounded corners of its banks */
static const float OVERLAP = 0.02F;    /* cells by which falls overlap, so that no seam shows */
static const float DRY_MARGIN = 0.16F; /* cells beside a shallow stream, as in shaders/board_water.frag */
static const float SPRAY_UNIT =
    20; /* pixels to a cell, under which spray and trickles are too small to see */

static const vec2s OUTWARDS[4] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
/* The side that looks `way` runs from corner way + 1 to way + 2. */
static const Cell CORNERS[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

/* Some water, with the heights at which it is drawn. */
typedef struct {
    Live *live;
    const Board *board;
    const FlowingWater *water;
    float surfaces[BOARD_MAX_CELLS];
} Sheet;

static void sheet_init(Sheet *sheet, Live *live, const FlowingWater *water)
{
    sheet->live = live;
    sheet->board = live->view->board;
    sheet->water = water;
    for (int i = 0; i < board_cells(sheet->board); i++) {
        const Cell cell = board_cell(sheet->board, i);
        const float rim = level_z(island_plot(live->island, cell.x, cell.y).level) / BLOCK_HEIGHT;
        sheet->surfaces[i] =
            board_is_land(sheet->board, i) ? water_shown_surface(water, i) : live->island->sea_height + rim;
    }
}

static bool is_wet(const Sheet *sheet, int index)
{
    return water_shown_depth(sheet->water, index) > 0;
}

static float flow_towards(const FlowingWater *water, int index, int way)
{
    return (float)water_outflow(water, index, way) / BRISK_FLOW;
}

static bool door_faces(const Sheet *sheet, int index, int way)
{
    return water_meets_door(sheet->water, sheet->board, index) &&
           channel_axis(sheet->board, board_cell(sheet->board, index)) == way % 2;
}

/* How far a cell's edge is moved outwards, so that water comes right up to a gate's door. */
static float edge_shift(const Sheet *sheet, int index, int way)
{
    const int doors =
        door_faces(sheet, board_neighbour(sheet->board, index, way), way) - door_faces(sheet, index, way);
    return (0.5F - GATE_HALF_DEPTH) * (float)doors;
}

static bool falls_towards(const Sheet *sheet, int index, int way)
{
    const int beside = board_neighbour(sheet->board, index, way);
    return is_wet(sheet, index) && (!board_is_land(sheet->board, beside) ||
                                    sheet->surfaces[beside] < sheet->surfaces[index] - SAME_POOL);
}

static uint8_t edge_with(const Sheet *sheet, int index, int beside)
{
    const float rise = sheet->surfaces[beside] - sheet->surfaces[index];
    if (!board_is_land(sheet->board, beside) || rise < -SAME_POOL)
        return EDGE_BRINK;
    if (is_wet(sheet, beside))
        return EDGE_OPEN;
    return rise > 0 ? EDGE_BANK : EDGE_SHORE;
}

/* The mean surface, ink and depth of the cells at a corner that lie in the same pool. */
static vec3s corner_mean(const Sheet *sheet, int index, int corner)
{
    const int across = CORNERS[corner].x, down = CORNERS[corner].y * board_columns(sheet->board);
    const int cells[4] = {index, index + across, index + down, index + across + down};
    vec4s sum = glms_vec4_zero();
    for (int i = 0; i < 4; i++)
        if (is_wet(sheet, cells[i]) && fabsf(sheet->surfaces[cells[i]] - sheet->surfaces[index]) <= SAME_POOL)
            sum = glms_vec4_add(
                sum, (vec4s){{sheet->surfaces[cells[i]], (float)sheet->water->dye[cells[i]] / WATER_FULL_DYE,
                              water_shown_depth(sheet->water, cells[i]), 1}});
    return XYZ(sum.x / sum.w, sum.y / sum.w, sum.z / sum.w + (sum.w == 4 ? OPEN_WATER_SHADE : 0));
}

static LiveVertex *add_surface(const Sheet *sheet, LiveLayer layer, Cell cell)
{
    const FlowingWater *water = sheet->water;
    const int index = board_index(sheet->board, cell);
    LiveVertex shared = {0};
    float reach[4], shift[4], churn[4] = {0};
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(sheet->board, index, way);
        const float above = (float)water->ground[beside] / WATER_BLOCK - sheet->surfaces[index];
        shared.edges[way] = edge_with(sheet, index, beside);
        shared.corners[way] =
            edge_with(sheet, index, index + CORNERS[way].x + CORNERS[way].y * water->columns);
        shift[way] = edge_shift(sheet, index, way);
        reach[way] = 0.5F + (above > 0 && shift[way] == 0 && layer == LAYER_POOLS ? UNDER_BANK : OVERLAP / 4);
        const bool pours_in =
            is_wet(sheet, beside) && sheet->surfaces[beside] > sheet->surfaces[index] + SAME_POOL;
        for (int corner = way + 1; pours_in && corner <= way + 2; corner++)
            churn[corner % 4] = 0.45F + 0.4F * sqrtf(clamp_float(-flow_towards(water, index, way), 0, 1));
    }
    const vec2s flow = {{flow_towards(water, index, 0) - flow_towards(water, index, 2),
                         flow_towards(water, index, 1) - flow_towards(water, index, 3)}};
    const float depth = water_shown_depth(water, index);
    const vec2s speed =
        glms_vec2_scale(glms_vec2_normalize(flow), sqrtf(glms_vec2_norm(flow) / 2) / (1 + 2 * depth));

    const PlotKind ground = island_plot(sheet->live->island, cell.x, cell.y).kind;
    const uint8_t bed = ground == PLOT_SAND ? BED_SAND : ground >= PLOT_ROCK ? BED_ROCK : BED_EARTH;
    LiveVertex *quad = live_quad(sheet->live, layer);
    for (int i = 0; i < 4; i++) {
        vec2s offset = {{CORNERS[i].x > 0 ? reach[0] : -reach[2], CORNERS[i].y > 0 ? reach[1] : -reach[3]}};
        /* Past a brink, or where two banks only touch, there is no bank to hide it. */
        const int diagonal = index + CORNERS[i].x + CORNERS[i].y * water->columns;
        if (sheet->surfaces[diagonal] < sheet->surfaces[index] - SAME_POOL)
            offset = glms_vec2_clamp(offset, -0.53F, 0.53F);
        const vec3s mean = corner_mean(sheet, index, i);
        quad[i] = shared;
        quad[i].place = XYZ((float)cell.x + 0.5F + offset.x + (CORNERS[i].x > 0 ? shift[0] : -shift[2]),
                            (float)cell.y + 0.5F + offset.y + (CORNERS[i].y > 0 ? shift[1] : -shift[3]),
                            island_z(sheet->live->island, mean.x));
        quad[i].colour = (Rgba){to_byte(lerp(mean.z, depth, 0.12F) / DEEPEST_SHADE), to_byte(mean.y),
                                to_byte(churn[i]), bed};
        glm_vec4_ucopy((vec4){offset.x, offset.y, speed.x, speed.y}, quad[i].shape);
    }
    return quad;
}

static void add_spray(Live *live, vec3s foot, vec3s aside, float strength, float drop)
{
    Random random = {hash_cell((int)(foot.x * 8), (int)(foot.y * 8))};
    const float seconds = live->view->seconds,
                bulk = (0.45F + 0.55F * strength) * min_float(0.4F + 0.7F * drop, 1.4F);
    /* In the sea it makes a pool of foam, which glows at night. */
    for (int i = 0; i < 2 && foot.z < 0.05F; i++) {
        const float radius = i ? 0.4F + 0.03F * sinf(5 * seconds) : 0.7F + 0.3F * live->setting->night;
        live_panel(live, i ? SPRITE_BUBBLE : SPRITE_MIST, foot, glms_vec3_scale(aside, radius),
                   XYZ(-0.85F * radius * aside.y, 0.85F * radius * aside.x, 0),
                   live_glowing(i ? 0xf0ffff : 0xa0fff0, 0.9F));
    }
    for (int i = 0; i < 5; i++) {
        const float size =
            bulk * (0.16F + 0.12F * random_unit(&random)) * (1 + 0.2F * sinf(6 * seconds + 2 * (float)i));
        const float across = 0.15F * ((float)i - 2.5F + random_unit(&random));
        live_sprite(live, SPRITE_BUBBLE, glms_vec3_muladds(aside, across, foot), size,
                    live_glowing(0xf4ffff, 0.92F));
    }
    for (int i = 0; i < 2 && drop > 2 * BLOCK_HEIGHT; i++) {
        const float leap = fmodf(seconds + random_unit(&random), 1);
        const vec3s start = glms_vec3_muladds(aside, random_unit(&random) - 0.5F, foot);
        live_sprite(live, SPRITE_BUBBLE, XYZ(start.x, start.y, start.z + 1.8F * leap * (1 - leap)), 0.06F,
                    live_lit(live, 0xffffff, 0.9F));
    }
}

/* The same for every fall, so that neighbours meet. */
static float clear_of_wall(float fallen)
{
    return 0.27F * sqrtf(fallen);
}

typedef struct {
    float z, yellow;
    bool is_joined, turns_corner; /* into one curtain with the next fall */
} FallEnd;

typedef struct {
    vec3s brink; /* its middle */
    int way;
    float foot, strength;
    float margin; /* of dry bed at each side */
    FallEnd ends[2];
} Fall;

static void add_ribbon(Live *live, const Fall *fall)
{
    const vec3s out = XYZ(OUTWARDS[fall->way].x, OUTWARDS[fall->way].y, 0), aside = XYZ(-out.y, out.x, 0);
    const float drop = fall->brink.z - fall->foot;
    LiveVertex rows[FALL_ROWS + 1][2];
    for (int i = 0; i < 2; i++) {
        const FallEnd *end = &fall->ends[i];
        const float side = i ? 1 : -1;
        for (int row = 0; row <= FALL_ROWS; row++) {
            const float along = (float)row / FALL_ROWS;
            const float clear = clear_of_wall(drop * along * along);
            const float half_width = 0.5F + (end->turns_corner ? clear + OVERLAP
                                             : end->is_joined  ? OVERLAP
                                                               : -lerp(fall->margin, 0.17F, along));
            vec3s place =
                glms_vec3_muladds(out, clear, glms_vec3_muladds(aside, side * half_width, fall->brink));
            place.z = lerp(end->z, fall->foot, along * along);
            rows[row][i] =
                (LiveVertex){.place = place,
                             .shape = {end->is_joined || end->turns_corner ? 0 : side, along * along,
                                       place.raw[!(fall->way % 2)], fall->strength},
                             .colour = {0, to_byte(end->yellow),
                                        to_byte(fabsf(glms_vec3_dot(out, live->projection->right))), 0}};
        }
    }
    for (int row = 0; row < FALL_ROWS; row++) {
        LiveVertex *quad = live_quad(live, LAYER_FALLS);
        for (int i = 0; i < 4; i++)
            quad[i] = rows[row + i / 2][i == 1 || i == 2];
    }
    const bool faces_camera = glms_vec3_dot(out, live->projection->eye) > 0;
    if (live->projection->unit >= SPRAY_UNIT && fall->strength > 0.15F && faces_camera)
        add_spray(live,
                  glms_vec3_muladds(out, clear_of_wall(drop) + 0.05F,
                                    XYZ(fall->brink.x, fall->brink.y, fall->foot + 0.03F)),
                  aside, fall->strength, drop);
}

/* A brook across one cell of the rim, from the foot of a fall. On a beach it soaks away. */
static void add_brook(Live *live, const Fall *fall, Cell cell, float z, bool is_on_beach)
{
    const vec2s out = OUTWARDS[fall->way];
    LiveVertex *quad = live_quad(live, LAYER_POOLS);
    for (int i = 0; i < 4; i++) {
        const vec2s offset = {{0.5F * (float)CORNERS[i].x, 0.5F * (float)CORNERS[i].y}};
        const bool is_under_fall = glms_vec2_dot(offset, out) < 0;
        quad[i] =
            (LiveVertex){.place = XYZ((float)cell.x + 0.5F + offset.x, (float)cell.y + 0.5F + offset.y, z),
                         .shape = {offset.x, offset.y, out.x, out.y},
                         .colour = {to_byte(0.06F), to_byte(fall->ends[0].yellow), is_under_fall ? 130 : 0,
                                    is_on_beach ? BED_SAND : BED_EARTH}};
        quad[i].edges[fall->way] = is_on_beach ? EDGE_SHORE : EDGE_OPEN;
        quad[i].edges[(fall->way + 3) % 4] = fall->ends[0].is_joined ? EDGE_OPEN : EDGE_SHORE;
        quad[i].edges[(fall->way + 1) % 4] = fall->ends[1].is_joined ? EDGE_OPEN : EDGE_SHORE;
    }
}

/* Water that has left the board from `cell` runs on down the rim's terraces to the sea. */
static void add_cascade(Live *live, Fall fall, Cell cell)
{
    const Cell step = {(int)OUTWARDS[fall.way].x, (int)OUTWARDS[fall.way].y};
    for (;;) {
        cell = (Cell){cell.x + step.x, cell.y + step.y};
        const Plot plot = island_plot(live->island, cell.x, cell.y);
        const int next = island_plot(live->island, cell.x + step.x, cell.y + step.y).level;
        if (plot.kind < PLOT_WILD)
            return;
        const float z = level_z(plot.level) + 0.03F;
        add_brook(live, &fall, cell, z, plot.kind == PLOT_BEACH);
        if (next > plot.level || plot.kind == PLOT_BEACH)
            return;
        fall.brink =
            XYZ((float)cell.x + 0.5F + 0.5F * (float)step.x, (float)cell.y + 0.5F + 0.5F * (float)step.y, z);
        fall.foot = level_z(next);
        for (int end = 0; end < 2; end++) {
            fall.ends[end].z = z;
            fall.ends[end].turns_corner = false;
        }
        if (next < plot.level)
            add_ribbon(live, &fall);
    }
}

static void add_fall(const Sheet *sheet, Cell cell, int way)
{
    Live *live = sheet->live;
    const int index = board_index(sheet->board, cell), beside = board_neighbour(sheet->board, index, way);
    const float surface = sheet->surfaces[index];
    Fall fall = {.brink = glms_vec3_muladds(
                     XYZ(OUTWARDS[way].x, OUTWARDS[way].y, 0), 0.5F + edge_shift(sheet, index, way),
                     XYZ((float)cell.x + 0.5F, (float)cell.y + 0.5F, island_z(live->island, surface))),
                 .way = way,
                 .foot = island_z(live->island, min_float(sheet->surfaces[beside], surface - 0.2F)),
                 .strength = sqrtf(clamp_float(flow_towards(sheet->water, index, way), 0, 1)),
                 .margin = DRY_MARGIN * smooth_step(0.5F, 0.2F, water_shown_depth(sheet->water, index))};
    for (int end = 0; end < 2; end++) {
        const int sideways = (way + (end ? 1 : 3)) % 4;
        const bool is_joined = falls_towards(sheet, board_neighbour(sheet->board, index, sideways), way);
        const vec3s mean = corner_mean(sheet, index, (way + 1 + end) % 4);
        fall.ends[end] = (FallEnd){island_z(live->island, mean.x), mean.y, is_joined,
                                   !is_joined && falls_towards(sheet, index, sideways)};
    }
    add_ribbon(live, &fall);
    if (fall.strength > 0.15F)
        add_cascade(live, fall, cell);
}

/* A film that is too thin to count as water can still fill a hollow, so it shows as a thread along its way.
 */
static void add_trickle(const Sheet *sheet, Cell cell)
{
    enum { JOINTS = 4 };
    const int index = board_index(sheet->board, cell);
    int in = 0, out = 0;
    for (int way = 1; way < 4; way++) {
        const int32_t flow = water_outflow(sheet->water, index, way);
        in = flow < water_outflow(sheet->water, index, in) ? way : in;
        out = flow > water_outflow(sheet->water, index, out) ? way : out;
    }
    if (!board_is_land(sheet->board, index) || water_outflow(sheet->water, index, out) <= 0)
        return;
    Live *live = sheet->live;
    const float z = island_z(live->island, sheet->surfaces[index]) + 0.03F;
    vec3s last = GLMS_VEC3_ZERO;
    for (int joint = 0; joint <= JOINTS; joint++) {
        const float along = (float)joint / JOINTS, wander = 0.05F * sinf(2 * GLM_PIf * along);
        const vec2s offset = glms_vec2_muladds(OUTWARDS[in], (1 - along) * (1 - along) / 2,
                                               glms_vec2_scale(OUTWARDS[out], along * along / 2));
        const vec3s next =
            XYZ((float)cell.x + 0.5F + offset.x + wander, (float)cell.y + 0.5F + offset.y - wander, z);
        if (joint > 0)
            live_line(
                live, last, next, 0.07F,
                live_lit(live, 0x78dcf0, 0.8F + 0.2F * sinf(2 * GLM_PIf * (along - live->view->seconds))));
        last = next;
    }
}

/* Hatches what would be newly wet or much deeper, and fades what would dry up. */
static void add_preview(const Sheet *now, const Sheet *after, Cell cell)
{
    const int index = board_index(now->board, cell);
    const bool dries = is_wet(now, index) && !is_wet(after, index);
    if (!dries && !(is_wet(after, index) &&
                    (!is_wet(now, index) || after->surfaces[index] > now->surfaces[index] + SAME_POOL)))
        return;
    LiveVertex *quad = add_surface(dries ? now : after, LAYER_PREVIEW, cell);
    for (int i = 0; i < 4; i++) {
        quad[i].place.z =
            max_float(quad[i].place.z, island_z(now->live->island, now->surfaces[index]) + 0.01F);
        quad[i].colour.b = dries ? 255 : 0;
        quad[i].shape[2] *= dries ? 0 : 1;
        quad[i].shape[3] *= dries ? 0 : 1;
    }
}

void live_add_water(Live *live)
{
    const Board *board = live->view->board;
    Sheet now, after;
    sheet_init(&now, live, live->view->water);
    if (live->view->preview)
        sheet_init(&after, live, live->view->preview);
    for (int n = 0; n < board->width * board->height; n++) {
        const Cell cell = board_cell_in_order(board, live->projection, n);
        const int index = board_index(board, cell);
        if (is_wet(&now, index))
            add_surface(&now, LAYER_POOLS, cell);
        else if (live->projection->unit >= SPRAY_UNIT)
            add_trickle(&now, cell);
        for (int way = 0; way < 4; way++)
            if (falls_towards(&now, index, way))
                add_fall(&now, cell, way);
        if (live->view->preview)
            add_preview(&now, &after, cell);
    }
}
