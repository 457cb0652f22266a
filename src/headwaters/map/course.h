/* The line that the level map's river takes across the picture, with a stop for each level. It is laid out in
 * pixels, before any land, so that the stops are far enough apart for a finger in a window of any shape. */
#pragma once

#include "base/types.h"

#include <cglm/types-struct.h>

enum { MAX_STOPS = 48, COURSE_POINTS = 1024 };

typedef struct {
    vec2s pixel;
    float along; /* in stops from the spring: valley `i` runs from i to i + 1, with its stop half-way */
} CoursePoint;

typedef struct {
    CoursePoint points[COURSE_POINTS]; /* from the spring to well out at sea */
    vec2s stops[MAX_STOPS];
    int stop_count;
    float spacing; /* the side of the largest squares round the stops that do not overlap */
    float fall;    /* how far the last stop lies below the spring */
} Course;

void course_lay_out(Course *course, Size size, int stop_count);

vec2s course_pixel_at(const Course *course, float along);
