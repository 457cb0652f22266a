#include "support/lands.h"

#include "formats/map_file.h"
#include "land/palette.h"

#include <cglm/common.h>

float shape_flat(int x, int y)
{
    (void)x, (void)y;
    return 100;
}

float shape_hills(int x, int y)
{
    const float u = (float)x * GLM_PIf / 32, v = (float)y * GLM_PIf / 32;
    return roundf(100 + 60 * sinf(u) * cosf(v) + 40 * sinf(2 * u + 1) * sinf(3 * v + 2));
}

float shape_ramp(int x, int y)
{
    return (float)(x + 2 * y);
}

Heightmap land_of(int width, int height, Shape *shape)
{
    Heightmap map;
    Error error;
    assert_ok(heightmap_init(&map, width, height, &error));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            map.samples[heightmap_index(&map, x, y)] = shape(x, y);
    return map;
}

Heightmap land_copy(const Heightmap *map)
{
    Heightmap copy = land_of(map->width, map->height, shape_flat);
    memcpy(copy.samples, map->samples, heightmap_cells(map) * sizeof(float));
    copy.type = map->type;
    return copy;
}

void assert_same_land(const Heightmap *a, const Heightmap *b)
{
    expect(a->width == b->width && a->height == b->height, "the sizes differ");
    for (size_t i = 0; i < heightmap_cells(a); i++)
        expect(a->samples[i] == b->samples[i] || (isnan(a->samples[i]) && isnan(b->samples[i])),
               "cell %zu is %g in one and %g in the other", i, a->samples[i], b->samples[i]);
}

void land_save(const char *path, Heightmap map)
{
    if (strcmp(path_extension(path), ".png") == 0 && map.type == SAMPLES_FLOAT)
        map.type = SAMPLES_U16;
    MapFile file;
    Error error;
    map_file_adopt(&file, map, &(ReadOptions){0});
    assert_ok(map_file_save(&file, path, FILE_REPLACE, &error));
    map_file_free(&file);
}

Heightmap land_read(const char *path)
{
    MapFile file;
    Error error;
    assert_ok(map_file_read(&file, path, &(ReadOptions){0}, NOT_AN_INPUT, NULL, &error));
    map_file_forget_stored(&file);
    return file.map;
}

World *world_create(Heightmap map)
{
    World *world = allocate(1, sizeof *world);
    Error error;
    world->map = map;
    assert_ok(terrain_init(&world->terrain, &map, &error));
    assert_ok(palette_set_init(&world->palettes, &error));
    game_init(&world->game, &world->palettes);
    world->game.view.scenery.palette = map.colours ? OWN_COLOURS : 0;
    world->history.budget = UNDO_DEFAULT_BUDGET;
    game_set_terrain(&world->game, &world->terrain, &world->history);
    game_settle(&world->game);
    return world;
}

void world_destroy(World *world)
{
    game_free(&world->game);
    palette_set_free(&world->palettes);
    undo_free(&world->history);
    terrain_free(&world->terrain);
    heightmap_free(&world->map);
    free(world);
}

void world_do(World *world, const char *action)
{
    expect(action_named(action), "there is no action %s", action);
    game_apply(&world->game, &(Command){.action = action_named(action)});
}

void world_release(World *world, const char *action)
{
    game_apply(&world->game, &(Command){.action = action_named(action), .release = true});
}

void world_wait(World *world, int ticks)
{
    for (int i = 0; i < ticks; i++)
        game_tick(&world->game);
}
