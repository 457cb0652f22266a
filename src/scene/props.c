#include "scene/props.h"

#include "base/maths.h"
#include "base/random.h"

#include <string.h>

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

float props_growth(const Game *game, const Colouring *colouring, const Lattice *lattice)
{
    const bool belong = colouring_is_biome(colouring) && lattice->level == 0 && !game->scenery.contours;
    return belong ? smooth_step(110, 70, camera_span(&game->camera)) : 0;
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
static float room_at(const Lattice *lattice, const Game *game, int column, int row)
{
    const float from_far = min_float((float)column - lattice->low.x, (float)row - lattice->low.y);
    const float from_near = min_float(lattice->high.x - (float)column, lattice->high.y - (float)row) - 1;
    const float room = clamp_float(min_float(from_far, from_near), 0, 1);
    if (game->mode != MODE_ROUND)
        return room;
    const vec2s place = lattice_place(lattice, game->round.at.x + 0.5, game->round.at.y + 0.5);
    return room * smooth_step(2, 7, hypotf((float)column + 0.5F - place.x, (float)row + 0.5F - place.y));
}

void props_add(Grid *grid, const Game *game, const Colouring *colouring, int column, int row, float growth)
{
    const ptrdiff_t i = lit_ground_index(&grid->ground, column, row);
    const Cell cell = lit_ground_cell(&grid->ground, column, row);
    Random random = {hash_cell(cell.x, cell.y)};
    const float chance = random_unit(&random);
    if (grid->ground.surfaces[i].water || (chance > 0.3F && chance < 0.988F))
        return;

    const float altitude = colouring_altitude(colouring, grid->ground.surfaces[i].height);
    const float size =
        growth * room_at(&grid->lattice, game, column, row) * (0.75F + 0.4F * random_unit(&random));
    const float shade = 0.88F + 0.24F * random_unit(&random);
    /* Woods gather in clumps, on gentle ground below the tree line. A palette's alpha thins them. */
    const float clump = (float)(hash_cell((cell.x + cell.y / 2) / 5, cell.y / 5) & 0xff) / 255;
    const float woods = 0.3F * (0.08F + clump * clump) * smooth_step(4, 12, altitude) *
                        smooth_step(60, 44, altitude) *
                        smooth_step(0.9F, 0.55F, grid->ground.shading[i].slope);
    const Palette *biome = colouring->biome;
    if (size < 0.05F)
        return;
    if (chance < woods * (float)biome->tree.a / 255)
        add_parts(&grid->boxes, altitude < 8 + 18 * random_unit(&random) ? broadleaf : conifer, biome->tree,
                  size, shade);
    else if (chance > 0.5F && biome->rock.a > 0 && altitude < 80)
        add_parts(&grid->boxes, boulder, biome->rock, size, shade);
}
