/* Colours the isle's sites for one frame, and lists them as boxes with their trees, huts and boats. */
#include "base/maths.h"
#include "base/memory.h"
#include "headwaters/draw/setting.h"
#include "headwaters/map/isle_stage.h"
#include "land/boxes/patterns.h"
#include "land/boxes/props.h"

#include <string.h>

typedef struct {
    uint32_t bank, low, high, leaves[2], roof;
    const Part *trees[2];
    float woods, flowers; /* the chance of each at a site; for trees, where they are thickest */
} Region;

// clang-format off
static const Region REGIONS[BIOME_COUNT] = {
    /*                  bank      low       high       leaves               roof      trees                              woods  flowers */
    [BIOME_MEADOW]   = {0x6cbc58, 0x8cca5c, 0xc8e078, {0x3a9050, 0x58a040}, 0xe2573f, {broadleaf_parts, conifer_parts},   0.30F, 0.08F},
    [BIOME_TROPICS]  = {0xf0e0a0, 0x30b884, 0x78d880, {0x0e8060, 0x2c9c48}, 0xe0b060, {palm_parts, palm_parts},           0.34F, 0.05F},
    [BIOME_DESERT]   = {0x98c468, 0xf8cc84, 0xe88850, {0x2c9064, 0x58a858}, 0xd8483c, {cactus_parts, cactus_parts},       0.12F, 0.01F},
    [BIOME_HIGHLAND] = {0xc4dcec, 0xe4eefc, 0xffffff, {0x1c6864, 0x348878}, 0xb84a48, {conifer_parts, conifer_parts},     0.30F, 0},
    [BIOME_AUTUMN]   = {0xa8b450, 0xd8b850, 0xe89c48, {0xb03c20, 0xc87818}, 0x905048, {broadleaf_parts, broadleaf_parts}, 0.36F, 0.03F},
    [BIOME_BLOSSOM]  = {0x70c878, 0x9ce088, 0xe8f4c0, {0xc06088, 0xc48ca0}, 0x6878b8, {broadleaf_parts, broadleaf_parts}, 0.36F, 0.14F},
};
// clang-format on

static const uint32_t SAND = 0xf8e6bc, DRY_BED = 0x645c64, RIVER = 0x28a8ec, RIVER_EDGE = 0x60d0f4,
                      SHALLOWS = 0x84e8d8, OPEN_SEA = 0x2c9cc8, GRAY_SHALLOWS = 0x9ca4b0, GRAY_SEA = 0x687484,
                      FOAM = 0xffffff, GLOW = 0xfff8d0, PETALS[] = {0xff6f9c, 0xffe060, 0xffffff};

static const float SHALLOWS_WIDTH = 5, FRONT_WIDTH = 0.3F; /* in boxes; as a share of a valley */
static const float BAR_GONE = 0.08F, FLOOD_FRONT = 7;      /* as IsleView.sea; in boxes */

typedef struct {
    BoxList *boxes;
    const Isle *isle;
    const IsleView *view;
    float seconds;
    float flood; /* how far from the mouth the sea is in colour, in boxes */
} Painter;

static vec3s mix(vec3s from, uint32_t to, float share)
{
    return glms_vec3_lerp(from, hex_colour(to), clamp_float(share, 0, 1));
}

static Rgb to_rgb(vec3s colour)
{
    return (Rgb){to_byte(colour.r), to_byte(colour.g), to_byte(colour.b)};
}

/* How much of its colour a site of land has, from 0 to 1. */
static float life_of(const Painter *painter, const Site *site)
{
    const float front = painter->view->valleys[site->valley] * (1 + FRONT_WIDTH);
    return clamp_float((front - site->from_stop) / FRONT_WIDTH, 0, 1);
}

static float flood_over(const Painter *painter, const Site *site)
{
    return clamp_float((painter->flood - site->from_mouth) / FLOOD_FRONT, 0, 1);
}

/* Grays a box by the life that it lacks. It glows while the colour passes over it. */
static void fade(Box *box, float life)
{
    const vec3s own = glms_vec3_divs((vec3s){{box->colour.r, box->colour.g, box->colour.b}}, 255);
    const float gray = 0.2F + 0.66F * glms_vec3_dot(own, (vec3s){{0.3F, 0.59F, 0.11F}});
    box->colour = to_rgb(mix(glms_vec3_lerp(glms_vec3_broadcast(gray), own, life), GLOW, 0.6F * bump(life)));
}

static bool is_water(SiteKind kind)
{
    return kind != SITE_LAND && kind != SITE_BEACH;
}

/* Adds the site's own box, lit as the land lights its ground. */
static Box *add_ground(const Painter *painter, Cell cell, float z, vec3s colour)
{
    const Isle *isle = painter->isle;
    const int side = isle->side, i = cell.y * side + cell.x, neighbours[4] = {-1, -side, 1, side};
    const bool is_wet = is_water(isle->sites[i].kind);
    Box *box = box_list_add(painter->boxes, cell.x, cell.y);
    box->top = z;
    box->colour = to_rgb(colour);
    box->facing = ISLE_FACING;
    box->openness = is_wet ? 128 : box_byte(128 * clamp_float(1 - 0.16F * isle->occlusion[i], 0.8F, 1.05F));
    for (int edge = 0; edge < 4; edge++) {
        const float drop = z - isle->z[i + neighbours[edge]];
        const int across = edge % 2 ? 1 : -1,
                  down = edge < 2 ? -side : side; /* to the corner of that number */
        const float *shadow = isle->shadows + i;
        const float shade = (2 * shadow[0] + shadow[across] + shadow[down] + shadow[across + down]) / 5;
        box->sun[edge] = box_byte(255 * (0.58F + 0.6F * (z - shade)));
        box->rims[edge] = (int8_t)(drop > 0 ? 16 : 0);
        if (edge < 2) {
            box->contact[edge] = box_byte(is_wet ? 0 : -400 * drop);
        } else {
            /* The bar sinks, so the side behind it reaches lower than it needs to at first. */
            const float face = isle->sites[i + neighbours[edge]].kind == SITE_BAR ? z : drop;
            box->sides[edge - 2] = box_byte(255 * face * isle->projection.rise);
            box->reach = max_float(box->reach, face);
        }
    }
    return box;
}

/* Stands a model on the last box. */
static void add_prop(const Painter *painter, const Part *parts, uint32_t colour, float size, float life)
{
    BoxList *boxes = painter->boxes;
    const size_t first = boxes->count;
    Placing placing = placing_on(&boxes->items[first - 1]);
    placing.size = size;
    placing.colour = to_rgb(hex_colour(colour));
    parts_add(boxes, parts, &placing);
    for (size_t i = first; i < boxes->count; i++)
        fade(&boxes->items[i], life);
}

/* Trees are stunted until their valley comes back, and flowers open only then. */
static void add_growth(const Painter *painter, const Site *site, Cell cell, float life)
{
    static const Part flower_parts[] = {{.width = 0.3F, .depth = 0.3F, .height = 0.2F}, {.width = 0}};
    const Region *region = &REGIONS[painter->view->biomes[site->valley]];
    const float chance = cell_random(cell, 0), spring = 0.3F * bump(life);
    const int variety = cell_random(cell, 1) < 0.5F;
    if (site->from_bank < 1.3F)
        return;
    if (chance > 0.955F && site->from_bank < 3 && site->patch < 0.5F)
        add_prop(painter, hut_parts, region->roof, 1.3F + spring, life);
    else if (chance < region->woods * (0.06F + smooth_step(0.45F, 0.75F, site->patch)))
        add_prop(painter, region->trees[variety], region->leaves[cell_random(cell, 2) < 0.5F],
                 (1.15F + 0.45F * cell_random(cell, 3)) * lerp(0.72F, 1, life) + spring, life);
    else if (chance > 0.5F && chance < 0.5F + region->flowers && life > 0)
        add_prop(painter, flower_parts, PETALS[(int)(cell_random(cell, 2) * COUNT_OF(PETALS))], life, life);
}

static void add_land(const Painter *painter, const Site *site, Cell cell, float z)
{
    const Region *region = &REGIONS[painter->view->biomes[site->valley]];
    const float life = life_of(painter, site);
    vec3s colour =
        mix(hex_colour(region->low), region->high, (z - site->level - 0.5F) / 3 + 0.5F - site->patch);
    colour = site->kind == SITE_BEACH ? hex_colour(SAND) : mix(colour, region->bank, 1.5F - site->from_bank);
    fade(add_ground(painter, cell, z, glms_vec3_scale(colour, 0.97F + 0.04F * cell_random(cell, 3))), life);
    if (site->kind == SITE_LAND)
        add_growth(painter, site, cell, life);
}

static void add_river(const Painter *painter, const Site *site, Cell cell, float z)
{
    const IsleView *view = painter->view;
    const float start = (float)site->valley, spread = view->valleys[site->valley];
    /* The spring itself never dries. */
    const float front = max_float(max_float(view->flow, -0.1F), spread >= 1  ? INFINITY
                                                                : spread > 0 ? start + 2 * spread
                                                                             : -1);
    if (site->along > front) {
        add_ground(painter, cell, z,
                   glms_vec3_scale(hex_colour(DRY_BED), 0.93F + 0.14F * cell_random(cell, 0)));
        return;
    }
    const float boxes_along = site->along * painter->isle->course.spacing / painter->isle->projection.rise;
    const float ripple =
        bump(boxes_along / RIPPLE_BOXES - 0.8F * painter->seconds + 0.3F * cell_random(cell, 0));
    const vec3s water = mix(hex_colour(RIVER), RIVER_EDGE, 1 + site->from_bank);
    Box *box = add_ground(painter, cell, z, water);
    const float foam = max_float(smooth_step(0.35F, 0, front - site->along), box->reach > 0 ? 0.5F : 0);
    box->colour = to_rgb(mix(water, FOAM, foam + 0.3F * ripple * ripple));
}

static vec3s sea_colour(float flood, float depth)
{
    return glms_vec3_lerp(mix(hex_colour(GRAY_SHALLOWS), GRAY_SEA, depth),
                          mix(hex_colour(SHALLOWS), OPEN_SEA, depth), flood);
}

static void add_afloat(const Painter *painter, Cell cell, float flood)
{
    static const Part wave_parts[] = {{.x = -0.3F, .y = 0.3F, .width = 0.5F, .depth = 0.5F},
                                      {.width = 0.7F, .depth = 0.7F, .height = 0.1F},
                                      {.x = 0.3F, .y = -0.3F, .width = 0.5F, .depth = 0.5F},
                                      {.width = 0}};
    const float chance = cell_random(cell, 1), swell = bump(painter->seconds / 5 + cell_random(cell, 2));
    Placing placing = {.column = cell.x, .row = cell.y, .sun = 255};
    if (chance < 0.003F && flood > 0) {
        placing.z += 0.15F * swell;
        placing.size = 1.9F * flood;
        placing.colour = to_rgb(hex_colour(REGIONS[BIOME_MEADOW].roof));
        parts_add(painter->boxes, boat_parts, &placing);
    } else if (chance > 0.965F && swell > 0.2F) {
        placing.size = 0.8F * swell;
        placing.colour = to_rgb(mix(sea_colour(flood, 1), FOAM, 0.2F));
        parts_add(painter->boxes, wave_parts, &placing);
    }
}

static void add_sea(const Painter *painter, const Site *site, Cell cell)
{
    const float depth = -site->inland / SHALLOWS_WIDTH, flood = flood_over(painter, site);
    /* The open sea is the background, which is gray until the flood has covered all of it. */
    if (depth < 1 || (flood > 0 && painter->view->sea < 1)) {
        const float crest = bump(depth * 1.3F + painter->seconds / 4.5F + 0.4F * site->patch);
        const float surf = (0.5F * crest * crest + (depth < 0.16F ? 0.35F : 0)) * smooth_step(0.8F, 0, depth);
        Box *box =
            add_ground(painter, cell, 0, mix(sea_colour(flood, depth), FOAM, surf + 0.75F * bump(flood)));
        memset(box->sun, 255, sizeof box->sun); /* a shadow would be cut off where the boxes end */
    }
    if (depth > 0.8F)
        add_afloat(painter, cell, flood);
}

static void add_bar(const Painter *painter, const Site *site, Cell cell, float z)
{
    const float left = 1 - painter->view->sea / BAR_GONE * (1 + cell_random(cell, 0));
    if (left > 0) {
        fade(add_ground(painter, cell, 3 * z * left, hex_colour(SAND)), life_of(painter, site));
        return;
    }
    const float churn = bump(site->inland / 3 + 0.8F * painter->seconds + 0.4F * cell_random(cell, 0));
    add_ground(painter, cell, 0,
               mix(mix(hex_colour(SHALLOWS), RIVER, site->inland / 3), FOAM, 0.4F * churn + 1 + left / 4));
}

/* Where the bar was, the river bursts out in a fountain of drops and petals. */
static void add_spray(const Painter *painter, Cell cell)
{
    enum { DROPS = 12 };
    static const Part drop_parts[] = {{.width = 1, .depth = 1, .height = 0.8F}, {.width = 0}};
    Random random = {hash_cell(cell.x, cell.y)};
    for (int drop = 0; drop < DROPS; drop++) {
        const float age = (painter->view->sea - 0.4F * random_unit(&random)) / 0.45F,
                    angle = 2 * GLM_PIf * random_unit(&random), speed = 4 + 9 * random_unit(&random);
        if (age <= 0 || age >= 1)
            continue;
        const vec2s place = {{(float)cell.x + 0.7F * speed * age * cosf(angle),
                              (float)cell.y + 0.7F * speed * age * sinf(angle)}};
        const Placing placing = {
            .column = (int)place.x,
            .row = (int)place.y,
            .shift = {{fraction(place.x), fraction(place.y)}},
            .z = 4 * speed * age * (1 - age),
            .size = 0.75F * (1 - age * age),
            .colour = to_rgb(hex_colour(drop % 2 ? RIVER_EDGE : PETALS[drop % COUNT_OF(PETALS)])),
            .sun = 255};
        parts_add(painter->boxes, drop_parts, &placing);
    }
}

Rgba isle_list_boxes(BoxList *boxes, const Isle *isle, const IsleView *view, double seconds)
{
    const Painter painter = {boxes, isle, view, (float)fmod(seconds, 3600),
                             view->sea * view->sea * (isle->farthest_from_mouth + FLOOD_FRONT + 1)};
    boxes->count = 0;
    for (Cell cell = {.y = 1}; cell.y < isle->side - 1; cell.y++) {
        for (cell.x = 1; cell.x < isle->side - 1; cell.x++) {
            const Site *site = &isle->sites[cell.y * isle->side + cell.x];
            const float z = isle->z[cell.y * isle->side + cell.x];
            if (site->kind == SITE_SEA)
                add_sea(&painter, site, cell);
            else if (site->kind == SITE_RIVER)
                add_river(&painter, site, cell, z);
            else if (site->kind == SITE_BAR)
                add_bar(&painter, site, cell, z);
            else if (site->kind != SITE_UNSEEN)
                add_land(&painter, site, cell, z);
        }
    }
    for (int i = 0; view->sea > 0 && view->sea < 1 && i < isle->side * isle->side; i++)
        if (isle->sites[i].kind == SITE_BAR)
            add_spray(&painter, (Cell){i % isle->side, i / isle->side});
    const Rgb sea = to_rgb(sea_colour(view->sea < 1 ? 0.0F : 1.0F, 1));
    return (Rgba){sea.r, sea.g, sea.b, 255};
}
