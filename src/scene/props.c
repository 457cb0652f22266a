#include "scene/props.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "scene/prop_shapes.h"

#include <string.h>

/* Each cell draws one random number: the lowest may be trees, and the highest are boulders. */
static const float DENSEST_WOODS = 0.3F, BOULDER_FROM = 0.988F;

/* Altitudes, from 0 at the shore to 100 on the summits. Woods thin out between each pair. */
static const float WOODS_START = 4, WOODS_FULL = 12, WOODS_THIN = 44, TREE_LINE = 60, BOULDER_LINE = 80;
static const float BROADLEAF_LINE = 8, MIXED_BELT = 18;

static const float WOODED_SLOPE = 0.55F, BARE_SLOPE = 0.9F;  /* rise over run */
static const float FULL_SIZE_SPAN = 70, VANISHED_SPAN = 110; /* cells across the view */
static const float CLEARING_RADIUS = 2, CLEARING_EDGE = 7;   /* boxes from the explorer */
static const float SMALLEST_DRAWN = 0.05F;
static const float RIVERSIDE = 10; /* the altitude under which a desert has palms */
static const float HUT_CHANCE = 0.24F, BUILDING_SLOPE = 0.35F, BOAT_CHANCE = 0.003F, BOAT_OFFSHORE = 2.5F;
enum { CLUMP_CELLS = 5, HAMLET_CELLS = 7, PLACES_A_HAMLET = 11 };

float props_growth(const View *view, const Colouring *colouring, const Lattice *lattice)
{
    const bool belong = colouring_is_biome(colouring) && lattice->level == 0 && !view->scenery.contours;
    return belong ? smooth_step(VANISHED_SPAN, FULL_SIZE_SPAN, camera_span(&view->camera)) : 0;
}

static void stand(BoxList *boxes, const Part *parts, Rgb colour, float size, float shadow)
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

/* Props grow as they slide in over the slab's edge, and make way for figures. */
static float room_at(const Lattice *lattice, const View *view, int column, int row)
{
    const float from_far = min_float((float)column - lattice->low.x, (float)row - lattice->low.y);
    const float from_near = min_float(lattice->high.x - (float)column, lattice->high.y - (float)row) - 1;
    float room = clamp_float(min_float(from_far, from_near), 0, 1);
    for (int i = 0; i < view->decor.figure_count; i++) {
        const Figure *figure = &view->decor.figures[i];
        const vec2s place = lattice_place(lattice, figure->cell.x + 0.5, figure->cell.y + 0.5);
        const float distance = hypotf((float)column + 0.5F - place.x, (float)row + 0.5F - place.y);
        room *= smooth_step(CLEARING_RADIUS,
                            figure->kind == FIGURE_EXPLORER ? CLEARING_EDGE : CLEARING_RADIUS + 1, distance);
    }
    return room;
}

/* The chance of a tree. Woods gather in clumps, on gentle ground below the tree line. */
static float woods_at(Cell cell, float altitude, float slope)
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
        hash_cell(cell.x / HAMLET_CELLS, -1 - cell.y / HAMLET_CELLS) % PLACES_A_HAMLET == 0;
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
    const float room = growth * room_at(&grid->lattice, view, column, row);
    const float size = room * (0.75F + 0.4F * random_unit(&random)),
                shade = 0.88F + 0.24F * random_unit(&random);
    if (size < SMALLEST_DRAWN)
        return;

    const float altitude = colouring_altitude(colouring, lit->surfaces[i].height),
                slope = lit->shading[i].slope;
    const Rgb paint = roofs[(unsigned)(cell.x + 2 * cell.y) % COUNT_OF(roofs)];
    if (lit->surfaces[i].water)
        stand(&grid->boxes, boat_parts, paint, 1.3F * room, 0);
    else if (biome->props & PROP_HUTS && has_hut(cell, chance, altitude, slope))
        stand(&grid->boxes, hut_parts, biome->props & PROP_PALMS ? thatch : paint, room, 0.5F);
    else if (chance <
             woods_at(cell, altitude, slope) * (float)biome->tree.a / 255) /* its alpha thins the woods */
        stand(&grid->boxes, tree_for(biome, altitude, &random), shade_of(biome->tree, shade), size, 0.5F);
    else if (chance >= BOULDER_FROM && biome->rock.a > 0 && altitude < BOULDER_LINE)
        stand(&grid->boxes, boulder_parts, shade_of(biome->rock, shade), size, 0.1F);
}
