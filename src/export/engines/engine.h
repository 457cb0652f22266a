/* What each game engine wants of a heightmap. */
#pragma once

#include "export/engines/engine_land.h"
#include "terrain/resample.h"

typedef struct {
    const char *name;          /* as --for takes it */
    const char *title;         /* as people know it */
    const char *extensions[4]; /* the best first; ended by NULL */
    int sides[9];              /* ascending, and ended by 0; none if any will do */
    bool oblong;               /* the two sides may differ */
    bool has_sea;              /* it has a sea level of its own, and so takes no range of heights */
    bool south_first;
    int bits;
    /* `convert` arrives with the range of heights. This may change it, and the map, and says what to set. */
    void (*plan)(const EngineLand *land, ConvertOptions *convert, Summary *summary);
} Engine;

enum { ENGINE_COUNT = 6 };
extern const Engine engines[ENGINE_COUNT];

/* These refuse as faults of usage. */
bool engine_check_name(const Engine *engine, const char *path, Error *error);
bool engine_check_size(const Engine *engine, Size size, Error *error);

/* Square cells over as much of the middle of the map as they can cover without stretching it. */
typedef struct {
    Size size;
    Resampling how;
} EngineGrid;

/* With a `wanted` of 0x0, the size is the nearest that the engine accepts. The map has at least 2x2 cells. */
EngineGrid engine_grid(const Engine *engine, Size map, CellSize from, Size wanted);
