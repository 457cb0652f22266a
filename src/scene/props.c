#include "scene/props.h"

#include "base/maths.h"
#include "base/random.h"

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
enum { CLUMP_CELLS = 5 };

/* In box widths, at full size. */
typedef struct {
    float width, bottom, height;
    float brightness; /* 0 for the trunk */
    bool pointed;
} Part;

static const Part conifer[] = {
    {0.16F, 0, 0.35F, 0, false},
    {0.8F, 0.28F, 1.05F, 0.95F, true},
    {0.58F, 0.8F, 0.95F, 1.12F, true},
    {.width = 0},
};
static const Part broadleaf[] = {
    {0.16F, 0, 0.45F, 0, false},
    {0.66F, 0.42F, 0.5F, 1.3F, false},
    {0.42F, 0.92F, 0.2F, 1.45F, false},
    {.width = 0},
};
static const Part boulder[] = {
    {0.44F, 0, 0.24F, 0.95F, false}, {0.26F, 0.24F, 0.12F, 1.08F, false}, {.width = 0}};

float props_growth(const View *view, const Colouring *colouring, const Lattice *lattice)
{
    const bool belong = colouring_is_biome(colouring) && lattice->level == 0 && !view->scenery.contours;
    return belong ? smooth_step(VANISHED_SPAN, FULL_SIZE_SPAN, camera_span(&view->camera)) : 0;
}

static uint8_t scaled(uint8_t channel, float factor)
{
    return (uint8_t)min_float((float)channel * factor, 255);
}

static void add_parts(BoxList *boxes, const Part *parts, Rgba colour, float size, float shade)
{
    Box *shaded = &boxes->items[boxes->count - 1];
    const Box ground = *shaded;
    for (int corner = 0; corner < 4; corner++)
        shaded->sun[corner] = scaled(ground.sun[corner], 1 - min_float(size * parts[1].height, 0.6F));

    for (const Part *part = parts; part->width > 0; part++) {
        const float brightness = part->brightness * shade;
        Box *box = box_list_add(boxes, ground.column, ground.row);
        box->top = ground.top + (part->bottom + part->height) * size;
        box->reach = part->height * size;
        box->colour = brightness > 0 ? (Rgb){scaled(colour.r, brightness), scaled(colour.g, brightness),
                                             scaled(colour.b, brightness)}
                                     : (Rgb){128, 90, 60};
        box->flags = BOX_PROP | (part->pointed ? BOX_SPIRE : 0);
        box->size = scaled(255, part->width * size);
        box->sides[0] = box->sides[1] = 255;
        box->facing = box->openness = 128;
        memset(box->sun, ground.sun[3], sizeof box->sun);
    }
}

/* Props grow as they slide in over the slab's edge, and make way for the explorer. */
static float room_at(const Lattice *lattice, const View *view, int column, int row)
{
    const float from_far = min_float((float)column - lattice->low.x, (float)row - lattice->low.y);
    const float from_near = min_float(lattice->high.x - (float)column, lattice->high.y - (float)row) - 1;
    float room = clamp_float(min_float(from_far, from_near), 0, 1);
    for (int i = 0; i < view->decor.figure_count; i++) {
        const Figure *figure = &view->decor.figures[i];
        if (figure->kind != FIGURE_EXPLORER)
            continue;
        const vec2s place = lattice_place(lattice, figure->cell.x + 0.5, figure->cell.y + 0.5);
        const float distance = hypotf((float)column + 0.5F - place.x, (float)row + 0.5F - place.y);
        room *= smooth_step(CLEARING_RADIUS, CLEARING_EDGE, distance);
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

void props_add(Grid *grid, const View *view, const Colouring *colouring, int column, int row, float growth)
{
    const LitGround *lit = &grid->ground;
    const ptrdiff_t i = lit_ground_index(lit, column, row);
    const Cell cell = lit_ground_cell(lit, column, row);
    Random random = {hash_cell(cell.x, cell.y)};
    const float chance = random_unit(&random);
    const bool wet = lit->surfaces[i].water || (lit->rivers && lit->rivers[i].cover > 0);
    if (wet || (chance > DENSEST_WOODS && chance < BOULDER_FROM))
        return;

    const float size =
        growth * room_at(&grid->lattice, view, column, row) * (0.75F + 0.4F * random_unit(&random));
    const float shade = 0.88F + 0.24F * random_unit(&random);
    if (size < SMALLEST_DRAWN)
        return;

    /* A palette's alpha thins its woods. */
    const Palette *biome = colouring->biome;
    const float altitude = colouring_altitude(colouring, lit->surfaces[i].height);
    if (chance < woods_at(cell, altitude, lit->shading[i].slope) * (float)biome->tree.a / 255) {
        const bool is_low = altitude < BROADLEAF_LINE + MIXED_BELT * random_unit(&random);
        add_parts(&grid->boxes, is_low ? broadleaf : conifer, biome->tree, size, shade);
    } else if (chance >= BOULDER_FROM && biome->rock.a > 0 && altitude < BOULDER_LINE) {
        add_parts(&grid->boxes, boulder, biome->rock, size, shade);
    }
}
