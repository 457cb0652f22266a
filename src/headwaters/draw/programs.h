/* The board's shaders, and what they are told of a frame. */
#pragma once

#include "headwaters/draw/model.h"

typedef enum {
    PROGRAM_SKY,
    PROGRAM_REFLECTIONS,
    PROGRAM_SEA,
    PROGRAM_FADE,
    PROGRAM_SOIL,
    PROGRAM_PROPS,
    PROGRAM_COAST,
    PROGRAM_STILL,
    PROGRAM_SILHOUETTE,
    PROGRAM_SURF,
    PROGRAM_POOLS,
    PROGRAM_FALLS,
    PROGRAM_PREVIEW,
    PROGRAM_MARKS,
    PROGRAM_SPRITES,
    PROGRAM_COUNT
} BoardProgram;

/* Each texture has a unit of its own. */
typedef enum {
    UNIT_SPRITES,
    UNIT_NOISE,
    UNIT_LIGHT,
    UNIT_PLOTS,
    UNIT_DRY,
    UNIT_GREEN,
    UNIT_DEPTH,
    UNIT_GROWTH,
    UNIT_COUNT
} TextureUnit;

/* Starts as {0}. */
typedef struct {
    GLuint programs[PROGRAM_COUNT];
    GLuint noise, sprites, no_vertices;
    int steps_done;
} BoardPrograms;

/* The horizon's height in the picture, which runs from -1 to 1. */
#define HORIZON 0.4F

/* One frame, or one part of a picture. */
typedef struct {
    const BoardPrograms *programs;
    const BoardView *view;
    const IslandModel *model;
    const BoardProjection *projection;
    Setting setting;
    Size picture, target;
    vec4s to_clip;   /* from the picture's pixels to the target */
    mat4s to_target; /* from a place on the island */
    bool no_sky;
} BoardScene;

/* Building them all takes several frames' time, so with a `work_limit`, as in Frame, this builds only some.
 */
bool board_programs_build(BoardPrograms *programs, int work_limit, Error *error);
bool board_programs_are_built(const BoardPrograms *programs);
void board_programs_free(BoardPrograms *programs);

/* Call once the other members are set. */
void board_scene_aim(BoardScene *scene);

/* A hash of its sizes and of the colours of its air. */
uint64_t board_scene_key(const BoardScene *scene);

/* Makes it current, with the scene's uniforms and the island's textures. */
GLuint board_program_use(const BoardScene *scene, BoardProgram which);

void bind_unit(TextureUnit unit, GLuint texture);

/* Runs the current program over the whole target, or as much as the scissor leaves. */
void board_scene_cover(const BoardScene *scene);

/* The target's pixels, from its bottom left, that a box on the island covers. It may be empty. */
CellRect board_scene_bounds(const BoardScene *scene, vec3s low, vec3s high);
