#include "scene/life.h"

#include "base/maths.h"
#include "base/random.h"
#include "scene/parts.h"
#include "scene/skylife.h"

static const float CLOUD_CELLS = 13, CLOUD_SHADE = 0.5F;
static const double WIND_EAST = 0.55, WIND_SOUTH = -0.3; /* cells a second */
static const float SURF_REACH = 4.2F, WAVE_BOXES = 3.6F;
static const double WAVE_SECONDS = 4.5, SWELL_SECONDS = 3.7, RIPPLE_SECONDS = 1.5, GLINT_SECONDS = 5.3;
static const float GLINT_SHARE = 0.22F, GLINT_LIFE = 0.16F; /* of the water's boxes; of their cycle */

typedef struct {
    const View *view;
    const LitGround *lit;
    BoxList *boxes;
    float strength;
    float wave, swell, ripple, glint; /* each clock's phase, from 0 to 1 */
} Life;

static float fraction(float value)
{
    return value - floorf(value);
}

/* A smooth bump, 0 at whole numbers and 1 between them. */
static float bump(float phase)
{
    const float share = fraction(phase), arch = 4 * share * (1 - share);
    return arch * arch;
}

static float luck_of(Cell cell, int which)
{
    return (float)(hash_cell(cell.x, cell.y) >> (16 * which) & 0xffff) / 0x10000;
}

static float value_noise(double x, double y)
{
    const Cell corner = {(int)floor(x), (int)floor(y)};
    const float across = smooth_step(0, 1, (float)(x - corner.x)),
                down = smooth_step(0, 1, (float)(y - corner.y));
    return lerp(lerp(luck_of(corner, 0), luck_of((Cell){corner.x + 1, corner.y}, 0), across),
                lerp(luck_of((Cell){corner.x, corner.y + 1}, 0),
                     luck_of((Cell){corner.x + 1, corner.y + 1}, 0), across),
                down);
}

static float cloud_over(const Life *life, Cell cell)
{
    const double seconds = life->view->life_seconds;
    const double x = (cell.x - WIND_EAST * seconds) / CLOUD_CELLS,
                 y = (cell.y - WIND_SOUTH * seconds) / CLOUD_CELLS;
    return life->strength *
           smooth_step(0.58F, 0.76F, 0.75F * value_noise(x, y) + 0.25F * value_noise(2.7 * y, 2.7 * x));
}

static void whiten(Box *box, float amount)
{
    const Rgb own = box->colour;
    box->colour = (Rgb){(uint8_t)lerp(own.r, 250, amount), (uint8_t)lerp(own.g, 253, amount),
                        (uint8_t)lerp(own.b, 255, amount)};
}

static void add_glint(const Life *life, const Box *water, Cell cell, float cloud)
{
    const float age = fraction(life->glint + luck_of(cell, 1)) / GLINT_LIFE;
    if (age >= 1 || luck_of(cell, 2) > GLINT_SHARE)
        return;
    static const Part glint[] = {{.width = 0.44F, .depth = 0.13F, .height = 0.01F, .colour = {255, 255, 255}},
                                 {.width = 0}};
    Placing placing = placing_on(water);
    placing.size = bump(age) * life->strength * (1 - cloud);
    placing.shift = (vec2s){{0.3F * (luck_of(cell, 3) - 0.5F), 0.4F * (age - 0.5F)}};
    if (placing.size > 0.2F)
        parts_add(life->boxes, glint, &placing);
}

/* Lines of foam run in over the shallows, and break on the shore. */
static void stir_water(const Life *life, Box *box, Cell cell, float offshore)
{
    const float stagger = 0.5F * bump((float)(cell.x - cell.y) / 37) + 0.08F * luck_of(cell, 0);
    const float crest = bump(offshore / WAVE_BOXES + life->wave + stagger);
    const float surf = crest * crest * smooth_step(SURF_REACH, 0.5F, offshore);
    whiten(box, life->strength * (0.46F * surf + 0.035F * bump(life->swell + luck_of(cell, 0))));
    for (int edge = 0; edge < 4; edge++)
        if (box->rims[edge] > 0)
            box->rims[edge] = (int8_t)((float)box->rims[edge] * (1 - 0.55F * life->strength * (1 - crest)));
}

static void stir_river(const Life *life, Box *box, Cell cell, const RiverSpot *spot)
{
    const float crest = bump(spot->phase - life->ripple + 0.25F * luck_of(cell, 0));
    const float churn = bump(2 * (spot->phase - life->ripple) + luck_of(cell, 1));
    whiten(box, life->strength * spot->cover * (0.2F * crest * crest + 0.55F * spot->foam * churn));
}

static float phase_of(const View *view, double period)
{
    return (float)(fmod(view->life_seconds, period) / period);
}

const BoxList *life_animate(Grid *grid, const View *view)
{
    if (view_life_strength(view) == 0 || grid->lattice.level > 0)
        return &grid->boxes;
    const Life life = {view,
                       &grid->ground,
                       &grid->lively,
                       view_life_strength(view),
                       phase_of(view, WAVE_SECONDS),
                       phase_of(view, SWELL_SECONDS),
                       phase_of(view, RIPPLE_SECONDS),
                       phase_of(view, GLINT_SECONDS)};
    const Palette *palette = view_palette(view);
    const bool shows_data =
        view->drape || !palette || palette->axis != AXIS_SHORE; /* which a shadow would falsify */
    life.boxes->count = 0;
    float cloud = 0;
    for (const Box *still = grid->boxes.items; still < grid->boxes.items + grid->boxes.count; still++) {
        const ptrdiff_t i = lit_ground_index(life.lit, still->column, still->row);
        const Cell cell = lit_ground_cell(life.lit, still->column, still->row);
        Box *box = box_list_add(life.boxes, 0, 0);
        *box = *still;
        /* A prop follows its ground, and shares its cloud. */
        if (!(box->flags & BOX_PROP) && !shows_data)
            cloud = cloud_over(&life, lattice_cell(&grid->lattice, box->column, box->row));
        box->facing = (uint8_t)((float)box->facing * (1 - CLOUD_SHADE * cloud));

        if (box->flags & BOX_PROP) {
            box->top += box->flags & BOX_WATER ? 0.08F * bump(life.swell + luck_of(cell, 0)) : 0;
        } else if (box->flags & BOX_WATER && !(shows_data && life.lit->surfaces[i].missing)) {
            stir_water(&life, box, cell, life.lit->offshore[i]);
            add_glint(&life, still, cell, cloud);
        } else if (life.lit->rivers && life.lit->rivers[i].cover > 0) {
            stir_river(&life, box, cell, &life.lit->rivers[i]);
        }
    }
    if (!shows_data)
        skylife_add(grid, view, life.strength);
    return life.boxes;
}
