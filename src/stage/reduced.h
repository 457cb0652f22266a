/* A picture that is drawn small, and then stretched over a target of the full size. */
#pragma once

#include "gl/gl.h"

/* Starts as {0}. */
typedef struct {
    Target target;
    int divisor;
    GLuint program, vertex_array;
} ReducedPicture;

void reduced_free(ReducedPicture *reduced);

/* Makes `target` that many times smaller each way than `full`. */
bool reduced_ensure(ReducedPicture *reduced, const Target *full, int divisor, Error *error);

/* Draws each pixel as a square, from the top left. Leaves `full` bound, with blending off. */
void reduced_stretch(const ReducedPicture *reduced, const Target *full);
