/* Tells the kinds of MAP apart, and reads or generates each. */
#include "document/map_spec.h"

#include "base/memory.h"
#include "export/prepared_reading.h"
#include "hydrology/land.h"
#include "platform/host.h"
#include "platform/jobs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
static const BuiltInMap BUILT_IN_MAPS[] = {
    {"haven",      STYLE_ISLANDS,   10,    5, 128},
    {"sierra",     STYLE_ALPS,      16.4F, 16, 320},
    {"gorge",      STYLE_CANYONS,   7.7F,  2, 320},
    {"riverlands", STYLE_VALLEY,    15.5F, 13, 192},
    {"ember",      STYLE_VOLCANOES, 17.1F, 19, 128},
    {"islands",    STYLE_ISLANDS,   9,     0, 0},
    {"alps",       STYLE_ALPS,      17,    0, 0},
    {"canyons",    STYLE_CANYONS,   16.4F, 0, 0},
    {"valley",     STYLE_VALLEY,    7.6F,  0, 0},
    {"volcanoes",  STYLE_VOLCANOES, 17.4F, 0, 0},
};
// clang-format on

const BuiltInMap *built_in_map(int index)
{
    return index < COUNT_OF(BUILT_IN_MAPS) ? &BUILT_IN_MAPS[index] : NULL;
}

const BuiltInMap *built_in_map_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(BUILT_IN_MAPS); i++)
        if (strcmp(BUILT_IN_MAPS[i].name, name) == 0)
            return &BUILT_IN_MAPS[i];
    return NULL;
}

#define NOISE_PREFIX "noise:"
#define BLANK_NAME "blank"

typedef enum { SPEC_FILE, SPEC_BUILT_IN, SPEC_LAND, SPEC_NOISE, SPEC_BLANK } SpecKind;

static const char *after_prefix(const char *spec, const char *prefix)
{
    return strncmp(spec, prefix, strlen(prefix)) == 0 ? spec + strlen(prefix) : NULL;
}

static bool is_existing_file(const char *spec)
{
    return path_exists(spec) && !path_is_folder(spec);
}

const BuiltInMap *map_spec_built_in(const char *spec)
{
    const char *forced = after_prefix(spec, BUILT_IN_PREFIX);
    if (forced)
        return built_in_map_named(forced);
    return is_existing_file(spec) ? NULL : built_in_map_named(spec);
}

static SpecKind kind_of(const char *spec)
{
    if (map_spec_built_in(spec))
        return SPEC_BUILT_IN;
    if (is_existing_file(spec))
        return SPEC_FILE;
    if (after_prefix(spec, LAND_PREFIX))
        return SPEC_LAND;
    if (after_prefix(spec, NOISE_PREFIX))
        return SPEC_NOISE;
    return strcmp(spec, BLANK_NAME) == 0 ? SPEC_BLANK : SPEC_FILE;
}

bool map_spec_is_file(const char *spec)
{
    return kind_of(spec) == SPEC_FILE;
}

bool map_spec_takes_style(const char *spec)
{
    const SpecKind kind = kind_of(spec);
    return kind == SPEC_LAND || kind == SPEC_NOISE;
}

bool map_spec_takes_size(const char *spec)
{
    return map_spec_takes_style(spec) || kind_of(spec) == SPEC_BLANK;
}

const char *map_spec_name(const char *spec)
{
    const BuiltInMap *built_in = map_spec_built_in(spec);
    return built_in ? built_in->name : path_name(spec);
}

void map_spec_absolute(char out[PATH_SIZE], const char *spec)
{
    const SpecKind kind = kind_of(spec);
    if (kind == SPEC_FILE)
        path_absolute(out, spec);
    else if (kind == SPEC_BUILT_IN)
        snprintf(out, PATH_SIZE, BUILT_IN_PREFIX "%s", map_spec_name(spec));
    else
        snprintf(out, PATH_SIZE, "%s", spec);
}

/* `spec` is land:SEED or noise:SEED. */
static bool parse_recipe(NoiseRecipe *recipe, const char *spec, const MapSettings *settings)
{
    const char *seed = strchr(spec, ':') + 1;
    char *end;
    errno = 0;
    *recipe =
        (NoiseRecipe){strtoull(seed, &end, 10), settings->style, settings->size.width, settings->size.height};
    if (recipe->style == STYLE_COUNT)
        recipe->style = (NoiseStyle)(recipe->seed % STYLE_COUNT);
    return end != seed && !*end && errno == 0;
}

static MapLook look_of(const char *spec, const MapSettings *settings)
{
    const BuiltInMap *built_in = map_spec_built_in(spec);
    MapLook look = {.has_hour = built_in, .hour = built_in ? built_in->hour : 0};
    NoiseRecipe recipe;
    if (built_in || (map_spec_takes_style(spec) && parse_recipe(&recipe, spec, settings)))
        snprintf(look.palette, sizeof look.palette, "%s",
                 noise_style_palette(built_in ? built_in->style : recipe.style));
    return look;
}

typedef struct {
    Heightmap *map;
    const NoiseRecipe *recipe;
    Progress *progress;
} NoiseJob;

static void make_noise_row(void *shared, int y)
{
    const NoiseJob *job = shared;
    Error cancelled;
    if (progress_report(job->progress, y, job->map->height, &cancelled))
        noise_fill_rows(job->map, job->recipe, y, y + 1);
}

static bool make_noise(Heightmap *map, const NoiseRecipe *recipe, Progress *progress, Error *error)
{
    if (!noise_init(map, recipe, error))
        return false;
    for_each_row(parallel_for, map->height, make_noise_row, &(NoiseJob){map, recipe, progress});
    if (progress_report(progress, 1, 1, error))
        return true;
    heightmap_free(map);
    return false;
}

/* A quarter of the way up the 16-bit range, so that there is room to dig as well as to build. */
static bool make_blank(Heightmap *map, Size size, Error *error)
{
    if (!heightmap_init(map, size.width, size.height, error))
        return false;
    map->type = SAMPLES_U16;
    map->ground = noise_ground();
    for (size_t i = 0; i < heightmap_cells(map); i++)
        map->samples[i] = 16384;
    return true;
}

static bool generate(Heightmap *map, const char *spec, const MapSettings *settings, Progress *progress,
                     Error *error)
{
    const BuiltInMap *built_in = map_spec_built_in(spec);
    NoiseRecipe recipe;
    if (built_in)
        recipe = (NoiseRecipe){(uint64_t)built_in->seed, built_in->style, built_in->side, built_in->side};
    else if (kind_of(spec) == SPEC_BLANK)
        return make_blank(map, settings->size, error);
    else if (!parse_recipe(&recipe, spec, settings))
        return fail_usage(error, "the seed must be a whole number, as in %.*s:42", (int)strcspn(spec, ":"),
                          spec);
    if (kind_of(spec) == SPEC_NOISE)
        return make_noise(map, &recipe, progress, error);
    return land_generate(map, &recipe, parallel_for, progress, error);
}

static bool read_or_generate(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                             Error *error)
{
    if (path_has_extension(spec, JOURNAL_EXTENSION))
        return restore_as_map(
            file, &(RestoreRequest){.journal = spec, .inputs = settings->inputs, .parse = settings->parse},
            progress, error);
    if (map_spec_is_file(spec))
        return preparation_read(file, spec, &settings->preparation, &settings->read, settings->inputs,
                                settings->glimpse, progress, error);
    const BuiltInMap *built_in = map_spec_built_in(spec);
    if (built_in && built_in->side == 0) {
        const EmbeddedFile *png = embedded_find("assets/maps", built_in->name, ".png");
        if (!host_fetch_map(png, error))
            return fail_within(error, built_in->name);
        if (!map_file_read_memory(file, png->path, png->bytes, png->size, &settings->read, error))
            return false;
        file->map.ground = noise_ground();
    } else {
        Heightmap map;
        if (!generate(&map, spec, settings, progress, error))
            return fail_within(error, spec);
        map_file_adopt(file, map, &settings->read);
    }
    file->look = look_of(spec, settings);
    return true;
}

bool map_spec_open(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                   Error *error)
{
    return read_or_generate(file, spec, settings, progress, error) &&
           preparation_apply(&settings->preparation, file, progress, error);
}
