#include "app/map_spec.h"

#include "base/maths.h"
#include "platform/embedded.h"
#include "platform/jobs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NOISE_PREFIX "noise:"

enum { ROWS_A_BAND = 16 };

static const char *after_prefix(const char *spec, const char *prefix)
{
    return strncmp(spec, prefix, strlen(prefix)) == 0 ? spec + strlen(prefix) : NULL;
}

static bool is_existing_file(const char *spec)
{
    return path_exists(spec) && !path_is_folder(spec);
}

/* The built-in maps are named after the styles that made them. STYLE_COUNT if `spec` is not one. */
static NoiseStyle built_in_style(const char *spec)
{
    const char *forced = after_prefix(spec, BUILT_IN_PREFIX);
    NoiseStyle style = forced || !is_existing_file(spec) ? 0 : STYLE_COUNT;
    while (style < STYLE_COUNT && strcmp(forced ? forced : spec, noise_style_name(style)) != 0)
        style++;
    return style;
}

static const char *noise_seed(const char *spec)
{
    return is_existing_file(spec) ? NULL : after_prefix(spec, NOISE_PREFIX);
}

bool map_spec_is_file(const char *spec)
{
    return built_in_style(spec) == STYLE_COUNT && !noise_seed(spec);
}

const char *map_spec_name(const char *spec)
{
    const NoiseStyle style = built_in_style(spec);
    return style < STYLE_COUNT ? noise_style_name(style) : path_name(spec);
}

void map_spec_absolute(char out[PATH_SIZE], const char *spec)
{
    if (built_in_style(spec) < STYLE_COUNT)
        snprintf(out, PATH_SIZE, BUILT_IN_PREFIX "%s", map_spec_name(spec));
    else if (noise_seed(spec))
        snprintf(out, PATH_SIZE, "%s", spec);
    else
        path_absolute(out, spec);
}

static bool parse_recipe(NoiseRecipe *recipe, const char *seed, const MapSettings *settings)
{
    char *end;
    errno = 0;
    *recipe =
        (NoiseRecipe){strtoull(seed, &end, 10), settings->style, settings->size.width, settings->size.height};
    if (recipe->style == STYLE_COUNT)
        recipe->style = (NoiseStyle)(recipe->seed % STYLE_COUNT);
    return end != seed && !*end && errno == 0;
}

const char *map_spec_palette(const char *spec, const MapSettings *settings)
{
    NoiseRecipe recipe = {.style = built_in_style(spec)};
    const char *seed = noise_seed(spec);
    if (seed)
        parse_recipe(&recipe, seed, settings);
    return recipe.style < STYLE_COUNT ? noise_style_palette(recipe.style) : NULL;
}

typedef struct {
    Heightmap map;
    NoiseRecipe recipe;
    Progress *progress;

} Generation;

static void generate_band(void *shared, int band)
{
    Generation *generation = shared;
    const int first = band * ROWS_A_BAND, rows = generation->map.height;
    Error cancelled;
    if (progress_report(generation->progress, first, rows, &cancelled))
        noise_fill_rows(&generation->map, &generation->recipe, first, min_int(first + ROWS_A_BAND, rows));
}

static bool generate(MapFile *file, const char *seed, const MapSettings *settings, Progress *progress,
                     Error *error)
{
    Generation generation = {.progress = progress};
    if (!parse_recipe(&generation.recipe, seed, settings))
        return fail_usage(error, "the seed must be a whole number, as in noise:42");
    if (!noise_init(&generation.map, &generation.recipe, error))
        return false;

    parallel_for((generation.map.height + ROWS_A_BAND - 1) / ROWS_A_BAND, generate_band, &generation);
    if (!progress_report(progress, 1, 1, error)) {
        heightmap_free(&generation.map);
        return false;
    }
    map_file_adopt(file, generation.map, &settings->read);
    return true;
}

static bool read_or_make(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                         Error *error)
{
    const char *seed = noise_seed(spec);
    if (seed)
        return generate(file, seed, settings, progress, error) || fail_within(error, spec);
    if (map_spec_is_file(spec))
        return map_file_read(file, spec, &settings->read, progress, error);
    const EmbeddedFile *png = embedded_find("assets/maps", map_spec_name(spec), ".png");
    return map_file_read_memory(file, png->path, png->bytes, png->size, &settings->read, error);
}

bool map_spec_open(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                   Error *error)
{
    return read_or_make(file, spec, settings, progress, error) &&
           preparation_apply(&settings->preparation, file, progress, error);
}
