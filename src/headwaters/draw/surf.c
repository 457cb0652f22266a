/* Pixels are dear without a GPU, so the swell is worked out here, at the corners of half-cells, and only
 * those that have some are drawn. */
#include "headwaters/draw/surf.h"

static const float SURF_REACH = 0.7F; /* cells from the coast */

/* Whether the island is well above the line of sight from a place at sea. */
static bool is_behind_island(const Live *live, vec3s place)
{
    for (int step = 1; step <= 3; step++) {
        const vec3s sight = glms_vec3_muladds(live->projection->eye, 0.7F * (float)step, place);
        if (level_z(island_plot(live->island, (int)floorf(sight.x), (int)floorf(sight.y)).level) >
            sight.z + 0.2F)
            return true;
    }
    return false;
}

/* 0 where the sea has given way to the sky. */
static float before_horizon(const BoardScene *scene, vec3s place)
{
    const float row = board_project(scene->projection, place.x, place.y, scene->model->island.sea_height).y;
    return scene->no_sky ? 1
                         : smooth_step(0.02F, 0.24F, 2 * row / (float)scene->picture.height - 1 + HORIZON);
}

static LiveVertex surf_at(const Live *live, const BoardScene *scene, int column, int row)
{
    const vec3s place = XYZ((float)column / 2 - ISLAND_MARGIN, (float)row / 2 - ISLAND_MARGIN, 0);
    const float seconds = live->view->seconds, offshore = model_offshore(scene->model, column, row);
    const float swell = 0.5F + 0.3F * sinf(1.9F * place.x + 1.1F * place.y + 0.4F * seconds) +
                        0.2F * sinf(1.3F * place.x - 2.6F * place.y - 0.3F * seconds);
    const float strength = smooth_step(0.45F, 0.65F, swell) * smooth_step(SURF_REACH, 0.3F, offshore) *
                           (0.8F - 0.4F * live->setting->night) * before_horizon(scene, place);
    return (LiveVertex){.place = place,
                        .shape = {2.1F * offshore + 0.45F * swell + 0.18F * seconds},
                        .colour = live_glowing(0xf8ffff, strength)};
}

void live_add_surf(Live *live, const BoardScene *scene)
{
    const Island *island = live->island;
    for (int row = 0; row < 2 * island->rows - 1; row++) {
        for (int column = 0; column < 2 * island->columns - 1; column++) {
            const float offshore =
                model_offshore(scene->model, column, row) + model_offshore(scene->model, column + 1, row + 1);
            if (offshore < 0.2F || offshore > 2 * SURF_REACH)
                continue;
            LiveVertex corners[4];
            int strength = 0;
            bool shows = false;
            for (int i = 0; i < 4; i++) {
                corners[i] = surf_at(live, scene, column + (i % 3 > 0), row + i / 2);
                strength += corners[i].colour.a;
                shows |= !is_behind_island(live, corners[i].place);
            }
            LiveVertex *quad = shows && strength > 0 ? live_quad(live, LAYER_SURF) : NULL;
            for (int i = 0; quad && i < 4; i++)
                quad[i] = corners[i];
        }
    }
}
