/* Batched 2D drawing of shapes, images and text, and the rectangles that lay them out. */
#pragma once

#include "base/error.h"
#include "base/types.h"
#include "platform/system_text.h"
#include "platform/window.h"

#include <cglm/types-struct.h>

/* Rectangles. */

/* Layouts are made by cutting pieces off a rectangle:
 *
 *     Rect body = rect_inset(card, UI_PADDING);
 *     ui_toggle(ui, cut_top(&body, UI_ROW), ...);
 */
typedef struct {
    float x, y, width, height;
} Rect;

static inline bool rect_holds(Rect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline vec2s rect_centre(Rect rect)
{
    return (vec2s){{rect.x + rect.width / 2, rect.y + rect.height / 2}};
}

static inline Rect rect_around(vec2s centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* Each returns the piece, and leaves the rest in `rect`. */
static inline Rect cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect cut_bottom(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline Rect cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

/* Cell `index` of an even grid, counted along its rows. */
static inline Rect rect_cell(Rect rect, int columns, int rows, float gap, int index)
{
    const float across = (rect.width + gap) / (float)columns, down = (rect.height + gap) / (float)rows;
    const int column = index % columns, row = index / columns;
    return (Rect){rect.x + (float)column * across, rect.y + (float)row * down, across - gap, down - gap};
}

/* text.c: rasterised text. */

/* Rasterises text in the embedded font, and in the system's fonts where that lacks a glyph. Starts as {0}. */
typedef struct {
    TTF_Font *font;
    int size;
    SystemFonts others;
} Typesetter;

bool typesetter_init(Typesetter *setter, Error *error);
void typesetter_free(Typesetter *setter);

/* Returns 8-bit coverage, or NULL for text with no width. `size` and `wrap` are in pixels; a `wrap` of 0
 * gives one line. */
SDL_Surface *typesetter_set(Typesetter *setter, const char *text, int size, int wrap);

enum { TEXT_ATLAS_WIDTH = 4096, TEXT_ATLAS_HEIGHT = 1024, MAX_LABELS = 512 };

typedef struct {
    char *text; /* owned */
    int size, wrap;
    int x, y, width, height; /* in the atlas */
    int line_height;
} Label;

/* Caches rasterised strings in one texture, so that a frame draws them all together. */
typedef struct {
    Typesetter setter;
    GLuint texture; /* one channel: coverage */
    Label items[MAX_LABELS];
    int count;
    int shelf_x, shelf_y, shelf_height; /* labels are packed in rows */
} TextAtlas;

bool text_atlas_init(TextAtlas *atlas, Error *error);
void text_atlas_free(TextAtlas *atlas);

/* Takes the arguments of typesetter_set. Returns NULL if the atlas is full; after text_atlas_clear it
 * succeeds. */
const Label *text_atlas_get(TextAtlas *atlas, const char *text, int size, int wrap);
void text_atlas_clear(TextAtlas *atlas);

/* The canvas. Lengths are in units of `scale` pixels. */

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Rgba colour;
    Align align;
    float wrap; /* the width at which lines break; 0 for one line */
} TextStyle;

typedef struct CanvasVertex CanvasVertex;

/* How a quad is filled. Each has its own program, since a software driver pays for every branch at every
 * pixel. */
typedef enum { FILL_FLAT, FILL_SHAPE, FILL_RAISED, FILL_IMAGE, FILL_LETTERS, FILL_COUNT } QuadFill;

typedef struct {
    QuadFill fill;
    GLuint texture; /* 0 for shapes */
    CanvasVertex *vertices;
    size_t count, capacity;
} Batch;

/* Starts as {0}. */
typedef struct {
    GLuint programs[FILL_COUNT];
    GLuint vertex_array, buffer;
    Batch graphics, text; /* waiting to be drawn, in that order */
    TextAtlas labels;
    float scale;
} Canvas;

void canvas_free(Canvas *canvas);

/* `to_clip` maps pixels to the bound target's clip space: scale in xy, offset in zw. */
bool canvas_begin(Canvas *canvas, vec4s to_clip, float scale, Error *error);

/* Text is deferred, and drawn over the shapes and images in one call. Flush before covering text, and at the
 * end of the frame. */
void canvas_flush(Canvas *canvas);

void canvas_box(Canvas *canvas, Rect rect, float radius, Rgba colour);
void canvas_frame(Canvas *canvas, Rect rect, float radius, float border, Rgba colour);

/* A box with a soft shadow, which spreads by `lift` and falls a little below it. */
void canvas_raised_box(Canvas *canvas, Rect rect, float radius, float lift, Rgba colour);

void canvas_disc(Canvas *canvas, vec2s centre, float radius, Rgba colour);
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Rgba colour);
void canvas_outline(Canvas *canvas, const vec2s corners[4], float width, Rgba colour);

/* `source` is in texture coordinates. Its top left lands on `corner`, and its sides on `right` and `down`. */
void canvas_image(Canvas *canvas, GLuint texture, Rect source, vec2s corner, vec2s right, vec2s down,
                  Rgba tint);

/* `y` is the middle of the first line. Returns the text's size. */
vec2s canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text);
vec2s canvas_measure(Canvas *canvas, TextStyle style, const char *text);

static inline Rgba with_alpha(Rgba colour, float alpha)
{
    return (Rgba){colour.r, colour.g, colour.b, (uint8_t)((float)colour.a * alpha)};
}
