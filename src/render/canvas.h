/* Flat drawing: shapes, images and text, batched. Lengths are in units of `scale` pixels. */
#pragma once

#include "base/colour.h"
#include "base/error.h"
#include "render/text_atlas.h"

#include <cglm/types-struct.h>

typedef struct {
    float x, y, width, height;
} Rect;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Rgba colour;
    Align align;
    float wrap; /* the width at which lines break; 0 for one line */
} TextStyle;

typedef struct CanvasVertex CanvasVertex;

typedef struct {
    GLuint texture; /* 0 for shapes */
    CanvasVertex *vertices;
    size_t count, capacity;
} Batch;

/* Starts as {0}. */
typedef struct {
    GLuint shapes, images, letters; /* programs */
    GLuint vertex_array, buffer;
    Batch figures, text; /* waiting to be drawn, in that order */
    TextAtlas labels;
    float scale;
} Canvas;

void canvas_free(Canvas *canvas);

/* `to_clip` takes pixels to the bound target: a scale, then an offset. */
bool canvas_begin(Canvas *canvas, vec4s to_clip, float scale, Error *error);

/* Text waits, to be drawn in one go over the shapes and images. Flush before covering any, and at the end. */
void canvas_flush(Canvas *canvas);

void canvas_box(Canvas *canvas, Rect rect, float radius, Rgba colour);
void canvas_frame(Canvas *canvas, Rect rect, float radius, float border, Rgba colour);
void canvas_disc(Canvas *canvas, vec2s centre, float radius, Rgba colour);
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Rgba colour);
void canvas_outline(Canvas *canvas, const vec2s corners[4], float width, Rgba colour);

/* `source` is in texture coordinates. Its top left lands on `corner`, and its sides on `right` and `down`. */
void canvas_image(Canvas *canvas, GLuint texture, Rect source, vec2s corner, vec2s right, vec2s down,
                  Rgba tint);

/* `y` is the middle of the first line. Returns the text's size. */
vec2s canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text);
vec2s canvas_measure(Canvas *canvas, TextStyle style, const char *text);

static inline bool rect_holds(Rect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline Rgba with_alpha(Rgba colour, float alpha)
{
    return (Rgba){colour.r, colour.g, colour.b, (uint8_t)((float)colour.a * alpha)};
}
