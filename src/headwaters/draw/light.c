/* The island's light, worked out on the processor from its heights. It takes a millisecond or two, where a
 * shadow map would mean drawing every triangle again. Heights here are in texels. */
#include "base/memory.h"
#include "headwaters/draw/model.h"
#include "land/ground/lit_ground.h"

#include <string.h>

static const float LAMP_REACH = 1.55F, FARTHEST_OFFSHORE = 4, DUNE_REACH = 0.36F; /* in cells */
static const float PROP_OCCLUSION = 0.3F; /* cells: a prop darkens the ground as if it were no taller */

typedef struct {
    const IslandModel *model;
    Field field;
    float texels; /* to a cell */
    float *heights, *result, *scratch;
} Lighting;

/* Calls `visit` with each texel within `radius` cells of each fixture of that kind, and its share of that
 * distance. A radius of 0 is the fixture's own. */
static void visit_fixtures(const Lighting *lighting, FixtureKind kind, float radius,
                           void (*visit)(const Lighting *, const Fixture *, int texel, float share))
{
    const IslandModel *model = lighting->model;
    for (const Chunk *chunk = model->chunks; chunk < model->chunks + model->chunk_count; chunk++) {
        for (const Fixture *fixture = chunk->fixtures; fixture < chunk->fixtures + chunk->fixture_count;
             fixture++) {
            if (fixture->kind != kind)
                continue;
            const float reach = (radius > 0 ? radius : fixture->size.x) * lighting->texels;
            const vec2s centre =
                glms_vec2_scale(glms_vec2_adds(glms_vec2(fixture->place), ISLAND_MARGIN), lighting->texels);
            for (int y = (int)(centre.y - reach); y <= (int)(centre.y + reach); y++) {
                for (int x = (int)(centre.x - reach); x <= (int)(centre.x + reach); x++) {
                    const float share =
                        glms_vec2_distance(centre, (vec2s){{(float)x + 0.5F, (float)y + 0.5F}}) / reach;
                    if (share < 1)
                        visit(lighting, fixture, y * lighting->field.columns + x, share);
                }
            }
        }
    }
}

static void raise_foot(const Lighting *lighting, const Fixture *fixture, int texel, float share)
{
    (void)fixture;
    lighting->heights[texel] += PROP_OCCLUSION * lighting->texels * (1 - share * share);
}

static void raise_dome(const Lighting *lighting, const Fixture *fixture, int texel, float share)
{
    const float dome = (fixture->place.z - 1.2F * fixture->size.x * share * share) * lighting->texels;
    lighting->heights[texel] = max_float(lighting->heights[texel], dome);
}

static void add_lamplight(const Lighting *lighting, const Fixture *fixture, int texel, float share)
{
    const float below = fixture->place.z - lighting->heights[texel] / lighting->texels;
    lighting->result[texel] +=
        1.5F * (1 - share) * (1 - share) * (1 - share) * smooth_step(1.8F, 0.6F, below);
}

static void mark_land(const Lighting *lighting, const Fixture *fixture, int texel, float share)
{
    (void)fixture, (void)share;
    lighting->heights[texel] = 0;
}

static Plot plot_under(const Lighting *lighting, int x, int y)
{
    const Island *island = &lighting->model->island;
    const int texels = lighting->model->texels_a_cell;
    return island->plots[y / texels * island->columns + x / texels];
}

/* The distance to the nearest cliff or to the foot of the nearest dune, blurred to round its corners. */
static void find_coast(const Lighting *lighting, Rgba *light)
{
    const int columns = lighting->field.columns, count = columns * lighting->field.rows;
    float *cliffs = lighting->heights, *dunes = lighting->result;
    for (int i = 0; i < count; i++) {
        const int level = plot_under(lighting, i % columns, i / columns).level;
        cliffs[i] = level > 1 ? 0 : 2 * FARTHEST_OFFSHORE * lighting->texels;
        dunes[i] = level == 1 ? 0 : 2 * FARTHEST_OFFSHORE * lighting->texels;
    }
    visit_fixtures(lighting, FIXTURE_SKERRY, 0, mark_land);
    light_spread_from_shore(&lighting->field, cliffs);
    light_spread_from_shore(&lighting->field, dunes);
    for (int i = 0; i < count; i++)
        cliffs[i] = min_float(cliffs[i] - 0.5F, dunes[i] - 0.5F - DUNE_REACH * lighting->texels);
    light_find_occlusion(&lighting->field, 1, lighting->result, lighting->scratch);
    for (int i = 0; i < count; i++)
        light[i].a = to_byte((cliffs[i] + lighting->result[i]) / lighting->texels / FARTHEST_OFFSHORE);
}

void model_find_light(const IslandModel *model, bool is_new, Rgba *light)
{
    const int columns = model->island.columns * model->texels_a_cell,
              rows = model->island.rows * model->texels_a_cell;
    const size_t count = (size_t)columns * (size_t)rows;
    float *memory = allocate(3 * count, sizeof(float));
    bool *no_seams = allocate((size_t)max_int(columns, rows) + 1, sizeof(bool));
    const Lighting lighting = {model,
                               {columns, rows, memory, no_seams, no_seams},
                               (float)model->texels_a_cell,
                               memory,
                               memory + count,
                               memory + 2 * count};
    if (is_new)
        find_coast(&lighting, light);

    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            lighting.heights[y * columns + x] = level_z(plot_under(&lighting, x, y).level) * lighting.texels;
    memset(lighting.result, 0, count * sizeof(float));
    visit_fixtures(&lighting, FIXTURE_LAMP, LAMP_REACH, add_lamplight);
    for (size_t i = 0; i < count; i++)
        light[i].b = to_byte(lighting.result[i]);

    const float scale = 1 / (model->top * lighting.texels);
    visit_fixtures(&lighting, FIXTURE_SHADOW, 0, raise_foot);
    light_find_occlusion(&lighting.field, model->texels_a_cell * 3 / 8, lighting.result, lighting.scratch);
    for (size_t i = 0; i < count; i++)
        light[i].g = to_byte((lighting.heights[i] + lighting.result[i]) * scale);

    visit_fixtures(&lighting, FIXTURE_SHADOW, 0, raise_dome);
    light_cast_shadows(&lighting.field, model->towards_sun, lighting.result);
    for (size_t i = 0; i < count; i++)
        light[i].r = to_byte(lighting.result[i] * scale);
    free(no_seams);
    free(memory);
}
