/* Decides how finely to build and light the land for a shot, and keeps what the next shot can use. */
#include "photo/photo.h"

#include "base/memory.h"
#include "photo/state.h"

#include <cglm/struct.h>

enum { MOST_BOXES = 128, MOST_BOX_TEXELS = 3072 }; /* along the slab */

/* A smooth surface takes 18 bytes a texel. A browser has 2 GB for everything. */
static const double MOST_TEXELS = SIZE_MAX > UINT32_MAX ? 8200.0 * 8200 : 4100.0 * 4100;
static const double MOST_ADDED_TEXELS = SIZE_MAX > UINT32_MAX ? 6000.0 * 6000 : 3000.0 * 3000;
static const float TEXEL_PIXELS = 1.4F; /* the most that a texel may span, if memory allows */

Photo *photo_create(const View *view)
{
    Photo *photo = allocate(1, sizeof *photo);
    photo->view = *view;
    photo->view.decor = (Decor){.fixed_relief = view->decor.fixed_relief};
    photo->view.rise_left = 0;
    Camera *camera = &photo->view.camera;
    const Area area = camera->shown;
    camera->goal =
        (Area){round(area.x), round(area.y), fmax(round(area.width), 1), fmax(round(area.height), 1)};
    camera->look = LOOK_DIORAMA;
    camera->turn = 0;
    view_settle(&photo->view);
    photo->waterways = view_waterways(&photo->view);
    if (!photo->waterways)
        photo->view.waterways = NULL;
    return photo;
}

static void tableau_free(Tableau *tableau)
{
    miniature_free(&tableau->land);
    exposure_free(&tableau->exposure);
    *tableau = (Tableau){0};
}

void photo_destroy(Photo *photo)
{
    if (!photo)
        return;
    for (int i = 0; i < COUNT_OF(photo->tableaus); i++)
        tableau_free(&photo->tableaus[i]);
    free(photo);
}

/* About the most pixels that a cell spans from any bearing and tilt, so that neither changes the land. */
static float pixels_per_cell(const View *view, const Shot *shot)
{
    const CellShape cell = heightmap_cell_shape(&view->terrain->map);
    const vec2s extent = {
        {(float)view->camera.shown.width * cell.width, (float)view->camera.shown.height * cell.length}};
    const float width = (float)shot->size.width, height = (float)shot->size.height;
    const float from_a_corner = min_float(width, height / 0.6F) / glms_vec2_norm(extent);
    const float from_above = min_float(width / extent.x, height / extent.y);
    return max_float(from_a_corner, from_above) * (shot->draft ? 0.45F : 0.9F);
}

static Recipe recipe_for(const View *view, const Shot *shot, const PhotoStyle *style)
{
    const Area area = view->camera.shown;
    Recipe recipe = {.style = style, .boxes = fmax(area.width, area.height) <= MOST_BOXES, .detail = 1};
    if (recipe.boxes)
        return recipe;
    float pixels = pixels_per_cell(view, shot);
    double texels = area.width * area.height;
    for (; (2 * pixels <= TEXEL_PIXELS || texels > MOST_TEXELS) && recipe.level < PYRAMID_MAX_LEVELS - 1;
         recipe.level++) {
        pixels *= 2;
        texels /= 4;
    }
    if (recipe.level == 0)
        recipe.detail = max_int((int)fmin(ceilf(pixels / TEXEL_PIXELS), sqrt(MOST_ADDED_TEXELS / texels)), 1);
    return recipe;
}

static Effort effort_for(const View *view, const Shot *shot, bool boxes)
{
    const float pixels = pixels_per_cell(view, shot);
    const int longest = (int)fmax(view->camera.shown.width, view->camera.shown.height);
    const int box_texels = boxes ? clamp_int((int)(pixels / TEXEL_PIXELS), 2, MOST_BOX_TEXELS / longest) : 0;
    const int floor_texels = clamp_int((int)(pixels * (float)longest / 7), 64, 640);
    if (shot->draft)
        return (Effort){3, 8, 1, box_texels, floor_texels};
    const bool is_poster = pixels * (float)longest > 2000;
    return (Effort){is_poster ? 12 : 7, is_poster ? 24 : boxes ? 16 : 12, 2, box_texels, floor_texels};
}

static bool set_tableau(Tableau *tableau, const Photo *photo, const Shot *shot, const PhotoStyle *style,
                        Meter *meter)
{
    const Recipe recipe = recipe_for(&photo->view, shot, style);
    const Effort effort = effort_for(&photo->view, shot, recipe.boxes);
    const Lighting lighting = lighting_of(style, shot);
    const double land_parts[] = {shot->style, recipe.level, recipe.detail};
    const double light_parts[] = {shot->hour,          lighting.sun_bearing,
                                  lighting.sun_height, effort.sun_directions,
                                  effort.box_texels,   effort.floor_texels};
    const uint64_t land_key = hash_doubles(land_parts, COUNT_OF(land_parts)),
                   light_key = hash_doubles(light_parts, COUNT_OF(light_parts));
    if (tableau->land_key != land_key) {
        tableau_free(tableau);
        if (!miniature_build(&tableau->land, &photo->view, photo->waterways, recipe, meter,
                             recipe.boxes ? 0.05F : 0.4F))
            return false;
        tableau->land_key = land_key;
    }
    if (tableau->light_key != light_key) {
        exposure_free(&tableau->exposure);
        tableau->light_key = 0;
        if (!exposure_light(&tableau->exposure, &tableau->land, &lighting, effort, meter, 1 - meter->done))
            return false;
        tableau->light_key = light_key;
    }
    return true;
}

bool photo_prepare_in(Photo *photo, const Shot *shot, const PhotoStyle *style, Progress *progress,
                      Error *error)
{
    Tableau *tableau = &photo->tableaus[shot->draft];
    photo->sitting = (Sitting){0};
    if (!set_tableau(tableau, photo, shot, style, &(Meter){progress, error, 0}))
        return false;
    photo->shot = *shot;
    photo->sitting =
        (Sitting){&tableau->land, &tableau->exposure, lens_for_shot(&tableau->land, shot), shot->draft};
    if (photo->darkroom.style != style)
        darkroom_init(&photo->darkroom, style);
    return progress_report(progress, 1, 1, error);
}

bool photo_prepare(Photo *photo, const Shot *shot, Progress *progress, Error *error)
{
    return photo_prepare_in(photo, shot, photo_style(shot->style), progress, error);
}

typedef struct {
    const Photo *photo;
    int top, rows;
    Rgba *pixels;
} Band;

static void draw_strip(void *shared, int index)
{
    const Band *band = shared;
    const Photo *photo = band->photo;
    const int left = index * STRIP_COLUMNS;
    const Strip strip = {left, min_int(STRIP_COLUMNS, photo->shot.size.width - left), band->top, band->rows,
                         allocate((size_t)band->rows * STRIP_COLUMNS, sizeof(Linear))};
    if (photo->sitting.land->recipe.boxes)
        draw_box_strip(&photo->sitting, &strip);
    else
        draw_smooth_strip(&photo->sitting, &strip);
    darkroom_develop(&photo->darkroom, &photo->sitting, &photo->shot, &strip, band->pixels);
    free(strip.pixels);
}

bool photo_draw(const Photo *photo, int top, int rows, Rgba *pixels, Progress *progress, Error *error)
{
    if (!photo->sitting.land)
        return fail(error, "the photograph is not prepared");
    const int strips = (photo->shot.size.width + STRIP_COLUMNS - 1) / STRIP_COLUMNS;
    return meter_run(&(Meter){progress, error, 0}, 1, strips, draw_strip, &(Band){photo, top, rows, pixels});
}

PhotoLegend photo_legend(const Photo *photo)
{
    const Sitting *sitting = &photo->sitting;
    const Lens *lens = &sitting->lens;
    const Ground *ground = &photo->view.terrain->map.ground;
    const double box_metres =
        ldexp(fmax(ground->cell.width, ground->cell.length), sitting->land->recipe.level);
    return (PhotoLegend){
        .metres_per_pixel = ground->cell_source > FACT_GUESSED ? box_metres / lens->scale : 0,
        .north = glms_vec2_normalize((vec2s){{-lens->right.y, lens->forward.y * lens->sine}}),
        .dark_floor =
            !photo->shot.transparent && linear_brightness(sitting->exposure->lighting.open_floor) < 0.25F,
    };
}
