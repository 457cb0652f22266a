/* Turns models into boxes, and scatters a biome's trees, rocks, huts and boats by a hash of each cell. */
#include "land/boxes/props.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <string.h>

Rgb rgb_scaled(Rgb colour, float factor)
{
    return (Rgb){box_byte((float)colour.r * factor), box_byte((float)colour.g * factor),
                 box_byte((float)colour.b * factor)};
}

static int8_t to_shift(float boxes)
{
    return (int8_t)lroundf(clamp_float(boxes * 64, -127, 127));
}

void parts_add(BoxList *boxes, const Part *parts, const Placing *placing)
{
    const float size = placing->size;
    for (const Part *part = parts; part->width > 0; part++) {
        const bool has_colour = part->colour.r || part->colour.g || part->colour.b;
        Box *box = box_list_add(boxes, placing->column, placing->row);
        box->top = placing->z + (part->bottom + part->height) * size;
        box->reach = part->height * size;
        box->colour = rgb_scaled(has_colour ? part->colour : placing->colour,
                                 part->lightness > 0 ? part->lightness : 1);
        box->flags = (uint8_t)(BOX_PROP | placing->flags | (part->pointed ? BOX_SPIRE : 0));
        box->shift[0] = to_shift(placing->shift.x + part->x * size);
        box->shift[1] = to_shift(placing->shift.y + part->y * size);
        box->size[0] = box_byte(128 * part->width * size);
        box->size[1] = box_byte(128 * part->depth * size);
        box->sides[0] = box->sides[1] = 255;
        box->facing = box->openness = 128;
        memset(box->sun, placing->sun, sizeof box->sun);
    }
}

/* Models. */

// clang-format off
#define WOOD    {128, 90, 60}
#define OWN     {0, 0, 0}
#define PLASTER {250, 240, 220}
#define END     {.width = 0}

/*    x       y      width  depth  bottom height colour          lightness pointed */
const Part conifer_parts[] = {
    { 0,      0,     0.16F, 0.16F, 0,     0.35F, WOOD,           1,        false},
    { 0,      0,     0.8F,  0.8F,  0.28F, 1.05F, OWN,            0.95F,    true},
    { 0,      0,     0.58F, 0.58F, 0.8F,  0.95F, OWN,            1.12F,    true},
    END,
};
const Part broadleaf_parts[] = {
    { 0,      0,     0.16F, 0.16F, 0,     0.45F, WOOD,           1,        false},
    { 0,      0,     0.66F, 0.66F, 0.42F, 0.5F,  OWN,            1.3F,     false},
    { 0,      0,     0.42F, 0.42F, 0.92F, 0.2F,  OWN,            1.45F,    false},
    END,
};
const Part palm_parts[] = {
    { 0,      0,     0.15F, 0.15F, 0,     0.7F,  WOOD,           1.25F,    false},
    {-0.46F, -0.05F, 0.26F, 0.24F, 1.08F, 0.2F,  OWN,            1.05F,    false},
    { 0.06F, -0.57F, 0.24F, 0.26F, 1.08F, 0.2F,  OWN,            1.05F,    false},
    { 0.06F, -0.05F, 0.13F, 0.13F, 0.7F,  0.6F,  WOOD,           1.35F,    false},
    { 0.06F, -0.05F, 0.95F, 0.26F, 1.27F, 0.09F, OWN,            1.3F,     false},
    { 0.06F, -0.05F, 0.26F, 0.95F, 1.29F, 0.09F, OWN,            1.45F,    false},
    { 0.6F,  -0.05F, 0.2F,  0.24F, 1.08F, 0.22F, OWN,            1.2F,     false},
    { 0.06F,  0.49F, 0.24F, 0.2F,  1.08F, 0.22F, OWN,            1.3F,     false},
    END,
};
const Part cactus_parts[] = {
    {-0.27F,  0,     0.15F, 0.15F, 0.55F, 0.45F, OWN,            1.05F,    false},
    {-0.16F,  0,     0.14F, 0.15F, 0.55F, 0.12F, OWN,            1.05F,    false},
    { 0,      0,     0.22F, 0.22F, 0,     1.25F, OWN,            1.15F,    false},
    { 0.17F,  0,     0.14F, 0.15F, 0.36F, 0.12F, OWN,            1.1F,     false},
    { 0.29F,  0,     0.15F, 0.15F, 0.36F, 0.48F, OWN,            1.2F,     false},
    END,
};
static const Part boulder_parts[] = {
    { 0,      0,     0.44F, 0.44F, 0,     0.24F, OWN,            0.95F,    false},
    { 0,      0,     0.26F, 0.26F, 0.24F, 0.12F, OWN,            1.08F,    false},
    END,
};
const Part hut_parts[] = {
    { 0,      0,     0.86F, 0.72F, 0,     0.56F, PLASTER,        1,        false},
    { 0,      0.36F, 0.2F,  0.03F, 0,     0.36F, WOOD,           0.8F,     false},
    { 0.43F,  0,     0.03F, 0.2F,  0.22F, 0.18F, {255, 214, 96}, 1,        false},
    { 0,      0,     1.02F, 0.92F, 0.54F, 0.13F, OWN,            0.9F,     false},
    { 0,      0,     1.02F, 0.56F, 0.67F, 0.14F, OWN,            1,        false},
    { 0,      0,     1.02F, 0.22F, 0.81F, 0.13F, OWN,            1.1F,     false},
    END,
};
const Part boat_parts[] = {
    { 0,      0,     0.96F, 0.42F, 0.02F, 0.2F,  OWN,            1,        false},
    { 0,      0,     0.8F,  0.28F, 0.22F, 0.01F, WOOD,           1.5F,     false},
    {-0.12F,  0,     0.5F,  0.04F, 0.34F, 0.36F, PLASTER,        1.1F,     false},
    {-0.04F,  0,     0.34F, 0.04F, 0.7F,  0.3F,  PLASTER,        1.1F,     false},
    { 0.05F,  0,     0.17F, 0.04F, 1,     0.22F, PLASTER,        1.1F,     false},
    { 0.17F,  0,     0.06F, 0.06F, 0.22F, 1.1F,  WOOD,           1,        false},
    END,
};
// clang-format on

/* Scattering. */

/* Each cell draws one random number: low ones may give a tree, and the highest give a boulder. */
static const float DENSEST_WOODS = 0.3F, BOULDER_FROM = 0.988F;

/* Altitudes, from 0 at the shore to 100 on the summits. Woods fade in over the first two, and out over the
 * next two. */
static const float WOODS_START = 4, WOODS_FULL = 12, WOODS_THIN = 44, TREE_LINE = 60, BOULDER_LINE = 80;
static const float BROADLEAF_LINE = 8, MIXED_BELT = 18;

static const float WOODED_SLOPE = 0.55F, BARE_SLOPE = 0.9F;  /* rise over run */
static const float FULL_SIZE_SPAN = 70, VANISHED_SPAN = 110; /* cells across the view */
static const float CLEARING_RADIUS = 2;                      /* boxes from a marker */
static const float SMALLEST_DRAWN = 0.05F;
static const float RIVERSIDE = 10; /* the altitude under which a desert has palms */
static const float HUT_CHANCE = 0.24F, BUILDING_SLOPE = 0.35F, BOAT_CHANCE = 0.003F, BOAT_OFFSHORE = 2.5F;
enum { CLUMP_CELLS = 5, HAMLET_CELLS = 7, SQUARES_PER_HAMLET = 11 };

float props_growth(const View *view, const Colouring *colouring, const Lattice *lattice)
{
    const bool shown = colouring_is_biome(colouring) && lattice->level == 0 && !view->scenery.contours;
    return shown ? smooth_step(VANISHED_SPAN, FULL_SIZE_SPAN, camera_span(&view->camera)) : 0;
}

/* Stands a model on the last box in the list, and darkens that box by `shadow`. */
static void add_on_last_box(BoxList *boxes, const Part *parts, Rgb colour, float size, float shadow)
{
    Box *ground = &boxes->items[boxes->count - 1];
    Placing placing = placing_on(ground);
    placing.size = size;
    placing.colour = colour;
    placing.flags = ground->flags & BOX_WATER;
    ground->facing = (uint8_t)((float)ground->facing * (1 - min_float(shadow * size, 1)));
    parts_add(boxes, parts, &placing);
}

static Rgb shade_of(Rgba colour, float shade)
{
    return rgb_scaled((Rgb){colour.r, colour.g, colour.b}, shade);
}

/* A factor for a prop's size, which shrinks it near the slab's edge and near markers. */
static float size_factor(const Lattice *lattice, const View *view, int column, int row)
{
    const float from_far = min_float((float)column - lattice->low.x, (float)row - lattice->low.y);
    const float from_near = min_float(lattice->high.x - (float)column, lattice->high.y - (float)row) - 1;
    float room = clamp_float(min_float(from_far, from_near), 0, 1);
    for (int i = 0; i < view->decor.marker_count; i++) {
        const Marker *marker = &view->decor.markers[i];
        const vec2s place = lattice_from_map(lattice, marker->cell.x + 0.5, marker->cell.y + 0.5);
        const float distance = hypotf((float)column + 0.5F - place.x, (float)row + 0.5F - place.y);
        room *= smooth_step(CLEARING_RADIUS, marker->clearing, distance);
    }
    return room;
}

/* The chance of a tree. Woods gather in clumps, on gentle ground below the tree line. */
static float tree_chance(Cell cell, float altitude, float slope)
{
    /* Shearing the clumps' grid keeps them from looking square. */
    const float clump =
        (float)(hash_cell((cell.x + cell.y / 2) / CLUMP_CELLS, cell.y / CLUMP_CELLS) & 0xff) / 255;
    const float between_clumps = 0.08F;
    return DENSEST_WOODS * (between_clumps + clump * clump) * smooth_step(WOODS_START, WOODS_FULL, altitude) *
           smooth_step(TREE_LINE, WOODS_THIN, altitude) * smooth_step(BARE_SLOPE, WOODED_SLOPE, slope);
}

static const Part *tree_for(const Palette *biome, float altitude, Random *random)
{
    if (biome->props & PROP_CACTI)
        return altitude > RIVERSIDE ? cactus_parts : palm_parts;
    const bool is_low = altitude < BROADLEAF_LINE + MIXED_BELT * random_unit(random);
    if (biome->props & PROP_PALMS)
        return is_low ? palm_parts : broadleaf_parts;
    return is_low ? broadleaf_parts : conifer_parts;
}

/* Huts gather in hamlets, on level lowland. */
static bool has_hut(Cell cell, float chance, float altitude, float slope)
{
    const bool in_hamlet =
        hash_cell(cell.x / HAMLET_CELLS, -1 - cell.y / HAMLET_CELLS) % SQUARES_PER_HAMLET == 0;
    return in_hamlet && chance < HUT_CHANCE && (cell.x + cell.y) % 2 == 0 && slope < BUILDING_SLOPE &&
           altitude > WOODS_START && altitude < WOODS_THIN;
}

void props_add(Grid *grid, const View *view, const Colouring *colouring, int column, int row, float growth)
{
    static const Rgb roofs[] = {{206, 84, 60}, {222, 120, 66}, {176, 70, 62}}, thatch = {214, 172, 96};
    const LitGround *lit = &grid->ground;
    const ptrdiff_t i = lit_ground_index(lit, column, row);
    const Cell cell = lit_ground_cell(lit, column, row);
    Random random = {hash_cell(cell.x, cell.y)};
    const float chance = random_unit(&random);
    if ((lit->rivers && lit->rivers[i].cover > 0) || (chance > DENSEST_WOODS && chance < BOULDER_FROM))
        return;

    const Palette *biome = colouring->biome;
    const bool afloat = chance < BOAT_CHANCE && biome->props & PROP_BOATS && lit->offshore[i] > BOAT_OFFSHORE;
    if (lit->surfaces[i].water && (!afloat || lit->surfaces[i].missing))
        return;
    const float room = growth * size_factor(&grid->lattice, view, column, row);
    const float size = room * (0.75F + 0.4F * random_unit(&random)),
                shade = 0.88F + 0.24F * random_unit(&random);
    if (size < SMALLEST_DRAWN)
        return;

    const float altitude = colouring_altitude(colouring, lit->surfaces[i].height),
                slope = lit->shading[i].slope;
    const Rgb paint = roofs[(unsigned)(cell.x + 2 * cell.y) % COUNT_OF(roofs)];
    if (lit->surfaces[i].water)
        add_on_last_box(&grid->boxes, boat_parts, paint, 1.3F * room, 0);
    else if (biome->props & PROP_HUTS && has_hut(cell, chance, altitude, slope))
        add_on_last_box(&grid->boxes, hut_parts, biome->props & PROP_PALMS ? thatch : paint, room, 0.5F);
    else if (chance <
             tree_chance(cell, altitude, slope) * (float)biome->tree.a / 255) /* its alpha thins the woods */
        add_on_last_box(&grid->boxes, tree_for(biome, altitude, &random), shade_of(biome->tree, shade), size,
                        0.5F);
    else if (chance >= BOULDER_FROM && biome->rock.a > 0 && altitude < BOULDER_LINE)
        add_on_last_box(&grid->boxes, boulder_parts, shade_of(biome->rock, shade), size, 0.1F);
}
