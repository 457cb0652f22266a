#include "app/loader.h"

#include "base/memory.h"

static int survey(void *data)
{
    Terrain *terrain = data;
    terrain->survey = survey_of(&terrain->map);
    return 0;
}

/* What terrain_init does, with its two halves side by side: each reads the whole map. */
static bool prepare_terrain(Terrain *terrain, const Heightmap *map, Error *error)
{
    *terrain = (Terrain){.map = *map};
    SDL_Thread *surveyor = SDL_CreateThread(survey, "survey", terrain);
    const bool ok = pyramid_init(&terrain->pyramid, map, error);
    if (surveyor)
        SDL_WaitThread(surveyor, NULL);
    else
        survey(terrain);
    return ok;
}

static int load(void *data)
{
    Loader *loader = data;
    LoadedMap *map = loader->map;
    loader->ok = map_spec_open(&map->file, map->spec, loader->options, &loader->progress, &loader->error);
    if (loader->ok && !prepare_terrain(&map->terrain, &map->file.map, &loader->error)) {
        map_file_free(&map->file);
        loader->ok = fail_within(&loader->error, map->spec);
    }
    loader->finished = true;
    return 0;
}

static void prepare(Loader *loader, const char *spec, const Options *options)
{
    LoadedMap *map = allocate(1, sizeof *map);
    snprintf(map->spec, sizeof map->spec, "%s", spec);
    map->stamp = map_spec_is_file(spec) ? file_stamp(spec) : 0;
    loader_cancel(loader);
    *loader = (Loader){.map = map, .options = options};
}

void loader_start(Loader *loader, const char *spec, const Options *options)
{
    prepare(loader, spec, options);
    loader->thread = SDL_CreateThread(load, "loader", loader);
    if (!loader->thread)
        load(loader);
}

LoadedMap *loader_finish(Loader *loader, Error *error)
{
    SDL_WaitThread(loader->thread, NULL);
    LoadedMap *map = loader->ok ? loader->map : NULL;
    if (!map) {
        *error = loader->error;
        free(loader->map);
    }
    *loader = (Loader){0};
    return map;
}

void loader_cancel(Loader *loader)
{
    Error unwanted;
    loader->progress.cancelled = true;
    loaded_map_free(loader_finish(loader, &unwanted));
}

LoadedMap *loaded_map_open(const char *spec, const Options *options, Error *error)
{
    Loader loader = {0};
    prepare(&loader, spec, options);
    load(&loader);
    return loader_finish(&loader, error);
}

void loaded_map_free(LoadedMap *map)
{
    if (!map)
        return;
    terrain_free(&map->terrain);
    map_file_free(&map->file);
    free(map);
}
