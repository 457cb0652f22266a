/* The relief layer: the light on a smooth surface that has a texel for each cell, seen from straight above.
 */
#include "base/memory.h"
#include "photo/photo.h"
#include "photo/state.h"

static const Effort RELIEF_EFFORT = {.sun_directions = 9, .sky_directions = 16, .bounces = 2};

typedef struct {
    const Photo *photo;
    Picture *picture;
} ReliefJob;

static void develop_row(void *shared, int y)
{
    const ReliefJob *job = shared;
    const Photo *photo = job->photo;
    const Area area = photo->view.camera.shown;
    for (int x = 0; x < job->picture->width; x++) {
        const size_t i = lightmap_index(&photo->tableaus->land.ground, x, y);
        if (!isnan(heightmap_at(&photo->view.terrain->map, (int64_t)area.x + x, (int64_t)area.y + y)))
            job->picture->pixels[i] =
                darkroom_pixel(&photo->darkroom, shine_radiance(photo->tableaus->exposure.shine[i]), x, y);
    }
}

bool photo_relief(Picture *picture, const View *view, int style, Progress *progress, Error *error)
{
    Photo *photo = photo_create(view);
    Shot shot = photo_default_shot(view, (Size){0});
    shot.style = style < 0 ? photo_style_find("atlas") : style;
    shot.bearing = 0;
    shot.tilt = PHOTO_MAX_TILT;
    const Recipe recipe = {.style = photo_style(shot.style),
                           .own_colours = style < 0 && view->scenery.palette != 0,
                           .as_map = true,
                           .detail = 1};
    const Lighting lighting = lighting_of(recipe.style, &shot);
    darkroom_init(&photo->darkroom, recipe.style);

    Tableau *tableau = photo->tableaus;
    Meter meter = {progress, error, 0};
    *picture = (Picture){0};
    if (miniature_build(&tableau->land, &photo->view, photo->waterways, recipe, &meter, 0.35F) &&
        exposure_light(&tableau->exposure, &tableau->land, &lighting, RELIEF_EFFORT, &meter, 0.6F)) {
        const Lightmap *ground = &tableau->land.ground;
        *picture = (Picture){ground->width, ground->height,
                             try_allocate(lightmap_texels(ground), sizeof(Rgba), error)};
    }
    const bool ok = picture->pixels &&
                    meter_run_rows(&meter, 0.05F, picture->height, develop_row, &(ReliefJob){photo, picture});
    photo_destroy(photo);
    return ok;
}
