/* Our side of scripts/benchmarks/photo.py.
 *
 *     benchmark_scene take MAP SPAN      writes ours.rgba and the scene for Blender; prints JSON
 *     benchmark_scene develop X Y W H    turns radiance on stdin into pixels on stdout, as ours are made
 *
 * A SPAN of 0 shows the whole map. The land is dry, and the style is the default without its retouching, so
 * that a path tracer can draw exactly the same thing. */
#include "base/memory.h"
#include "document/map_spec.h"
#include "photo/photo.h"
#include "photo/state.h"
#include "platform/clock.h"

#include <stdio.h>
#include <time.h>

static const Size SIZE = {1920, 1080};

static PhotoStyle plain_style(void)
{
    PhotoStyle style = *photo_style(0);
    style.strata = style.bevel = style.vignette = 0;
    return style;
}

static bool write_array(const char *path, const void *items, size_t count, size_t size, Error *error)
{
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(items, size, count, file) == count;
    return (file && fclose(file) == 0 && written) || fail(error, "%s: cannot write it", path);
}

/* A texel is its albedo and then its z. A solid is its low corner, its high corner with 1 if it is pointed,
 * and its albedo. */
static bool write_shapes(const Miniature *land, Error *error)
{
    const size_t texels = lightmap_texels(&land->ground);
    Linear *ground = allocate(texels, sizeof *ground),
           *solids = allocate(3 * land->solid_count, sizeof *solids);
    for (size_t i = 0; i < texels; i++)
        ground[i] = linear_with(albedo_of(land->ground.paint[i]), land->ground.z[i]);
    for (size_t i = 0; i < land->solid_count; i++) {
        const Solid *solid = &land->solids[i];
        solids[3 * i] = (Linear){solid->low.x, solid->low.y, solid->low.z, 0};
        solids[3 * i + 1] =
            (Linear){solid->high.x, solid->high.y, solid->high.z, (float)(solid->planes[0].z > 0)};
        solids[3 * i + 2] = solid->albedo;
    }
    const bool ok = write_array("ground.f32", ground, texels, sizeof *ground, error) &&
                    write_array("solids.f32", solids, 3 * land->solid_count, sizeof *solids, error);
    free(ground);
    free(solids);
    return ok;
}

static void print_colour(const char *name, Linear colour)
{
    printf("\"%s\": [%.9g, %.9g, %.9g], ", name, colour[0], colour[1], colour[2]);
}

static void print_point(const char *name, vec3s point)
{
    print_colour(name, (Linear){point.x, point.y, point.z, 0});
}

static void print_scene(const Sitting *sitting)
{
    const Miniature *land = sitting->land;
    const Lighting *lighting = &sitting->exposure->lighting;
    print_point("looks_at", lens_point(&sitting->lens, (float)SIZE.width / 2, (float)SIZE.height / 2, 0));
    print_point("gaze", lens_gaze(&sitting->lens));
    print_point("towards_sun", lighting->towards_sun);
    print_colour("sun", lighting->sun);
    print_colour("zenith", lighting->zenith);
    print_colour("horizon", lighting->horizon);
    print_colour("floor", lighting->floor);
    print_colour("earth", land->earth);
    printf("\"sun_radius\": %.9g, \"pixels_per_unit\": %.9g, \"boxes\": %d, \"size\": [%d, %d], "
           "\"texels\": [%d, %d], \"extent\": [%.9g, %.9g]",
           lighting->sun_radius, sitting->lens.scale, land->recipe.boxes, SIZE.width, SIZE.height,
           land->ground.width, land->ground.height, land->extent.x, land->extent.y);
}

/* The time covers everything from the open map to the pixels. */
static bool take(const View *view, Error *error)
{
    const PhotoStyle style = plain_style();
    const Shot shot = photo_default_shot(view, SIZE);
    const size_t count = (size_t)SIZE.width * (size_t)SIZE.height;
    const double start = clock_seconds(), cpu_start = (double)clock();
    Rgba *pixels = allocate(count, sizeof *pixels);
    Photo *photo = photo_create(view);
    bool ok = photo_prepare_in(photo, &shot, &style, NULL, error) &&
              photo_draw(photo, 0, SIZE.height, pixels, NULL, error);
    const double seconds = clock_seconds() - start,
                 cpu_seconds = ((double)clock() - cpu_start) / CLOCKS_PER_SEC;
    ok = ok && write_array("ours.rgba", pixels, count, sizeof *pixels, error) &&
         write_shapes(photo->sitting.land, error);
    if (ok) {
        printf("{\"seconds\": %f, \"cpu_seconds\": %f, \"scene\": {", seconds, cpu_seconds);
        print_scene(&photo->sitting);
        puts("}}");
    }
    photo_destroy(photo);
    free(pixels);
    return ok;
}

static bool take_map(const char *spec, double span, Error *error)
{
    MapFile file = {0};
    Terrain terrain = {0};
    PaletteSet palettes = {0};
    bool ok = map_spec_open(&file, spec, &MAP_SETTINGS_DEFAULT, NULL, error) &&
              terrain_init(&terrain, &file.map, error) && palette_set_init(&palettes, error);
    if (ok) {
        View view;
        view_init(&view, &palettes);
        view_set_terrain(&view, &terrain);
        view.scenery.sea = terrain.survey.statistics.min - 1;
        if (span > 0) {
            camera_set_span(&view.camera, span);
            view_go_home(&view);
        } else {
            camera_set_fitted(&view.camera, &terrain.map, true);
        }
        view_settle(&view);
        ok = take(&view, error);
    }
    palette_set_free(&palettes);
    terrain_free(&terrain);
    map_file_free(&file);
    return ok;
}

static bool develop(Cell corner, Size size, Error *error)
{
    const PhotoStyle style = plain_style();
    Darkroom darkroom;
    darkroom_init(&darkroom, &style);
    for (int i = 0; i < size.width * size.height; i++) {
        Linear radiance = {0};
        if (fread(&radiance, sizeof(float), 3, stdin) != 3)
            return fail(error, "the picture is cut short");
        const Rgba pixel =
            darkroom_pixel(&darkroom, radiance, corner.x + i % size.width, corner.y + i / size.width);
        fwrite(&pixel, sizeof pixel, 1, stdout);
    }
    return true;
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int count, char **words)
{
    Error error = {.message = "usage: benchmark_scene take MAP SPAN | develop X Y W H"};
    if (count == 4 && take_map(words[2], number(words[3]), &error))
        return 0;
    if (count == 6 && develop((Cell){number(words[2]), number(words[3])},
                              (Size){number(words[4]), number(words[5])}, &error))
        return 0;
    fprintf(stderr, "%s\n", error.message);
    return 1;
}
