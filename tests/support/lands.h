/* Maps for tests, and a game on one with no files or OpenGL. */
#pragma once

#include "game/dispatch.h"
#include "support/test.h"

typedef float Shape(int x, int y);

float shape_flat(int x, int y);
float shape_hills(int x, int y); /* 0 to 200; it tiles at multiples of 64 */
float shape_ramp(int x, int y);  /* x + 2y, so neither pair of edges meets */

Heightmap land_of(int width, int height, Shape *shape);
Heightmap land_copy(const Heightmap *map);
void assert_same_land(const Heightmap *a, const Heightmap *b);

/* Takes the map. The path's extension picks the format. */
void land_save(const char *path, Heightmap map);
Heightmap land_read(const char *path);

typedef struct {
    Heightmap map;
    Terrain terrain;
    UndoHistory history;
    PaletteSet palettes;
    Game game;
} World;

/* Takes the map. The view is at 0, 0. */
World *world_create(Heightmap map);
void world_destroy(World *world);

void world_do(World *world, const char *action);
void world_release(World *world, const char *action);
void world_wait(World *world, int ticks);
